/* Enabling and starting triggers. */
#pragma once

#include "run/engine/interpret.h"

void tm_set_enabled(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, bool enabled);
void tm_start_by_event(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSlot *args);
/* For the host. */
void tm_run_trigger(TmWorld *world, const TmTrigger *trigger, bool checked);
TmFlow tm_do_start(TmWorld *world, TmActivation *activation);
TmFlow tm_do_run(TmWorld *world, const TmNode *node);

/* The trigger that an id means in the present run, with its instance. It is NULL for none. False after tm_fail(). */
bool tm_trigger_in_run(TmWorld *world, int64_t id, const TmTrigger **trigger, TmInstance **instance);
