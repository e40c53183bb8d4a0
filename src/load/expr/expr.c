/* Turns syntax into typed expressions, handing each kind to the part that knows it. */
#include "load/expr/expr.h"

#include "load/expr/calls.h"
#include "load/expr/convert.h"
#include "load/expr/effects.h"
#include "load/expr/fields.h"
#include "load/expr/fold.h"
#include "load/expr/lists.h"
#include "load/expr/names.h"
#include "load/expr/operators.h"

#include <inttypes.h>
#include <string.h>

TmExpr *tm_new_expr(const TmScope *scope, TmExprKind kind, const TmType *type, TmSpan span, uint32_t arg_count) {
    TmExpr *expr = TM_MAKE(scope, TmExpr);
    expr->kind = (uint8_t)kind;
    expr->type = type;
    expr->span = span;
    expr->arg_count = arg_count;
    expr->args = arg_count > 0 ? TM_MAKE_ARRAY(scope, TmExpr *, arg_count) : NULL;
    return expr;
}

TmExpr *tm_finish(const TmScope *scope, TmExpr *expr) {
    tm_gather_effects(scope, expr);
    tm_fold(scope->checker, expr);
    return expr;
}

TmExpr *tm_combine(const TmScope *scope, TmExprKind kind, const TmType *type, TmSpan span, TmExpr *first,
                   TmExpr *second) {
    TmExpr *expr = tm_new_expr(scope, kind, type, span, second != NULL ? 2 : 1);
    expr->args[0] = first;
    if (second != NULL)
        expr->args[1] = second;
    return tm_finish(scope, expr);
}

TmExpr *tm_broken(const TmScope *scope, TmSpan span) {
    return tm_new_expr(scope, TM_EXPR_BROKEN, tm_type_of(scope, TM_BROKEN), span, 0);
}

TmExpr *tm_literal(const TmScope *scope, const TmType *type, TmSpan span, TmSlot value) {
    TmExpr *expr = tm_new_expr(scope, TM_EXPR_LITERAL, type, span, 0);
    expr->constant = tm_arena_copy(&scope->checker->map->arena, &value, sizeof value);
    return expr;
}

static TmExpr *infer_text(const TmScope *scope, const TmSyntax *syntax) {
    size_t length = strlen(syntax->name);
    uint64_t limit = scope->checker->load->limits.text_bytes;
    if (length > limit) {
        TM_REPORT(scope, syntax->span, "limit-passed", "the text is longer than %" PRIu64 " bytes", limit);
        return tm_broken(scope, syntax->span);
    }
    TmSlot value = {0};
    value.text = tm_text_constant(&scope->checker->map->arena, syntax->name, length);
    return tm_literal(scope, tm_type_of(scope, TM_TEXT), syntax->span, value);
}

static TmExpr *infer_template(TmScope *scope, const TmSyntax *syntax) {
    TmExpr *expr = tm_new_expr(scope, TM_EXPR_TEMPLATE, tm_type_of(scope, TM_TEXT), syntax->span, syntax->count);
    const TmSyntax *part = syntax->first;
    for (uint32_t i = 0; i < expr->arg_count; i++, part = part->next)
        expr->args[i] = tm_infer_concrete(scope, part, NULL);
    return tm_finish(scope, expr);
}

static TmExpr *infer_logic(TmScope *scope, const TmSyntax *syntax, TmExprKind kind) {
    const TmType *truth = tm_type_of(scope, TM_BOOL);
    TmExpr *first = tm_check_expr(scope, syntax->first, truth);
    TmExpr *second = syntax->first->next != NULL ? tm_check_expr(scope, syntax->first->next, truth) : NULL;
    return tm_combine(scope, kind, truth, syntax->span, first, second);
}

