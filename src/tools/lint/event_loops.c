/* Triggers that set each other off for ever within one cascade. The graph has only the steps that are certain, so a
 * loop with a test anywhere in it is taken to end. Between an action and the triggers that it starts stands a channel:
 * an event, or an event with one parameter's value. That keeps the edges as few as the actions and filters. */
#include "tools/lint/digraph.h"
#include "tools/lint/linter.h"

enum { MOST_NOTES = 8 };

typedef struct TmLoops {
    TmLinter *linter;
    TmDigraph *graph;
    GHashTable *channels; /* a set of their names */
} Loops;

/* An action that sets something off. */
typedef struct Step {
    const TmDecl *holder; /* its trigger, or its action of the map */
    const TmStmt *stmt;
} Step;

static const void *channel(const Loops *loops, const void *event, const char *param, const char *value) {
    g_autofree char *name = g_strdup_printf("%p %s %s", event, param, value);
    char *known = g_hash_table_lookup(loops->channels, name);
    if (known == NULL) {
        known = tm_arena_strdup(&loops->linter->arena, name);
        g_hash_table_add(loops->channels, known);
    }
    return known;
}

/* NULL unless the value is the same from one turn of a loop to the next. */
static const char *steady_key(const Loops *loops, const TmExpr *value) {
    const TmTrigger *trigger = loops->linter->trigger;
    if (value->kind == TM_EXPR_SELF)
        return trigger != NULL ? tm_arena_printf(&loops->linter->arena, "self %p", (const void *)trigger->behavior)
                               : NULL;
    bool is_steady =
        value->constant != NULL || (value->kind == TM_EXPR_VARIABLE && value->variable->storage == TM_GLOBAL &&
                                    (!value->variable->assigned || value->type->kind == TM_UNIT));
    return is_steady ? tm_expr_key(loops->linter, value) : NULL;
}

/* == From events to triggers == */

/* The one parameter that has filters, or NULL if none has. False if it isn't as simple as that. */
static bool find_filtered(const TmListener *listener, const char **param) {
    *param = NULL;
    TM_EACH (TmFilter, filter, listener->filters) {
        const char *name = tm_filtered_param(listener, filter);
        if (filter->value == NULL && filter->also == NULL)
            continue;
        if (filter->also != NULL || filter->is_predicate || (*param != NULL && *param != name))
            return false;
        *param = name;
    }
    return true;
}

/* The channel of the units that a trigger's own filters have let through. */
static const void *own_channel(const Loops *loops, const TmTrigger *trigger, const void *event, const char *param) {
    return channel(loops, event, param, tm_arena_printf(&loops->linter->arena, "own %p", (const void *)trigger));
}

static void link_phase_listener(const Loops *loops, const TmTrigger *trigger, const TmListener *listener) {
    for (uint32_t i = 0; listener->filters == NULL && i < trigger->phase_count; i++)
        tm_digraph_link(loops->graph, trigger->phases[i], trigger, NULL);
    if (trigger->phase_count > 0 || trigger->once)
        return;
    if (listener->filters == NULL)
        tm_digraph_link(loops->graph, channel(loops, trigger->behavior, "phase", ""), trigger, NULL);
    TM_EACH (TmFilter, filter, listener->filters) {
        const TmDecl *phase = filter->also == NULL ? tm_decl_named(loops->linter, filter->value) : NULL;
        if (phase != NULL)
            tm_digraph_link(loops->graph, phase, trigger, NULL);
    }
}

static void link_listener(const Loops *loops, const TmTrigger *trigger, const TmListener *listener, bool stays_on) {
    const TmEntry *event = listener->event;
    const char *param = NULL;
    if (TM_IS_BUILT_IN(&event->decl, "phase_starts")) {
        link_phase_listener(loops, trigger, listener);
    } else if (TM_IS_BUILT_IN(&event->decl, "behavior_starts")) {
        tm_digraph_link(loops->graph, trigger->behavior, trigger, NULL);
    } else if (stays_on && find_filtered(listener, &param)) {
        tm_digraph_link(loops->graph, param ? own_channel(loops, trigger, event, param) : channel(loops, event, "", ""),
                        trigger, NULL);
        TM_EACH (TmFilter, filter, listener->filters) {
            const char *key = filter->value != NULL ? steady_key(loops, filter->value) : NULL;
            if (key != NULL)
                tm_digraph_link(loops->graph, channel(loops, event, param, key), trigger, NULL);
        }
    }
}

