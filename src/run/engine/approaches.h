/* The events of units that come near each other, or separate. */
#pragma once

#include "run/store/state.h"

void tm_approach_start(TmWorld *world, TmSubscription *sub);
/* Puts a saved subscription back in force. Nobody approaches. */
void tm_approach_restore(TmWorld *world, TmSubscription *sub);
/* Its `near` variable may have changed. */
void tm_approach_recenter(TmWorld *world, TmSubscription *sub);
/* A unit has moved, come or gone; a NULL end is nowhere. The index of points is up to date. */
void tm_cross_ranges(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to);
void tm_distance_changed(TmWorld *world, int64_t unit, int64_t other, TmReal before, TmReal after);

/* == For changes of sides == */

/* Of one whose plan has a center. */
int64_t tm_approach_center(const TmSubscription *sub);
/* Of one whose plan has none: whether the unit matches `near` now. */
bool tm_may_be_center(TmWorld *world, const TmSubscription *sub, int64_t unit);
/* Of one whose plan has a stance: whether the unit now stands so. */
bool tm_has_stance_for(const TmWorld *world, const TmSubscription *sub, int64_t unit);
/* Its `self` has another owner. */
void tm_approach_refile(TmWorld *world, TmSubscription *sub);
/* Notes a crossing if the subscription is for it. The next raises all that have been noted, in the promised order. */
void tm_add_crossing(TmWorld *world, TmSubscription *sub, int64_t other, int64_t center, bool inside);
void tm_raise_crossings(TmWorld *world);
