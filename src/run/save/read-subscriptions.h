/* Subscriptions in a save. */
#pragma once

#include "run/save/pair-statements.h"

/* What follows "(arm" and its trigger, or "(arm" in the wait with this old number. The listeners are the new text's;
 * a <wait_until> has its plan instead. */
typedef struct TmArming {
    const TmPairing *pairing;
    uint32_t statement;
    const TmListener *listeners;
    const TmPlan *plan;
    bool parked; /* its trigger pauses, and is outside its phases */
    void *owner;
    TmSubscription **list;
} TmArming;

void tm_restore_subscription(TmReader *reader, const TmArming *arming);
void tm_add_pending_link(TmReader *reader, TmPendingLink pending);
void tm_restore_timer(TmReader *reader, TmInstance *instance);
