/* Routes: a fast path past the event index. Many events reach nothing, or one of the map's own triggers with no filter
 * left to test. For each key that is a unit type or nothing, a world keeps which of these it is. */
#pragma once

#include "run/store/changes.h"

/* The route of a key that the index must be asked about. Any other is the trigger's plan, or NULL for no link. */
extern const TmPlan tm_general_route;

/* The links of this key of TM_FOR_EVENT have changed. */
void tm_reroute(TmWorld *world, TmKey key);

/* Whether a probe by the parameter itself is sure to find nothing. */
TM_INLINE bool tm_is_in_no_filter(const TmWorld *world, const TmProbe *probe, int64_t object) {
    return probe->of_unit && !tm_is_observed(tm_unit(world, object), TM_FILTERED_BIT);
}

TM_INLINE const TmPlan *tm_route_of(const TmWorld *world, const TmProbe *probe, const TmSlot *args) {
    if (G_LIKELY(probe->route != TM_NO_ROUTE)) {
        /* The type of none is 0, which no filter names. */
        int64_t type = probe->of_unit ? tm_unit(world, args[probe->offset].i)->fields[TM_UNIT_KIND].i : 0;
        return world->routes[probe->route + type];
    }
    bool finds_nothing =
        probe->aspect == TM_BY_ITSELF && !probe->by_self && tm_is_in_no_filter(world, probe, args[probe->offset].i);
    return finds_nothing ? NULL : &tm_general_route;
}
