/* Cascades: all that one fact or alarm sets off. */
#pragma once

#include "run/store/budget.h"
#include "run/store/causes.h"
#include "run/store/heap.h"

void tm_cascade_drain(TmWorld *world);

static inline void tm_cascade_begin(TmWorld *world) {
    tm_budget_begin(world);
    if (tm_tracing(world)) {
        tm_cause_cascade(world);
        tm_interrupt(world);
    }
}

static inline bool tm_needs_cleanup(const TmCascade *cascade) {
    return (cascade->departed.tail | cascade->marked.tail | (uintptr_t)cascade->ledger | (uintptr_t)cascade->cancelled |
            (uintptr_t)cascade->detached) != 0;
}

/* Does all that the cascade has set off, which is often nothing. */
TM_INLINE void tm_cascade_finish(TmWorld *world) {
    if (world->cascade.queue.tail > 0 || tm_needs_cleanup(&world->cascade) || tm_wants_collection(world) ||
        world->ending)
        tm_cascade_drain(world);
}
