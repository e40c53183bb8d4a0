/* Entering a listener in the event index, under the objects that its filters name. */
#pragma once

#include "run/store/state.h"

/* Whether a plan that isn't found through the index needs a subscription all the same, to make regions raise events. */
bool tm_binds_regions(const TmPlan *plan);
/* Enters a subscription in the index under its filters' values, and has it told when their variables change. */
void tm_bind(TmWorld *world, TmSubscription *sub);
void tm_rebind(TmWorld *world, TmSubscription *sub);
