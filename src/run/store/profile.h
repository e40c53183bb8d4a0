/* What each trigger has cost. */
#ifndef TM_RUN_STORE_PROFILE_H
#define TM_RUN_STORE_PROFILE_H

#include "run/store/state.h"

static inline bool tm_profiling(const TmWorld *world) {
    return G_UNLIKELY(world->reports.profile != NULL);
}

/* While profiling, just before the innermost activation changes. */
void tm_profile_charge(TmWorld *world);

#endif
