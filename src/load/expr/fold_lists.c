/* Applies the built-in functions of lists to constants. */
#include "load/expr/fold_lists.h"

#include "model/operations.h"

#include <string.h>

static const TmFault too_long = {"limit-passed", "the list is too long"};

TmList *tm_fold_new_list(TmFolding *folding, const TmExpr *expr, const TmType *element, uint64_t count) {
    if (!tm_fold_spend(folding, expr, count * element->width + 4))
        return NULL;
    return tm_list_constant(&folding->checker->map->arena, element, element->width, (uint32_t)count);
}

static bool give_list(TmSlot *result, TmList *list) {
    result->list = tm_list_count(list) > 0 ? list : NULL;
    return list != NULL;
}

static bool fold_sum(TmFolding *folding, const TmExpr *call, const TmList *values, TmSlot *result) {
    for (uint32_t i = 0; i < values->count; i++)
        if (!tm_add(result->i, values->items[i].i, &result->i))
            return tm_fold_fails(folding, call, &tm_fold_overflow);
    return true;
}

static bool fold_best(TmFolding *folding, const TmExpr *call, const TmList *members, const TmList *values,
                      TmSlot *result) {
    if (values->count == 0)
        return tm_type_can_be_none(call->type) || tm_fold_fails(folding, call, &tm_fold_bad_index);
    TmComparison better = tm_expr_calls(call, "lowest") ? TM_LT : TM_GT;
    size_t best = 0;
    for (size_t i = 1; i < values->count; i++)
        best = tm_compare(better, values->items[i].i, values->items[best].i) ? i : best;
    memcpy(result, members->items + best * call->type->width, call->type->width * sizeof(TmSlot));
    return true;
}

bool tm_fold_by_member(TmFolding *folding, const TmExpr *call, const TmList *members, TmList *values, TmSlot *result) {
    if (tm_expr_calls(call, "each"))
        return give_list(result, values);
    if (tm_expr_calls(call, "sum"))
        return fold_sum(folding, call, values, result);
    if (!tm_expr_calls(call, "sorted"))
        return fold_best(folding, call, members, values, result);
    TmList *sorted = tm_fold_new_list(folding, call, call->type->element, values->count);
    if (tm_list_count(sorted) > 0)
        tm_list_sort(members, values, sorted->items);
    return give_list(result, sorted);
}

static void copy_elements(TmList *to, size_t at, const TmList *from, size_t count) {
    size_t width = to->element->width;
    if (count > 0)
        memcpy(to->items + at * width, from->items, count * width * sizeof(TmSlot));
}

bool tm_fold_take(TmFolding *folding, const TmExpr *call, const TmList *list, int64_t count, TmSlot *result) {
    TmList *taken =
        tm_fold_new_list(folding, call, call->type->element, (uint64_t)CLAMP(count, 0, tm_list_count(list)));
    if (taken != NULL)
        copy_elements(taken, 0, list, taken->count);
    return give_list(result, taken);
}

bool tm_fold_joined(TmFolding *folding, const TmExpr *call, const TmList *first, const TmList *second, TmSlot *result) {
    uint64_t count = (uint64_t)tm_list_count(first) + tm_list_count(second);
    if (count > folding->checker->load->limits.list_length)
        return tm_fold_fails(folding, call, &too_long);
    TmList *joined = tm_fold_new_list(folding, call, call->type->element, count);
    if (joined != NULL) {
        copy_elements(joined, 0, first, tm_list_count(first));
        copy_elements(joined, tm_list_count(first), second, tm_list_count(second));
    }
    return give_list(result, joined);
}
