/* Traces each action as the interpreter comes to it, with the values of its arguments. */
#include "run/engine/trace-nodes.h"

#include "run/store/stack.h"
#include "run/store/trace.h"

/* A built-in order reads "move to (10, 0)" or "attack ann", and a game's like a call. */
static void append_order(TmWorld *world, GString *out, const TmEntry *order, const TmSlot *args) {
    if (order->decl.origin != TRIGMAP_BUILT_IN) {
        tm_format_call(world, out, order->decl.name, &order->params, args);
        return;
    }
    g_string_append(out, order->decl.name);
    for (uint32_t i = 0; i < order->params.count; i++) {
        const TmVariable *param = order->params.at[i];
        if (param->optional && args[param->offset].i == TRIGMAP_NEVER)
            continue;
        if (!g_str_equal(param->decl.name, "target") && !g_str_equal(param->decl.name, "path"))
            g_string_append_printf(out, " %s", param->decl.name);
        g_string_append_c(out, ' ');
        tm_append_value(world, out, param->type, args + param->offset);
    }
}

static void trace_orders(TmWorld *world, int64_t unit, const TmStmt *stmt, const TmSlot *given) {
    static const char *const modes[] = {
        [TRIGMAP_REPLACE] = "replace", [TRIGMAP_APPEND] = "append", [TRIGMAP_INSERT] = "insert"};
    enum { MODE, NAME, ARGS };
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "is ordered (%s): %s", modes[given[MODE].i], stmt->body != NULL ? "" : "nothing");
    const TmSlot *args = given + ARGS;
    for (const TmStmt *order = stmt->body; order != NULL; order = order->next) {
        g_string_append(text, order != stmt->body ? ", then " : "");
        append_order(world, text, order->entry, args);
        args += order->entry->params.width;
    }
    tm_trace_unit(world, unit, text->str, NULL, NULL);
}

static void trace_attaching(TmWorld *world, int64_t holder, const TmBehavior *behavior, const TmSlot *args) {
    GString *text = g_string_new(NULL);
    TmVariables params = behavior->variables;
    params.count = behavior->param_count;
    tm_append_value(world, text, tm_simple_type(world->map, behavior->of_player ? TM_PLAYER : TM_UNIT),
                    &(TmSlot){.i = holder});
    g_string_append(text, " gets the behavior ");
    tm_format_call(world, text, behavior->decl.name, &params, args);
    TmTraceSource source = tm_trace_source(world);
    source.unit = behavior->of_player ? 0 : holder;
    tm_trace_built_line(world, TRIGMAP_TRACE_EFFECT, source, text);
}

static void trace_call(TmWorld *world, const TmDecl *callee, const TmVariables *params, const TmSlot *args) {
    GString *text = g_string_new(NULL);
    tm_format_call(world, text, callee->name, params, args);
    tm_trace_built_line(world, TRIGMAP_TRACE_EFFECT, tm_trace_source(world), text);
}

/* The other actions tell of their effects themselves, and constants can be read in the source. */
static bool hides_values(const TmStmt *stmt) {
    static const char *const silent[] = {"enable",       "disable",    "stop",         "start_timer", "pause_timer",
                                         "resume_timer", "stop_timer", "set_alliance", NULL};
    bool varies = false;
    for (uint32_t i = 0; i < stmt->entry->params.count; i++)
        varies = varies || (stmt->args[i] != NULL && stmt->args[i]->constant == NULL);
    return varies && stmt->entry->decl.origin == TRIGMAP_BUILT_IN && g_strv_contains(silent, stmt->entry->decl.name);
}

/* What the arguments of the node that is about to be done came to. */
static void trace_arguments(TmWorld *world, const TmActivation *activation, const TmStmt *stmt) {
    const TmNode *node = activation->frame->node;
    if (node->op == TM_GIVE_ORDERS || node->op == TM_ATTACH) {
        int64_t holder = tm_slots(world, activation, node->a)->i;
        const TmSlot *args = tm_slots(world, activation, node->b);
        const TmBehavior *behavior = node->op == TM_ATTACH ? tm_map_get(world->map, TRIGMAP_BEHAVIORS, node->c) : NULL;
        if (behavior != NULL && (behavior->of_player ? holder != 0 : tm_is_alive(world, holder)))
            trace_attaching(world, holder, behavior, args);
        else if (behavior == NULL && tm_is_alive(world, holder))
            trace_orders(world, holder, stmt, args);
    } else if ((node->op == TM_CALL || node->op == TM_CALL_BESIDE) &&
               world->program->graphs[node->c]->owner->category == TRIGMAP_MAP_ACTIONS) {
        const TmRoutine *action = (const TmRoutine *)world->program->graphs[node->c]->owner;
        if (action->params.count > 0)
            trace_call(world, &action->decl, &action->params, tm_slots(world, activation, node->b));
    } else if (node->op == TM_ACTION && hides_values(stmt)) {
        trace_call(world, &stmt->entry->decl, &stmt->entry->params, tm_slots(world, activation, node->b));
    }
}

void tm_trace_node(TmWorld *world, const TmActivation *activation) {
    TM_OBSERVE(world, node, observer->context)
    if (!tm_trace_is_read(world))
        return;
    TmTraceSource source = tm_trace_source(world);
    const TmOrigin *changed = world->reports.shows;
    if (changed != NULL && activation->is_run) {
        const TmExpr *place = tm_stmt_place(changed->stmt);
        GString *text = g_string_new(NULL);
        tm_append_source(text, place->span);
        g_string_append(text, " is now ");
        tm_append_value(world, text, place->type, tm_slots(world, activation, changed->shown));
        TmTraceSource effect = source;
        effect.span = changed->stmt->span;
        tm_trace_built_line(world, TRIGMAP_TRACE_EFFECT, effect, text);
    }
    const TmGraph *graph = activation->frame->graph;
    const TmOrigin *origin = &graph->origins[activation->frame->node - graph->nodes];
    if (activation->is_run)
        world->reports.shows = origin->shows ? origin : NULL;
    if (origin->begins) {
        GString *text = g_string_new(NULL);
        tm_append_source(text, origin->stmt->span);
        tm_trace_built_line(world, TRIGMAP_TRACE_ACTION, source, text);
    }
    trace_arguments(world, activation, origin->stmt);
}
