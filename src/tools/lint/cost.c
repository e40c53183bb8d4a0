/* Triggers that work, but keep a quiet world busy. */
#include "tools/lint/linter.h"

enum { QUICK_POLL_MS = 1000, MANY_LISTENERS = 3 };

/* == Polling == */

static bool is_watchable(const TmExpr *test) {
    return test->constant == NULL && !(test->effects & (TM_UNWATCHABLE | TM_READS_CROWD));
}

static bool is_disabling_itself(const TmLinter *linter, const TmStmt *stmt) {
    return TM_IS_BUILT_IN(&stmt->entry->decl, "disable") &&
           tm_decl_named(linter, stmt->args[0]) == &linter->trigger->decl;
}

static bool is_last_time(const TmLinter *linter, const TmStmt *actions) {
    TM_EACH (TmStmt, stmt, actions)
        if (is_disabling_itself(linter, stmt) || tm_stmt_has(stmt, TM_CHANGES_PHASE) ||
            TM_IS_BUILT_IN(&stmt->entry->decl, "end_game"))
            return true;
    return false;
}

/* Whether doing it again adds nothing, unlike an income or a poison. */
static bool is_idempotent(const TmStmt *actions) {
    TM_EACH (TmStmt, stmt, actions)
        if (!TM_IS_BUILT_IN(&stmt->entry->decl, "log", "message", "enable", "disable", "complete_objective",
                            "fail_objective", "remove_objective", "defeat") &&
            !(stmt->kind == TM_STMT_SET && stmt->args[1]->constant != NULL))
            return false;
    return true;
}

static bool check_polling(TmLinter *linter, const TmTrigger *trigger) {
    const TmListener *every = trigger->listeners;
    if (every == NULL || every->next != NULL || !TM_IS_BUILT_IN(&every->event->decl, "every") ||
        tm_listener_test(every) != NULL || trigger->locals.count > 0)
        return false;
    const TmSlot *period = tm_listener_setting(every, "period")->constant;
    const TmExpr *test = trigger->conditions;
    const TmStmt *actions = trigger->actions;
    bool once = trigger->once && test != NULL;
    if (test == NULL && actions != NULL && actions->kind == TM_STMT_IF && !actions->next && !actions->clauses) {
        test = actions->args[0];
        actions = actions->body;
    }
    if (period == NULL || test == NULL || !is_watchable(test) ||
        !(once || is_last_time(linter, actions) || (period->i <= QUICK_POLL_MS && is_idempotent(actions))))
        return false;
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, tm_tag_name(every->span), "needless-polling",
                   "%s only polls, for something that can be watched", tm_trigger_title(linter, trigger));
    tm_note(warning, test->span, "this is tested each time, changed or not");
    tm_help(warning, "use the event <becomes_true that=\"%s\"/>: it fires at once, and costs nothing until then",
            tm_lint_quote(linter, test->span));
    return true;
}

static void check_polling_loop(TmLinter *linter, const TmStmt *stmt) {
    const TmStmt *wait = stmt->kind == TM_STMT_WHILE ? stmt->body : NULL;
    if (wait == NULL || wait->kind != TM_STMT_WAIT || wait->next != NULL || !is_watchable(stmt->args[0]))
        return;
    const TmExpr *test = stmt->args[0];
    TmDiagnostic *warning = tm_warning(linter->diagnostics, tm_tag_name(stmt->span), "needless-polling",
                                       "this loop only polls, for something that can be watched");
    if (test->kind == TM_EXPR_NOT)
        tm_help(warning, "write <wait_until that=\"%s\"/>", tm_lint_quote(linter, test->args[0]->span));
    else
        tm_help(warning, "write <wait_until that=\"not (%s)\"/>", tm_lint_quote(linter, test->span));
}

/* == Conditions that could be filters == */

static bool is_indexable(const TmExpr *value) {
    bool is_variable = value->kind == TM_EXPR_VARIABLE && value->variable->storage != TM_FRAME;
    if (value->constant != NULL)
        return !tm_is_scalar(value->type) || !tm_type_can_be_none(value->type) || value->constant->i != 0;
    return is_variable || value->kind == TM_EXPR_SELF;
}

/* The parameter that a filter would be on, for one side of a test; NULL if there is none. */
static const char *filterable_param(const TmExpr *tested, bool broad_too) {
    if (tested->kind == TM_EXPR_FIELD && broad_too && TM_IS_BUILT_IN(tested->decl, "type", "owner"))
        return tm_event_param(tested->args[0]);
    return tm_event_param(tested);
}

static void report_unindexed(TmLinter *linter, const TmExpr *test, const char *param, const TmExpr *value) {
    const TmListener *listener = linter->trigger->listeners;
    const char *event = listener->event->decl.name;
    const char *words = tm_lint_quote(linter, value->span);
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, test->span, "unindexed-condition",
                   "this is tested at every '%s', though a filter could pick out the right ones", event);
    tm_note(warning, tm_tag_name(listener->span), "the event has no filter");
    if (g_str_has_prefix(tm_lint_quote(linter, tm_tag_name(listener->span)), "raised") || value->type->kind == TM_TEXT)
        tm_help(warning, "put <filter param=\"%s\" %s=\"%s\"/> in the event instead", param,
                value->kind == TM_EXPR_VARIABLE && value->constant == NULL ? "variable" : "value",
                value->kind == TM_EXPR_LITERAL && value->type->kind == TM_TEXT ? tm_text_bytes(value->constant->text)
                                                                               : words);
    else
        tm_help(warning, "write <%s %s=\"%s\"/> instead", event, param, words);
}

/* Reports the first part of a condition that could be a filter. */
static bool check_condition(TmLinter *linter, const TmExpr *test, bool broad_too) {
    if (test->kind == TM_EXPR_AND)
        return check_condition(linter, test->args[0], broad_too) || check_condition(linter, test->args[1], broad_too);
    int sides = test->kind == TM_EXPR_COMPARE && test->op == TM_EQ ? 2 : test->kind == TM_EXPR_IN && broad_too;
    for (int side = 0; side < sides; side++) {
        const TmExpr *tested = test->args[side];
        const TmExpr *value = test->args[1 - side];
        const char *param = filterable_param(tested, broad_too);
        bool is_simple = tm_is_scalar(tested->type) || tested->type->kind == TM_TEXT || tested->type->kind == TM_REGION;
        if (param != NULL && is_simple && is_indexable(value)) {
            report_unindexed(linter, test, param, value);
            return true;
        }
    }
    return false;
}

static void check_conditions(TmLinter *linter, const TmTrigger *trigger) {
    const TmListener *listener = trigger->listeners;
    if (trigger->conditions == NULL || listener == NULL || listener->next != NULL ||
        TM_IS_BUILT_IN(&listener->event->decl, "value_changes", "phase_starts", "phase_ends"))
        return;
    TM_EACH (TmFilter, filter, listener->filters)
        if (filter->value != NULL)
            return;
    /* A whole class of units is worth an index if that leaves no condition, or if many triggers sift the event. */
    bool broad_too = trigger->conditions->kind != TM_EXPR_AND ||
                     tm_usage(linter, &listener->event->decl)->listeners >= MANY_LISTENERS;
    check_condition(linter, trigger->conditions, broad_too);
}

void tm_warn_of_costly_trigger(TmLinter *linter, const TmTrigger *trigger) {
    bool polls = check_polling(linter, trigger);
    check_conditions(linter, trigger);
    if (!polls)
        tm_warn_of_heartbeats(linter, trigger);
}

void tm_warn_of_costly_action(TmLinter *linter, const TmStmt *stmt) {
    check_polling_loop(linter, stmt);
}
