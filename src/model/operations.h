/* The operations on values that need no world. Constants are folded with the same code that a world runs. */
#pragma once

#include "base/memory.h"
#include "model/nodes.h"
#include "model/values.h"

/* The op that does a TM_EXPR_ARITHMETIC. */
TmOp tm_arithmetic_op(const TmExpr *expr);

static inline bool tm_divides_by_zero(TmOp op, int64_t right) {
    return right == 0 && (op == TM_REMAINDER || op == TM_REAL_DIVIDE || op == TM_ROUND_DIVIDE);
}

/* False if it divides by zero or overflows. The interpreter passes a constant op, so only that case is compiled. */
TM_INLINE bool tm_arithmetic(TmOp op, int64_t left, int64_t right, int64_t *result) {
    if (tm_divides_by_zero(op, right))
        return false;
    switch (op) {
    case TM_ADD:
        return tm_add(left, right, result);
    case TM_SUBTRACT:
        return tm_subtract(left, right, result);
    case TM_MULTIPLY:
        return tm_multiply(left, right, result);
    case TM_REAL_MULTIPLY:
        return tm_real_multiply(left, right, result);
    case TM_REAL_DIVIDE:
        return tm_real_divide(left, right, result);
    case TM_ROUND_DIVIDE:
        return tm_scale(left, 1, right, result);
    default:
        *result = tm_modulo(left, right);
        return true;
    }
}

bool tm_compare(TmComparison how, int64_t left, int64_t right);
/* The comparison that holds just when this one doesn't, and the one that holds with the operands swapped. */
TmComparison tm_comparison_negated(TmComparison how);
TmComparison tm_comparison_swapped(TmComparison how);

/* What a TM_EXPR_CONVERT does, to its operand or to each element of that. */
typedef enum TmConversion {
    TM_KEEP_SLOTS,
    TM_INT_TO_REAL, /* a multiplication by TM_ONE */
    TM_UNIT_TO_POINT,
    TM_PATH_TO_POINTS,
    TM_ONE_TO_LIST, /* a unit to a group or a player to a set, which is empty for none */
    TM_LIST_TO_LIST
} TmConversion;

TmConversion tm_conversion(const TmType *from, const TmType *to);
/* Removes none and repeats from a new list of units or players, and keeps the order of the rest. */
void tm_list_make_distinct(TmList *list);
/* Writes the members of a plain list, which isn't empty, in the order of as many keys: numbers or texts. */
void tm_list_sort(const TmList *members, const TmList *keys, TmSlot *to);
/* The index of the first equal element of a list that has no gaps, or -1. */
int64_t tm_list_find(const TmValueContext *context, const TmList *list, const TmSlot *value);
/* The shapes of circle() and rect(), from the arguments of the call. False if a size is negative. */
bool tm_make_circle(const TmSlot *args, TmShape *shape);
bool tm_make_rect(const TmSlot *args, TmShape *shape);

static inline bool tm_point_in_region(const TmSlot *point, const TmRegion *region) {
    return region != NULL && tm_region_contains(region, point->xy);
}
