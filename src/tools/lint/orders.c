/* Orders that undo each other, pile up, or are waited for in vain. */
#include "tools/lint/linter.h"

/* Walking somewhere, or a game's own order, is taken to be over in this time. */
enum { USUAL_ORDER_MS = 2000 };

/* == An order that replaces the one just given == */

static bool gives_orders(const TmStmt *stmt) {
    return stmt->kind == TM_STMT_ORDER && stmt->body != NULL;
}

static bool replaces(const TmStmt *stmt) {
    return stmt->kind == TM_STMT_ORDER && tm_argument_is(stmt, "mode", "replace");
}

/* Whether it is the same unit in each turn of a loop. */
static bool is_same_each_turn(const TmExpr *unit, const TmStmt *loop, unsigned does) {
    if (unit->constant != NULL || unit->kind == TM_EXPR_SELF)
        return true;
    return unit->kind == TM_EXPR_VARIABLE && unit->variable != loop->local && !(does & TM_MAY_CHANGE_WORLD) &&
           !tm_block_changes(loop->body, unit);
}

static void check_loop(TmLinter *linter, const TmStmt *loop) {
    const TmStmt *order = loop->body;
    while (order != NULL && order->kind != TM_STMT_ORDER)
        order = order->next;
    if (order == NULL || !gives_orders(order) || !replaces(order))
        return;
    unsigned does = tm_block_does(linter, loop->body);
    if ((does & (TM_MAY_WAIT | TM_MAY_LEAVE | TM_MAY_CONTINUE)) || !is_same_each_turn(order->args[0], loop, does))
        return;
    TmDiagnostic *warning = tm_warning(linter->diagnostics, tm_tag_name(order->span), "replaced-order",
                                       "each turn of the loop cancels the orders that the turn before gave");
    tm_note(warning, tm_tag_name(loop->span), "this loop doesn't wait, so only its last turn counts");
    tm_help(warning, "add mode=\"append\" to queue them all");
}

void tm_warn_of_replaced_orders(TmLinter *linter, const TmStmt *block) {
    TmKeyTable *given = NULL; /* the last <order> for each unit, since anything may have changed */
    TM_EACH (TmStmt, stmt, block) {
        if (tm_stmt_has(stmt, TM_LOOPS) && !tm_stmt_has(stmt, TM_HAS_TEST))
            check_loop(linter, stmt);
        const char *unit = stmt->kind == TM_STMT_ORDER ? tm_expr_key(linter, stmt->args[0]) : NULL;
        if (unit == NULL) {
            if (given != NULL && tm_stmt_does(linter, stmt) != 0)
                given = NULL;
            continue;
        }
        const void **last = tm_key_table_slot(linter, &given, unit);
        const TmStmt *earlier = *last;
        if (earlier != NULL && gives_orders(earlier) && replaces(stmt)) {
            TmDiagnostic *warning = tm_warning(linter->diagnostics, tm_tag_name(stmt->span), "replaced-order",
                                               "this <order> cancels the one just given, before any time has passed");
            tm_note(warning, tm_tag_name(earlier->span), "these orders are never carried out");
            tm_help(warning, "add mode=\"append\" to do one after the other, or put both in one <order>");
        }
        *last = stmt;
        if (tm_stmt_has(stmt, TM_WAITS))
            given = NULL;
    }
}

/* == Waits for orders that never end == */

static bool is_own_to_cancel(const TmStmt *stmt) {
    return stmt->label != NULL || tm_stmt_arg(stmt, "lasts") != NULL;
}

/* The order in an <order> that nothing but a later one or the unit's death ends; or NULL. */
static const TmStmt *endless_order_of(const TmStmt *stmt) {
    const TmStmt *order = stmt->kind == TM_STMT_ORDER && !is_own_to_cancel(stmt) ? stmt->body : NULL;
    while (order != NULL && !tm_lasts_for_ever(order))
        order = order->next;
    return order;
}

/* The unit whose last order a statement waits for, or NULL. */
static const TmExpr *unit_awaited(const TmStmt *stmt) {
    const TmListener *listener = stmt->listeners;
    const TmExpr *test = stmt->kind == TM_STMT_WAIT_UNTIL ? stmt->args[0] : NULL;
    if (stmt->kind == TM_STMT_WAIT_FOR_ORDERS)
        return stmt->args[0];
    if (stmt->kind == TM_STMT_ORDER)
        return tm_stmt_has(stmt, TM_WAITS) && tm_argument_is(stmt, "mode", "append") ? stmt->args[0] : NULL;
    if (test != NULL && test->kind == TM_EXPR_COMPARE && test->op == TM_EQ &&
        TM_IS_CALL_OF(test->args[0], "order_count") && test->args[1]->constant != NULL &&
        test->args[1]->constant->i == 0)
        return test->args[0]->args[0];
    bool is_for_idle =
        listener != NULL && listener->next == NULL && TM_IS_BUILT_IN(&listener->event->decl, "unit_idle");
    const TmFilter *filter = is_for_idle ? listener->filters : NULL;
    return filter != NULL && filter->next == NULL && filter->value != NULL && filter->value->type->kind == TM_UNIT
               ? filter->value
               : NULL;
}

