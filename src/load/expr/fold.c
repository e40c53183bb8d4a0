/* Works out expressions that need no world, and says why when one that must be a constant isn't. */
#include "load/expr/fold.h"

#include "load/expr/advice.h"
#include "load/expr/expr.h"
#include "load/expr/fold_lists.h"
#include "load/expr/fold_values.h"
#include "model/texts.h"

#include <string.h>

enum { STEPS_OF_ONE_CONSTANT = 2000000 };

/* The value of a parameter, or of `it`, while a call or a `where` is folded. */
typedef struct TmBoundValue {
    const TmVariable *variable;
    const TmSlot *value;
    const struct TmBoundValue *outer;
} TmBoundValue;

static const TmFault too_deep = {"limit-passed", "its calls go deeper than a map's may while it loads"};

/* The value, which lasts until the scratch arena is emptied; or NULL. */
static const TmSlot *evaluate(TmFolding *folding, const TmExpr *expr);

static const TmSlot *no_value(TmFolding *folding, const TmExpr *culprit) {
    tm_fold_fails(folding, culprit, NULL);
    return NULL;
}

static const TmSlot *read_binding(TmFolding *folding, const TmExpr *expr) {
    for (const TmBoundValue *binding = folding->bindings; binding != NULL; binding = binding->outer) {
        if (!tm_fold_spend(folding, expr, 1))
            return NULL;
        if (binding->variable == expr->variable)
            return binding->value;
    }
    return no_value(folding, expr);
}

static const TmSlot *evaluate_choice(TmFolding *folding, const TmExpr *expr) {
    const TmSlot *test = evaluate(folding, expr->args[0]);
    if (test == NULL)
        return NULL;
    if (expr->kind == TM_EXPR_IF)
        return evaluate(folding, expr->args[test->i != 0 ? 1 : 2]);
    return (test->i != 0) == (expr->kind == TM_EXPR_OR) ? test : evaluate(folding, expr->args[1]);
}

static const TmSlot *evaluate_where(TmFolding *folding, const TmExpr *expr) {
    TmChecker *checker = folding->checker;
    const TmSlot *whole = evaluate(folding, expr->args[0]);
    uint32_t count = whole != NULL ? tm_list_count(whole->list) : 0;
    size_t width = expr->type->element->width;
    if (count == 0 || !tm_fold_spend(folding, expr, count * width))
        return count == 0 ? whole : NULL;
    TmList *kept = tm_list_constant(&checker->map->arena, expr->type->element, (uint32_t)width, count);
    TmBoundValue member = {expr->variable, NULL, folding->bindings};
    const TmSlot *verdict = whole;
    folding->bindings = &member;
    kept->count = 0;
    for (uint32_t i = 0; i < count && verdict != NULL; i++) {
        member.value = &whole->list->items[i * width];
        verdict = evaluate(folding, expr->args[1]);
        if (verdict != NULL && verdict->i != 0)
            memcpy(&kept->items[kept->count++ * width], member.value, width * sizeof(TmSlot));
    }
    folding->bindings = member.outer;
    TmSlot *result = TM_NEW(&checker->scratch, TmSlot);
    result->list = kept->count > 0 ? kept : NULL;
    return verdict != NULL ? result : NULL;
}

/* A call such as sum(), whose second arg is worked out for each member of the first. */
static const TmSlot *evaluate_by_member(TmFolding *folding, const TmExpr *expr) {
    const TmSlot *whole = evaluate(folding, expr->args[0]);
    uint32_t count = whole != NULL ? tm_list_count(whole->list) : 0;
    const TmType *type = expr->args[1]->type;
    TmList *values = whole != NULL ? tm_fold_new_list(folding, expr, type, count) : NULL;
    if (values == NULL)
        return NULL;
    TmBoundValue member = {expr->member, NULL, folding->bindings};
    const TmSlot *value = whole;
    folding->bindings = &member;
    for (size_t i = 0; i < count && value != NULL; i++) {
        member.value = &whole->list->items[i * expr->member->type->width];
        value = evaluate(folding, expr->args[1]);
        if (value != NULL)
            memcpy(&values->items[i * type->width], value, type->width * sizeof(TmSlot));
    }
    folding->bindings = member.outer;
    TmSlot *result = TM_NEW_ARRAY(&folding->checker->scratch, TmSlot, expr->type->width);
    return value != NULL && tm_fold_by_member(folding, expr, whole->list, values, result) ? result : NULL;
}

