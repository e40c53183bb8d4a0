/* Which values may stand where another type is wanted, and the conversions that make them do so. */
#include "load/expr/convert.h"

#include "load/expr/advice.h"
#include "load/expr/expr.h"
#include "load/expr/types.h"

static bool is_sequence(const TmType *type) {
    return tm_type_is_list(type) && type->kind != TM_TABLE;
}

static bool type_fits(const TmType *from, const TmType *to) {
    if (from == to || tm_is_broken(from) || tm_is_broken(to))
        return true;
    switch (from->kind) {
    case TM_NONE:
        return tm_type_can_be_none(to) || to->kind == TM_GROUP || to->kind == TM_PLAYER_SET;
    case TM_INT:
        return to->kind == TM_REAL;
    case TM_UNIT:
        return to->kind == TM_POINT || to->kind == TM_GROUP;
    case TM_PLAYER:
        return to->kind == TM_PLAYER_SET;
    case TM_PATH:
        return to->kind == TM_LIST && to->element->kind == TM_POINT;
    default:
        return is_sequence(from) && is_sequence(to) && type_fits(from->element, to->element);
    }
}

static bool is_empty_list(const TmExpr *expr) {
    return expr->kind == TM_EXPR_LIST && expr->arg_count == 0;
}

static bool is_id_literal(const TmExpr *expr, const TmType *wanted) {
    return wanted->kind == TM_GAME_ID && expr->kind == TM_EXPR_LITERAL && expr->type->kind == TM_INT;
}

bool tm_fits(const TmExpr *expr, const TmType *wanted) {
    return type_fits(expr->type, wanted) || is_id_literal(expr, wanted) || (is_empty_list(expr) && is_sequence(wanted));
}

/* Only the word itself and an if() of two of them have the type of `none`. */
static void give_none_a_type(TmExpr *expr, const TmType *type) {
    expr->type = type;
    for (uint32_t i = 1; i < expr->arg_count; i++)
        give_none_a_type(expr->args[i], type);
}

/* The smallest part that is to blame. */
static void report(const TmScope *scope, const TmExpr *expr, const TmType *wanted) {
    bool is_list = expr->kind == TM_EXPR_LIST && is_sequence(wanted);
    for (uint32_t i = expr->kind == TM_EXPR_IF; i < expr->arg_count && (is_list || expr->kind == TM_EXPR_IF); i++) {
        const TmExpr *part = expr->args[i]->kind == TM_EXPR_CONVERT ? expr->args[i]->args[0] : expr->args[i];
        if (!tm_fits(part, is_list ? wanted->element : wanted)) {
            report(scope, part, is_list ? wanted->element : wanted);
            return;
        }
    }
    tm_report_mismatch(scope, expr, wanted);
}

TmExpr *tm_convert(const TmScope *scope, TmExpr *expr, const TmType *wanted) {
    if (expr->type == wanted || expr->kind == TM_EXPR_BROKEN)
        return expr;
    if (tm_is_broken(wanted) || tm_is_broken(expr->type))
        return tm_broken(scope, expr->span);
    if (!tm_fits(expr, wanted)) {
        report(scope, expr, wanted);
        return tm_broken(scope, expr->span);
    }
    if (expr->type->kind == TM_NONE) {
        give_none_a_type(expr, wanted);
        return expr;
    }
    if (is_id_literal(expr, wanted) || is_empty_list(expr)) {
        expr->type = wanted;
        return expr;
    }
    return tm_combine(scope, TM_EXPR_CONVERT, wanted, expr->span, expr, NULL);
}

const TmType *tm_common_type(const TmExpr *a, const TmExpr *b) {
    if (tm_is_broken(a->type) || tm_is_broken(b->type))
        return tm_is_broken(a->type) ? a->type : b->type;
    bool to_a = tm_fits(b, a->type);
    bool to_b = tm_fits(a, b->type);
    if (to_a && to_b) {
        /* A list loses nothing of a group or a set. */
        return is_empty_list(a) || (b->type->kind == TM_LIST && !is_empty_list(b)) ? b->type : a->type;
    }
    return to_a ? a->type : to_b ? b->type : NULL;
}

TmExpr *tm_as_list(const TmScope *scope, TmExpr *expr) {
    const TmType *type = expr->type;
    if (type->kind == TM_PATH)
        return tm_convert(scope, expr, tm_list_of(scope, tm_type_of(scope, TM_POINT), expr->span));
    if (tm_type_is_list(type))
        return expr;
    if (!tm_is_broken(type)) {
        const char *text = tm_quote(scope, expr->span, "...");
        TmDiagnostic *error = TM_REPORT(scope, expr->span, "type-mismatch",
                                        "expected a list or a group, but this is %s", tm_describe(scope, type));
        if (type->kind == TM_REGION)
            tm_help(error, "the units in it are units_in(%s)", text);
        else if (type->kind == TM_PLAYER || type->kind == TM_UNIT_TYPE || type->kind == TM_TAG)
            tm_help(error, "its units are units_of(%s)", text);
    }
    return tm_broken(scope, expr->span);
}

static bool unit_matches(TmKind kind) {
    return kind == TM_UNIT || kind == TM_UNIT_TYPE || kind == TM_PLAYER || kind == TM_TAG || kind == TM_REGION ||
           kind == TM_GROUP;
}

bool tm_can_match(const TmType *value, const TmType *pattern) {
    if (value->kind == TM_UNIT)
        return unit_matches(pattern->kind) || (pattern->element != NULL && unit_matches(pattern->element->kind));
    return pattern->element == value || (value->kind == TM_POINT && pattern->kind == TM_REGION);
}
