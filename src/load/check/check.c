/* Runs the checker's passes: names, then types, then values and actions, then effects. */
#include "load/check/check.h"

/* A map's budgets. The steps grow with its files, so only work that multiplies can run out of them. */
enum { GUESSES = 3000000, STEPS = 16000000, STEPS_FOR_EACH_BYTE = 4 };

static uint64_t step_budget(const TmMap *map) {
    uint64_t steps = STEPS;
    for (guint i = 0; i < map->sources->len; i++)
        steps += (uint64_t)((const TmSource *)map->sources->pdata[i])->length * STEPS_FOR_EACH_BYTE;
    return steps;
}

static void name_map(TmChecker *checker) {
    TmScope scope = {.checker = checker};
    const char *name = tm_read_words(&scope, checker->load->root, "name");
    checker->map->name = name != NULL ? name : "";
    checker->map->doc = tm_read_words(&scope, checker->load->root, "doc");
}

static void clear_checker(TmChecker *checker) {
    for (guint i = 0; i < checker->symbols->len; i++) {
        const TmSymbol *symbol = checker->symbols->pdata[i];
        if (symbol->names != NULL)
            g_hash_table_unref(symbol->names);
    }
    g_ptr_array_unref(checker->symbols);
    g_ptr_array_unref(checker->bad_names);
    g_array_unref(checker->nameless);
    g_ptr_array_unref(checker->calling);
    g_array_unref(checker->demands);
    g_hash_table_unref(checker->names);
    g_hash_table_unref(checker->locals);
    g_hash_table_unref(checker->options);
    g_hash_table_unref(checker->phases);
    g_hash_table_unref(checker->test_names);
    tm_parsing_clear(&checker->parsing);
    tm_arena_free(&checker->scratch);
}

void tm_check(TmLoad *load) {
    TmChecker checker = {.load = load,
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
                         .demands = g_array_new(FALSE, FALSE, sizeof(TmDemand)),
                         .guesses = GUESSES,
                         .steps = step_budget(load->map)};
    checker.parsing = (TmParsing){
        .arena = &checker.scratch, .diagnostics = load->diagnostics, .max_depth = load->limits.expression_depth};
    if (load->request.keep_uses && load->map->uses == NULL)
        load->map->uses = g_array_new(FALSE, FALSE, sizeof(TmUse));
    name_map(&checker);
    tm_begin_tests(&checker);
    tm_declare(&checker);
    tm_type_declarations(&checker);
    for (guint i = 0; i < checker.symbols->len; i++) {
        const TmDecl *decl = ((const TmSymbol *)checker.symbols->pdata[i])->decl;
        tm_resolve(&checker, decl, decl->span);
        tm_arena_reset(&checker.scratch);
    }
    tm_settle_effects(&checker);
    tm_check_start(&checker);
    clear_checker(&checker);
}
