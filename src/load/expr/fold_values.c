/* Applies one operation to constants. The operations are the model's; this file finds the memory, charges the work to
 * the load's budget, and words the failures. */
#include "load/expr/fold_values.h"

#include "load/expr/fold_lists.h"
#include "model/operations.h"
#include "model/plurals.h"
#include "model/texts.h"

#include <string.h>

const TmFault tm_fold_overflow = {"overflow", "the result is too large"};
static const TmFault by_zero = {"division-by-zero", "it divides by zero"};
const TmFault tm_fold_bad_index = {"bad-index", "the index is outside the list, whose places count from 0"};
static const TmFault none_read = {"field-of-none", "the region is none, so it has no center"};
static const TmFault no_type = {"field-of-none", "the unit type is none, so it has no fields"};
static const TmFault long_text = {"limit-passed", "the text is too long"};
static const TmFault bad_shape = {"out-of-range", "a shape can't have a negative size"};

const TmFault tm_too_costly = {"limit-passed", "it takes more steps than a map may while it loads"};

bool tm_fold_fails(TmFolding *folding, const TmExpr *culprit, const TmFault *fault) {
    folding->culprit = culprit;
    folding->fault = fault;
    return false;
}

bool tm_fold_spend(TmFolding *folding, const TmExpr *expr, uint64_t steps) {
    if (steps > folding->steps)
        return tm_fold_fails(folding, expr, &tm_too_costly);
    folding->steps -= steps;
    return true;
}

static bool give(TmSlot *result, int64_t number) {
    result->i = number;
    return true;
}

static bool copy(TmSlot *result, const TmSlot *value, const TmType *type) {
    memcpy(result, value, type->width * sizeof(TmSlot));
    return true;
}

static const TmSlot *item_at(const TmList *list, const TmType *type, size_t index) {
    return &list->items[index * type->element->width];
}

/* The values one after the other, as a world's frame has them. */
static TmSlot *in_a_row(const TmFolding *folding, const TmExpr *expr, const TmSlot *const *args) {
    size_t width = 0;
    for (uint32_t i = 0; i < expr->arg_count; i++)
        width += expr->args[i]->type->width;
    TmSlot *row = TM_NEW_ARRAY(&folding->checker->scratch, TmSlot, width);
    for (size_t i = 0, at = 0; i < expr->arg_count; at += expr->args[i++]->type->width)
        copy(&row[at], args[i], expr->args[i]->type);
    return row;
}

static bool apply_arithmetic(TmFolding *folding, const TmExpr *expr, TmOp op, int64_t a, int64_t b, TmSlot *result) {
    return tm_arithmetic(op, a, b, &result->i) ||
           tm_fold_fails(folding, expr, tm_divides_by_zero(op, b) ? &by_zero : &tm_fold_overflow);
}

/* == Comparing == */

/* Constants share their parts, so a value can be far larger than what it took to make. */
static bool spend_on_reading(TmFolding *folding, const TmExpr *expr, const TmType *type, const TmSlot *value) {
    bool enough =
        tm_fold_spend(folding, expr, type->kind == TM_TEXT && value->text != NULL ? 1 + value->text->length / 64 : 1);
    for (uint32_t i = 0; i < type->fields.count && enough; i++)
        enough = spend_on_reading(folding, expr, type->fields.at[i]->type, &value[type->fields.at[i]->offset]);
    for (uint32_t i = 0; tm_type_is_list(type) && i < tm_list_count(value->list) && enough; i++)
        enough = spend_on_reading(folding, expr, type->element, item_at(value->list, type, i));
    return enough;
}

static bool are_equal(const TmFolding *folding, const TmType *type, const TmSlot *a, const TmSlot *b) {
    return tm_value_equal(&(TmValueContext){.map = folding->checker->map}, type, a, b);
}

