/* Triggers, waits and phases that depend on something which nothing causes. */
#include "model/operations.h"
#include "tools/lint/digraph.h"
#include "tools/lint/linter.h"

/* The reason why something never happens. */
typedef struct MissingCause {
    const TmDecl *decl; /* what nothing raises, starts or changes; NULL if nothing is missing */
    TmSpan span;        /* where it is needed */
} MissingCause;

/* == Tests that stay false == */

typedef struct Fixed {
    bool known;
    int64_t value;
    MissingCause missing; /* a variable that the value comes from */
} Fixed;

static Fixed fixed_variable(TmLinter *linter, const TmExpr *expr) {
    const TmVariable *variable = expr->variable;
    const TmSlot *first = variable->value != NULL ? variable->value->constant : variable->type->zero;
    bool is_state = variable->storage == TM_GLOBAL || (variable->storage == TM_INSTANCE && !variable->read_only);
    if (!is_state || variable->assigned || tm_usage(linter, &variable->decl)->varies || first == NULL ||
        tm_is_for_host(&variable->decl))
        return (Fixed){0};
    return (Fixed){true, first->i, {&variable->decl, expr->span}};
}

/* The value that an expression keeps for ever, because nothing changes its variables. */
static Fixed fixed_value(TmLinter *linter, const TmExpr *expr) {
    if (!tm_is_scalar(expr->type))
        return (Fixed){0};
    if (expr->constant != NULL)
        return (Fixed){.known = true, .value = expr->constant->i};
    if (expr->kind == TM_EXPR_VARIABLE)
        return fixed_variable(linter, expr);
    if (expr->kind == TM_EXPR_NOT) {
        Fixed fixed = fixed_value(linter, expr->args[0]);
        fixed.value = !fixed.value;
        return fixed;
    }
    if (expr->kind != TM_EXPR_AND && expr->kind != TM_EXPR_OR && expr->kind != TM_EXPR_COMPARE)
        return (Fixed){0};
    Fixed a = fixed_value(linter, expr->args[0]);
    Fixed b = fixed_value(linter, expr->args[1]);
    Fixed both = {a.known && b.known, a.value, a.missing.decl != NULL ? a.missing : b.missing};
    if (expr->kind == TM_EXPR_COMPARE) {
        both.value = tm_compare(expr->op, a.value, b.value);
        return both;
    }
    int64_t decisive = expr->kind == TM_EXPR_OR;
    return a.known && a.value == decisive ? a : b.known && b.value == decisive ? b : both;
}

static MissingCause missing_in_test(TmLinter *linter, const TmExpr *test) {
    Fixed fixed = fixed_value(linter, test);
    return fixed.known && fixed.value == 0 ? fixed.missing : (MissingCause){0};
}

/* == Events that never come == */

static bool is_uncaused(TmLinter *linter, const TmDecl *decl) {
    return decl != NULL && decl->origin == TRIGMAP_FROM_MAP && tm_usage(linter, decl)->causes == 0 &&
           !tm_is_for_host(decl);
}

/* For an event about a timer or a button, when nothing starts or shows any that its filters name. */
static MissingCause missing_in_filters(TmLinter *linter, const TmListener *listener, const char *param) {
    MissingCause missing = {0};
    TM_EACH (TmFilter, filter, listener->filters) {
        if (strcmp(tm_filtered_param(listener, filter), param) != 0)
            continue;
        const TmDecl *decl = filter->is_predicate ? NULL : tm_decl_named(linter, filter->value);
        if (!is_uncaused(linter, decl))
            return (MissingCause){0};
        missing = missing.decl != NULL ? missing : (MissingCause){decl, filter->value->span};
    }
    return missing;
}

static MissingCause missing_in_listener(TmLinter *linter, const TmListener *listener) {
    const TmDecl *event = &listener->event->decl;
    if (is_uncaused(linter, event))
        return (MissingCause){event, tm_tag_name(listener->span)};
    if (TM_IS_BUILT_IN(event, "timer_expires"))
        return missing_in_filters(linter, listener, "timer");
    if (TM_IS_BUILT_IN(event, "button_pressed"))
        return missing_in_filters(linter, listener, "button");
    if (TM_IS_BUILT_IN(event, "becomes_true", "every") && tm_listener_test(listener) != NULL)
        return missing_in_test(linter, tm_listener_test(listener));
    if (TM_IS_BUILT_IN(event, "value_changes")) {
        Fixed fixed = fixed_value(linter, tm_listener_setting(listener, "of"));
        return fixed.known ? fixed.missing : (MissingCause){0};
    }
    return (MissingCause){0};
}

/* The first one's missing cause, if they all have one. */
static MissingCause missing_in_listeners(TmLinter *linter, const TmListener *listeners) {
    TM_EACH (TmListener, listener, listeners)
        if (missing_in_listener(linter, listener).decl == NULL)
            return (MissingCause){0};
    return listeners != NULL ? missing_in_listener(linter, listeners) : (MissingCause){0};
}

static bool hears_no_event(TmLinter *linter, const TmTrigger *trigger) {
    bool can_be_on = trigger->enabled || trigger->switched || tm_usage(linter, &trigger->decl)->gets_enabled;
    return trigger->listeners == NULL || !can_be_on;
}

/* == Reports == */

typedef struct Advice {
    const char *verb, *noun, *help, *host_verb;
} Advice;

