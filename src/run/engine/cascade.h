/* Cascades: all that one fact or alarm sets off. */
#pragma once

#include "run/store/budget.h"
#include "run/store/causes.h"
#include "run/store/heap.h"

void tm_cascade_drain(TmWorld *world);

/* Gives the cascade its whole budget. */
static inline void tm_refuel(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    cascade->fuel = (int64_t)world->limits.cascade_steps;
    cascade->reserve = 0;
    cascade->work = (int64_t)world->limits.cascade_work;
    cascade->overrun = false;
    if (tm_tracing(world)) {
        tm_cause_cascade(world);
        tm_interrupt(world);
    }
}

static inline void tm_cascade_begin(TmWorld *world) {
    world->cascade.steps_before = tm_steps_taken(world) + 1;
    tm_refuel(world);
}

static inline bool tm_needs_cleanup(const TmCascade *cascade) {
    return (cascade->departed.tail | cascade->marked.tail | cascade->fired.tail | (uintptr_t)cascade->cancelled |
            (uintptr_t)cascade->detached) != 0;
}

/* Does all that the cascade has set off, which is often nothing. */
TM_INLINE void tm_cascade_finish(TmWorld *world) {
    if (world->cascade.queue.tail > 0 || tm_needs_cleanup(&world->cascade) || tm_wants_collection(world) ||
        world->heap.has_unswept_units || world->ending)
        tm_cascade_drain(world);
}

/* The budget is spent: reports it, and ends the runs that are going on. */
void tm_overrun(TmWorld *world);
/* After that: whether the trigger is one of those that spent it. */
bool tm_was_in_loop(const TmWorld *world, const TmTrigger *trigger);