static bool apply_compare(TmFolding *folding, const TmExpr *expr, const TmSlot *a, const TmSlot *b, TmSlot *result) {
    const TmType *type = expr->args[0]->type;
    if (expr->op != TM_EQ && expr->op != TM_NE)
        return give(result, tm_compare(expr->op, a->i, b->i));
    return spend_on_reading(folding, expr, type, a) &&
           give(result, are_equal(folding, type, a, b) == (expr->op == TM_EQ));
}

static bool apply_in(TmFolding *folding, const TmExpr *expr, const TmSlot *member, const TmSlot *whole,
                     TmSlot *result) {
    const TmType *type = expr->args[1]->type;
    if (expr->args[0]->type->kind == TM_POINT && type->kind == TM_REGION)
        return give(result, tm_point_in_region(member, whole->region));
    if (type->element != expr->args[0]->type)
        return tm_fold_fails(folding, expr, NULL);
    if (!spend_on_reading(folding, expr, type, whole))
        return false;
    for (uint32_t i = 0; i < tm_list_count(whole->list) && result->i == 0; i++)
        result->i = are_equal(folding, type->element, member, item_at(whole->list, type, i));
    return true;
}

/* == Making values == */

/* NULL, with a failure, if it costs too much. */
static TmList *new_list(TmFolding *folding, const TmExpr *expr, const TmType *type, uint32_t count) {
    if (type->kind == TM_GROUP) {
        tm_fold_fails(folding, expr, NULL);
        return NULL;
    }
    return tm_fold_new_list(folding, expr, type->element, count);
}

static bool apply_list(TmFolding *folding, const TmExpr *expr, const TmSlot *const *args, TmSlot *result) {
    const TmType *element = expr->type->element;
    if (expr->arg_count == 0)
        return true;
    result->list = new_list(folding, expr, expr->type, expr->arg_count);
    for (size_t i = 0; i < expr->arg_count && result->list != NULL; i++)
        copy(&result->list->items[i * element->width], args[i], element);
    return result->list != NULL;
}

static size_t text_limit(const TmFolding *folding) {
    return (size_t)MIN(folding->checker->load->limits.text_bytes, INT32_MAX);
}

bool tm_fold_text(TmFolding *folding, const TmExpr *expr, const GString *bytes, TmSlot *result) {
    if (!tm_fold_spend(folding, expr, bytes->len / sizeof(TmSlot) + 4))
        return false;
    if (!tm_wordings_fit(bytes->str, bytes->len, text_limit(folding)))
        return tm_fold_fails(folding, expr, &long_text);
    result->text = tm_text_constant(&folding->checker->map->arena, bytes->str, bytes->len);
    return true;
}

static bool apply_template(TmFolding *folding, const TmExpr *expr, const TmSlot *const *args, TmSlot *result) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    tm_make_template_text(&(TmValueContext){.map = folding->checker->map}, bytes, expr, in_a_row(folding, expr, args),
                          text_limit(folding));
    return tm_fold_text(folding, expr, bytes, result);
}

static bool apply_clock(TmFolding *folding, const TmExpr *expr, int64_t duration, TmSlot *result) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    tm_make_clock_text(bytes, duration);
    return tm_fold_text(folding, expr, bytes, result);
}

/* == Unit types == */

/* Only where a constant must come of it, since a type's own <behave> may read the type. Else NULL, with a failure. */
static const TmUnitType *resolved_type(TmFolding *folding, const TmExpr *expr, int64_t id) {
    if (!folding->required || id == 0) {
        tm_fold_fails(folding, expr, id == 0 ? &no_type : NULL);
        return NULL;
    }
    const TmUnitType *type = tm_map_get(folding->checker->map, TRIGMAP_UNIT_TYPES, id);
    folding->reported = !tm_resolve(folding->checker, &type->decl, expr->span);
    return folding->reported ? NULL : type;
}

