/* The built-in actions and functions on timers. */
#include "run/engine/timers.h"
#include "run/builtins/natives.h"
#include "run/engine/behaviors.h"
#include "run/engine/subscriptions.h"
#include "run/store/changes.h"
#include "run/store/clocks.h"
#include "run/store/links.h"

static bool resolve(TmWorld *world, int64_t id, TmFoundTimer *timer) {
    TmInstance *instance = NULL;
    bool found = id == 0 || tm_instance_for(world, tm_map_get(world->map, TRIGMAP_TIMERS, id), &instance);
    *timer = tm_find_timer(world, found ? id : 0, found ? instance : NULL);
    return found;
}

static TmKey key_of(TmFoundTimer timer) {
    return tm_key_at(TM_ON_TIMER, timer.instance, (uint64_t)timer.id);
}

static bool stop_timer(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    TmFoundTimer timer;
    bool found = resolve(world, args[0].i, &timer);
    if (*timer.link != NULL)
        tm_unsubscribe(world, timer.link);
    return found;
}

static bool start_timer(TmWorld *world, const TmSlot *args, TmSlot *result) {
    TmFoundTimer timer;
    if (!stop_timer(world, args, result) || !resolve(world, args[0].i, &timer))
        return false;
    if (timer.id != 0 && (timer.instance == NULL || !(timer.instance->unit_gone || timer.instance->detached))) {
        TmSubscription *sub = tm_subscription_new(world, NULL, timer.instance, timer.link);
        sub->slots[TM_TIMER_ID].i = timer.id;
        sub->slots[TM_TIMER_PERIOD].i = args[2].i != 0 ? MAX(args[1].i, 1) : 0;
        tm_start_clock(world, timer.instance, &sub->alarm, args[1].i);
        tm_invalidate(world, key_of(timer));
    }
    return true;
}

static bool set_paused(TmWorld *world, int64_t id, bool paused) {
    TmFoundTimer timer;
    bool found = resolve(world, id, &timer);
    TmSubscription *sub = *timer.link;
    if (sub == NULL || sub->has_value == paused)
        return found;
    sub->has_value = paused;
    if (paused) {
        sub->slots[TM_TIMER_LEFT].i = tm_time_left(world, &sub->alarm);
        tm_stop_clock(world, &sub->alarm);
    } else {
        tm_start_clock(world, timer.instance, &sub->alarm, sub->slots[TM_TIMER_LEFT].i);
    }
    tm_invalidate(world, key_of(timer));
    return true;
}

static bool pause_timer(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_paused(world, args[0].i, true);
}

static bool resume_timer(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_paused(world, args[0].i, false);
}

static bool is_running(TmWorld *world, const TmSlot *args, TmSlot *result) {
    TmFoundTimer timer;
    bool found = resolve(world, args[0].i, &timer);
    tm_track_read(world, key_of(timer));
    result->i = *timer.link != NULL && !(*timer.link)->has_value;
    return found;
}

static bool remaining(TmWorld *world, const TmSlot *args, TmSlot *result) {
    TmFoundTimer timer;
    bool found = resolve(world, args[0].i, &timer);
    const TmSubscription *sub = *timer.link;
    result->i = 0;
    if (sub != NULL)
        result->i = sub->has_value ? sub->slots[TM_TIMER_LEFT].i : tm_time_left(world, &sub->alarm);
    return found;
}

static bool today(TmWorld *world, G_GNUC_UNUSED const TmSlot *args, TmSlot *result) {
    result->i = tm_day_of(tm_calendar_time(world));
    return true;
}

static bool time_of_day(TmWorld *world, G_GNUC_UNUSED const TmSlot *args, TmSlot *result) {
    result->i = tm_time_of_day(tm_calendar_time(world));
    return true;
}

static bool day_of_week(TmWorld *world, G_GNUC_UNUSED const TmSlot *args, TmSlot *result) {
    result->i = tm_weekday_of(tm_calendar_time(world));
    return true;
}

const TmNative tm_timer_natives[] = {
    {"today", today},
    {"time_of_day", time_of_day},
    {"day_of_week", day_of_week},
    {"start_timer", start_timer},
    {"pause_timer", pause_timer},
    {"resume_timer", resume_timer},
    {"stop_timer", stop_timer},
    {"timer_is_running", is_running},
    {"remaining", remaining},
    {NULL, NULL},
};
