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