static bool apply_type_field(TmFolding *folding, const TmExpr *expr, int64_t id, TmSlot *result) {
    const TmUnitType *type = resolved_type(folding, expr, id);
    if (type == NULL)
        return false;
    const TmSlot *value = tm_resolve(folding->checker, &expr->variable->decl, expr->span)
                              ? tm_unit_type_field(type, expr->variable)
                              : NULL;
    folding->reported = value == NULL;
    return value != NULL && copy(result, value, expr->type);
}

static bool apply_tags(TmFolding *folding, const TmExpr *expr, int64_t id, TmSlot *result) {
    const TmUnitType *type = id != 0 ? resolved_type(folding, expr, id) : NULL;
    result->list = type != NULL ? type->tag_list : NULL;
    return id == 0 || type != NULL;
}

/* == Shapes == */

static bool apply_shape(TmFolding *folding, const TmExpr *expr, const TmSlot *row, TmSlot *result) {
    TmArena *arena = &folding->checker->map->arena;
    TmShape *shape = TM_NEW(arena, TmShape);
    if (!(strcmp(expr->entry->native, "circle") == 0 ? tm_make_circle : tm_make_rect)(row, shape))
        return tm_fold_fails(folding, expr, &bad_shape);
    result->region = tm_region_constant(arena, shape, 1);
    return tm_fold_spend(folding, expr, (sizeof(TmShape) + sizeof(TmRegion)) / sizeof(TmSlot));
}

/* == Conversions == */

static bool convert(TmFolding *folding, const TmExpr *expr, const TmType *from, const TmSlot *value, const TmType *to,
                    TmSlot *result);

static bool convert_items(TmFolding *folding, const TmExpr *expr, const TmType *from, const TmSlot *items,
                          uint32_t count, const TmType *to, TmSlot *result) {
    if (count == 0)
        return true;
    TmList *list = new_list(folding, expr, to, count);
    bool made = list != NULL;
    for (size_t i = 0; i < count && made; i++)
        made = convert(folding, expr, from, &items[i * from->width], to->element, &list->items[i * to->element->width]);
    if (made && to->kind == TM_PLAYER_SET)
        tm_list_make_distinct(list);
    result->list = list;
    return made;
}

static bool convert_path(TmFolding *folding, const TmExpr *expr, int64_t id, TmSlot *result) {
    if (id == 0)
        return true;
    const TmPath *path = tm_map_get(folding->checker->map, TRIGMAP_PATHS, id);
    folding->reported = !tm_resolve(folding->checker, &path->decl, expr->span) || path->points == NULL;
    result->list = path->points;
    return !folding->reported;
}

static bool convert(TmFolding *folding, const TmExpr *expr, const TmType *from, const TmSlot *value, const TmType *to,
                    TmSlot *result) {
    switch (tm_conversion(from, to)) {
    case TM_KEEP_SLOTS:
        return copy(result, value, to);
    case TM_INT_TO_REAL:
        return apply_arithmetic(folding, expr, TM_MULTIPLY, value->i, TM_ONE, result);
    case TM_PATH_TO_POINTS:
        return convert_path(folding, expr, value->i, result);
    case TM_ONE_TO_LIST:
        return convert_items(folding, expr, from, value, value->i != 0, to, result);
    case TM_LIST_TO_LIST:
        return value->list == NULL ||
               convert_items(folding, expr, from->element, value->list->items, value->list->count, to, result);
    default:
        return tm_fold_fails(folding, expr, NULL);
    }
}

/* == Reading values == */

static bool apply_index(TmFolding *folding, const TmExpr *expr, const TmList *list, int64_t index, TmSlot *result) {
    if (index < 0 || index >= tm_list_count(list))
        return tm_fold_fails(folding, expr, &tm_fold_bad_index);
    return copy(result, item_at(list, expr->args[0]->type, (size_t)index), expr->type);
}