static const TmSlot *evaluate_wordings(TmFolding *folding, const TmExpr *expr) {
    g_autoptr(GArray) texts = g_array_new(FALSE, FALSE, sizeof(TmSlot));
    for (const TmWording *wording = expr->routine->translations; wording != NULL; wording = wording->next) {
        const TmSlot *text = evaluate(folding, wording->value);
        if (text == NULL)
            return NULL;
        g_array_append_vals(texts, text, 1);
    }
    g_autoptr(GString) bytes = g_string_new(NULL);
    tm_make_translated_text(bytes, expr->routine->translations, &g_array_index(texts, TmSlot, 0));
    TmSlot *result = TM_NEW(&folding->checker->scratch, TmSlot);
    return tm_fold_text(folding, expr, bytes, result) ? result : NULL;
}

static const TmSlot *evaluate_call(TmFolding *folding, const TmExpr *expr, const TmSlot *const *args) {
    const TmRoutine *function = expr->routine;
    if (!tm_resolve(folding->checker, &function->decl, expr->span)) {
        folding->reported = true;
        return NULL;
    }
    const TmBoundValue *callers = folding->bindings;
    TmBoundValue *params = TM_NEW_ARRAY(&folding->checker->scratch, TmBoundValue, expr->arg_count);
    folding->bindings = NULL;
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        params[i] = (TmBoundValue){function->params.at[i], args[i], folding->bindings};
        folding->bindings = &params[i];
    }
    const TmSlot *result =
        function->translations != NULL ? evaluate_wordings(folding, expr) : evaluate(folding, function->value);
    folding->bindings = callers;
    return result;
}

static const TmSlot *evaluate_with_args(TmFolding *folding, const TmExpr *expr) {
    TmArena *scratch = &folding->checker->scratch;
    const TmSlot **args = TM_NEW_ARRAY(scratch, const TmSlot *, expr->arg_count);
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        args[i] = evaluate(folding, expr->args[i]);
        if (args[i] == NULL)
            return NULL;
    }
    if (expr->kind == TM_EXPR_ROUTINE_CALL)
        return evaluate_call(folding, expr, args);
    TmSlot *result = TM_NEW_ARRAY(scratch, TmSlot, expr->type->width);
    return tm_fold_apply(folding, expr, args, result) ? result : NULL;
}

static const TmSlot *evaluate_kind(TmFolding *folding, const TmExpr *expr) {
    switch (expr->kind) {
    case TM_EXPR_VARIABLE:
        return read_binding(folding, expr);
    case TM_EXPR_AND:
    case TM_EXPR_OR:
    case TM_EXPR_IF:
        return evaluate_choice(folding, expr);
    case TM_EXPR_WHERE:
        return evaluate_where(folding, expr);
    case TM_EXPR_ENTRY_CALL:
        return expr->member != NULL ? evaluate_by_member(folding, expr) : evaluate_with_args(folding, expr);
    default:
        return evaluate_with_args(folding, expr);
    }
}

static const TmSlot *evaluate(TmFolding *folding, const TmExpr *expr) {
    TmChecker *checker = folding->checker;
    if (expr->constant != NULL)
        return expr->constant;
    if (tm_is_broken(expr->type)) {
        folding->reported = true;
        return NULL;
    }
    if (checker->depth >= TM_CHECK_DEPTH) {
        tm_fold_fails(folding, expr, &too_deep);
        return NULL;
    }
    if (!tm_fold_spend(folding, expr, expr->type->width + (uint64_t)expr->arg_count))
        return NULL;
    checker->depth++;
    const TmSlot *value = evaluate_kind(folding, expr);
    checker->depth--;
    return value;
}

