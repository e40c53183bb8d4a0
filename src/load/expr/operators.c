/* Types arithmetic, comparisons and `in`. */
#include "load/expr/operators.h"

#include "load/expr/advice.h"
#include "load/expr/convert.h"
#include "load/expr/effects.h"
#include "load/expr/expr.h"
#include "load/expr/members.h"
#include "load/expr/types.h"

static bool is_number(const TmType *type) {
    return type->kind == TM_INT || type->kind == TM_REAL;
}

static bool is_amount(const TmType *type) {
    return is_number(type) || type->kind == TM_DURATION;
}

static TmExpr *operation(const TmScope *scope, const TmSyntax *syntax, TmExprKind kind, const TmType *type,
                         TmExpr *const pair[2]) {
    TmExpr *expr = tm_new_expr(scope, kind, type, syntax->span, 2);
    expr->op = kind == TM_EXPR_IN ? 0 : syntax->op;
    expr->args[0] = pair[0];
    expr->args[1] = pair[1];
    return tm_finish(scope, expr);
}

static void convert_both(const TmScope *scope, TmExpr *pair[2], const TmType *type) {
    pair[0] = tm_convert(scope, pair[0], type);
    pair[1] = tm_convert(scope, pair[1], type);
}

static bool either_is(TmExpr *const pair[2], TmKind kind) {
    return pair[0]->type->kind == kind || pair[1]->type->kind == kind;
}

/* Blames the number, if that is what stands beside a duration. */
static bool report_bare_number(const TmScope *scope, TmExpr *const pair[2]) {
    int number = is_number(pair[1]->type);
    if (!is_number(pair[number]->type) || pair[!number]->type->kind != TM_DURATION)
        return false;
    tm_report_mismatch(scope, pair[number], pair[!number]->type);
    return true;
}

TmExpr *tm_infer_negate(TmScope *scope, const TmSyntax *syntax) {
    TmExpr *operand = tm_infer(scope, syntax->first, NULL);
    if (is_amount(operand->type))
        return tm_combine(scope, TM_EXPR_NEGATE, operand->type, syntax->span, operand, NULL);
    if (!tm_is_broken(operand->type)) {
        TM_REPORT(scope, syntax->name_span, "type-mismatch", "'-' needs a number or a duration, not %s",
                  tm_describe(scope, operand->type));
    }
    return tm_broken(scope, syntax->span);
}

/* The result of an operation with a duration in it, or TM_BROKEN. */
static TmKind duration_result(TmArithmetic op, const TmType *left, const TmType *right) {
    if (left == right)
        return op == TM_TIMES ? TM_BROKEN : op == TM_DIVIDED ? TM_REAL : TM_DURATION;
    return op == TM_TIMES || (op == TM_DIVIDED && left->kind == TM_DURATION) ? TM_DURATION : TM_BROKEN;
}

static void report_arithmetic(const TmScope *scope, const TmSyntax *syntax, TmExpr *const pair[2]) {
    if (syntax->op != TM_DIVIDED && report_bare_number(scope, pair))
        return;
    TmDiagnostic *error =
        TM_REPORT(scope, syntax->name_span, "type-mismatch", "'%c' can't join %s and %s", "+-*/%"[syntax->op],
                  tm_describe(scope, pair[0]->type), tm_describe(scope, pair[1]->type));
    if (either_is(pair, TM_TEXT))
        tm_help(error, "text is joined by a template, as in text=\"{first} and {second}\"");
    else if (either_is(pair, TM_POINT))
        tm_help(error, "use offset(point, distance, angle), distance(a, b), or the point's x and y");
    else if (syntax->op == TM_PLUS && tm_type_is_list(pair[0]->type) && !tm_type_is_list(pair[1]->type))
        tm_help(error, "'+' joins two lists, as in list + [x], and a list's length is count(list)");
    else if (tm_type_is_list(pair[0]->type))
        tm_help(error, "a list is changed by <append> and <discard>, and its length is count(list)");
}

/* Of two lists that are joined, one that is written out takes the type of the other, or else the one that is wanted. */
static void infer_operands(TmScope *scope, const TmSyntax *syntax, const TmType *hint, TmExpr *pair[2]) {
    if (syntax->op == TM_PLUS &&
        (syntax->first->kind == TM_SYNTAX_LIST || syntax->first->next->kind == TM_SYNTAX_LIST)) {
        tm_infer_pair(scope, syntax->first, hint != NULL && hint->kind == TM_LIST ? hint : NULL, pair);
        return;
    }
    pair[0] = tm_infer(scope, syntax->first, NULL);
    pair[1] = tm_infer(scope, syntax->first->next, NULL);
}

TmExpr *tm_infer_arithmetic(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    TmExpr *pair[2];
    infer_operands(scope, syntax, hint, pair);
    TmExpr *joined = syntax->op == TM_PLUS ? tm_join_lists(scope, syntax->span, pair[0], pair[1]) : NULL;
    if (joined != NULL)
        return joined;
    const TmType *left = pair[0]->type;
    const TmType *right = pair[1]->type;
    TmKind result = TM_BROKEN;
    if (is_number(left) && is_number(right)) {
        convert_both(scope, pair, tm_common_type(pair[0], pair[1]));
        result = syntax->op == TM_DIVIDED ? TM_REAL : pair[0]->type->kind;
    } else if (is_amount(left) && is_amount(right)) {
        result = duration_result(syntax->op, left, right);
    }
    if (result != TM_BROKEN)
        return operation(scope, syntax, TM_EXPR_ARITHMETIC, tm_type_of(scope, result), pair);
    if (!either_is(pair, TM_BROKEN))
        report_arithmetic(scope, syntax, pair);
    return tm_broken(scope, syntax->span);
}

