/* Reads the subscriptions of triggers, waits and timers. */
#include "run/save/read-subscriptions.h"

#include "run/engine/approaches.h"
#include "run/engine/subscriptions.h"
#include "run/save/read-names.h"
#include "run/save/read-values.h"
#include "run/store/subscription.h"

void tm_add_pending_link(TmReader *reader, TmPendingLink pending) {
    pending.place = reader->pending_links->len;
    g_array_append_val(reader->pending_links, pending);
}

/* Adds a subscription to the end of a list, unless its twin is there. */
static TmSubscription *add_subscription(TmReader *reader, const TmPlan *plan, int64_t timer, void *owner,
                                        TmSubscription **list) {
    for (; *list != NULL; list = &(*list)->next) {
        bool is_twin = (*list)->plan == plan && (plan != NULL || (*list)->slots[TM_TIMER_ID].i == timer);
        tm_require(reader, !is_twin, "a subscription comes twice");
    }
    TmSubscription *sub = tm_subscription_new(reader->world, plan, owner, list);
    sub->serial = tm_scan_serial(reader);
    return sub;
}

void tm_restore_timer(TmReader *reader, TmInstance *instance) {
    const TmTimer *timer = tm_scan_decl(reader, TRIGMAP_TIMERS);
    if (timer == NULL) {
        tm_drop(reader, "the timer '%s'", reader->name);
        tm_scan_leave(reader);
        return;
    }
    if (!tm_require(reader,
                    timer->behavior == (instance != NULL ? instance->behavior : NULL) &&
                        (instance == NULL || !instance->unit_gone),
                    "a timer is where it can't be"))
        return;
    TmSubscription *sub =
        add_subscription(reader, NULL, timer->decl.id, instance,
                         instance != NULL ? &instance->activity.subscriptions : &reader->world->timers[timer->decl.id]);
    sub->slots[TM_TIMER_ID].i = timer->decl.id;
    sub->slots[TM_TIMER_PERIOD].i = tm_scan_number(reader, 0, INT64_MAX);
    sub->has_value = tm_scan_open(reader, "paused");
    if (sub->has_value) {
        sub->slots[TM_TIMER_LEFT].i = tm_scan_number(reader, 0, 2 * TRIGMAP_TIME_MAX);
        tm_scan_close(reader);
    } else {
        tm_require(reader, tm_restore_alarm(reader, &sub->alarm), "a timer neither runs nor is paused");
    }
    tm_scan_close(reader);
}

static void restore_watch(TmReader *reader, TmSubscription *watch) {
    g_hash_table_insert(reader->watches, tm_scan_key(reader), watch);
    watch->slots[TM_SUBSCRIPTION_POLL].i = tm_scan_any(reader);
    if (watch->plan->kind == TM_VALUE_CHANGES && watch->has_value) {
        watch->slots[TM_SUBSCRIPTION_LAST_COUNT].i = tm_scan_any(reader);
        tm_restore_value(reader, tm_watched_type(watch->plan), watch->slots + TM_SUBSCRIPTION_LAST_VALUE, TM_OWNED);
    }
}

void tm_restore_subscription(TmReader *reader, const TmPlan *plan, void *owner, TmSubscription **list) {
    if (plan == NULL || !tm_require(reader, !tm_plan_only_listens(plan), "a listener has no such state"))
        return;
    TmSubscription *sub = add_subscription(reader, plan, 0, owner, list);
    sub->has_value = tm_scan_bool(reader);
    if (tm_plan_is_approach(plan))
        sub->circle.range = (uint32_t)tm_scan_number(reader, 0, TM_RANGE_MAX);
    else if (tm_plan_is_watch(plan))
        restore_watch(reader, sub);
    if (tm_plan_is_watch(plan) || tm_plan_is_timed(plan))
        tm_restore_alarm(reader, &sub->alarm);
    else if (tm_is_around_self(plan))
        tm_approach_restore(reader->world, sub);
    else
        tm_add_pending_link(reader, (TmPendingLink){.serial = sub->serial, .sub = sub});
    tm_scan_close(reader);
}

const TmPlan *tm_scan_listener(TmReader *reader, const TmListener *listeners) {
    for (int64_t number = tm_scan_number(reader, 1, INT64_MAX); listeners != NULL && number > 1; number--)
        listeners = listeners->next;
    const TmPlan *plan = listeners != NULL ? listeners->plan : NULL;
    return tm_require(reader, plan != NULL, "there is no such listener") ? plan : NULL;
}
