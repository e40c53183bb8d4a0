/* Turns the engine's instances and runs into what debug.h shows of them. */
#pragma once

#include "run/debug/tracer.h"
#include "run/store/state.h"

/* The instance may be NULL. */
TmTriggerRef tm_trigger_ref(const TmTrigger *trigger, const TmInstance *instance);
/* The highest unit or player that could have the behavior. */
uint32_t tm_last_holder(const TmWorld *world, const TmBehavior *behavior);
/* The caller frees its `busy_units`. */
TmWaitInfo tm_wait_info(const TmWorld *world, const TmRun *run);

/* NULL for a holder that isn't there. */
TmInstance *tm_instances_on(const TmWorld *world, TmKind kind, int64_t holder);
/* The first of the runs of the trigger's activity, which may be other triggers'; or NULL. */
TmRun *tm_runs_of(TmWorld *world, TmTriggerRef who);
/* NULL if there is none, as for a run that can't wait. */
TmRun *tm_find_run(TmWorld *world, TmRunRef ref);
/* Whether it is the innermost that is going on. */
bool tm_is_active_run(TmWorld *world, TmRunRef ref);

/* As against the evaluation of a filter, a watch or a setting. */
static inline bool tm_is_run_or_attempt(const TmActivation *activation) {
    return activation->trigger && !activation->result;
}

static inline bool tm_span_within(TmSpan part, TmSpan whole) {
    return part.source == whole.source && part.start >= whole.start && part.end <= whole.end;
}
