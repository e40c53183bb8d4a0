/* Declared timers. One has a subscription only while it runs or is paused. */
#pragma once

#include "run/engine/interpret.h"

typedef struct TmFoundTimer {
    int64_t id;
    TmInstance *instance;  /* or NULL */
    TmSubscription **link; /* to its subscription, or to the NULL where a new one goes */
} TmFoundTimer;

void tm_timer_due(TmWorld *world, TmSubscription *sub);

TmFoundTimer tm_find_timer(TmWorld *world, int64_t id, TmInstance *instance);
TmFlow tm_do_track_timer(TmWorld *world, const TmNode *node);
