/* Triggers and behaviors in a save. */
#ifndef TM_RUN_SAVE_READ_TRIGGERS_H
#define TM_RUN_SAVE_READ_TRIGGERS_H

#include "run/save/reader.h"

/* The rest of "(triggers" or of a "(behavior". */
void tm_restore_activity(TmReader *reader, TmInstance *instance);
void tm_restore_instances(TmReader *reader, int64_t holder, bool is_player);
/* What follows the listener's number. */
void tm_restore_subscription(TmReader *reader, const TmPlan *plan, void *owner, TmSubscription **list);
const TmPlan *tm_scan_listener(TmReader *reader, const TmListener *listeners);
void tm_add_pending_link(TmReader *reader, TmPendingLink pending);

#endif
