/* Keeps the routes true to the event index. */
#include "run/store/routes.h"

#include "run/store/subscription.h"

const TmPlan tm_general_route = {0};

/* A disabled trigger has no subscription, so a route needs to know nothing of that. */
static const TmPlan *route_by(const TmLink *first) {
    if (first == NULL)
        return NULL;
    const TmSubscription *sub = first->owner;
    bool is_short =
        first->next == NULL && !tm_subscription_is_wait(sub) && sub->instance == NULL && sub->plan->key_is_enough;
    return is_short ? sub->plan : &tm_general_route;
}

void tm_reroute(TmWorld *world, TmKey key) {
    const TmEventPlan *event = tm_key_event(world, key);
    for (uint32_t i = 0; i < event->probe_count; i++) {
        const TmProbe *probe = &event->probes[i];
        if (probe->route != TM_NO_ROUTE && tm_key(TM_FOR_EVENT, 0, probe->detail).topic == key.topic)
            world->routes[probe->route + key.object] = route_by(tm_index_first(&world->index, key));
    }
}
