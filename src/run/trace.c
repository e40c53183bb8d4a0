/* The trace: what happens in a world, as lines that a designer can read. */
#include "run/report.h"

#include "run/host.h"
#include "run/interpret.h"
#include "run/units.h"

enum { VALUE_SHOWN_BYTES = 200 };

TmSpan tm_node_span(const TmGraph *graph, const TmNode *node) {
    const TmOrigin *origin = &graph->origins[node - graph->nodes];
    if (origin->expr != NULL && origin->expr->span.source != NULL && !origin->expr->span.source->embedded)
        return origin->expr->span;
    if (origin->stmt != NULL)
        return origin->stmt->span;
    return graph->owner != NULL ? graph->owner->span : (TmSpan){0};
}

TmAbout tm_about_now(const TmWorld *world) {
    const TmActivation *activation = world->active;
    if (activation == NULL)
        return (TmAbout){0};
    const TmGraph *graph = activation->frame->graph;
    const TmStmt *stmt = graph->origins[activation->frame->node - graph->nodes].stmt;
    return (TmAbout){.trigger = activation->trigger,
                     .instance = activation->instance,
                     .span = stmt != NULL ? stmt->span : (TmSpan){0}};
}

void tm_trace_line(TmWorld *world, trigmap_trace_kind kind, TmAbout about, const char *text) {
    if (world->reports.quiet)
        return;
    trigmap_trace trace = {.kind = kind,
                           .time = world->now,
                           .trigger = about.trigger != NULL ? about.trigger->decl.id : 0,
                           .unit = tm_unit_handle(world, about.unit),
                           .place = tm_span_place(about.span),
                           .text = text};
    if (about.instance != NULL && !about.instance->behavior->of_player)
        trace.self = tm_unit_handle(world, about.instance->slots[TM_INSTANCE_SELF].i);
    if (about.event != NULL) {
        trace.event = about.event->decl.id;
        trace.args = about.args;
        trace.arg_count = about.event->params.count;
    }
    tm_cause_line(world, &trace);
    world->reporting = true;
    world->reports.on_trace(world->reports.trace_context, world, &trace);
    world->reporting = false;
    TM_OBSERVE(world, line, observer->context, kind, about.trigger, about.instance, text)
}

static void finish_line(TmWorld *world, trigmap_trace_kind kind, TmAbout about, GString *text) {
    tm_trace_line(world, kind, about, text->str);
    g_string_free(text, TRUE);
}

void tm_append_value(const TmWorld *world, GString *out, const TmType *type, const TmSlot *value) {
    GString *text = g_string_new(NULL);
    tm_value_format(&world->values, text, type, value, VALUE_SHOWN_BYTES);
    if (text->len > VALUE_SHOWN_BYTES) {
        g_string_truncate(text, (gsize)(g_utf8_find_prev_char(text->str, text->str + VALUE_SHOWN_BYTES) - text->str));
        g_string_append(text, "...");
    }
    g_string_append_printf(out, type->kind == TM_TEXT ? "'%s'" : "%s", text->str);
    g_string_free(text, TRUE);
}

void tm_append_source(GString *out, TmSpan span) {
    bool after_space = false;
    for (uint32_t at = span.start; at < span.end; at++) {
        char byte = span.source->text[at];
        bool is_space = g_ascii_isspace(byte);
        if (!is_space || !after_space)
            g_string_append_c(out, is_space ? ' ' : byte);
        after_space = is_space;
    }
}

void tm_format_call(TmWorld *world, GString *out, const char *name, const TmVariables *params, const TmSlot *args) {
    g_string_append(out, name);
    for (uint32_t i = 0; i < params->count; i++) {
        g_string_append_printf(out, "%s%s: ", i == 0 ? "(" : ", ", params->at[i]->decl.name);
        tm_append_value(world, out, params->at[i]->type, args + params->at[i]->offset);
    }
    g_string_append(out, params->count > 0 ? ")" : "");
}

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
    TmAbout about = tm_about_now(world);
    about.unit = behavior->of_player ? 0 : holder;
    finish_line(world, TRIGMAP_TRACE_EFFECT, about, text);
}

