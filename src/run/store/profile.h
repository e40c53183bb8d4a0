/* What each trigger has cost. */
#pragma once

#include "run/store/state.h"

static inline bool tm_profiling(const TmWorld *world) {
    return G_UNLIKELY(world->reports.profile != NULL);
}

void tm_profile_add(TmWorld *world, const TmTrigger *trigger, const TmInstance *instance, const trigmap_counters *cost);
/* While profiling, just before the innermost activation changes. */
void tm_profile_charge(TmWorld *world);
