/* --why: what stopped a trigger at each event of its kinds, and what its runs wait for. */
#ifndef TM_CLI_RUN_WHY_H
#define TM_CLI_RUN_WHY_H

#include "cli/run/session.h"
#include "run/store/state.h"

/* why-reasons.c: these append words for a designer, and change nothing in the world */
void tm_why_place(GString *out, TmSpan span);
/* " (a is 1; b is 2)" for the parts of a test that were worked out. */
void tm_why_parts(GString *out, GHashTable *parts, const TmWorld *world, const TmExpr *test);
/* Names the condition that was false, which holds the part that was worked out last. */
void tm_why_condition(GString *out, GHashTable *parts, const TmWorld *world, const TmExpr *conditions,
                      const TmExpr *last);
/* False if every filter matches, but for those by function. The arm may be NULL. */
bool tm_why_filters(GString *out, TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSubscription *sub,
                    const TmSlot *args);
void tm_why_waiting(GString *out, TmWorld *world, TmRun *run);

#endif
