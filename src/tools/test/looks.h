/* Owns when an expectation with a period must be tested again though nothing has happened: only where time alone can
 * change its value. So a long period costs nothing in an idle world. */
#pragma once

#include "model/tests.h"

typedef struct TmLooks TmLooks;

/* The world starts at 0, when its calendar stands at `calendar_offset`. */
TmLooks *tm_looks_new(const TmMap *map, trigmap_time calendar_offset);
void tm_looks_free(TmLooks *looks);
/* An expectation's period begins. */
void tm_plan_looks(TmLooks *looks, const TmStmt *expectation);
/* The first of the sandbox's steps after the present at which it may have another value, or TRIGMAP_NEVER. */
trigmap_time tm_next_look(const TmLooks *looks, const trigmap_world *world);
