/* Which of a map's triggers, branches and actions its tests have reached. */
#pragma once

#include "model/graph.h"

typedef struct TmCoverage TmCoverage;

/* Of the triggers and actions in the map's own files: not the tests', nor those of the engine's libraries. */
TmCoverage *tm_coverage_new(const TmMap *map);
void tm_coverage_free(TmCoverage *coverage);

/* These two do nothing with NULL. */
void tm_coverage_add_node(TmCoverage *coverage, const TmGraph *graph, uint32_t node);
void tm_coverage_add_run(TmCoverage *coverage, const TmDecl *trigger);

/* As TAP comments. */
void tm_coverage_write_table(GString *out, const TmCoverage *coverage);
void tm_coverage_write_lcov(GString *out, const TmCoverage *coverage);
