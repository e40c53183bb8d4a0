/* A world's list of run errors. */
#pragma once

#include "run/store/state.h"

/* Reports what tm_fail() noted, at the node being done if there is one, and else at the span. */
void tm_report_fault(TmWorld *world, TmSpan fallback);

/* The same outside any run, for a trigger as a whole. */
void tm_report_fault_of(TmWorld *world, const TmTrigger *trigger);
