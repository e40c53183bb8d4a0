/* Keeps the routes true to the event index. */
#include "run/routes.h"

const TmPlan tm_long_way = {0};

/* A disabled trigger has no arm, so a route needs to know nothing of that. */
static const TmPlan *route_by(const TmLink *first) {
    if (first == NULL)
        return NULL;
    const TmArm *arm = first->owner;
    bool is_short = first->next == NULL && !tm_arm_is_wait(arm) && arm->instance == NULL && arm->plan->key_is_enough;
    return is_short ? arm->plan : &tm_long_way;
}

void tm_reroute(TmWorld *world, TmKey key) {
    const TmEventPlan *event = tm_key_event(world, key);
    for (uint32_t i = 0; i < event->probe_count; i++) {
        const TmProbe *probe = &event->probes[i];
        if (probe->route != TM_NO_ROUTE && tm_key(TM_FOR_EVENT, 0, probe->detail).topic == key.topic)
            world->routes[probe->route + key.object] = route_by(tm_index_first(&world->index, key));
    }
}
