/* What actions may do: wait, leave their block, or change things. */
#include "tools/lint/linter.h"

static unsigned entry_does(const TmLinter *linter, const TmStmt *stmt) {
    const TmDecl *entry = &stmt->entry->decl;
    if (entry->category == TRIGMAP_ORDERS || TM_IS_BUILT_IN(entry, "log", "message"))
        return 0;
    if (TM_IS_BUILT_IN(entry, "stop")) {
        const TmDecl *stopped = tm_decl_named(linter, stmt->args[0]);
        bool is_another = stopped != NULL && linter->trigger != NULL && stopped != &linter->trigger->decl;
        return TM_MAY_CHANGE_WORLD | (is_another ? 0 : TM_MAY_END_RUN);
    }
    return TM_MAY_CHANGE_WORLD | (TM_IS_BUILT_IN(entry, "end_game") ? TM_MAY_END_RUN : 0);
}

static bool may_wait(const TmStmt *stmt) {
    const TmSlot *waits = stmt->kind == TM_STMT_RUN ? tm_stmt_arg(stmt, "wait")->constant : NULL;
    return stmt->kind == TM_STMT_RUN ? waits == NULL || waits->i != 0 : tm_stmt_has(stmt, TM_WAITS);
}

static unsigned does_by_traits(const TmStmt *stmt) {
    if (tm_stmt_has(stmt, TM_ASSIGNS))
        return TM_MAY_ASSIGN | (tm_place_root(stmt->args[0]) == NULL ? TM_MAY_CHANGE_WORLD : 0);
    return (may_wait(stmt) ? TM_MAY_WAIT : 0) | (tm_stmt_has(stmt, TM_CHANGES_WORLD) ? TM_MAY_CHANGE_WORLD : 0) |
           (tm_stmt_has(stmt, TM_CHANGES_PHASE) ? TM_MAY_END_RUN : 0);
}

static unsigned does_by_kind(TmLinter *linter, const TmStmt *stmt) {
    switch (stmt->kind) {
    case TM_STMT_ENTRY:
        return entry_does(linter, stmt);
    case TM_STMT_BREAK:
        return TM_MAY_BREAK;
    case TM_STMT_CONTINUE:
        return TM_MAY_CONTINUE;
    case TM_STMT_RETURN:
        return TM_MAY_RETURN;
    case TM_STMT_CALL:
        return tm_usage(linter, stmt->args[0]->decl)->does & ~(tm_is_plain_call(stmt) ? 0U : TM_MAY_WAIT);
    case TM_STMT_ATTACH:
    case TM_STMT_DETACH:
        /* Either may take away the behavior whose run this is. */
        return linter->trigger == NULL || linter->trigger->behavior != NULL ? TM_MAY_END_RUN : 0;
    default:
        return 0;
    }
}

unsigned tm_stmt_does(TmLinter *linter, const TmStmt *stmt) {
    unsigned inside = tm_block_does(linter, stmt->body) | tm_block_does(linter, stmt->clauses);
    if (tm_stmt_has(stmt, TM_LOOPS))
        inside &= ~(unsigned)(TM_MAY_BREAK | TM_MAY_CONTINUE);
    return inside | does_by_traits(stmt) | does_by_kind(linter, stmt);
}

unsigned tm_block_does(TmLinter *linter, const TmStmt *block) {
    unsigned does = 0;
    TM_EACH (TmStmt, stmt, block)
        does |= tm_stmt_does(linter, stmt);
    return does;
}

/* == Through calls == */

static void pass_on(unsigned does, const GSList *callers, GPtrArray *changed) {
    for (const GSList *link = callers; link != NULL; link = link->next) {
        TmUsage *caller = link->data;
        if ((does & ~caller->does) != 0)
            g_ptr_array_add(changed, caller);
        caller->does |= does;
    }
}

void tm_propagate_action_effects(TmLinter *linter) {
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    TM_EACH_DECL (TmRoutine, action, linter, TRIGMAP_MAP_ACTIONS) {
        TmUsage *usage = tm_usage(linter, &action->decl);
        usage->does |= tm_block_does(linter, action->actions) & (TM_MAY_WAIT | TM_MAY_END_RUN);
        g_ptr_array_add(changed, usage);
    }
    while (changed->len > 0) {
        const TmUsage *callee = g_ptr_array_steal_index(changed, changed->len - 1);
        pass_on(callee->does, callee->callers, changed);
        pass_on(callee->does & ~(unsigned)TM_MAY_WAIT, callee->starters, changed);
    }
}

/* == Assignments == */

typedef struct Overlap {
    GHashTable *named;
    bool found;
} Overlap;

static void note_variable(void *context, const TmExpr *expr) {
    if (expr->kind == TM_EXPR_VARIABLE || expr->kind == TM_EXPR_BEHAVIOR_FIELD)
        g_hash_table_add(((Overlap *)context)->named, expr->variable);
}

static void look_for_change(void *context, const TmStmt *stmt) {
    Overlap *overlap = context;
    const TmExpr *place = tm_stmt_place(stmt);
    const TmExpr *root = place != NULL ? tm_place_root(place) : NULL;
    overlap->found |= root != NULL && g_hash_table_contains(overlap->named, root->variable);
}

bool tm_block_changes(const TmStmt *block, const TmExpr *expr) {
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    Overlap overlap = {.named = named};
    tm_walk_expr(&(TmWalk){.context = &overlap, .expression = note_variable}, expr);
    tm_walk_block(&(TmWalk){.context = &overlap, .statement = look_for_change}, block);
    return overlap.found;
}