static bool apply_function(TmFolding *folding, const TmExpr *expr, const TmSlot *const *args, TmSlot *result) {
    const char *native = expr->entry->native != NULL ? expr->entry->native : "";
    TmPureFn pure = expr->entry->effects == 0 ? tm_pure_function(native) : NULL;
    if (pure != NULL) {
        const TmFault *fault = pure(in_a_row(folding, expr, args), result);
        return fault == NULL || tm_fold_fails(folding, expr, fault);
    }
    if (strcmp(native, "count") == 0)
        return give(result, tm_list_count(args[0]->list));
    if (strcmp(native, "take") == 0)
        return tm_fold_take(folding, expr, args[0]->list, args[1]->i, result);
    if (strcmp(native, "joined") == 0)
        return tm_fold_joined(folding, expr, args[0]->list, args[1]->list, result);
    if (strcmp(native, "index_of") == 0)
        return spend_on_reading(folding, expr, expr->args[0]->type, args[0]) &&
               give(result, tm_list_find(&(TmValueContext){.map = folding->checker->map}, args[0]->list, args[1]));
    if (strcmp(native, "tags_of") == 0)
        return apply_tags(folding, expr, args[0]->i, result);
    if (strcmp(native, "mm_ss") == 0)
        return apply_clock(folding, expr, args[0]->i, result);
    if (strcmp(native, "plural") == 0) {
        *result = tm_plural(expr->op, args[0]->i, in_a_row(folding, expr, args) + 1);
        return true;
    }
    if (strcmp(native, "center") == 0) {
        if (args[0]->region == NULL)
            return tm_fold_fails(folding, expr, &none_read);
        result->xy = tm_region_center(args[0]->region);
        return true;
    }
    if (folding->required && (strcmp(native, "circle") == 0 || strcmp(native, "rect") == 0))
        return apply_shape(folding, expr, in_a_row(folding, expr, args), result);
    return tm_fold_fails(folding, expr, NULL);
}

bool tm_fold_apply(TmFolding *folding, const TmExpr *expr, const TmSlot *const *args, TmSlot *result) {
    switch (expr->kind) {
    case TM_EXPR_FIELD:
        if (expr->args[0]->type->kind == TM_UNIT_TYPE)
            return apply_type_field(folding, expr, args[0]->i, result);
        if (expr->variable->storage != TM_RECORD_FIELD)
            return tm_fold_fails(folding, expr, NULL);
        return copy(result, &args[0][expr->variable->offset], expr->type);
    case TM_EXPR_COORDINATE:
        return give(result, expr->op == 0 ? args[0]->xy.x : expr->op == 1 ? args[0]->xy.y : args[0][1].i);
    case TM_EXPR_INDEX:
        return apply_index(folding, expr, args[0]->list, args[1]->i - tm_first_index(expr->args[0]->type), result);
    case TM_EXPR_NEGATE:
        return apply_arithmetic(folding, expr, TM_SUBTRACT, 0, args[0]->i, result);
    case TM_EXPR_NOT:
        return give(result, args[0]->i == 0);
    case TM_EXPR_ARITHMETIC:
        return apply_arithmetic(folding, expr, tm_arithmetic_op(expr), args[0]->i, args[1]->i, result);
    case TM_EXPR_COMPARE:
        return apply_compare(folding, expr, args[0], args[1], result);
    case TM_EXPR_IN:
        return apply_in(folding, expr, args[0], args[1], result);
    case TM_EXPR_LIST:
        return apply_list(folding, expr, args, result);
    case TM_EXPR_RECORD:
        for (uint32_t i = 0; i < expr->arg_count; i++)
            copy(&result[expr->type->fields.at[i]->offset], args[i], expr->args[i]->type);
        return true;
    case TM_EXPR_TEMPLATE:
        return apply_template(folding, expr, args, result);
    case TM_EXPR_CONVERT:
        return convert(folding, expr, expr->args[0]->type, args[0], expr->type, result);
    case TM_EXPR_ENTRY_CALL:
        return apply_function(folding, expr, args, result);
    default:
        return tm_fold_fails(folding, expr, NULL);
    }
}
