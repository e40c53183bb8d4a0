/* Owns the moments at which a debugger may stop a world, and following one run through them.
 *
 * The same game gives the same ticks in the same order, also in a world that was restored on the way. So there are none
 * in filters and watches, whose work depends on caches, except for their run errors. */
#pragma once

#include "run/debug/debug.h"

typedef enum TmTickKind {
    TM_TICK_SITE,   /* a condition is about to be tested, a run to start, or an action or function to be done */
    TM_TICK_CHANGE, /* an action has been done, or the host may have changed something */
    TM_TICK_ERROR
} TmTickKind;

/* The event whose turn it is. */
typedef struct TmTurnEvent {
    const TmEntry *entry; /* or NULL */
    const TmVariables *params;
    const TmSlot *args;
} TmTurnEvent;

typedef struct TmTick {
    TmTickKind kind;
    const TmGraph *graph; /* NULL if it is about no part of the map */
    uint32_t node;        /* of a change, the last node of its action */
    TmSpan span;
    TmTriggerRef who;
    TmTurnEvent event;
    /* Of a site: */
    const void *run; /* tells apart the runs of one trigger that can wait; NULL until it has started */
    uint32_t depth;  /* of calls in that run, from 1 */
    bool is_first;   /* of an attempt to start */
    bool opens;      /* it is the first since the run started */
    /* Of an error: */
    const char *rule, *message;
} TmTick;

/* One run. It outlasts a save, but the ordinal falls when an older run ends. All zeros is the world outside any run. */
typedef struct TmRunRef {
    TmTriggerRef who;
    uint32_t ordinal; /* among its trigger's runs on that holder, from 1; 0 for one that can't wait or hasn't started */
} TmRunRef;

/* Keeps the trace on for the observers, whether or not the host reads it, or stops doing so. During an advance it does
 * nothing. */
void tm_debug_keep_trace(trigmap_world *world, bool keep);

/* A new array with a TmSpan for each node of a graph: that of its site, or zeros if it is none. */
GArray *tm_graph_sites(const TmGraph *graph);

typedef void (*TmTickFn)(void *context, const TmTick *tick);
typedef struct TmTracer TmTracer;

/* It ticks only while the world has a trace. A world can have one. Free it before the world. */
TmTracer *tm_tracer_new(trigmap_world *world, TmTickFn on_tick, void *context);
void tm_tracer_free(TmTracer *tracer);

/* Where a tick stands to the run that is being pursued. */
typedef enum TmPursuit { TM_ELSEWHERE, TM_IN_RUN, TM_IN_TRIGGER_IT_RUNS, TM_RUN_HAS_ENDED } TmPursuit;

/* Follows a run through its waits, in place of any other. */
void tm_tracer_pursue(TmTracer *tracer, TmRunRef run);
TmPursuit tm_tracer_pursuit(const TmTracer *tracer);
