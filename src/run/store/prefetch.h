/* Fetches the memory that some units' behaviors and orders are about to need. This changes nothing.
 *
 * What a unit holds is a tree of small blocks, and in a large world few of them are still in the cache when something
 * next happens to it. Each leads to the next, so a trigger waits for them one by one. Those of several units can be
 * waited for all at once. */
#pragma once

#include "run/store/walks.h"

enum { TM_PREFETCHED_UNITS = 16 };

/* All zero is empty. */
typedef struct TmPrefetch {
    uint32_t count;
    const TmUnit *units[TM_PREFETCHED_UNITS];
} TmPrefetch;

/* In a smaller world, it measured as a loss. */
static inline bool tm_is_worth_prefetching(const TmWorld *world) {
    enum { LEAST_BYTES = 2 << 20 };
    return world->memory.bytes >= LEAST_BYTES;
}

/* Fetches for the units that have been added, and forgets them. */
void tm_prefetch_finish(const TmWorld *world, TmPrefetch *batch);

static inline void tm_prefetch_add(const TmWorld *world, TmPrefetch *batch, int64_t place) {
    const TmUnit *unit = batch->units[batch->count++] = tm_unit(world, place);
    __builtin_prefetch(&unit->instances);
    __builtin_prefetch(&unit->fields[TM_UNIT_ALIVE]);
    __builtin_prefetch(&unit->fields[TM_UNIT_HIDDEN]);
    __builtin_prefetch(&world->units.stamps[place]);
    if (place < world->walks.unit_capacity)
        __builtin_prefetch(&world->walks.by_unit[place]);
    tm_points_expect_home(world->points, (uint32_t)place);
    if (batch->count == TM_PREFETCHED_UNITS)
        tm_prefetch_finish(world, batch);
}

/* Even one unit's tree has branches that can be waited for at once. */
static inline void tm_prefetch_unit(const TmWorld *world, int64_t place) {
    if (tm_is_worth_prefetching(world)) {
        TmPrefetch batch = {0};
        tm_prefetch_add(world, &batch, place);
        tm_prefetch_finish(world, &batch);
    }
}