/* A wait with a clause for it is meant to end when the orders are cancelled, or the unit goes. */
static void report_endless_wait(TmLinter *linter, const TmStmt *wait, const TmExpr *unit, const TmStmt *order) {
    bool has_clause =
        tm_stmt_clause(wait, wait->kind == TM_STMT_ORDER ? TM_STMT_ON_CANCEL : TM_STMT_ON_FAILURE) != NULL;
    if (has_clause || tm_stmt_arg(wait, "timeout") != NULL || tm_is_ordered_elsewhere(linter, unit))
        return;
    bool is_hold = TM_IS_BUILT_IN(&order->entry->decl, "hold");
    TmDiagnostic *warning = tm_warning(linter->diagnostics, tm_tag_name(wait->span), "endless-wait",
                                       "this waits for a <%s> that never ends by itself", order->entry->decl.name);
    tm_note(warning, tm_tag_name(order->span), "this goes on until its block is cancelled, or the unit is gone");
    tm_help(warning, "%s, or give the wait a 'timeout'",
            is_hold ? "write <hold for=\"...\"/>" : "write <move_along> to walk the path once");
}

static void find_index(void *found, const TmExpr *expr) {
    *(bool *)found |= expr->kind == TM_EXPR_VARIABLE && expr->variable->assigned && !expr->type->has_units;
}

/* Whether only an assignment of units can make it mean others, unlike `guards[n]`. */
static bool stays_the_same(const TmExpr *unit) {
    bool has_index = false;
    tm_walk_expr(&(TmWalk){.context = &has_index, .expression = find_index}, unit);
    return !has_index;
}

/* Whether it leaves alone all units' orders, and which unit a name means. */
static bool leaves_orders_alone(TmLinter *linter, const TmStmt *stmt) {
    const TmExpr *root = tm_stmt_has(stmt, TM_ASSIGNS) ? tm_place_root(stmt->args[0]) : NULL;
    if (root != NULL)
        return !root->type->has_units;
    return stmt->kind == TM_STMT_WAIT || (stmt->kind == TM_STMT_ENTRY && tm_stmt_does(linter, stmt) == 0);
}

void tm_warn_of_waits_for_endless_orders(TmLinter *linter, const TmStmt *block) {
    TmKeyTable *endless = NULL; /* by unit, the <order> that keeps it busy */
    TM_EACH (TmStmt, stmt, block) {
        const TmExpr *awaited = endless != NULL ? unit_awaited(stmt) : NULL;
        const char *key = awaited != NULL ? tm_expr_key(linter, awaited) : NULL;
        const TmStmt *given = key != NULL ? *tm_key_table_slot(linter, &endless, key) : NULL;
        const TmStmt *own = endless_order_of(stmt);
        /* An appended block goes ahead of one with a negative priority. */
        if (given != NULL && (stmt->kind != TM_STMT_ORDER || tm_stmt_arg(given, "priority") == NULL))
            report_endless_wait(linter, stmt, awaited, endless_order_of(given));
        else if (own != NULL && tm_stmt_has(stmt, TM_WAITS))
            report_endless_wait(linter, stmt, stmt->args[0], own);

        bool is_followed = own != NULL && !tm_stmt_has(stmt, TM_WAITS) && stays_the_same(stmt->args[0]);
        key = is_followed ? tm_expr_key(linter, stmt->args[0]) : NULL;
        bool keeps = stmt->kind == TM_STMT_ORDER && !tm_stmt_has(stmt, TM_WAITS) && !replaces(stmt);
        if (key != NULL)
            *tm_key_table_slot(linter, &endless, key) = stmt;
        else if (endless != NULL && !keeps && !leaves_orders_alone(linter, stmt))
            endless = NULL;
    }
}

/* == Orders whatever the outcome == */

static void find_order(void *found, const TmStmt *stmt) {
    if (*(const TmStmt **)found == NULL && gives_orders(stmt))
        *(const TmStmt **)found = stmt;
}

static bool reads_outcome(const TmCapture *captures) {
    while (captures != NULL && strcmp(captures->param, "outcome") != 0)
        captures = captures->next;
    return captures != NULL;
}

static bool checks_outcome(const TmListener *listener) {
    TM_EACH (TmFilter, filter, listener->filters)
        if (filter->value != NULL && strcmp(tm_filtered_param(listener, filter), "outcome") == 0)
            return true;
    return reads_outcome(listener->captures);
}

