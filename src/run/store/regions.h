/* The events of a unit that crosses the edges of regions. */
#pragma once

#include "model/presets.h"
#include "run/store/state.h"

/* A NULL end is nowhere. */
void tm_cross_regions(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to, TmCause cause);
