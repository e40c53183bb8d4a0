/* The first half of a collection: finding all that the world can still reach. */
#pragma once

#include "run/store/state.h"

/* With `frees_units` false, every unit is kept. */
void tm_mark_begin(TmWorld *world, bool frees_units);
/* For a collection within a cascade: shades what the cascade holds. */
void tm_mark_cascade(TmWorld *world);
/* Goes on for as long as the heap has credit. Returns whether all is marked. */
bool tm_mark_some(TmWorld *world);
