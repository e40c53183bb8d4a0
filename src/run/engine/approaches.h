/* The events of units that come near each other, or separate. */
#pragma once

#include "run/engine/crossings.h"

void tm_approach_start(TmWorld *world, TmSubscription *sub);
/* Puts a saved subscription back in force. Nobody approaches. */
void tm_approach_restore(TmWorld *world, TmSubscription *sub);
/* Its `near` variable may have changed. */
void tm_approach_recenter(TmWorld *world, TmSubscription *sub);

/* == Moves == */

/* Whether ranges may be measured from the unit. */
static inline bool tm_may_be_measured_from(const TmWorld *world, const TmUnit *unit) {
    return unit->has_ranges || tm_is_observed(unit, TM_CENTER_BIT) || tm_is_observed(tm_unit(world, 0), TM_CENTER_BIT);
}

/* False if no range can concern the unit. */
static inline bool tm_may_cross_ranges(const TmWorld *world, const TmUnit *unit) {
    return (world->circle_count > 0 || unit->enemy_of != 0 || tm_may_be_measured_from(world, unit)) &&
           !world->host_reports_approaches;
}

/* A unit has moved, come or gone; a NULL end is nowhere. The indexes of points are up to date. */
void tm_find_crossings(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to);
/* The same for a step, which also gives the unit new clearance. */
void tm_look_round(TmWorld *world, int64_t place, const TmXY *from, TmOutlook *outlook);

/* False if two strides that add up to this can only graze any range. */
bool tm_may_pass_ranges(const TmWorld *world, TmReal strides);
/* For each range that a walker may pass through, calls tm_foresee_pass(), or while walkers are being gathered
 * tm_gather_if_passing(). */
void tm_foresee_ranges(TmWorld *world, int64_t unit, TmReal stride);
void tm_distance_changed(TmWorld *world, int64_t unit, int64_t other, TmReal before, TmReal after);

/* Of one whose plan has a stance: whether the unit now stands so. */
bool tm_has_stance_for(const TmWorld *world, const TmSubscription *sub, int64_t unit);
/* Its `self` has another owner. */
void tm_approach_refile(TmWorld *world, TmSubscription *sub);
