/* Entering a listener in the event index, under the objects that its filters name. */
#pragma once

#include "run/store/state.h"

/* Enters a subscription in the index under its filters' values, and has it told when their variables change. */
void tm_bind(TmWorld *world, TmSubscription *sub);
void tm_rebind(TmWorld *world, TmSubscription *sub);
