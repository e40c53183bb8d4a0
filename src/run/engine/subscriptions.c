/* Starts and cancels subscriptions, and runs the delays and periods among them. */
#include "run/engine/subscriptions.h"

#include "run/engine/approaches.h"
#include "run/engine/listeners.h"
#include "run/engine/timers.h"
#include "run/engine/watches.h"
#include "run/store/clocks.h"
#include "run/store/instances.h"
#include "run/store/links.h"
#include "run/store/queue.h"
#include "run/store/ranges.h"

enum { WATCH_SIZE = sizeof(TmSubscription) + TM_SUBSCRIPTION_LAST_COUNT * sizeof(TmSlot) };

TM_INLINE size_t subscription_size(const TmPlan *plan) {
    size_t width = 0;
    if (plan == NULL)
        width = TM_TIMER_WIDTH;
    else if (plan->kind == TM_VALUE_CHANGES)
        width = TM_SUBSCRIPTION_LAST_VALUE + tm_watched_type(plan)->width;
    else if (tm_plan_is_watch(plan))
        width = TM_SUBSCRIPTION_LAST_COUNT;
    else if (plan->center != NULL && !tm_is_around_self(plan))
        width = 1;
    return sizeof(TmSubscription) + width * sizeof(TmSlot);
}

TmSubscription *tm_subscription_new(TmWorld *world, const TmPlan *plan, void *owner, TmSubscription **list) {
    size_t size = subscription_size(plan);
    /* Most are watches, and a block of a size that is known here is made far sooner. */
    TmSubscription *sub = size == WATCH_SIZE ? tm_alloc(world, WATCH_SIZE) : tm_alloc(world, size);
    sub->plan = plan;
    if (tm_subscription_is_wait(sub))
        sub->run = owner;
    else
        sub->instance = owner;
    if (plan == NULL || !tm_plan_is_approach(plan))
        sub->alarm.kind = TM_SUBSCRIPTION_ALARM;
    sub->serial = plan != NULL && tm_plan_only_listens(plan) ? 0 : ++world->serial;
    sub->next = *list;
    *list = sub;
    return sub;
}

bool tm_subscription_setting(TmWorld *world, const TmSubscription *sub, uint32_t place, int64_t *value) {
    TmSetting setting = sub->plan->settings[place];
    TmSlot result = {0};
    if (setting.constant != NULL) {
        *value = setting.constant->i;
        return true;
    }
    if (setting.start == TM_NO_NODE)
        return false;
    TmEvalContext eval = tm_subscription_context(sub);
    bool known = tm_evaluate(world, &eval, setting.start, &result);
    *value = result.i;
    /* A function of the host's may have done anything. */
    return known && !sub->cancelled;
}

void tm_subscription_wind(TmWorld *world, TmSubscription *sub, uint32_t setting) {
    int64_t delay = 0;
    if (tm_subscription_setting(world, sub, setting, &delay))
        tm_start_clock(world, tm_subscription_instance(sub), &sub->alarm, delay);
}

/* The calendar doesn't stop for a dormant unit. */
static void wind_daily(TmWorld *world, TmSubscription *sub) {
    tm_wheel_set(world->wheel, &sub->alarm, world->now + tm_time_until(sub->plan->schedule, tm_calendar_time(world)));
}

void tm_subscription_start(TmWorld *world, TmSubscription *sub) {
    const TmPlan *plan = sub->plan;
    if (plan->kind == TM_DAILY)
        wind_daily(world, sub);
    else if (tm_plan_is_timed(plan))
        tm_subscription_wind(world, sub, tm_has_setting(plan, TM_FIRST_SETTING) ? TM_FIRST_SETTING : TM_PERIOD_SETTING);
    else if (tm_plan_is_watch(plan))
        tm_watch_start(world, sub);
    else if (tm_plan_is_approach(plan))
        tm_approach_start(world, sub);
    else
        tm_bind(world, sub);
}

