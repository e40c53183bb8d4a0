/* Turns the actions in which a run may stop into nodes: waits, exclusive blocks, <run> and <call>. */
#include "load/lower/waits.h"

#include "load/lower/expressions.h"
#include "load/lower/places.h"
#include "load/lower/plans.h"
#include "load/lower/sharing.h"
#include "load/lower/statements.h"

/* Adds a clause, which the edges in `jumps` lead to, after the nodes so far. Those go on at `end`. */
static void lower_clause(TmGraphBuilder *builder, const TmStmt *stmt, TmStmtKind kind, TmJumps *jumps, TmJumps *end) {
    const TmStmt *clause = tm_stmt_clause(stmt, kind);
    if (clause != NULL)
        tm_emit_jump(builder, end);
    tm_patch_jumps(builder, jumps);
    if (clause != NULL)
        tm_lower_block(builder, clause->body);
}

void tm_lower_timed(TmGraphBuilder *builder, const TmStmt *stmt, TmNode node) {
    const TmExpr *timeout = tm_stmt_arg(stmt, "timeout");
    const TmExpr *poll = stmt->kind == TM_STMT_WAIT_UNTIL ? tm_stmt_arg(stmt, "poll") : NULL;
    TmJumps failed = TM_NO_JUMPS;
    TmJumps cancelled = TM_NO_JUMPS;
    TmJumps timed_out = TM_NO_JUMPS;
    TmJumps end = TM_NO_JUMPS;
    node.a = tm_temporary(builder, 2);
    if (timeout != NULL) {
        node.n |= TM_TIMED;
        tm_lower_into(builder, timeout, node.a);
    }
    if (poll != NULL) {
        node.n |= TM_POLLED;
        tm_lower_into(builder, poll, tm_slot_after(node.a, 1));
    }
    tm_emit_branch(builder, NULL, node, &timed_out);
    if (tm_stmt_clause(stmt, TM_STMT_ON_FAILURE) != NULL || stmt->into != NULL)
        tm_emit_branch(builder, NULL, (TmNode){.op = TM_HAD_SUCCESS}, &failed);
    if (tm_stmt_clause(stmt, TM_STMT_ON_CANCEL) != NULL)
        tm_emit_branch(builder, NULL, (TmNode){.op = TM_WAS_NOT_CANCELLED}, &cancelled);
    if (stmt->into != NULL)
        tm_lower_copy_to_place(builder, stmt->into, tm_slot_after(node.b, 1));
    lower_clause(builder, stmt, TM_STMT_ON_FAILURE, &failed, &end);
    lower_clause(builder, stmt, TM_STMT_ON_CANCEL, &cancelled, &end);
    lower_clause(builder, stmt, TM_STMT_ON_TIMEOUT, &timed_out, &end);
    tm_patch_jumps(builder, &end);
}

static void lower_wait_for_event(TmGraphBuilder *builder, const TmStmt *stmt) {
    for (const TmCapture *capture = stmt->captures; capture != NULL; capture = capture->next) {
        tm_keep_variable(builder, stmt, capture->variable);
        tm_lower_initial_value(builder, capture->variable);
    }
    uint32_t first = builder->all->plans->len;
    for (TmListener *listener = stmt->listeners; listener != NULL; listener = listener->next)
        tm_plan_new(builder, listener, NULL, stmt->captures);
    tm_lower_timed(builder, stmt, (TmNode){.op = TM_WAIT_EVENT, .b = first});
}

static void lower_wait_for_orders(TmGraphBuilder *builder, const TmStmt *stmt) {
    const TmExpr *units = stmt->args[0];
    TmOperand list = tm_lower_value(builder, units);
    if (units->type->kind == TM_UNIT) {
        TmOperand one = list;
        list = tm_temporary(builder, 1);
        tm_emit_typed(builder, units, tm_list_type(builder->all->map, units->type),
                      (TmNode){.op = TM_MAKE_LIST, .a = list, .b = one, .c = 1});
    }
    tm_lower_timed(builder, stmt, (TmNode){.op = TM_WAIT_ORDERS, .b = list});
}

