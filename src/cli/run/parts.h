/* The values that the parts of a condition had when it was last tested. They come from the marks that lowering leaves
 * while its builder is `explaining`, so nothing is worked out twice, and a part that was skipped has no value. */
#ifndef TM_CLI_RUN_PARTS_H
#define TM_CLI_RUN_PARTS_H

#include "run/store/state.h"

/* From a TmExpr to its value as text. */
GHashTable *tm_parts_new(void);
/* For a TmObserver to call before each node. */
void tm_parts_note(GHashTable *parts, TmWorld *world);
/* Adds a line "SOURCE is VALUE" for each part that tells something, the larger first, but none for the whole. */
void tm_parts_list(GHashTable *parts, const TmWorld *world, const TmExpr *condition, GPtrArray *lines);

#endif