static TmExpr *infer_kind(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    TmSlot number = {.i = syntax->number};
    switch (syntax->kind) {
    case TM_SYNTAX_BROKEN:
        break;
    case TM_SYNTAX_INT:
        return tm_literal(scope, tm_type_of(scope, TM_INT), syntax->span, number);
    case TM_SYNTAX_REAL:
        return tm_literal(scope, tm_type_of(scope, TM_REAL), syntax->span, number);
    case TM_SYNTAX_DURATION:
        return tm_literal(scope, tm_type_of(scope, TM_DURATION), syntax->span, number);
    case TM_SYNTAX_TEXT:
        return infer_text(scope, syntax);
    case TM_SYNTAX_NAME:
        return tm_infer_name(scope, syntax, hint);
    case TM_SYNTAX_FIELD:
        return tm_infer_field(scope, syntax);
    case TM_SYNTAX_INDEX:
        return tm_infer_index(scope, syntax, hint);
    case TM_SYNTAX_CALL:
        return tm_infer_call(scope, syntax, hint);
    case TM_SYNTAX_LIST:
        return tm_infer_list(scope, syntax, hint);
    case TM_SYNTAX_NEGATE:
        return tm_infer_negate(scope, syntax);
    case TM_SYNTAX_NOT:
        return infer_logic(scope, syntax, TM_EXPR_NOT);
    case TM_SYNTAX_AND:
        return infer_logic(scope, syntax, TM_EXPR_AND);
    case TM_SYNTAX_OR:
        return infer_logic(scope, syntax, TM_EXPR_OR);
    case TM_SYNTAX_ARITHMETIC:
        return tm_infer_arithmetic(scope, syntax, hint);
    case TM_SYNTAX_COMPARE:
        return tm_infer_compare(scope, syntax);
    case TM_SYNTAX_IN:
        return tm_infer_in(scope, syntax);
    case TM_SYNTAX_WHERE:
        return tm_infer_where(scope, syntax, hint);
    case TM_SYNTAX_TEMPLATE:
        return infer_template(scope, syntax);
    }
    return tm_broken(scope, syntax->span);
}

TmExpr *tm_infer(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    scope->checker->depth++;
    TmExpr *expr = infer_kind(scope, syntax, hint);
    scope->checker->depth--;
    return expr;
}

TmExpr *tm_infer_concrete(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    TmExpr *expr = tm_infer(scope, syntax, hint);
    if (expr->type->kind != TM_NONE)
        return expr;
    return tm_convert(scope, expr, hint != NULL && tm_type_can_be_none(hint) ? hint : tm_type_of(scope, TM_UNIT));
}

TmExpr *tm_check_expr(TmScope *scope, const TmSyntax *syntax, const TmType *wanted) {
    return tm_convert(scope, tm_infer(scope, syntax, wanted), wanted);
}

static bool all_need_hints(const TmScope *scope, const TmSyntax *part) {
    while (part != NULL && tm_needs_hint(scope, part))
        part = part->next;
    return part == NULL;
}

static bool name_needs_hint(const TmScope *scope, const char *name) {
    if (tm_find_local(scope, name) != NULL || tm_is_keyword(name))
        return strcmp(name, "none") == 0;
    const TmSymbol *symbol = tm_find(scope, name, TM_AS_VALUE);
    const TmType *type = symbol != NULL && symbol->decl != NULL ? tm_value_type(scope, symbol->decl) : NULL;
    return type == NULL || (type->kind != TM_PRESET && g_hash_table_contains(scope->checker->options, name));
}

bool tm_needs_hint(const TmScope *scope, const TmSyntax *syntax) {
    switch (syntax->kind) {
    case TM_SYNTAX_NAME:
        return name_needs_hint(scope, syntax->name);
    case TM_SYNTAX_LIST:
        return (syntax->first != NULL && syntax->first->label != NULL) || all_need_hints(scope, syntax->first);
    case TM_SYNTAX_INDEX:
    case TM_SYNTAX_WHERE:
        return syntax->first->kind == TM_SYNTAX_LIST && tm_needs_hint(scope, syntax->first);
    case TM_SYNTAX_CALL:
        if (syntax->count == 3 && strcmp(syntax->name, "if") == 0)
            return all_need_hints(scope, syntax->first->next);
        return syntax->count == 1 && (strcmp(syntax->name, "pick") == 0 || strcmp(syntax->name, "first") == 0) &&
               tm_needs_hint(scope, syntax->first);
    default:
        return false;
    }
}

void tm_infer_pair(TmScope *scope, const TmSyntax *first, const TmType *hint, TmExpr *pair[2]) {
    const TmSyntax *parts[] = {first, first->next};
    int lead = tm_needs_hint(scope, parts[0]) && !tm_needs_hint(scope, parts[1]);
    pair[lead] = tm_infer(scope, parts[lead], hint);
    const TmType *found = pair[lead]->type;
    bool helps = found->kind != TM_NONE && (hint == NULL || !tm_fits(pair[lead], hint));
    pair[!lead] = tm_infer(scope, parts[!lead], helps ? found : hint);
}
