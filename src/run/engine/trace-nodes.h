/* The lines of the trace that tell of a run's actions. */
#ifndef TM_RUN_ENGINE_TRACE_NODES_H
#define TM_RUN_ENGINE_TRACE_NODES_H

#include "run/store/state.h"

/* These are called only while tracing. */
void tm_trace_node(TmWorld *world, const TmActivation *activation);

#endif
