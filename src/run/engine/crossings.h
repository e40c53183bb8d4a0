/* Crossings: a unit has come into the range that a subscription measures from its center, or has gone out of it. */
#pragma once

#include "run/store/prefetch.h"

/* For a plan that has no center of its own: whether the unit matches `near` now. */
bool tm_may_be_center(TmWorld *world, const TmSubscription *sub, int64_t unit);
/* For any plan: false if the filters that never change rule the unit out. */
bool tm_can_ever_be_center(TmWorld *world, const TmSubscription *sub, int64_t unit);
/* False if the subscription's filters rule these two out. */
bool tm_may_cross(TmWorld *world, const TmSubscription *sub, int64_t other, int64_t center);
/* Notes a crossing, if the subscription is for it. */
void tm_add_crossing(TmWorld *world, TmSubscription *sub, int64_t other, int64_t center, bool inside);
/* Forgets those whose `near` fails tm_may_be_center(). */
void tm_keep_crossings_of_centers(TmWorld *world, const TmSubscription *sub);
/* Adds the units that they are measured from. */
void tm_prefetch_crossings(const TmWorld *world, TmPrefetch *batch);

void tm_raise_found_crossings(TmWorld *world);

/* Raises all that have been noted, in the promised order. Mostly there is none. */
static inline void tm_raise_crossings(TmWorld *world) {
    if (world->sorted.tail > 0)
        tm_raise_found_crossings(world);
}

/* A unit has come from a place, or with NULL from nowhere. */
typedef struct TmMove {
    int64_t unit;
    const TmXY *from;
} TmMove;

/* The same after walkers have taken a step one by one, and perhaps after a move: only what holds of the whole counts.
 */
void tm_raise_net_crossings(TmWorld *world, const TmMove *move);