static void report_comparison(const TmScope *scope, const TmSyntax *syntax, TmExpr *const pair[2]) {
    if (report_bare_number(scope, pair))
        return;
    TmDiagnostic *error = TM_REPORT(scope, syntax->name_span, "type-mismatch", "%s can't be compared with %s",
                                    tm_describe(scope, pair[0]->type), tm_describe(scope, pair[1]->type));
    int unit = pair[1]->type->kind == TM_UNIT;
    int preset = pair[1]->type->kind == TM_PRESET;
    const char *other = tm_quote(scope, pair[!preset]->span, "...");
    const TmLocal *it = tm_find_local(scope, "it");
    if (it != NULL && tm_expr_reads(pair[0], it->variable) && tm_expr_reads(pair[1], it->variable)) {
        tm_help(error, "both sides read the innermost 'it'; name the outer member, as in 'p in players() where ...'");
    } else if (pair[unit]->type->kind == TM_UNIT && tm_can_match(pair[unit]->type, pair[!unit]->type)) {
        tm_help(error, "to ask whether the unit matches it, write '%s in %s'", tm_quote(scope, pair[unit]->span, "..."),
                tm_quote(scope, pair[!unit]->span, "..."));
    } else if (pair[preset]->type->kind == TM_PRESET && tm_find_option(scope, pair[preset]->type, other) != NULL) {
        tm_help(error, "the name hides the option; write '%s.%s'", pair[preset]->type->decl.name, other);
    } else if (tm_type_is_list(pair[0]->type) && (is_number(pair[1]->type) || pair[1]->type->kind == TM_NONE)) {
        tm_help(error, "its length is count(%s)", tm_quote(scope, pair[0]->span, "..."));
    }
}

/* A unit that is compared stands for nothing else, and neither does a player. */
static const TmType *compared_type(TmExpr *const pair[2]) {
    const TmType *type = tm_common_type(pair[0], pair[1]);
    if (type != NULL && !tm_is_broken(type) && !tm_type_can_be_none(type) &&
        (either_is(pair, TM_UNIT) || either_is(pair, TM_PLAYER) || either_is(pair, TM_NONE)))
        return NULL;
    return type;
}

TmExpr *tm_infer_compare(TmScope *scope, const TmSyntax *syntax) {
    TmExpr *pair[2];
    tm_infer_pair(scope, syntax->first, NULL, pair);
    const TmType *type = compared_type(pair);
    if (type == NULL) {
        report_comparison(scope, syntax, pair);
        return tm_broken(scope, syntax->span);
    }
    if (tm_is_broken(type))
        return tm_broken(scope, syntax->span);
    if (syntax->op != TM_EQ && syntax->op != TM_NE && !is_amount(type) && type->kind != TM_PRESET) {
        TmDiagnostic *error = TM_REPORT(scope, syntax->name_span, "type-mismatch",
                                        "%s is neither greater nor less than another", tm_describe(scope, type));
        tm_help(error, "only numbers, durations and a preset's options have an order; the rest take '==' and '!='");
        return tm_broken(scope, syntax->span);
    }
    convert_both(scope, pair, type->kind == TM_NONE ? tm_type_of(scope, TM_UNIT) : type);
    tm_let_timer_be_watched(pair);
    return operation(scope, syntax, TM_EXPR_COMPARE, tm_type_of(scope, TM_BOOL), pair);
}

static void infer_member_and_whole(TmScope *scope, const TmSyntax *member, TmExpr *pair[2]) {
    const TmSyntax *whole = member->next;
    if (tm_needs_hint(scope, member) && !tm_needs_hint(scope, whole)) {
        pair[1] = tm_infer(scope, whole, NULL);
        pair[0] =
            tm_infer_concrete(scope, member, tm_is_broken(pair[1]->type) ? pair[1]->type : pair[1]->type->element);
    } else {
        pair[0] = tm_infer_concrete(scope, member, NULL);
        pair[1] = tm_infer_concrete(scope, whole, tm_list_of(scope, pair[0]->type, whole->span));
    }
}

TmExpr *tm_infer_in(TmScope *scope, const TmSyntax *syntax) {
    TmExpr *pair[2];
    infer_member_and_whole(scope, syntax->first, pair);
    if (either_is(pair, TM_BROKEN))
        return tm_broken(scope, syntax->span);
    if (pair[0]->type->kind == TM_UNIT_TYPE && pair[1]->type->kind == TM_TAG) {
        TmExpr *tags = tm_finish(scope, tm_built_in_call(scope, "tags_of", pair[0]->span, pair[0], NULL));
        return operation(scope, syntax, TM_EXPR_IN, tm_type_of(scope, TM_BOOL), (TmExpr *[]){pair[1], tags});
    }
    if (!tm_can_match(pair[0]->type, pair[1]->type)) {
        pair[1] = tm_as_list(scope, pair[1]);
        const TmType *element = pair[1]->type->element;
        if (element == NULL)
            return tm_broken(scope, syntax->span);
        if (pair[0]->type->kind == TM_REAL && element->kind == TM_INT && pair[1]->type->kind == TM_LIST)
            pair[1] = tm_convert(scope, pair[1], tm_list_of(scope, pair[0]->type, pair[1]->span));
        else
            pair[0] = tm_convert(scope, pair[0], element);
    }
    return operation(scope, syntax, TM_EXPR_IN, tm_type_of(scope, TM_BOOL), pair);
}