void tm_subscription_due(TmWorld *world, TmSubscription *sub) {
    if (sub->plan == NULL) {
        tm_timer_due(world, sub);
    } else if (tm_plan_is_watch(sub->plan)) {
        tm_watch_due(world, sub);
    } else {
        if (sub->plan->kind == TM_EVERY)
            tm_subscription_wind(world, sub, TM_PERIOD_SETTING);
        else if (sub->plan->kind == TM_DAILY)
            wind_daily(world, sub);
        tm_raise_for_subscription(world, sub, NULL);
    }
}

/* False if the plan has no parked subscription. */
static bool unpark(TmWorld *world, const TmActivity *activity, const TmPlan *plan) {
    TmSubscription *sub = activity->subscriptions;
    while (sub != NULL && sub->plan != plan)
        sub = sub->next;
    if (sub == NULL || !sub->parked)
        return false;
    sub->parked = false;
    tm_thaw(world, sub->instance, &sub->alarm);
    if (tm_plan_is_watch(plan))
        tm_mark(world, sub);
    return true;
}

void tm_park_trigger(TmWorld *world, TmInstance *instance, const TmTrigger *trigger) {
    for (TmSubscription **link = &instance->activity.subscriptions; *link != NULL;) {
        TmSubscription *sub = *link;
        bool is_its = sub->plan != NULL && sub->plan->trigger == trigger;
        if (is_its && !tm_plan_can_park(sub->plan)) {
            tm_unsubscribe(world, link);
            continue;
        }
        if (is_its) {
            sub->parked = true;
            if (tm_plan_is_watch(sub->plan))
                tm_forget_own_reads(sub);
            tm_unlink_all(world, &sub->links);
            tm_freeze(world, &sub->alarm);
        }
        link = &sub->next;
    }
}

void tm_subscribe_trigger(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, TmSubscribeWhich which) {
    TmActivity *activity = tm_activity(world, instance, trigger);
    for (uint32_t i = 0; i < trigger->graph->plan_count; i++) {
        const TmPlan *plan = trigger->graph->plans[i];
        /* A setting that asks the host may end the behavior. */
        if (!plan->has_subscription || !tm_is_listening(world, trigger, instance) ||
            (trigger->pauses && unpark(world, activity, plan)))
            continue;
        if (which == TM_SUBSCRIBE_ALL ||
            (which == TM_SUBSCRIBE_LISTENERS ? plan->subscribes || plan->binds_regions : !tm_plan_only_listens(plan)))
            tm_subscription_start(world, tm_subscription_new(world, plan, instance, &activity->subscriptions));
    }
}

void tm_unsubscribe(TmWorld *world, TmSubscription **list) {
    TmSubscription *sub = *list;
    *list = sub->next;
    tm_unlink_all(world, &sub->links);
    if (sub->plan == NULL || !tm_plan_is_approach(sub->plan)) {
        tm_stop_clock(world, &sub->alarm);
    } else if (sub->in_space) {
        tm_remove_range(world, sub);
        sub->in_space = false;
    }
    if (sub->plan == NULL)
        tm_invalidate(world, tm_key_at(TM_ON_TIMER, sub->instance, (uint64_t)sub->slots[TM_TIMER_ID].i));
    sub->cancelled = true;
    sub->next = world->cascade.cancelled;
    world->cascade.cancelled = sub;
}

void tm_unsubscribe_trigger(TmWorld *world, TmActivity *activity, const TmTrigger *trigger) {
    for (TmSubscription **link = &activity->subscriptions; *link != NULL;) {
        const TmPlan *plan = (*link)->plan;
        if (trigger == NULL || (plan != NULL && plan->trigger == trigger))
            tm_unsubscribe(world, link);
        else
            link = &(*link)->next;
    }
}

void tm_free_cancelled(TmWorld *world) {
    while (world->cascade.cancelled != NULL) {
        TmSubscription *sub = world->cascade.cancelled;
        world->cascade.cancelled = sub->next;
        if (G_UNLIKELY(sub->has_views))
            tm_views_free(world, sub);
        tm_dealloc(world, sub, subscription_size(sub->plan));
    }
}