static TmFolding try_evaluate(TmChecker *checker, TmExpr *expr, bool required) {
    /* A list that is written out in full is always within the limit. */
    uint64_t written = (expr->span.end - expr->span.start) * UINT64_C(4);
    uint64_t allowed = MIN(checker->steps, STEPS_OF_ONE_CONSTANT + written);
    TmFolding folding = {.checker = checker, .required = required, .steps = allowed};
    const TmSlot *value = evaluate(&folding, expr);
    checker->steps -= MIN(checker->steps, allowed - folding.steps);
    if (value != NULL)
        expr->constant = tm_arena_copy(&checker->map->arena, value, expr->type->width * sizeof(TmSlot));
    return folding;
}

static bool has_constant_operands(const TmExpr *expr) {
    const TmSlot *test = expr->arg_count > 0 ? expr->args[0]->constant : NULL;
    switch (expr->kind) {
    case TM_EXPR_IF:
        return test != NULL && expr->args[test->i != 0 ? 1 : 2]->constant != NULL;
    case TM_EXPR_AND:
    case TM_EXPR_OR:
        return test != NULL && ((test->i != 0) == (expr->kind == TM_EXPR_OR) || expr->args[1]->constant != NULL);
    case TM_EXPR_VARIABLE:
    case TM_EXPR_IN:
    case TM_EXPR_WHERE:
    case TM_EXPR_ROUTINE_CALL:
        return false;
    default:
        break;
    }
    for (uint32_t i = 0; i < expr->arg_count; i++)
        if (expr->args[i]->constant == NULL)
            return false;
    return true;
}

void tm_fold(TmChecker *checker, TmExpr *expr) {
    if (expr->constant == NULL && expr->type != NULL && has_constant_operands(expr))
        try_evaluate(checker, expr, false);
}

static const char *why_not_constant(const TmExpr *culprit) {
    if (culprit->kind == TM_EXPR_VARIABLE)
        return "is a variable";
    if (culprit->type->kind == TM_GROUP && culprit->kind == TM_EXPR_CONVERT)
        return "makes a group, which loses its units as they die";
    if ((culprit->effects & TM_DRAWS_RANDOM) != 0)
        return "draws a random number";
    return "depends on the running game";
}

static bool holds(TmSpan outer, TmSpan inner) {
    return outer.source == inner.source && outer.start <= inner.start && inner.end <= outer.end;
}

TmExpr *tm_require_constant(const TmScope *scope, TmExpr *expr, const char *what) {
    TmChecker *checker = scope->checker;
    if (expr->constant != NULL)
        return expr;
    TmFolding folding = try_evaluate(checker, expr, true);
    if (expr->constant != NULL)
        return expr;
    if (folding.reported || (folding.fault == &tm_too_costly && checker->too_costly))
        return tm_broken(scope, expr->span);
    checker->too_costly |= folding.fault == &tm_too_costly;
    const TmExpr *culprit = folding.culprit;
    TmSpan span = holds(expr->span, culprit->span) ? culprit->span : expr->span;
    TmDiagnostic *error;
    if (folding.fault != NULL) {
        error = TM_REPORT(scope, span, folding.fault->rule, "%s can't be worked out: %s", what, folding.fault->message);
    } else {
        const char *text = tm_quote(scope, culprit->span, NULL);
        error = TM_REPORT(scope, span, "not-constant", "%s must be a constant, but %s %s", what,
                          text != NULL ? tm_arena_printf(&checker->scratch, "'%s'", text) : "this",
                          why_not_constant(culprit));
        if (culprit->kind == TM_EXPR_VARIABLE && culprit->variable->storage == TM_GLOBAL)
            tm_help(error, "if it never changes, declare it with <constant>");
    }
    if (!holds(expr->span, culprit->span))
        tm_note(error, culprit->span, "here, in a function that it calls");
    return tm_broken(scope, expr->span);
}
