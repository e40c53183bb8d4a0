/* The life of the checker, and the resolving of a declaration when an expression first needs it. */
#include "load/expr/checker.h"

#include "load/expr/effects.h"
#include "load/expr/parser.h"

/* A map's budgets. The steps grow with its files, so only work that multiplies can run out of them. */
enum { GUESSES = 3000000, STEPS = 16000000, STEPS_FOR_EACH_BYTE = 4 };
/* What one declaration that waits for another adds to the checker's depth. */
enum { DEPTH_OF_WAITING = 2 };

static uint64_t step_budget(const TmMap *map) {
    uint64_t steps = STEPS;
    for (guint i = 0; i < map->sources->len; i++)
        steps += (uint64_t)((const TmSource *)map->sources->pdata[i])->length * STEPS_FOR_EACH_BYTE;
    return steps;
}

void tm_checker_init(TmChecker *checker, TmLoad *load, TmResolveFn resolve) {
    *checker = (TmChecker){.load = load,
                           .resolve = resolve,
                           .map = load->map,
                           .symbols = g_ptr_array_new(),
                           .names = tm_name_table_new(),
                           .locals = tm_name_table_new(),
                           .options = tm_name_table_new(),
                           .phases = tm_name_table_new(),
                           .test_names = tm_name_table_new(),
                           .bad_names = g_ptr_array_new(),
                           .nameless = g_array_new(FALSE, FALSE, sizeof(TmNameless)),
                           .calling = g_ptr_array_new(),
                           .deferred_checks = g_array_new(FALSE, FALSE, sizeof(TmDeferredCheck)),
                           .guesses = GUESSES,
                           .steps = step_budget(load->map)};
    checker->parsing = (TmParsing){
        .arena = &checker->scratch, .diagnostics = load->diagnostics, .max_depth = load->limits.expression_depth};
    if (load->request.keep_uses && load->map->uses == NULL)
        load->map->uses = g_array_new(FALSE, FALSE, sizeof(TmUse));
}

void tm_checker_clear(TmChecker *checker) {
    for (guint i = 0; i < checker->symbols->len; i++) {
        const TmSymbol *symbol = checker->symbols->pdata[i];
        if (symbol->names != NULL)
            g_hash_table_unref(symbol->names);
    }
    g_ptr_array_unref(checker->symbols);
    g_ptr_array_unref(checker->bad_names);
    g_array_unref(checker->nameless);
    g_ptr_array_unref(checker->calling);
    g_array_unref(checker->deferred_checks);
    g_hash_table_unref(checker->names);
    g_hash_table_unref(checker->locals);
    g_hash_table_unref(checker->options);
    g_hash_table_unref(checker->phases);
    g_hash_table_unref(checker->test_names);
    tm_parsing_clear(&checker->parsing);
    tm_arena_free(&checker->scratch);
}

bool tm_resolve(TmChecker *checker, const TmDecl *decl, TmSpan use) {
    TmSymbol *symbol = tm_symbol_of(checker, decl);
    TmDiagnostics *list = checker->load->diagnostics;
    if (symbol->progress == TM_RESOLVED)
        return true;
    if (symbol->progress == TM_RESOLVING) {
        TmDiagnostic *error =
            tm_error(list, use, "circular-declaration", "the value of '%s' depends on itself", decl->name);
        tm_note(error, decl->span, "'%s' is declared here", decl->name);
        return false;
    }
    if (checker->depth >= TM_CHECK_DEPTH) {
        if (!checker->too_deep) {
            TmDiagnostic *error = tm_error(list, use, "limit-passed",
                                           "too many declarations wait for each other to reach '%s'", decl->name);
            tm_help(error, "declare each of them after those that it uses");
        }
        checker->too_deep = true;
        return false;
    }
    TmScope scope = tm_scope_of(checker, symbol);
    symbol->progress = TM_RESOLVING;
    checker->depth += DEPTH_OF_WAITING;
    checker->resolve(&scope, symbol->decl);
    tm_pop_locals(&scope, NULL);
    checker->depth -= DEPTH_OF_WAITING;
    symbol->progress = TM_RESOLVED;
    return true;
}
