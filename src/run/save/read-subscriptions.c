/* Reads the subscriptions of triggers, waits and timers. */
#include "run/save/read-subscriptions.h"

#include "run/engine/approaches.h"
#include "run/engine/subscriptions.h"
#include "run/save/match-names.h"
#include "run/save/read-names.h"
#include "run/save/read-values.h"
#include "run/save/report.h"
#include "run/store/subscription.h"

#include <string.h>

/* For a <wait_until> that gains a poll which isn't a constant: only the wait's beginning can work that out. */
enum { STAND_IN_POLL_MS = 1000 };

void tm_add_pending_link(TmReader *reader, TmPendingLink pending) {
    pending.place = reader->pending_links->len;
    g_array_append_val(reader->pending_links, pending);
}

static bool is_stopped(const TmSubscription *sub) {
    const TmInstance *instance = tm_subscription_instance(sub);
    return sub->parked || (instance != NULL && instance->dormant);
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
        tm_require(reader, tm_restore_clock(reader, &sub->alarm, is_stopped(sub)),
                   "a timer neither runs nor is paused");
    }
    tm_scan_close(reader);
}

/* A poll that is due keeps its time, and the next has the new period. A watch that is polled keeps to its times, since
 * a test of it may draw a random number or ask the host. Any other is tested again if its result may differ. */
static void restore_poll(TmReader *reader, TmSubscription *watch, bool is_edited) {
    const TmPlan *plan = watch->plan;
    const TmExpr *poll =
        plan->listener != NULL ? tm_listener_setting(plan->listener, "poll") : tm_stmt_arg(plan->stmt, "poll");
    /* Without a poll, the alarm is for when a comparison of a timer changes, and dormancy doesn't stop that. */
    bool gains_poll = poll != NULL && is_edited && watch->slots[TM_SUBSCRIPTION_POLL].i == 0;
    bool has_alarm =
        tm_restore_clock(reader, gains_poll ? NULL : &watch->alarm, poll != NULL ? is_stopped(watch) : watch->parked);
    bool is_polled = has_alarm && poll != NULL && !gains_poll;
    if (!reader->adapts)
        return;
    if (poll == NULL || poll->constant != NULL)
        watch->slots[TM_SUBSCRIPTION_POLL].i = poll != NULL ? poll->constant->i : 0;
    else if (!is_polled && is_edited)
        watch->slots[TM_SUBSCRIPTION_POLL].i = STAND_IN_POLL_MS;
    if (poll != NULL && !is_polled && is_edited)
        tm_add_alarm(reader, &watch->alarm, watch->slots[TM_SUBSCRIPTION_POLL].i);
    if (is_edited || (reader->retests && !is_polled))
        g_hash_table_add(reader->stale_watches, watch);
    if (!is_polled && (is_edited || reader->retests))
        g_ptr_array_add(reader->resumption->marked, watch);
}

static void restore_watch(TmReader *reader, TmSubscription *watch) {
    g_hash_table_insert(reader->watches, tm_scan_key(reader), watch);
    watch->slots[TM_SUBSCRIPTION_POLL].i = tm_scan_any(reader);
    if (watch->plan->kind != TM_VALUE_CHANGES || !watch->has_value)
        return;
    const TmType *type = tm_watched_type(watch->plan);
    watch->slots[TM_SUBSCRIPTION_LAST_COUNT].i = tm_scan_any(reader);
    /* The same text may now give another type. Then the watch starts from the value that it finds. */
    if (reader->version > 1 && !tm_type_fits(reader, tm_scan_string(reader), type, &reader->widens)) {
        watch->has_value = false;
        tm_require(reader, reader->adapts, "a watch's value has the wrong type");
        tm_scan_skip(reader);
    } else {
        tm_restore_value(reader, type, watch->slots + TM_SUBSCRIPTION_LAST_VALUE, TM_OWNED);
    }
    reader->widens = false;
}

