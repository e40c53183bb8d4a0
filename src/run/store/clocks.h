/* The clocks of triggers, timers and waits. One can be frozen: its alarm is then out of the wheel, and holds the time
 * that is left. */
#pragma once

#include "run/store/state.h"

static inline bool tm_is_frozen(const TmAlarm *alarm) {
    return (alarm->flags & TM_FROZEN) != 0;
}

/* Whether it is running or frozen. */
static inline bool tm_clock_is_started(const TmAlarm *alarm) {
    return alarm->set || tm_is_frozen(alarm);
}

static inline int64_t tm_time_left(const TmWorld *world, const TmAlarm *alarm) {
    return tm_is_frozen(alarm) ? alarm->due : alarm->due - world->now;
}

static inline void tm_freeze_at(TmAlarm *alarm, int64_t left) {
    alarm->due = left;
    alarm->flags |= TM_FROZEN;
}

/* The clock belongs to this instance, or with NULL to the map. A dormant unit's starts out frozen. */
static inline void tm_start_clock(TmWorld *world, const TmInstance *instance, TmAlarm *alarm, int64_t duration) {
    trigmap_time due = tm_due_after(world, duration);
    if (G_UNLIKELY(instance != NULL && instance->dormant))
        tm_freeze_at(alarm, due - world->now);
    else
        tm_wheel_set(world->wheel, alarm, due);
}

static inline void tm_stop_clock(TmWorld *world, TmAlarm *alarm) {
    if (alarm->set)
        tm_wheel_cancel(world->wheel, alarm);
    alarm->flags &= (uint8_t)~TM_FROZEN;
}

/* These do nothing to a clock that isn't running, or isn't frozen. */
void tm_freeze(TmWorld *world, TmAlarm *alarm);
void tm_thaw(TmWorld *world, const TmInstance *instance, TmAlarm *alarm);

/* A unit that is gone never is, so that the runs which its death starts can wait. */
static inline bool tm_is_dormant(const TmUnit *unit) {
    return unit->fields[TM_UNIT_DORMANT].i != 0 && unit->fields[TM_UNIT_ALIVE].i != 0;
}

/* Freezes or thaws the clocks of a unit's behaviors, as the unit now is. */
void tm_apply_dormancy(TmWorld *world, const TmUnit *unit);
