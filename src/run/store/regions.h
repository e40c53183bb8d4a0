/* The events of a unit that crosses the edges of regions. */
#ifndef TM_RUN_STORE_REGIONS_H
#define TM_RUN_STORE_REGIONS_H

#include "run/store/state.h"

/* The options of the preset leave_cause. */
typedef enum TmCause { TM_WALKED, TM_TELEPORTED, TM_DIED, TM_REMOVED, TM_HIDDEN } TmCause;

/* A NULL end is nowhere. */
void tm_cross_regions(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to, TmCause cause);

#endif
