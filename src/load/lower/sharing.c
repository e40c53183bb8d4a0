/* Finds the parameters, locals and loops that only read a list or group. */
#include "load/lower/sharing.h"

#include "model/walk.h"

/* A save tells a watched group by its identity, so that one isn't shared. */
static bool is_only_read(const TmLowering *all, const TmVariable *variable) {
    const TmType *type = variable->type;
    return all->optimise && (type->kind == TM_GROUP || (type->kind == TM_LIST && !type->element->has_lists)) &&
           !variable->assigned && !g_hash_table_contains(all->observed, variable);
}

static void add_type(TmLowering *all, const TmType *type) {
    if (type->kind == TM_LIST)
        g_hash_table_add(all->cached_lists, (void *)type);
}

static void add_searched(void *context, const TmExpr *expr) {
    if (expr->kind == TM_EXPR_IN)
        add_type(context, expr->args[1]->type);
}

static void add_discarded(void *context, const TmStmt *stmt) {
    if (stmt->kind == TM_STMT_DISCARD)
        add_type(context, stmt->args[0]->type);
}

static void add_borrowed(TmLowering *all, const TmVariables *variables) {
    for (uint32_t i = 0; i < variables->count; i++)
        if (is_only_read(all, variables->at[i]))
            add_type(all, variables->at[i]->type);
}

void tm_find_cached_lists(TmLowering *all) {
    if (!all->optimise)
        return;
    TmWalk walk = {.context = all, .statement = add_discarded, .expression = add_searched};
    for (uint32_t id = 1; id <= tm_map_count(all->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(all->map, TRIGMAP_TRIGGERS, id);
        tm_walk_trigger(&walk, trigger);
        add_borrowed(all, &trigger->locals);
    }
    for (uint32_t id = 1; id <= tm_map_count(all->map, TRIGMAP_MAP_ACTIONS); id++) {
        const TmRoutine *action = tm_map_get(all->map, TRIGMAP_MAP_ACTIONS, id);
        tm_walk_routine(&walk, action);
        add_borrowed(all, &action->params);
        add_borrowed(all, &action->locals);
    }
    for (uint32_t id = 1; id <= tm_map_count(all->map, TRIGMAP_MAP_FUNCTIONS); id++)
        tm_walk_routine(&walk, tm_map_get(all->map, TRIGMAP_MAP_FUNCTIONS, id));
}

bool tm_is_borrowed(const TmLowering *all, const TmVariable *variable) {
    return is_only_read(all, variable) &&
           (variable->type->kind == TM_GROUP || g_hash_table_contains(all->cached_lists, variable->type));
}

/* A list belongs to its variable, so a local one needn't wait for the collector. */
static void let_go(TmGraphBuilder *builder, const TmVariables *variables, bool releases) {
    for (uint32_t i = 0; variables != NULL && i < variables->count && builder->all->optimise; i++) {
        const TmVariable *variable = variables->at[i];
        bool is_released = releases && variable->type->kind == TM_LIST;
        TmOperand operand = tm_variable_operand(builder, variable);
        if (tm_is_borrowed(builder->all, variable))
            tm_emit(builder, NULL, (TmNode){.op = TM_GIVE_BACK, .n = is_released, .a = operand});
        else if (is_released)
            tm_emit(builder, NULL, (TmNode){.op = TM_RELEASE, .a = operand});
    }
}

void tm_lower_leaving(TmGraphBuilder *builder, bool is_end) {
    let_go(builder, builder->params, false);
    let_go(builder, builder->locals, is_end);
}

typedef struct Scan {
    bool is_in_action;
    bool may_wait;
    bool continues;
    bool asks_host;
} Scan;

static void scan_expr(void *context, const TmExpr *expr) {
    ((Scan *)context)->asks_host |= (expr->effects & TM_ASKS_HOST) != 0;
}

static void scan_statement(void *context, const TmStmt *stmt) {
    Scan *scan = context;
    const TmSlot *waits = stmt->kind == TM_STMT_RUN ? stmt->args[2]->constant : NULL;
    scan->continues |= stmt->kind == TM_STMT_CONTINUE;
    scan->may_wait |= tm_stmt_has(stmt, TM_WAITS) || (stmt->kind == TM_STMT_RUN && (waits == NULL || waits->i != 0));
    if (stmt->kind != TM_STMT_CALL)
        return;
    /* Looking further would take the loader as deep as the map's calls go. */
    Scan inner = {.is_in_action = true};
    if (scan->is_in_action)
        scan->may_wait = true;
    else
        tm_walk_block(&(TmWalk){.context = &inner, .statement = scan_statement}, stmt->args[0]->routine->actions);
    scan->may_wait |= inner.may_wait;
}

static Scan scan_block(const TmStmt *block) {
    Scan scan = {0};
    tm_walk_block(&(TmWalk){.context = &scan, .statement = scan_statement, .expression = scan_expr}, block);
    return scan;
}

/* The variable that a value lies in, or NULL. */
static const TmVariable *root_variable(const TmExpr *expr) {
    while (expr->kind == TM_EXPR_INDEX || (expr->kind == TM_EXPR_FIELD && expr->variable->storage == TM_RECORD_FIELD))
        expr = expr->args[0];
    return expr->kind == TM_EXPR_VARIABLE ? expr->variable : NULL;
}

/* Whether the block leaves the list as it is, unless it is sure to leave the loop. */
static bool spares_list(const TmStmt *block, const TmVariable *source, bool is_in_inner_loop) {
    const TmStmt *last = block;
    while (last != NULL && last->next != NULL)
        last = last->next;
    bool leaves = last != NULL && (last->kind == TM_STMT_RETURN || last->kind == TM_STMT_BREAK);
    if (leaves && !is_in_inner_loop && !scan_block(block).continues)
        return true;
    for (const TmStmt *stmt = block; stmt != NULL; stmt = stmt->next) {
        if (tm_stmt_has(stmt, TM_ASSIGNS)) {
            const TmVariable *changed = root_variable(stmt->args[0]);
            if (changed == NULL || changed == source)
                return false;
        } else if (!tm_stmt_has(stmt, TM_BRANCHES | TM_LOOPS | TM_JUMPS) && stmt->kind != TM_STMT_RAISE &&
                   stmt->kind != TM_STMT_VARIABLE) {
            return false;
        }
        bool is_inner = is_in_inner_loop || tm_stmt_has(stmt, TM_LOOPS);
        if (!spares_list(stmt->body, source, is_inner) || !spares_list(stmt->clauses, source, is_inner))
            return false;
    }
    return true;
}

bool tm_loops_in_place(const TmLowering *all, const TmStmt *loop) {
    const TmExpr *list = loop->args[1];
    const TmVariable *source = root_variable(list);
    /* What a function of the map gives may be any variable's. A field is changed by no action that is let through. */
    bool is_known = source != NULL || list->kind == TM_EXPR_WHERE ||
                    (list->kind == TM_EXPR_FIELD && list->variable->storage != TM_RECORD_FIELD) ||
                    (list->kind == TM_EXPR_ENTRY_CALL && (list->arg_count == 0 || !list->args[0]->type->has_lists));
    if (!all->optimise || all->map->tests != NULL || !is_known || loop->local->type->has_lists)
        return false;
    Scan scan = scan_block(loop->body);
    return !scan.may_wait && !scan.asks_host && spares_list(loop->body, source, false);
}
