/* Turns a call that reads each member of a list into a loop. */
#include "load/lower/members.h"

#include "load/lower/expressions.h"

typedef struct Loop {
    const TmExpr *call;
    TmOperand cursor; /* the list, and how many members were taken */
    TmOperand member;
    uint32_t head;
    TmJumps end;
} Loop;

static TmOperand start_at(TmGraphBuilder *builder, int64_t number) {
    TmOperand slot = tm_temporary(builder, 1);
    tm_emit_move(builder, slot, tm_number(builder, number), 1);
    return slot;
}

static Loop open_list(TmGraphBuilder *builder, const TmExpr *call) {
    Loop loop = {.call = call, .cursor = tm_temporary(builder, 2), .end = TM_NO_JUMPS};
    tm_lower_into(builder, call->args[0], loop.cursor);
    tm_emit(builder, call, (TmNode){.op = TM_PAY_FOR_LIST, .a = loop.cursor});
    tm_emit_move(builder, tm_slot_after(loop.cursor, 1), tm_number(builder, 0), 1);
    return loop;
}

/* Takes the next member, and returns the value of the call's second arg for it. */
static TmOperand begin_turn(TmGraphBuilder *builder, Loop *loop) {
    const TmExpr *call = loop->call;
    uint16_t width = (uint16_t)call->member->type->width;
    call->member->offset = builder->top;
    loop->member = tm_temporary(builder, width);
    loop->head = tm_jump_target(builder);
    tm_emit_branch(builder, call, (TmNode){.op = TM_HAS_NEXT, .n = width, .a = loop->member, .b = loop->cursor},
                   &loop->end);
    return tm_lower_value(builder, call->args[1]);
}

static void end_turn(TmGraphBuilder *builder, Loop *loop) {
    tm_emit(builder, loop->call, (TmNode){.op = TM_JUMP, .c = loop->head});
    tm_patch_jumps(builder, &loop->end);
}

/* The entry's own function gives the first member, and the loop looks for a better one. */
static TmOperand lower_best(TmGraphBuilder *builder, Loop *loop) {
    const TmExpr *call = loop->call;
    bool is_lowest = tm_expr_calls(call, "lowest");
    TmOperand best = tm_temporary(builder, call->type->width);
    tm_emit(builder, call, (TmNode){.op = TM_FUNCTION, .a = best, .b = loop->cursor, .c = call->entry->decl.id});
    TmOperand record = start_at(builder, is_lowest ? INT64_MAX : INT64_MIN);
    TmOperand score = begin_turn(builder, loop);
    TmJumps next = TM_NO_JUMPS;
    TmNode is_better = {.op = TM_IS_LESS, .a = is_lowest ? score : record, .b = is_lowest ? record : score};
    tm_emit_branch(builder, call, is_better, &next);
    tm_emit_move(builder, record, score, 1);
    tm_emit_move(builder, best, loop->member, call->type->width);
    tm_patch_jumps(builder, &next);
    end_turn(builder, loop);
    return best;
}

static TmOperand lower_sum(TmGraphBuilder *builder, Loop *loop) {
    TmOperand sum = start_at(builder, 0);
    TmOperand value = begin_turn(builder, loop);
    tm_emit(builder, loop->call, (TmNode){.op = TM_ADD, .a = sum, .b = sum, .c = value});
    end_turn(builder, loop);
    return sum;
}

static TmOperand lower_each(TmGraphBuilder *builder, Loop *loop) {
    TmOperand values = start_at(builder, 0);
    TmOperand value = begin_turn(builder, loop);
    tm_emit(builder, loop->call, (TmNode){.op = TM_COLLECT, .a = values, .b = value});
    end_turn(builder, loop);
    return values;
}

/* The members are collected beside their keys, since a function of the host's may change the list meanwhile. */
static TmOperand lower_sorted(TmGraphBuilder *builder, Loop *loop) {
    const TmExpr *call = loop->call;
    TmOperand sorted = tm_temporary(builder, 1);
    TmOperand members = start_at(builder, 0);
    TmOperand keys = start_at(builder, 0);
    TmOperand key = begin_turn(builder, loop);
    tm_emit(builder, call, (TmNode){.op = TM_COLLECT, .a = members, .b = loop->member});
    tm_emit_typed(builder, call, tm_list_type(builder->all->map, call->args[1]->type),
                  (TmNode){.op = TM_COLLECT, .a = keys, .b = key});
    end_turn(builder, loop);
    tm_emit(builder, call, (TmNode){.op = TM_FUNCTION, .a = sorted, .b = members, .c = call->entry->decl.id});
    return sorted;
}

void tm_lower_by_member(TmGraphBuilder *builder, const TmExpr *call, TmOperand to) {
    Loop loop = open_list(builder, call);
    TmOperand result = tm_expr_calls(call, "sum")      ? lower_sum(builder, &loop)
                       : tm_expr_calls(call, "each")   ? lower_each(builder, &loop)
                       : tm_expr_calls(call, "sorted") ? lower_sorted(builder, &loop)
                                                       : lower_best(builder, &loop);
    tm_emit_move(builder, to, result, call->type->width);
}
