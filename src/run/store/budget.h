/* The budget of steps and work, which ends a runaway. The engine decides what is dropped when it is spent. */
#pragma once

#include "run/store/state.h"

static inline uint64_t tm_steps_taken(const TmWorld *world) {
    const TmCascade *cascade = &world->cascade;
    return cascade->steps_before + world->limits.cascade_steps - (uint64_t)(cascade->fuel + cascade->reserve);
}

/* Makes the interpreter handle an interrupt before its next node. */
static inline void tm_interrupt(TmWorld *world) {
    world->cascade.reserve += world->cascade.fuel + 1;
    world->cascade.fuel = -1;
}

bool tm_exhaust(TmWorld *world);

/* One step may copy a long list or raise many events, so such work has a bound of its own, far above real use. Its
 * unit is about the copying of one slot. Past the bound this fails, and the cascade ends as if past its budget. */
static inline bool tm_spend(TmWorld *world, size_t work) {
    world->cascade.work -= (int64_t)work;
    return G_LIKELY(world->cascade.work >= 0) || tm_exhaust(world);
}

/* The same, for reading all of a value. Lists may share their parts, so that can be far more than it took to make. */
bool tm_spend_on_value(TmWorld *world, const TmType *type, const TmSlot *value);
/* tm_value_equal(), paid for. Past the bound it is false. */
bool tm_same(TmWorld *world, const TmType *type, const TmSlot *a, const TmSlot *b);

enum { TM_WORK_OF_EVENT = 40, TM_WORK_OF_UNIT = 8, TM_WORK_OF_LINK = 4 };
