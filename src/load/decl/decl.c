/* Runs the checker's passes: names, then types, then values and actions, then effects. */
#include "load/decl/decl.h"

#include "load/decl/declare.h"
#include "load/decl/resolve.h"
#include "load/decl/start.h"
#include "load/decl/tests.h"
#include "load/expr/attributes.h"
#include "load/expr/effects.h"

static void name_map(TmChecker *checker) {
    TmScope scope = {.checker = checker};
    const char *name = tm_read_words(&scope, checker->load->root, "name");
    checker->map->name = name != NULL ? name : "";
    checker->map->doc = tm_read_words(&scope, checker->load->root, "doc");
}

void tm_check(TmLoad *load) {
    TmChecker checker;
    tm_checker_init(&checker, load, tm_resolve_decl);
    name_map(&checker);
    tm_begin_tests(&checker);
    tm_declare(&checker);
    tm_type_declarations(&checker);
    for (guint i = 0; i < checker.symbols->len; i++) {
        const TmDecl *decl = ((const TmSymbol *)checker.symbols->pdata[i])->decl;
        tm_resolve(&checker, decl, decl->span);
        tm_arena_reset(&checker.scratch);
    }
    tm_propagate_effects(&checker);
    tm_check_start(&checker);
    tm_checker_clear(&checker);
}
