/* An event's turn. These start the triggers that it reaches; its arguments are on the world's stack. */
#pragma once

#include "run/engine/triggers.h"
#include "run/store/budget.h"
#include "run/store/routes.h"

/* Gives an event its turn, or returns false if that must take the general path. The world has no trace and is indexed,
 * and the event isn't the last of a unit that is gone. */
TM_INLINE bool tm_take_route(TmWorld *world, const TmEventPlan *event, const TmSlot *args) {
    const TmPlan *only = NULL;
    for (uint32_t i = 0; i < event->probe_count; i++) {
        const TmPlan *plan = tm_route_of(world, &event->probes[i], args);
        if (plan != NULL)
            only = only == NULL ? plan : &tm_general_route;
    }
    if (only == &tm_general_route || world->budget.work < TM_WORK_OF_UNIT)
        return false;
    if (only != NULL) {
        world->budget.work -= TM_WORK_OF_UNIT;
        tm_start_by_event(world, only, NULL, args);
    }
    return true;
}

void tm_dispatch(TmWorld *world, const TmEventPlan *event, const TmSlot *args);
void tm_dispatch_to_subscription(TmWorld *world, TmSubscription *sub, const TmSlot *args);
void tm_dispatch_to_instance(TmWorld *world, const TmEventPlan *event, TmInstance *instance, const TmSlot *args);
