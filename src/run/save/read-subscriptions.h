/* Subscriptions in a save. */
#pragma once

#include "run/save/reader.h"

/* What follows the listener's number. */
void tm_restore_subscription(TmReader *reader, const TmPlan *plan, void *owner, TmSubscription **list);
const TmPlan *tm_scan_listener(TmReader *reader, const TmListener *listeners);
void tm_add_pending_link(TmReader *reader, TmPendingLink pending);
void tm_restore_timer(TmReader *reader, TmInstance *instance);
