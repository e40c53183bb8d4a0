/* The timing wheel: what falls due, in order of time and then of scheduling. */
#pragma once

#include "trigmap.h"

/* Lives at the start of the thing that falls due, which must not move while it is set. All zero is not set. */
typedef struct TmAlarm {
    trigmap_time due;
    uint32_t place; /* the wheel's own */
    uint8_t kind;   /* the owner's own, like the two below */
    uint8_t state;
    uint8_t flags;
    bool set;
} TmAlarm;

typedef struct TmWheel TmWheel;

TmWheel *tm_wheel_new(trigmap_time now);
void tm_wheel_free(TmWheel *wheel);
size_t tm_wheel_bytes(const TmWheel *wheel);

/* The alarm isn't set, and `due` is neither before the wheel's time nor after 2 * TRIGMAP_TIME_MAX. */
void tm_wheel_set(TmWheel *wheel, TmAlarm *alarm, trigmap_time due);
/* Does nothing to an alarm that isn't set. */
void tm_wheel_cancel(TmWheel *wheel, TmAlarm *alarm);
/* Takes out the first alarm that is due at `until` or before, and moves the wheel's time to it. If there is none, it
 * moves the time to `until` and returns NULL. */
TmAlarm *tm_wheel_pop(TmWheel *wheel, trigmap_time until);
/* Exact, and quick when asked again and again. TRIGMAP_NEVER if no alarm is set. */
trigmap_time tm_wheel_next_due(TmWheel *wheel);
/* Visits every alarm. Those due at one instant come in the order in which they would be popped. */
void tm_wheel_each(const TmWheel *wheel, void (*visit)(void *context, TmAlarm *alarm), void *context);
