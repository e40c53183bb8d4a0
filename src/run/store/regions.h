/* The events of a unit that crosses the edges of regions. */
#pragma once

#include "model/presets.h"
#include "run/store/queue.h"

static inline bool tm_regions_matter(const TmWorld *world) {
    return tm_is_heard(world, TM_UNIT_ENTERS) || tm_is_heard(world, TM_UNIT_LEAVES) || world->region_watches > 0 ||
           tm_tracing(world);
}

/* A NULL end is nowhere. */
void tm_cross_regions(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to, TmCause cause);
