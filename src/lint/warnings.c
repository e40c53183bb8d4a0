/* Runs every rule over a map. */
#include "lint/warnings.h"

#include "lint/digraph.h"
#include "lint/linter.h"

void tm_add_warnings(const TmMap *map, const TmSource *own_file, TmDiagnostics *diagnostics) {
    TmLinter linter = {.map = map,
                       .own_file = own_file,
                       .diagnostics = diagnostics,
                       .usages = g_hash_table_new_full(NULL, NULL, NULL, tm_usage_free),
                       .phase_ways = tm_digraph_new()};
    tm_survey(&linter);
    tm_survey_actions(&linter);

    tm_warn_of_unused(&linter);
    tm_warn_of_uncaused(&linter);
    tm_warn_of_contradictions(&linter);
    tm_warn_of_flow(&linter);
    tm_warn_of_event_loops(&linter);
    tm_warn_of_orders(&linter);
    tm_warn_of_cost(&linter);
    tm_warn_of_slips(&linter);
    tm_warn_of_ground(&linter);

    tm_digraph_free(linter.phase_ways);
    g_hash_table_unref(linter.usages);
    tm_arena_free(&linter.arena);
}
