/* Putting the listeners, watches and timers of triggers and waits in force, and taking them out of it. */
#pragma once

#include "run/engine/activations.h"
#include "run/store/subscription.h"

/* At the start the map's triggers listen before the behaviors start, but start their timers and watches after. */
typedef enum TmSubscribeWhich {
    TM_SUBSCRIBE_LISTENERS = 1,
    TM_SUBSCRIBE_THE_REST = 2,
    TM_SUBSCRIBE_ALL = 3
} TmSubscribeWhich;

void tm_subscribe_trigger(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, TmSubscribeWhich which);
/* Those of one trigger, or with NULL all of the activity's, its timers too. */
void tm_unsubscribe_trigger(TmWorld *world, TmActivity *activity, const TmTrigger *trigger);
/* The same for a trigger that pauses, but its clocks are kept, frozen, until it is next subscribed. */
void tm_park_trigger(TmWorld *world, TmInstance *instance, const TmTrigger *trigger);
/* Adds a subscription to the front of a list. Its owner is a run if the plan is a wait's, and else an instance or NULL.
 */
TmSubscription *tm_subscription_new(TmWorld *world, const TmPlan *plan, void *owner, TmSubscription **list);
/* Puts a new subscription in force. */
void tm_subscription_start(TmWorld *world, TmSubscription *sub);
/* Takes the first subscription of a list out of force. */
void tm_unsubscribe(TmWorld *world, TmSubscription **list);
void tm_free_cancelled(TmWorld *world);
/* Starts its clock, for as long as this setting says. */
void tm_subscription_wind(TmWorld *world, TmSubscription *sub, uint32_t setting);
void tm_subscription_due(TmWorld *world, TmSubscription *sub);
/* Where its expressions are evaluated. */
static inline TmEvalContext tm_subscription_context(const TmSubscription *sub) {
    return (TmEvalContext){.graph = sub->plan->graph,
                           .trigger = tm_subscription_trigger(sub),
                           .instance = tm_subscription_instance(sub),
                           .kept = tm_subscription_is_wait(sub) ? tm_waiting_slots(sub->run) : NULL};
}

/* False if it was left out, or after a run error. */
bool tm_subscription_setting(TmWorld *world, const TmSubscription *sub, uint32_t place, int64_t *value);