static uint32_t label_number(TmLowering *all, const char *name) {
    uint32_t found = GPOINTER_TO_UINT(g_hash_table_lookup(all->label_at, name));
    if (found == 0) {
        g_ptr_array_add(all->labels, (void *)name);
        found = all->labels->len;
        g_hash_table_insert(all->label_at, (void *)name, GUINT_TO_POINTER(found));
    }
    return found - 1;
}

static void lower_exclusive(TmGraphBuilder *builder, const TmStmt *stmt) {
    const TmExpr *per = tm_stmt_arg(stmt, "per");
    TmNode node = {.op = TM_ENTER, .b = label_number(builder->all, stmt->label)};
    if (per != NULL) {
        node.n = (uint16_t)per->type->kind;
        node.a = tm_keep(builder, stmt, "#per", per->type);
        tm_lower_into(builder, per, node.a);
    }
    tm_emit(builder, NULL, node);
    node.op = TM_LEAVE;
    TmEnclosingBlock block = {.outer = builder->enclosure, .leave = node};
    builder->enclosure = &block;
    tm_lower_block(builder, stmt->body);
    builder->enclosure = block.outer;
    tm_emit(builder, NULL, node);
}

static bool calls_beside(const TmStmt *stmt) {
    return stmt->kind == TM_STMT_CALL && tm_stmt_arg(stmt, "wait")->constant->i == 0;
}

static void lower_call(TmGraphBuilder *builder, const TmStmt *stmt) {
    const TmExpr *call = stmt->args[0];
    const TmVariables *params = &call->routine->params;
    bool borrows = false;
    for (uint32_t i = 0; i < params->count; i++)
        borrows = borrows || tm_is_borrowed(builder->all, params->at[i]);
    TmOperand args =
        borrows ? tm_temporary(builder, 0) : tm_lower_arguments(builder, call->args, call->arg_count, true);
    for (uint32_t i = 0; borrows && i < params->count; i++)
        tm_lower_for_variable(builder, call->args[i], params->at[i], tm_temporary(builder, params->at[i]->type->width));
    const TmType *result = call->routine->result;
    TmNode node = {.op = calls_beside(stmt) ? TM_CALL_BESIDE : TM_CALL,
                   .a = result != NULL ? tm_temporary(builder, result->width) : 0,
                   .b = args,
                   .c = tm_routine_graph(builder->all, call->routine, false)};
    tm_emit(builder, NULL, node);
    if (tm_stmt_place(stmt) != NULL)
        tm_lower_result_to_place(builder, tm_stmt_place(stmt), result, node.a);
}

void tm_lower_wait(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmExpr *const *args = stmt->args;
    bool never_waits =
        calls_beside(stmt) || (stmt->kind == TM_STMT_RUN && args[2]->constant != NULL && args[2]->constant->i == 0);
    builder->graph->waits = builder->graph->waits || !never_waits;
    switch (stmt->kind) {
    case TM_STMT_WAIT:
        tm_emit(builder, NULL, (TmNode){.op = TM_WAIT, .a = tm_lower_value(builder, args[0])});
        break;
    case TM_STMT_WAIT_UNTIL:
        tm_lower_timed(builder, stmt, (TmNode){.op = TM_WAIT_UNTIL, .b = tm_plan_new(builder, NULL, NULL, NULL)->id});
        break;
    case TM_STMT_WAIT_FOR_TRIGGER:
        tm_lower_timed(builder, stmt,
                       (TmNode){.op = TM_WAIT_TRIGGER, .b = tm_lower_arguments(builder, args, 2, false)});
        break;
    case TM_STMT_WAIT_FOR_ORDERS:
        lower_wait_for_orders(builder, stmt);
        break;
    case TM_STMT_WAIT_FOR_EVENT:
        lower_wait_for_event(builder, stmt);
        break;
    case TM_STMT_EXCLUSIVE:
        lower_exclusive(builder, stmt);
        break;
    case TM_STMT_RUN:
        tm_emit(builder, NULL, (TmNode){.op = TM_RUN, .b = tm_lower_arguments(builder, args, 3, false)});
        break;
    case TM_STMT_CALL:
        lower_call(builder, stmt);
        break;
    default:
        g_assert_not_reached();
    }
}
