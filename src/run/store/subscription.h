/* Questions about subscriptions and their plans. A subscription is a listener, watch or timer that is in force. */
#pragma once

#include "run/store/state.h"

static inline bool tm_subscription_is_wait(const TmSubscription *sub) {
    return sub->plan != NULL && sub->plan->trigger == NULL;
}

static inline TmInstance *tm_subscription_instance(const TmSubscription *sub) {
    return tm_subscription_is_wait(sub) ? sub->run->instance : sub->instance;
}

static inline const TmTrigger *tm_subscription_trigger(const TmSubscription *sub) {
    return sub->plan->trigger != NULL ? sub->plan->trigger : sub->run->trigger;
}

/* Orders the subscriptions of one plan: by attachment, or by when the wait began. */
static inline uint64_t tm_subscription_rank(const TmSubscription *sub) {
    if (tm_subscription_is_wait(sub))
        return sub->run->wait->serial;
    return sub->instance != NULL ? sub->instance->serial : 0;
}

static inline bool tm_plan_repeats(const TmPlan *plan) {
    return plan->kind == TM_BECOMES_TRUE && tm_has_setting(plan, TM_REPEAT_SETTING);
}

/* Whether a watch with `repeat` or `while` is between two turns, and so needs no test. */
static inline bool tm_is_resting(const TmSubscription *watch) {
    return watch->plan->kind == TM_EVERY ? !watch->has_value : watch->has_value && tm_plan_repeats(watch->plan);
}

/* Whether it has a time to keep while its trigger pauses. */
static inline bool tm_plan_can_park(const TmPlan *plan) {
    return (tm_plan_is_timed(plan) && plan->kind != TM_DAILY) || tm_plan_repeats(plan);
}

static inline TmKey tm_event_key(uint32_t event, uint32_t param, TmAspect aspect, uint64_t object) {
    return tm_key(TM_FOR_EVENT, object, tm_event_detail(event, param, aspect));
}

static inline TmAspect tm_key_aspect(TmKey key) {
    return (TmAspect)(key.topic >> 8 & 0xf);
}

static inline const TmEventPlan *tm_key_event(const TmWorld *world, TmKey key) {
    return &world->program->events[key.topic >> 32];
}

static inline const TmVariable *tm_key_param(const TmWorld *world, TmKey key) {
    return tm_key_event(world, key)->event->params.at[key.topic >> 12 & 0xfffff];
}

static inline const TmType *tm_watched_type(const TmPlan *plan) {
    return plan->listener->params.at[0]->type;
}

/* A trigger's approach of `self` is found through the unit's behaviors, so it needs no slot and no link. */
static inline bool tm_is_around_self(const TmPlan *plan) {
    return plan->trigger != NULL && plan->center != NULL && !plan->center_is_unit &&
           plan->center->value->kind == TM_EXPR_SELF;
}

/* The kept slots of the frame in which it waits. */
static inline TmSlot *tm_waiting_slots(TmRun *run) {
    return run->wait != NULL && run->wait->frames != NULL ? run->wait->frames->slots : run->slots;
}
