/* The lines of the trace that tell of a run's actions. */
#pragma once

#include "run/store/state.h"

/* These are called only while tracing. */
void tm_trace_node(TmWorld *world, const TmActivation *activation);
