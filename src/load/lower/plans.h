/* Plans how each listener subscribes, and what each event looks up in the index. */
#pragma once

#include "load/lower/builder.h"

TmPlan *tm_plan_new(TmGraphBuilder *builder, TmListener *listener, const TmTrigger *trigger, const TmCapture *captures);
/* Builds the filters and settings of the plans made since the graph was opened. */
void tm_lower_plans(TmGraphBuilder *builder);
void tm_plan_events_begin(TmLowering *all);
void tm_plan_events_end(TmLowering *all);
