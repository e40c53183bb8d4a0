/* The numbers of the trace's lines, and what led to each. These are called only while tracing. */
#pragma once

#include "run/store/state.h"

/* Gives a line its number and cause. */
void tm_cause_line(TmWorld *world, trigmap_trace *trace);
/* A cascade begins; something joins its queue; the first in its queue has its turn. */
void tm_cause_cascade(TmWorld *world);
void tm_cause_queued(TmWorld *world);
void tm_cause_turn(TmWorld *world);
/* Keeps the present cause for a run or a watch, to be that of its turn: if the turn has none, or else `replace`. */
void tm_cause_keep(TmWorld *world, const void *waiter);
void tm_cause_recall(TmWorld *world, const void *waiter, bool replace);
void tm_causes_free(TmCauses *causes);
