/* Actions that no run reaches, and loops that no run leaves. */
#include "model/operations.h"
#include "tools/lint/linter.h"

/* == Unreachable actions == */

static bool never_goes_on(TmLinter *linter, const TmStmt *stmt);

static bool never_reaches_end(TmLinter *linter, const TmStmt *block) {
    while (block != NULL && !never_goes_on(linter, block))
        block = block->next;
    return block != NULL;
}

static bool no_branch_goes_on(TmLinter *linter, const TmStmt *stmt) {
    const TmStmt *last = stmt;
    TM_EACH (TmStmt, clause, stmt->clauses) {
        if (!never_reaches_end(linter, clause->body))
            return false;
        last = clause;
    }
    return last->kind == TM_STMT_ELSE && never_reaches_end(linter, stmt->body);
}

static bool never_goes_on(TmLinter *linter, const TmStmt *stmt) {
    if (tm_stmt_has(stmt, TM_JUMPS | TM_CHANGES_PHASE))
        return true;
    switch (stmt->kind) {
    case TM_STMT_IF:
        return no_branch_goes_on(linter, stmt);
    case TM_STMT_EXCLUSIVE:
        return never_reaches_end(linter, stmt->body);
    case TM_STMT_WHILE:
        return stmt->args[0]->kind == TM_EXPR_LITERAL && tm_is_always_true(stmt->args[0]) &&
               !(tm_block_does(linter, stmt->body) & TM_MAY_BREAK);
    default:
        return TM_IS_BUILT_IN(&stmt->entry->decl, "stop") && linter->trigger != NULL &&
               tm_decl_named(linter, stmt->args[0]) == &linter->trigger->decl;
    }
}

static const char *why_it_ends(const TmStmt *stmt) {
    if (tm_stmt_has(stmt, TM_BRANCHES))
        return "leaves the block in each of its branches";
    if (tm_stmt_has(stmt, TM_LOOPS))
        return "has no <break>";
    return tm_stmt_has(stmt, TM_JUMPS | TM_HAS_BODY) ? "leaves the block" : "ends the run";
}

static void report_unreachable(TmLinter *linter, const TmStmt *last) {
    const char *name = last->entry->decl.name;
    TmDiagnostic *warning = tm_warning(linter->diagnostics, tm_tag_name(last->next->span), "unreachable-action",
                                       "this <%s> never happens", last->next->entry->decl.name);
    tm_note(warning, tm_tag_name(last->span), "this <%s> %s", name, why_it_ends(last));
    tm_help(warning, "move it before the <%s>, or remove it", name);
}

static bool is_written_number(const TmExpr *expr) {
    return (expr->kind == TM_EXPR_NEGATE ? expr->args[0] : expr)->kind == TM_EXPR_LITERAL && expr->constant != NULL;
}

/* Bounds that are named constants are taken for a switch. */
static void check_count(TmLinter *linter, const TmStmt *loop) {
    const TmExpr *from = tm_stmt_arg(loop, "from");
    const TmExpr *to = tm_stmt_arg(loop, "to");
    bool counts_up = tm_stmt_arg(loop, "step")->constant->i > 0;
    if (loop->body == NULL || !is_written_number(from) || !is_written_number(to) ||
        tm_compare(counts_up ? TM_LE : TM_GE, from->constant->i, to->constant->i))
        return;
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, to->span, "unreachable-action",
                   "this loop has no turns: it counts %s, away from its end", counts_up ? "up" : "down");
    tm_help(warning, "swap 'from' and 'to', or write step=\"%s\"", counts_up ? "-1" : "1");
}