static void check_outcome(TmLinter *linter, const TmTrigger *trigger) {
    const TmListener *listener = trigger->listeners;
    while (listener != NULL && (!TM_IS_BUILT_IN(&listener->event->decl, "order_ends") || checks_outcome(listener)))
        listener = listener->next;
    if (listener == NULL || reads_outcome(trigger->captures))
        return;
    const TmStmt *order = NULL;
    tm_walk_block(&(TmWalk){.context = (void *)&order, .statement = find_order}, trigger->actions);
    if (order == NULL)
        return;
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, tm_tag_name(listener->span), "unchecked-outcome",
                   "%s gives orders even when the last one failed or was cancelled", tm_trigger_title(linter, trigger));
    tm_note(warning, tm_tag_name(order->span),
            "this overrides whatever cancelled it, and may set the trigger off again");
    tm_help(warning, "add outcome=\"done\", or listen for <unit_idle> instead");
}

/* == Inserts that stack == */

typedef struct Inserts {
    int64_t gap; /* the least time between two starts of the trigger */
    const TmStmt *found;
    bool guarded; /* it tests something that may tell whether its last insert is over */
} Inserts;

static int64_t usual_length(const TmStmt *order) {
    const TmDecl *entry = &order->entry->decl;
    if (!TM_IS_BUILT_IN(entry, "hold"))
        return TM_IS_BUILT_IN(entry, "attack", "follow", "patrol") ? INT64_MAX : USUAL_ORDER_MS;
    const TmExpr *length = tm_stmt_arg(order, "for");
    return length == NULL ? INT64_MAX : length->constant != NULL ? length->constant->i : USUAL_ORDER_MS;
}

static void find_guard(void *context, const TmExpr *expr) {
    bool is_state = (expr->kind == TM_EXPR_VARIABLE || expr->kind == TM_EXPR_FIELD) && expr->variable->assigned &&
                    expr->variable->decl.origin != TRIGMAP_BUILT_IN;
    ((Inserts *)context)->guarded |= is_state || expr->kind == TM_EXPR_ROUTINE_CALL || (expr->effects & TM_ASKS_HOST) ||
                                     TM_IS_CALL_OF(expr, "order_count", "is_running");
}

static void find_insert(void *context, const TmStmt *stmt) {
    Inserts *inserts = context;
    if (stmt->kind == TM_STMT_IF || stmt->kind == TM_STMT_ELSE_IF)
        tm_walk_expr(&(TmWalk){.context = inserts, .expression = find_guard}, stmt->args[0]);
    if (!gives_orders(stmt) || stmt->label != NULL || !tm_argument_is(stmt, "mode", "insert"))
        return;
    TM_EACH (TmStmt, order, stmt->body)
        if (inserts->found == NULL && usual_length(order) > inserts->gap)
            inserts->found = stmt;
}

static int64_t constant_or(const TmExpr *duration, int64_t otherwise) {
    return duration->constant != NULL ? duration->constant->i : otherwise;
}

static void check_inserts(TmLinter *linter, const TmTrigger *trigger) {
    const TmListener *listener = trigger->listeners;
    while (listener != NULL &&
           !TM_IS_BUILT_IN(&listener->event->decl, "every", "unit_attacked", "unit_damaged", "unit_approaches"))
        listener = listener->next;
    if (listener == NULL || trigger->once || tm_usage(linter, &trigger->decl)->gets_disabled)
        return;
    const TmExpr *period = tm_listener_setting(listener, "period");
    Inserts inserts = {.gap = MAX(period != NULL ? constant_or(period, INT64_MAX - 1) : 0,
                                  trigger->cooldown != NULL ? constant_or(trigger->cooldown, INT64_MAX - 1) : 0)};
    tm_walk_block(&(TmWalk){.context = &inserts, .statement = find_insert}, trigger->actions);
    if (inserts.found == NULL)
        return;
    tm_walk_expr(&(TmWalk){.context = &inserts, .expression = find_guard}, trigger->conditions);
    tm_walk_expr(&(TmWalk){.context = &inserts, .expression = find_guard}, tm_listener_test(listener));
    unsigned does = tm_block_does(linter, trigger->actions);
    bool takes_turns = (trigger->overlap == TM_IGNORE || trigger->overlap == TM_QUEUE) && (does & TM_MAY_WAIT);
    if (inserts.guarded || takes_turns || (does & TM_MAY_END_RUN))
        return;
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, tm_stmt_arg(inserts.found, "mode")->span, "stacking-inserts",
                   "these inserts pile up, and the unit goes back to each of them in turn");
    tm_note(warning, tm_tag_name(listener->span), "this may happen again before the last insert is over");
    tm_help(warning, "add name=\"%s\" to the <order>: an insert first cancels the earlier one of its name",
            trigger->named ? trigger->decl.name : "reaction");
}

void tm_warn_of_repeated_orders(TmLinter *linter, const TmTrigger *trigger) {
    check_outcome(linter, trigger);
    check_inserts(linter, trigger);
}