static void trace_call(TmWorld *world, const TmDecl *callee, const TmVariables *params, const TmSlot *args) {
    GString *text = g_string_new(NULL);
    tm_format_call(world, text, callee->name, params, args);
    finish_line(world, TRIGMAP_TRACE_EFFECT, tm_about_now(world), text);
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
    } else if (node->op == TM_CALL && world->program->graphs[node->c]->owner->category == TRIGMAP_MAP_ACTIONS) {
        const TmRoutine *action = (const TmRoutine *)world->program->graphs[node->c]->owner;
        if (action->params.count > 0)
            trace_call(world, &action->decl, &action->params, tm_slots(world, activation, node->b));
    } else if (node->op == TM_ACTION && hides_values(stmt)) {
        trace_call(world, &stmt->entry->decl, &stmt->entry->params, tm_slots(world, activation, node->b));
    }
}

void tm_trace_node(TmWorld *world, const TmActivation *activation) {
    TM_OBSERVE(world, node, observer->context)
    TmAbout about = tm_about_now(world);
    const TmOrigin *changed = world->reports.shows;
    if (changed != NULL && activation->is_run) {
        const TmExpr *place = changed->stmt->args[changed->stmt->kind == TM_STMT_CREATE_UNIT ? 4 : 0];
        GString *text = g_string_new(NULL);
        tm_append_source(text, place->span);
        g_string_append(text, " is now ");
        tm_append_value(world, text, place->type, tm_slots(world, activation, changed->shown));
        TmAbout effect = about;
        effect.span = changed->stmt->span;
        finish_line(world, TRIGMAP_TRACE_EFFECT, effect, text);
    }
    const TmGraph *graph = activation->frame->graph;
    const TmOrigin *origin = &graph->origins[activation->frame->node - graph->nodes];
    if (activation->is_run)
        world->reports.shows = origin->shows ? origin : NULL;
    if (origin->begins) {
        GString *text = g_string_new(NULL);
        tm_append_source(text, origin->stmt->span);
        finish_line(world, TRIGMAP_TRACE_ACTION, about, text);
    }
    trace_arguments(world, activation, origin->stmt);
}

void tm_trace_event(TmWorld *world, const TmEntry *event, const TmVariables *params, const TmSlot *args,
                    TmAbout about) {
    about.event = event;
    about.args = tm_export_args(world, params, args);
    if (params->count > 0 && params->at[0]->type->kind == TM_UNIT)
        about.unit = args[0].i;
    GString *text = g_string_new(NULL);
    tm_format_call(world, text, event->decl.name, params, args);
    finish_line(world, TRIGMAP_TRACE_EVENT, about, text);
    TM_OBSERVE(world, event, observer->context, event, params, args, about.instance, about.arm)
}

void tm_trace_run(TmWorld *world, trigmap_trace_kind kind, const TmTrigger *trigger, const TmInstance *instance,
                  const char *text) {
    tm_trace_line(world, kind, (TmAbout){.trigger = trigger, .instance = instance, .span = trigger->decl.span}, text);
}

void tm_trace_unit(TmWorld *world, int64_t unit, const char *text, const TmType *type, const TmSlot *value) {
    GString *line = g_string_new(NULL);
    tm_append_value(world, line, tm_simple_type(world->map, TM_UNIT), &(TmSlot){.i = unit});
    g_string_append_printf(line, " %s", text);
    if (type != NULL)
        tm_append_value(world, line, type, value);
    TmAbout about = tm_about_now(world);
    about.unit = unit;
    finish_line(world, TRIGMAP_TRACE_EFFECT, about, line);
}

void tm_trace_field(TmWorld *world, int64_t holder, const TmVariable *field, const TmSlot *value) {
    bool of_unit = field->storage == TM_UNIT_FIELD;
    GString *line = g_string_new(NULL);
    tm_append_value(world, line, tm_simple_type(world->map, of_unit ? TM_UNIT : TM_PLAYER), &(TmSlot){.i = holder});
    g_string_append_printf(line, ".%s is now ", field->decl.name);
    tm_append_value(world, line, field->type, value);
    TmAbout about = tm_about_now(world);
    about.unit = of_unit ? holder : 0;
    finish_line(world, TRIGMAP_TRACE_EFFECT, about, line);
}
