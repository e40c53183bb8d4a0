/* What each trigger has cost. */
#pragma once

#include "run/store/state.h"

static inline bool tm_profiling(const TmWorld *world) {
    return G_UNLIKELY(world->reports.profile != NULL);
}

/* While profiling, just before the innermost activation changes. */
void tm_profile_charge(TmWorld *world);
