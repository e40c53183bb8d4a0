/* Freezes and thaws clocks. */
#include "run/store/clocks.h"

#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/subscription.h"

void tm_freeze(TmWorld *world, TmAlarm *alarm) {
    if (alarm->set) {
        int64_t left = tm_time_left(world, alarm);
        tm_wheel_cancel(world->wheel, alarm);
        tm_freeze_at(alarm, left);
    }
}

void tm_thaw(TmWorld *world, const TmInstance *instance, TmAlarm *alarm) {
    if (tm_is_frozen(alarm)) {
        int64_t left = alarm->due;
        tm_stop_clock(world, alarm);
        tm_start_clock(world, instance, alarm, left);
    }
}

static void follow_instance(TmWorld *world, const TmInstance *instance, TmAlarm *alarm) {
    tm_spend(world, TM_WORK_OF_LINK);
    if (instance->dormant)
        tm_freeze(world, alarm);
    else
        tm_thaw(world, instance, alarm);
}

/* The calendar goes on for a dormant unit, and so does a timer of the map's that one of its watches compares. */
static bool follows_its_unit(const TmSubscription *sub) {
    if (sub->plan == NULL)
        return true;
    bool awaits_timer = tm_plan_is_watch(sub->plan) && !sub->plan->is_polled && !tm_is_resting(sub);
    return !sub->parked && !awaits_timer && !tm_plan_is_approach(sub->plan) && sub->plan->kind != TM_DAILY;
}

/* The oldest first, so that those which fall due together keep their order. */
static void follow_in_subscriptions(TmWorld *world, const TmInstance *instance, TmSubscription *newest) {
    g_autoptr(GSList) clocks = NULL;
    for (TmSubscription *sub = newest; sub != NULL; sub = sub->next)
        if (follows_its_unit(sub) && tm_clock_is_started(&sub->alarm))
            clocks = g_slist_prepend(clocks, sub);
    for (const GSList *link = clocks; link != NULL; link = link->next) {
        TmSubscription *sub = link->data;
        /* A watch sets no alarm for a timer that stands still. */
        if (sub->plan == NULL && tm_is_frozen(&sub->alarm) && !instance->dormant)
            tm_invalidate(world, tm_key_at(TM_ON_TIMER, instance, (uint64_t)sub->slots[TM_TIMER_ID].i));
        follow_instance(world, instance, &sub->alarm);
    }
}

void tm_apply_dormancy(TmWorld *world, const TmUnit *unit) {
    for (TmInstance *instance = unit->instances; instance != NULL; instance = instance->next) {
        instance->dormant = tm_is_dormant(unit);
        follow_in_subscriptions(world, instance, instance->activity.subscriptions);
        for (TmRun *run = instance->activity.runs; run != NULL; run = run->next) {
            follow_instance(world, instance, &run->alarm);
            follow_in_subscriptions(world, instance, run->wait != NULL ? run->wait->subscriptions : NULL);
        }
    }
}
