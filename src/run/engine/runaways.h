/* Ending what would never end, and nothing else. A run that passes the budget ends. A loop of causes that passes it
 * stops coming round. Whatever they have raised is still heard by every other trigger. */
#pragma once

#include "run/store/state.h"

/* The runs that are going on have spent the budget: reports it, and ends them. */
void tm_overrun(TmWorld *world);
/* Reports it if what was done outside any run has spent the work, and so was cut short. */
void tm_check_turn_work(TmWorld *world);

/* These are asked only while the cascade has a ledger, and outside any run. Each reports its first refusal. */
/* Whether the trigger may start, or with a run whether that may go on. */
bool tm_admits_run(TmWorld *world, const TmTrigger *trigger, TmRun *run);
/* Whether one of its filters or watches may be evaluated. */
bool tm_admits_test(TmWorld *world, const TmTrigger *trigger);
bool tm_admits_event(TmWorld *world, uint32_t event);

static inline bool tm_is_accounted(const TmWorld *world) {
    return G_UNLIKELY(world->cascade.ledger != NULL) && world->active == NULL && !world->reports.quiet;
}
