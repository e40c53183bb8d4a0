/* Declared timers. One has a subscription only while it runs or is paused. */
#ifndef TM_RUN_ENGINE_TIMERS_H
#define TM_RUN_ENGINE_TIMERS_H

#include "run/store/state.h"

typedef struct TmFoundTimer {
    int64_t id;
    TmInstance *instance;  /* or NULL */
    TmSubscription **link; /* to its subscription, or to the NULL where a new one goes */
} TmFoundTimer;

void tm_timer_due(TmWorld *world, TmSubscription *sub);

TmFoundTimer tm_find_timer(TmWorld *world, int64_t id, TmInstance *instance);

#endif
