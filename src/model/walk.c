/* Visiting every part of a typed tree, in the order of the source. */
#include "model/walk.h"

void tm_walk_expr(const TmWalk *walk, const TmExpr *expr) {
    if (expr == NULL || walk->expression == NULL)
        return;
    /* Trees lie in memory much as they stand in the file, and a large map's don't fit in the caches. */
    __builtin_prefetch((const void *)((uintptr_t)expr + 2048));
    __builtin_prefetch((const void *)((uintptr_t)expr + 2048 + 64));
    walk->expression(walk->context, expr);
    for (uint32_t i = 0; i < expr->arg_count; i++)
        tm_walk_expr(walk, expr->args[i]);
}

bool tm_expr_calls(const TmExpr *expr, const char *native) {
    return expr->kind == TM_EXPR_ENTRY_CALL && g_strcmp0(expr->entry->native, native) == 0;
}

bool tm_expr_reads(const TmExpr *expr, const TmVariable *variable) {
    for (uint32_t i = 0; i < expr->arg_count; i++)
        if (tm_expr_reads(expr->args[i], variable))
            return true;
    return expr->kind == TM_EXPR_VARIABLE && expr->variable == variable;
}

static void walk_listeners(const TmWalk *walk, const TmListener *listener) {
    for (; listener != NULL; listener = listener->next) {
        if (walk->listener != NULL)
            walk->listener(walk->context, listener);
        for (uint32_t i = 0; listener->settings != NULL && i < listener->event->settings.count; i++)
            tm_walk_expr(walk, listener->settings[i]);
        for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next)
            for (const TmFilter *part = filter; part != NULL; part = part->also)
                tm_walk_expr(walk, part->value);
    }
}

void tm_walk_block(const TmWalk *walk, const TmStmt *block) {
    for (const TmStmt *stmt = block; stmt != NULL; stmt = stmt->next) {
        if (walk->statement != NULL)
            walk->statement(walk->context, stmt);
        for (uint32_t i = 0; stmt->args != NULL && i < stmt->entry->params.count; i++)
            tm_walk_expr(walk, stmt->args[i]);
        tm_walk_expr(walk, stmt->into);
        tm_walk_expr(walk, stmt->timeout);
        walk_listeners(walk, stmt->listeners);
        tm_walk_block(walk, stmt->body);
        tm_walk_block(walk, stmt->clauses);
    }
}

void tm_walk_values(const TmWalk *walk, const TmVariables *variables) {
    for (uint32_t i = 0; i < variables->count; i++)
        tm_walk_expr(walk, variables->at[i]->value);
}

void tm_walk_trigger(const TmWalk *walk, const TmTrigger *trigger) {
    tm_walk_expr(walk, trigger->cooldown);
    walk_listeners(walk, trigger->listeners);
    tm_walk_values(walk, &trigger->locals);
    tm_walk_expr(walk, trigger->conditions);
    tm_walk_block(walk, trigger->actions);
}

void tm_walk_routine(const TmWalk *walk, const TmRoutine *routine) {
    if (routine->translations == NULL)
        tm_walk_expr(walk, routine->value);
    for (const TmWording *wording = routine->translations; wording != NULL; wording = wording->next)
        tm_walk_expr(walk, wording->value);
    tm_walk_values(walk, &routine->locals);
    tm_walk_block(walk, routine->actions);
}