static void check_branches(TmLinter *linter, const TmStmt *first) {
    TmKeyTable *tests = NULL;
    for (const TmStmt *branch = first; branch != NULL && branch->kind != TM_STMT_ELSE;
         branch = branch == first ? first->clauses : branch->next) {
        const TmExpr *test = branch->args[0];
        const char *key = test->constant == NULL ? tm_expr_key(linter, test) : NULL;
        if (key == NULL)
            continue;
        const void **known = tm_key_table_slot(linter, &tests, key);
        const TmExpr *earlier = *known;
        if (earlier != NULL) {
            TmDiagnostic *warning = tm_warning(linter->diagnostics, test->span, "unreachable-action",
                                               "this <else_if> never happens: an earlier branch has the same test");
            tm_note(warning, earlier->span, "this one is taken first");
            tm_help(warning, "change the test, or move the actions into the earlier branch");
        } else {
            *known = test;
        }
    }
}

static void check_orders(TmLinter *linter, const TmStmt *order) {
    while (order != NULL && !tm_lasts_for_ever(order))
        order = order->next;
    if (order == NULL || order->next == NULL)
        return;
    TmDiagnostic *warning = tm_warning(linter->diagnostics, tm_tag_name(order->next->span), "unreachable-action",
                                       "this <%s> never starts", order->next->entry->decl.name);
    tm_note(warning, tm_tag_name(order->span), "this <%s> goes on until its block is cancelled",
            order->entry->decl.name);
    tm_help(warning, "move it before the <%s>, or give it in a later <order>", order->entry->decl.name);
}

/* == Endless loops == */

typedef struct Inputs {
    bool unknown; /* it calls what may read anything */
    bool shared;  /* it reads more than the run's own plain values */
} Inputs;

static void note_input(void *context, const TmExpr *expr) {
    Inputs *inputs = context;
    if (expr->constant != NULL)
        return;
    inputs->unknown |= expr->kind == TM_EXPR_ROUTINE_CALL || (expr->kind == TM_EXPR_ENTRY_CALL && expr->entry->effects);
    inputs->shared |= expr->kind == TM_EXPR_FIELD || expr->kind == TM_EXPR_BEHAVIOR_FIELD || expr->kind == TM_EXPR_IN ||
                      (expr->type != NULL && expr->type->has_units) ||
                      (expr->kind == TM_EXPR_VARIABLE && expr->variable->storage != TM_FRAME);
}

static bool can_change_test(const TmStmt *loop, unsigned does) {
    Inputs inputs = {0};
    tm_walk_expr(&(TmWalk){.context = &inputs, .expression = note_input}, loop->args[0]);
    return inputs.unknown || (inputs.shared && (does & TM_MAY_CHANGE_WORLD)) ||
           tm_block_changes(loop->body, loop->args[0]);
}

static void check_loop(TmLinter *linter, const TmStmt *loop) {
    const TmExpr *test = loop->args[0];
    unsigned does = tm_block_does(linter, loop->body);
    if ((does & (TM_MAY_WAIT | TM_MAY_LEAVE)) ||
        (test->constant != NULL ? !tm_is_always_true(test) : can_change_test(loop, does)))
        return;
    TmDiagnostic *warning = tm_warning(linter->diagnostics, test->span, "endless-loop",
                                       "once it starts, this loop never ends: it doesn't wait, and %s",
                                       test->constant != NULL ? "it has no <break>" : "nothing in it changes its test");
    tm_help(warning,
            "no time passes and no other trigger starts until a run waits: put <wait for=\"1s\"/> in the loop, "
            "or a <break>");
}

void tm_warn_of_flow(TmLinter *linter, const TmStmt *block) {
    bool reported = false;
    TM_EACH (TmStmt, stmt, block) {
        if (stmt->kind == TM_STMT_WHILE)
            check_loop(linter, stmt);
        if (stmt->kind == TM_STMT_FOR)
            check_count(linter, stmt);
        if (stmt->kind == TM_STMT_ORDER)
            check_orders(linter, stmt->body);
        if (stmt->kind == TM_STMT_IF && stmt->clauses != NULL && stmt->clauses->kind == TM_STMT_ELSE_IF)
            check_branches(linter, stmt);
        if (!reported && stmt->next != NULL && never_goes_on(linter, stmt)) {
            report_unreachable(linter, stmt);
            reported = true;
        }
    }
}
