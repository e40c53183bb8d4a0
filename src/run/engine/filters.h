/* Testing a listener's filters against an event. */
#pragma once

#include "run/engine/activations.h"

/* The subscription may be NULL for a trigger's plan. */
bool tm_filters_match(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSubscription *sub,
                      const TmSlot *args);
/* The first filter of a parameter that doesn't match, even if all its functions would; or NULL. */
const TmFilter *tm_failing_filter(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSubscription *sub,
                                  const TmSlot *args);
/* False if the unit can't match the subscription's filters of this parameter: ever, or with `now`, as things stand. */
bool tm_may_match(TmWorld *world, const TmSubscription *sub, uint32_t param, int64_t unit, bool now);
/* What a filter that isn't a function holds now. */
const TmSlot *tm_filter_value(const TmWorld *world, const TmFilter *filter, const TmEvalContext *eval);
