/* The circles of approaches and departures, in the spatial indexes.
 *
 * A circle that moves with its unit would have to look for enemies at every step. So while none is near it is wide: the
 * index has it at twice its range, and it stays there as long as the true circle lies inside. An enemy that comes into
 * a wide circle narrows it. No map can tell, and no save holds it. */
#pragma once

#include "run/store/subscription.h"

/* Of one whose plan has a center. */
static inline int64_t tm_approach_center(const TmSubscription *sub) {
    return tm_is_around_self(sub->plan) ? sub->instance->slots[TM_INSTANCE_SELF].i
                                        : sub->slots[TM_SUBSCRIPTION_CENTER].i;
}

static inline uint32_t tm_range_of(const TmSubscription *sub) {
    return sub->circle.range >> sub->is_wide;
}

/* Those that add an edge use the world's hits. */

/* The subscription's circle has its center and range. */
void tm_add_range(TmWorld *world, TmSubscription *sub);
void tm_move_range(TmWorld *world, TmSubscription *sub, TmXY to);
void tm_remove_range(TmWorld *world, TmSubscription *sub);

/* How much farther its center may go from this place, while it is wide. Negative if that is too far already. */
static inline TmReal tm_room_of_range(const TmSubscription *sub, TmXY at) {
    return tm_range_of(sub) - tm_distance_bound(sub->circle.center, at);
}

/* Makes it wide round the place where its center now is, unless an enemy is near. */
bool tm_widen_range(TmWorld *world, TmSubscription *sub, TmXY at);
/* It is wide, and its center is here. */
void tm_narrow_range(TmWorld *world, TmSubscription *sub, TmXY at);
/* For a unit that may become an enemy where it stands. */
void tm_narrow_ranges_around(TmWorld *world, TmXY at);