/* Without the old text, an item is taken for a listener's if it looks like one of that kind. */
static bool looks_like(TmReader *reader, const TmPlan *plan) {
    const char *start = reader->at;
    unsigned numbers = 0;
    for (; tm_scan_more(reader) && strchr("(\"", tm_scan_peek(reader)) == NULL; numbers++)
        tm_scan_skip(reader);
    bool is_due = tm_scan_open(reader, "due");
    reader->at = reader->failed ? reader->end : start;
    if (tm_plan_is_watch(plan))
        return plan->kind == TM_BECOMES_TRUE && !tm_plan_repeats(plan) && numbers == 4;
    if (tm_plan_is_approach(plan))
        return numbers == 3;
    return numbers == 2 && (plan->kind == TM_AFTER || is_due == (plan->kind == TM_EVERY));
}

/* NULL if the listener was edited or deleted. One that is there instead starts afresh, with the next advance. */
static const TmPlan *scan_plan(TmReader *reader, const TmArming *arming) {
    const TmPairing *pairing = arming->pairing;
    int64_t number = tm_scan_number(reader, 1, arming->plan != NULL ? 1 : INT64_MAX);
    const TmListener *listener =
        arming->plan == NULL ? tm_paired_listener(pairing, arming->statement, number, arming->listeners) : NULL;
    const TmPlan *plan = listener != NULL ? listener->plan : arming->plan;
    bool fits = plan != NULL && !tm_plan_only_listens(plan);
    if (pairing->likeness == TM_SAME_TEXT)
        tm_require(reader, fits, "there is no listener with such state");
    return fits && (pairing->likeness != TM_UNKNOWN_TEXT || looks_like(reader, plan)) ? plan : NULL;
}

static bool is_edited_wait(const TmArming *arming) {
    const TmPairing *pairing = arming->pairing;
    if (pairing->likeness != TM_EDITED_TEXT || arming->plan == NULL)
        return pairing->likeness == TM_UNKNOWN_TEXT;
    return pairing->before->statements[arming->statement]->text !=
           pairing->after.statements[pairing->to[arming->statement]]->text;
}

/* It goes by the calendar, which an edit or a journey may have moved under it. It happens once for all the days that a
 * traveller has missed, and never again for a day that a world with a later clock has seen. */
static void restore_daily(TmReader *reader, TmSubscription *sub) {
    const TmWorld *world = reader->world;
    if (!tm_require(reader, tm_restore_alarm(reader, &sub->alarm), "a <daily> isn't due") || !reader->carries)
        return;
    TmDue *alarm = &g_array_index(reader->dues, TmDue, reader->dues->len - 1);
    int64_t now = tm_calendar_time(world);
    int64_t start = reader->travel != NULL ? reader->travel->calendar_start : now - world->now;
    int64_t then = start + reader->saved_now;
    int64_t due = start + alarm->due - reader->time_shift;
    /* One that an arrival has left owing is due 1 ms later, whatever its schedule. */
    bool is_owed = due <= now || (due == then + 1 && tm_time_until(sub->plan->schedule, then) != 1);
    int64_t next = MAX(now, then) + tm_time_until(sub->plan->schedule, MAX(now, then));
    if (!is_owed)
        alarm->due = world->now + MIN(next - now, TRIGMAP_TIME_MAX);
    else if (reader->travel != NULL)
        alarm->due = MIN(alarm->due, world->now);
}

void tm_restore_subscription(TmReader *reader, const TmArming *arming) {
    const TmPlan *plan = scan_plan(reader, arming);
    if (plan == NULL || reader->failed || (arming->parked && !tm_plan_can_park(plan))) {
        tm_scan_leave(reader);
        return;
    }
    TmSubscription *sub = add_subscription(reader, plan, 0, arming->owner, arming->list);
    sub->has_value = tm_scan_bool(reader);
    sub->parked = arming->parked;
    if (tm_plan_is_approach(plan))
        sub->circle.range = (uint32_t)tm_scan_number(reader, 0, TM_RANGE_MAX);
    else if (tm_plan_is_watch(plan))
        restore_watch(reader, sub);
    if (tm_plan_is_watch(plan) && !tm_is_resting(sub))
        restore_poll(reader, sub, is_edited_wait(arming));
    else if (tm_plan_can_park(plan))
        tm_restore_clock(reader, &sub->alarm, is_stopped(sub));
    else if (plan->kind == TM_DAILY)
        restore_daily(reader, sub);
    else if (tm_is_around_self(plan))
        tm_approach_restore(reader->world, sub);
    else
        tm_add_pending_link(reader, (TmPendingLink){.serial = sub->serial, .sub = sub});
    tm_scan_close(reader);
}