static Advice advice_for(TmLinter *linter, const TmDecl *decl) {
    TmArena *arena = &linter->arena;
    const char *name = decl->name;
    switch (decl->category) {
    case TRIGMAP_EVENTS:
        return (Advice){"raises", "event", tm_arena_printf(arena, "add <raise event=\"%s(...)\"/>", name), "raises"};
    case TRIGMAP_TIMERS:
        return (Advice){"starts", "timer", tm_arena_printf(arena, "add <start_timer timer=\"%s\" for=\"...\"/>", name),
                        NULL};
    case TRIGMAP_BUTTONS:
        return (Advice){"shows", "button",
                        tm_arena_printf(arena, "add <show_button button=\"%s\" text=\"...\"/>", name), "shows"};
    case TRIGMAP_TRIGGERS:
        if (((const TmTrigger *)decl)->listeners != NULL)
            return (Advice){"enables", "trigger", tm_arena_printf(arena, "add <enable trigger=\"%s\"/>", name),
                            "enables"};
        return (Advice){"runs", "trigger",
                        tm_arena_printf(arena, "give it <events>, or add <run trigger=\"%s\"/>", name), "runs"};
    default:
        return (Advice){"changes", "variable", tm_arena_printf(arena, "add <set variable=\"%s\" to=\"...\"/>", name),
                        "sets"};
    }
}

static void report_missing(TmLinter *linter, MissingCause missing, const char *rule, const char *result) {
    if (missing.decl == NULL || !tm_should_report_unused(linter, missing.decl, missing.span))
        return;
    Advice advice = advice_for(linter, missing.decl);
    TmDiagnostic *warning = tm_warning(linter->diagnostics, missing.span, rule, "%s: nothing %s the %s '%s'", result,
                                       advice.verb, advice.noun, missing.decl->name);
    tm_note(warning, missing.decl->span, "'%s' is declared here", missing.decl->name);
    tm_help_or_host(warning, advice.help, missing.decl, advice.host_verb);
}

void tm_warn_of_uncaused_trigger(TmLinter *linter, const TmTrigger *trigger) {
    const TmDecl *decl = &trigger->decl;
    if (!is_uncaused(linter, decl) || decl->name[0] == '_')
        return;
    bool never_listens = hears_no_event(linter, trigger);
    MissingCause missing = never_listens ? (MissingCause){0} : missing_in_listeners(linter, trigger->listeners);
    if (!never_listens && missing.decl == NULL)
        return;
    const char *result = tm_arena_printf(&linter->arena, "%s never starts", tm_trigger_title(linter, trigger));
    if (!never_listens) {
        report_missing(linter, missing, "never-starts", result);
    } else if (tm_should_report_unused(linter, decl, decl->span)) {
        TmDiagnostic *warning = tm_warning(linter->diagnostics, decl->span, "never-starts", "%s: %s", result,
                                           trigger->listeners == NULL ? "it has no events, and nothing runs it"
                                                                      : "it is disabled, and nothing enables it");
        Advice advice = advice_for(linter, decl);
        if (trigger->named)
            tm_help_or_host(warning, advice.help, decl, advice.host_verb);
        else
            tm_help(warning, "give it a name, so that an action can <%s> it", trigger->listeners ? "enable" : "run");
    }
}

static MissingCause missing_in_wait(TmLinter *linter, const TmStmt *stmt) {
    if (stmt->kind == TM_STMT_WAIT_UNTIL)
        return missing_in_test(linter, tm_stmt_arg(stmt, "that"));
    if (stmt->kind == TM_STMT_WAIT_FOR_EVENT)
        return missing_in_listeners(linter, stmt->listeners);
    const TmDecl *decl = stmt->kind == TM_STMT_WAIT_FOR_TRIGGER ? tm_decl_named(linter, stmt->args[0]) : NULL;
    if (is_uncaused(linter, decl) && hears_no_event(linter, (const TmTrigger *)decl))
        return (MissingCause){decl, stmt->args[0]->span};
    return (MissingCause){0};
}

void tm_warn_of_uncaused_wait(TmLinter *linter, const TmStmt *stmt) {
    if (tm_stmt_has(stmt, TM_TIMES_OUT) && tm_stmt_arg(stmt, "timeout") == NULL)
        report_missing(linter, missing_in_wait(linter, stmt), "endless-wait", "this wait never ends");
}

/* == Phases == */

void tm_warn_of_uncaused_phases(TmLinter *linter) {
    TmDigraph *ways = linter->phase_graph;
    TM_EACH_DECL (TmBehavior, behavior, linter, TRIGMAP_BEHAVIORS)
        if (behavior->phase_count > 0)
            tm_digraph_link(ways, linter->map, tm_original_of(&behavior->phases[0]->decl), NULL);
    TM_EACH_DECL (TmTrigger, trigger, linter, TRIGMAP_TRIGGERS)
        for (uint32_t i = 0; i < trigger->phase_count; i++)
            tm_digraph_link(ways, tm_original_of(&trigger->phases[i]->decl), tm_original_of(&trigger->decl), NULL);
    tm_digraph_mark_reachable(ways, linter->map);
    TM_EACH_DECL (TmPhase, phase, linter, TRIGMAP_PHASES) {
        if (phase->decl.base != NULL || tm_digraph_is_marked(ways, phase))
            continue;
        const TmDecl *first = &phase->behavior->phases[0]->decl;
        TmDiagnostic *warning = tm_warning(
            linter->diagnostics, phase->decl.span, "unreachable-phase", "the phase '%s' never starts: %s",
            phase->decl.name,
            is_uncaused(linter, &phase->decl) ? "no <go> leads to it" : "only phases that never start lead to it");
        tm_note(warning, first->span, "'%s' begins in its first phase, '%s'", phase->behavior->decl.name, first->name);
        tm_help(warning, "add <go phase=\"%s\"/> to a trigger of a phase that does start", phase->decl.name);
    }
}
