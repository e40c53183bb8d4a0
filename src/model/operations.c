/* The operations on values that folding and the interpreter share. */
#include "model/operations.h"

#include <stdlib.h>
#include <string.h>

TmOp tm_arithmetic_op(const TmExpr *expr) {
    TmKind left = expr->args[0]->type->kind;
    TmKind right = expr->args[1]->type->kind;
    switch ((TmArithmetic)expr->op) {
    case TM_PLUS:
        return TM_ADD;
    case TM_MINUS:
        return TM_SUBTRACT;
    case TM_TIMES:
        return left == TM_INT || right == TM_INT ? TM_MULTIPLY : TM_REAL_MULTIPLY;
    case TM_DIVIDED:
        return left == TM_DURATION && right == TM_INT ? TM_ROUND_DIVIDE : TM_REAL_DIVIDE;
    default:
        return TM_REMAINDER;
    }
}

bool tm_compare(TmComparison how, int64_t left, int64_t right) {
    const bool results[] = {[TM_EQ] = left == right, [TM_NE] = left != right,  [TM_LT] = (left < right),
                            [TM_LE] = left <= right, [TM_GT] = (left > right), [TM_GE] = left >= right};
    return results[how];
}

TmComparison tm_comparison_negated(TmComparison how) {
    static const TmComparison negated[] = {
        [TM_EQ] = TM_NE, [TM_NE] = TM_EQ, [TM_LT] = TM_GE, [TM_LE] = TM_GT, [TM_GT] = TM_LE, [TM_GE] = TM_LT};
    return negated[how];
}

TmComparison tm_comparison_swapped(TmComparison how) {
    static const TmComparison swapped[] = {
        [TM_EQ] = TM_EQ, [TM_NE] = TM_NE, [TM_LT] = TM_GT, [TM_LE] = TM_GE, [TM_GT] = TM_LT, [TM_GE] = TM_LE};
    return swapped[how];
}

TmConversion tm_conversion(const TmType *from, const TmType *to) {
    if (from == to || from->kind == TM_GAME_ID || to->kind == TM_GAME_ID || from->kind == TM_NONE)
        return TM_KEEP_SLOTS;
    if (from->kind == TM_PATH)
        return TM_PATH_TO_POINTS;
    if (tm_type_is_list(to))
        return tm_type_is_list(from) ? TM_LIST_TO_LIST : TM_ONE_TO_LIST;
    return to->kind == TM_REAL ? TM_INT_TO_REAL : TM_UNIT_TO_POINT;
}

void tm_list_make_distinct(TmList *list) {
    g_autoptr(GHashTable) seen = list->count > 1 ? g_hash_table_new(NULL, NULL) : NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i].i != 0 && (seen == NULL || g_hash_table_add(seen, GUINT_TO_POINTER(list->items[i].i))))
            list->items[count++] = list->items[i];
    list->count = count;
}

typedef struct Ranked {
    TmSlot key;
    const TmSlot *member;
} Ranked;

/* Equal keys leave their members in the order that they had. */
static int compare_places(const Ranked *a, const Ranked *b) {
    return (a->member > b->member) - (a->member < b->member);
}

static int compare_numbers(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    return a->key.i != b->key.i ? (a->key.i > b->key.i) - (a->key.i < b->key.i) : compare_places(a, b);
}

static int compare_texts(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    int order = a->key.text != b->key.text ? strcmp(tm_text_bytes(a->key.text), tm_text_bytes(b->key.text)) : 0;
    return order != 0 ? order : compare_places(a, b);
}

void tm_list_sort(const TmList *members, const TmList *keys, TmSlot *to) {
    size_t width = members->element->width;
    g_autofree Ranked *ranked = g_new(Ranked, members->count);
    for (size_t i = 0; i < members->count; i++)
        ranked[i] = (Ranked){keys->items[i], members->items + i * width};
    qsort(ranked, members->count, sizeof *ranked, keys->element->kind == TM_TEXT ? compare_texts : compare_numbers);
    for (size_t i = 0; i < members->count; i++)
        memcpy(to + i * width, ranked[i].member, width * sizeof(TmSlot));
}

int64_t tm_list_find(const TmValueContext *context, const TmList *list, const TmSlot *value) {
    for (size_t i = 0; i < tm_list_count(list); i++)
        if (tm_value_equal(context, list->element, list->items + i * list->element->width, value))
            return (int64_t)i;
    return -1;
}

bool tm_make_circle(const TmSlot *args, TmShape *shape) {
    TmReal radius = args[TM_POINT_WIDTH].i;
    if (radius >= 0)
        *shape = tm_circle(args[0].xy, MIN(radius, TM_RANGE_MAX));
    return radius >= 0;
}

static int32_t far_edge(int32_t start, TmReal length) {
    return (int32_t)MIN(start + MIN(length, TM_RANGE_MAX), TM_COORDINATE_MAX);
}

bool tm_make_rect(const TmSlot *args, TmShape *shape) {
    TmXY low = args[0].xy;
    TmReal width = args[TM_POINT_WIDTH].i;
    TmReal height = args[TM_POINT_WIDTH + 1].i;
    if (width < 0 || height < 0)
        return false;
    *shape = tm_rect(low, (TmXY){far_edge(low.x, width), far_edge(low.y, height)});
    return true;
}