/* == From actions to events == */

static void link_value(const Loops *loops, const Step *step, const TmEntry *event, const char *param,
                       const TmExpr *value) {
    const TmTrigger *trigger = loops->linter->trigger;
    const char *key = steady_key(loops, value);
    const char *passed_on = tm_event_param(value);
    if (key != NULL)
        tm_digraph_link(loops->graph, step->holder, channel(loops, event, param, key), step);
    else if (passed_on != NULL && trigger != NULL && strcmp(passed_on, param) == 0)
        tm_digraph_link(loops->graph, step->holder, own_channel(loops, trigger, event, param), step);
}

static void link_built_in(const Loops *loops, const Step *step, const char *name, const TmExpr *unit) {
    const TmEntry *event = tm_map_built_in(loops->linter->map, TRIGMAP_EVENTS, name);
    const char *param = tm_event_param(unit);
    /* A group may be empty, and whom a loop takes from its event's other parameters may be none the next time. */
    bool swaps =
        TM_IS_BUILT_IN(&step->stmt->entry->decl, "damage") && tm_event_param(tm_stmt_arg(step->stmt, "source"));
    if (tm_type_is_list(unit->type) || (param != NULL && strcmp(param, "unit") != 0 && !swaps))
        return;
    tm_digraph_link(loops->graph, step->holder, channel(loops, event, "", ""), step);
    link_value(loops, step, event, "unit", unit);
}

static void link_raise(const Loops *loops, const Step *step, const TmExpr *call) {
    tm_digraph_link(loops->graph, step->holder, channel(loops, call->entry, "", ""), step);
    for (uint32_t i = 0; i < call->arg_count; i++)
        link_value(loops, step, call->entry, call->entry->params.at[i]->decl.name, call->args[i]);
}

static bool is_positive(const TmExpr *number) {
    return number->constant != NULL && number->constant->i > 0;
}

/* What <run>, <call>, <go> or <reset> starts, or NULL. */
static const void *started_by(const Loops *loops, const Step *step) {
    const TmStmt *stmt = step->stmt;
    const TmDecl *named =
        stmt->kind == TM_STMT_RUN || stmt->kind == TM_STMT_GO ? tm_decl_named(loops->linter, stmt->args[0]) : NULL;
    if (stmt->kind == TM_STMT_RUN)
        return named != NULL && ((const TmTrigger *)named)->overlap == TM_PARALLEL ? named : NULL;
    if (stmt->kind == TM_STMT_RESET)
        return tm_decl_behavior(step->holder);
    return stmt->kind == TM_STMT_CALL ? stmt->args[0]->decl : named;
}

static void link_step(const Loops *loops, const TmDecl *holder, const TmStmt *stmt) {
    Step *step = tm_arena_copy(&loops->linter->arena, &(Step){holder, stmt}, sizeof(Step));
    const void *started = started_by(loops, step);
    if (started != NULL) {
        tm_digraph_link(loops->graph, holder, started, step);
    } else if (stmt->kind == TM_STMT_RAISE) {
        link_raise(loops, step, stmt->args[0]);
    } else if (stmt->kind == TM_STMT_CREATE_UNIT && is_positive(tm_stmt_arg(stmt, "count"))) {
        link_built_in(loops, step, "unit_created", tm_stmt_arg(stmt, "type"));
        link_built_in(loops, step, "unit_created", tm_stmt_arg(stmt, "owner"));
    } else if (stmt->kind == TM_STMT_ORDER && stmt->body != NULL && tm_argument_is(stmt, "mode", "replace")) {
        link_built_in(loops, step, "order_starts", tm_stmt_arg(stmt, "unit"));
    } else if (TM_IS_BUILT_IN(&stmt->entry->decl, "damage")) {
        link_built_in(loops, step, "unit_damaged", tm_stmt_arg(stmt, "unit"));
    }
}

