/* What working out an expression may do, and the checks that must wait until that is known for every function. */
#include "load/expr/effects.h"

/* Beside the effects, until they are propagated: the expression calls one of the map's functions. */
enum { CALLS_FUNCTION = 128 };

static bool may_lose_units(const TmType *type) {
    return type->has_units && type->has_lists;
}

static unsigned own_effects(const TmExpr *expr) {
    switch (expr->kind) {
    case TM_EXPR_VARIABLE:
        if (expr->variable->storage == TM_FRAME)
            return may_lose_units(expr->type) ? TM_READS_WORLD : 0;
        return expr->variable->storage == TM_CONSTANT ? 0 : TM_READS_WORLD;
    case TM_EXPR_NOW:
        return TM_UNWATCHABLE | TM_READS_WORLD;
    case TM_EXPR_SELF:
    case TM_EXPR_BEHAVIOR_FIELD:
        return TM_READS_WORLD;
    case TM_EXPR_FIELD:
        return expr->variable->storage == TM_RECORD_FIELD || expr->args[0]->type->kind == TM_UNIT_TYPE ? 0
                                                                                                       : TM_READS_WORLD;
    case TM_EXPR_IN:
    case TM_EXPR_CONVERT:
        return expr->args[0]->type->has_units ? TM_READS_WORLD : 0;
    case TM_EXPR_ENTRY_CALL:
        return expr->entry->effects;
    case TM_EXPR_ROUTINE_CALL:
        return expr->type != NULL ? CALLS_FUNCTION : 0;
    default:
        return 0;
    }
}

static unsigned effects_of_args(const TmExpr *expr) {
    unsigned effects = 0;
    for (uint32_t i = 0; i < expr->arg_count; i++)
        effects |= expr->args[i]->effects;
    return effects;
}

void tm_gather_effects(const TmScope *scope, TmExpr *expr) {
    TmChecker *checker = scope->checker;
    unsigned own = own_effects(expr);
    expr->effects = (uint8_t)(own | effects_of_args(expr));
    if ((expr->effects & CALLS_FUNCTION) != 0)
        g_ptr_array_add(checker->calling, expr);
    if (own == CALLS_FUNCTION && scope->symbol->decl->category == TRIGMAP_MAP_FUNCTIONS) {
        TmSymbol *callee = tm_symbol_of(checker, &expr->routine->decl);
        GSList *link = TM_NEW(&checker->load->arena, GSList);
        *link = (GSList){scope->symbol->decl, callee->callers};
        callee->callers = link;
    }
}

void tm_let_timer_be_watched(TmExpr *const pair[2]) {
    bool is_first = tm_expr_calls(pair[0], "remaining");
    /* If the other side changes with time, its own effects still ask for a poll. */
    TmExpr *call = is_first ? pair[0] : pair[1];
    if (tm_expr_calls(call, "remaining"))
        call->effects = (uint8_t)(TM_READS_WORLD | TM_READS_CLOCK | effects_of_args(call));
}

void tm_defer_check(const TmScope *scope, TmRequirement requirement, const TmExpr *expr) {
    if (requirement == TM_MUST_NOT_READ_EVENT || (expr->effects & ~TM_READS_WORLD) != 0) {
        TmDeferredCheck waiting = {requirement, expr};
        g_array_append_val(scope->checker->deferred_checks, waiting);
    }
}

static void propagate_through_calls(const TmChecker *checker) {
    GPtrArray *changed = g_ptr_array_copy(checker->map->decls[TRIGMAP_MAP_FUNCTIONS], NULL, NULL);
    for (guint i = 0; i < changed->len; i++) {
        TmRoutine *function = changed->pdata[i];
        unsigned effects = function->value != NULL ? function->value->effects : 0;
        for (const TmWording *wording = function->translations; wording != NULL; wording = wording->next)
            effects |= wording->value->effects;
        function->effects = (uint8_t)(effects & ~(unsigned)CALLS_FUNCTION);
    }
    while (changed->len > 0) {
        const TmRoutine *callee = g_ptr_array_remove_index(changed, changed->len - 1);
        for (const GSList *link = tm_symbol_of(checker, &callee->decl)->callers; link != NULL; link = link->next) {
            TmRoutine *caller = link->data;
            if ((callee->effects & ~caller->effects) != 0) {
                caller->effects |= callee->effects;
                g_ptr_array_add(changed, caller);
            }
        }
    }
    g_ptr_array_unref(changed);
}

