/* Turns the engine's instances and runs into what debug.h shows of them. */
#pragma once

#include "run/debug/debug.h"
#include "run/store/state.h"

/* The instance may be NULL. */
TmTriggerRef tm_trigger_ref(const TmTrigger *trigger, const TmInstance *instance);
/* The highest unit or player that could have the behavior. */
uint32_t tm_last_holder(const TmWorld *world, const TmBehavior *behavior);
/* The caller frees its `busy_units`. */
TmWaitInfo tm_wait_info(const TmWorld *world, const TmRun *run);