/* The actions that are certain to happen before the run waits or ends. */
static void link_actions(const Loops *loops, const TmDecl *holder, const TmStmt *actions) {
    TM_EACH (TmStmt, stmt, actions) {
        link_step(loops, holder, stmt);
        if (tm_stmt_does(loops->linter, stmt) & (TM_MAY_WAIT | TM_MAY_LEAVE))
            return;
    }
}

void tm_add_to_event_loops(TmLinter *linter, const TmTrigger *trigger) {
    const Loops *loops = linter->loops;
    if (trigger->conditions != NULL)
        return;
    /* Only what sets something off can be in a loop. */
    size_t links = tm_digraph_link_count(loops->graph);
    link_actions(loops, &trigger->decl, trigger->actions);
    if (tm_digraph_link_count(loops->graph) == links)
        return;
    unsigned does = tm_block_does(linter, trigger->actions);
    bool holds_back = (trigger->overlap == TM_IGNORE || trigger->overlap == TM_QUEUE) && (does & TM_MAY_WAIT);
    /* `once` and a <go> stop the next event, but not the next phase or reset, which subscribe the trigger again. */
    bool stays_on = !trigger->once && !(does & TM_MAY_END_RUN);
    if (!holds_back && trigger->cooldown == NULL && !tm_usage(linter, &trigger->decl)->gets_disabled)
        TM_EACH (TmListener, listener, trigger->listeners)
            link_listener(loops, trigger, listener, stays_on);
}

/* == The report == */

static TmSpan span_of(const Step *step) {
    const TmStmt *stmt = step->stmt;
    bool names_it = stmt->kind == TM_STMT_RAISE || stmt->kind == TM_STMT_GO || tm_stmt_has(stmt, TM_CALLS);
    return names_it ? stmt->args[0]->span : tm_tag_name(stmt->span);
}

static const char *holder_name(TmLinter *linter, const Step *step, const char *nameless) {
    bool is_named = step->holder->category != TRIGMAP_TRIGGERS || ((const TmTrigger *)step->holder)->named;
    return is_named ? tm_arena_printf(&linter->arena, "'%s'", step->holder->name) : nameless;
}

static void report_loop(void *context, const GPtrArray *steps) {
    TmLinter *linter = context;
    const Step *first = steps->pdata[0];
    TmDiagnostic *warning = tm_warning(linter->diagnostics, span_of(first), "event-loop",
                                       "this <%s> sets %s off again, in a loop with no wait and no test",
                                       first->stmt->entry->decl.name, holder_name(linter, first, "its own trigger"));
    for (guint i = 1; i < MIN(steps->len, MOST_NOTES + 1); i++) {
        const Step *step = steps->pdata[i];
        tm_note(warning, span_of(step), "it leads to %s, whose <%s> leads %s",
                holder_name(linter, step, "this trigger"), step->stmt->entry->decl.name,
                i + 1 == steps->len ? "back" : "on");
    }
    tm_help(warning, "put a <wait> before it, or an <if> round it that ends the loop");
}

void tm_begin_event_loops(TmLinter *linter) {
    linter->loops = TM_NEW(&linter->arena, Loops);
    *linter->loops = (Loops){linter, tm_digraph_new(), tm_name_table_new()};
}

void tm_end_event_loops(TmLinter *linter) {
    const Loops *loops = linter->loops;
    TM_EACH_DECL (TmRoutine, action, linter, TRIGMAP_MAP_ACTIONS)
        link_actions(loops, &action->decl, action->actions);
    TM_EACH_DECL (TmPhase, phase, linter, TRIGMAP_PHASES) {
        tm_digraph_link(loops->graph, phase, channel(loops, phase->behavior, "phase", ""), NULL);
        if (phase == phase->behavior->phases[0])
            tm_digraph_link(loops->graph, phase->behavior, phase, NULL);
    }
    tm_digraph_cycles(loops->graph, report_loop, linter);
    tm_digraph_free(loops->graph);
    g_hash_table_unref(loops->channels);
}