/* The first of the smallest parts that have an effect. */
static const TmExpr *source_of(const TmExpr *expr, unsigned effect) {
    for (uint32_t i = 0; i < expr->arg_count; i++)
        if ((expr->args[i]->effects & effect) != 0)
            return source_of(expr->args[i], effect);
    return expr;
}

static const char *name_of(const TmExpr *source) {
    return source->kind == TM_EXPR_NOW ? "now" : source->decl->name;
}

static void note_cause(TmDiagnostic *error, const TmExpr *source, unsigned effect) {
    if (source->kind == TM_EXPR_ROUTINE_CALL && (source->routine->value->effects & effect) != 0) {
        const TmExpr *cause = source_of(source->routine->value, effect);
        tm_note(error, cause->span, "'%s' uses '%s' here", name_of(source), name_of(cause));
    }
}

static void run_deferred_check(TmChecker *checker, const TmDeferredCheck *check) {
    TmDiagnostics *list = checker->load->diagnostics;
    const TmExpr *expr = check->expr;
    if (check->kind == TM_MUST_BE_WATCHABLE && (expr->effects & TM_UNWATCHABLE) != 0) {
        const TmExpr *source = source_of(expr, TM_UNWATCHABLE);
        TmDiagnostic *error = tm_error(list, source->span, "needs-poll",
                                       "'%s' changes without notice, so watching it needs poll", name_of(source));
        tm_help(error, "add poll=\"1s\" to test it that often%s",
                source->kind == TM_EXPR_NOW          ? ", or use <wait>, <after> or a timeout"
                : tm_expr_calls(source, "remaining") ? ", or compare it as it is, as in remaining(bomb) le 30s"
                                                     : "");
        note_cause(error, source, TM_UNWATCHABLE);
    } else if (check->kind == TM_MUST_NOT_BE_RANDOM && (expr->effects & TM_DRAWS_RANDOM) != 0) {
        const TmExpr *source = source_of(expr, TM_DRAWS_RANDOM);
        TmDiagnostic *error = tm_error(list, source->span, "random-filter",
                                       "a filter can't draw a random number, which '%s' does", name_of(source));
        tm_help(error, "test it in the trigger's <conditions>");
        note_cause(error, source, TM_DRAWS_RANDOM);
    } else if (check->kind == TM_MUST_NOT_READ_EVENT) {
        const TmTrigger *trigger = tm_map_get(checker->map, TRIGMAP_TRIGGERS, expr->constant->i);
        if (trigger->captures != NULL) {
            TmDiagnostic *error = tm_error(list, expr->span, "no-event",
                                           "'%s' reads its event, which <run> doesn't give it", trigger->decl.name);
            tm_help(error, "move its actions into an <action> with parameters, and <call> that from both places");
            tm_note(error, trigger->captures->variable->decl.span, "it reads the event here");
        }
    }
}

void tm_propagate_effects(TmChecker *checker) {
    propagate_through_calls(checker);
    for (guint i = 0; i < checker->calling->len; i++) {
        TmExpr *expr = checker->calling->pdata[i];
        unsigned called = expr->kind == TM_EXPR_ROUTINE_CALL ? expr->routine->effects : 0;
        expr->effects = (uint8_t)((expr->effects | effects_of_args(expr) | called) & ~(unsigned)CALLS_FUNCTION);
    }
    for (guint i = 0; i < checker->deferred_checks->len; i++)
        run_deferred_check(checker, &g_array_index(checker->deferred_checks, TmDeferredCheck, i));
}
