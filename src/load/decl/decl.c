/* Runs the checker's passes: names, then types, then values and actions, then effects. */
#include "load/decl/decl.h"

#include "base/names.h"
#include "load/decl/declare.h"
#include "load/decl/resolve.h"
#include "load/decl/start.h"
#include "load/decl/tests.h"
#include "load/decl/texts.h"
#include "load/expr/attributes.h"
#include "load/expr/effects.h"
#include "load/table/table.h"

static void name_map(TmChecker *checker) {
    TmScope scope = {.checker = checker};
    const char *name = tm_read_words(&scope, checker->load->root, "name");
    checker->map->name = name != NULL ? name : "";
    checker->map->doc = tm_read_words(&scope, checker->load->root, "doc");
}

/* What was saved under one name can go to only one declaration. */
static void check_renames(const TmChecker *checker) {
    const GArray *renames = checker->map->renames;
    g_autoptr(GHashTable) claims = tm_name_table_new();
    for (guint i = 0; i < renames->len; i++) {
        const TmRename *rename = &g_array_index(renames, TmRename, i);
        char *key = tm_arena_printf(&checker->load->arena, "%u %u %u %s", rename->decl->origin, rename->decl->category,
                                    rename->owner != NULL ? rename->owner->order : 0, rename->decl->was);
        const TmRename *first = g_hash_table_lookup(claims, key);
        if (first == NULL) {
            g_hash_table_insert(claims, key, (void *)rename);
            continue;
        }
        TmDiagnostic *error = tm_error(checker->load->diagnostics, rename->span, "duplicate-name",
                                       "two declarations say that they were '%s'", rename->decl->was);
        tm_note(error, first->span, "the first is here");
        tm_help(error, "keep `was` on the one that is to have the old state");
    }
}

void tm_check(TmLoad *load) {
    TmChecker checker;
    tm_checker_init(&checker, load, tm_resolve_decl);
    name_map(&checker);
    tm_begin_tests(&checker);
    tm_declare(&checker);
    tm_link_translations(&checker);
    tm_type_declarations(&checker);
    for (guint i = 0; i < checker.symbols->len; i++) {
        const TmDecl *decl = ((const TmSymbol *)checker.symbols->pdata[i])->decl;
        tm_resolve(&checker, decl, decl->span);
        tm_arena_reset(&checker.scratch);
    }
    tm_propagate_effects(&checker);
    tm_check_start(&checker);
    check_renames(&checker);
    tm_name_cells(load->tables, load->diagnostics, 0);
    tm_checker_clear(&checker);
}
