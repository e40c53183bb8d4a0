/* Owns a debugger's view of runs: which there are, their frames, and the variables in those. A view lasts until the
 * world goes on. */
#pragma once

#include "run/debug/tracer.h"

/* The run that is going on innermost, or zeros. */
TmRunRef tm_debug_active_run(trigmap_world *world);

/* False ends the visits. */
typedef bool (*TmRunFn)(void *context, TmRunRef run);
/* Visits the waiting runs of a TM_UNIT's or a TM_PLAYER's behaviors, or with the holder 0 of the map's own triggers. */
bool tm_debug_each_run_of(trigmap_world *world, TmKind kind, int64_t holder, TmRunFn visit, void *context);
/* Visits them all: the map's own, the players', then the units'. */
void tm_debug_each_run(trigmap_world *world, TmRunFn visit, void *context);
/* False unless it waits. Else the caller frees the `busy_units`. */
bool tm_debug_run_waits(trigmap_world *world, TmRunRef ref, TmWaitInfo *wait);
/* What a tick has as its `run`. */
const void *tm_debug_run_identity(trigmap_world *world, TmRunRef run);

typedef struct TmFrameView {
    const TmGraph *graph;
    uint32_t node;
    TmSpan span;
    TmTriggerRef who;
    uint32_t depth;    /* of calls in its run, from 1 */
    TmTurnEvent event; /* that starts the run, until it first waits */
    TmSlot *slots;     /* NULL where they hold nothing that has a name */
    struct TmInstance *instance;
    struct TmRun *waiting; /* or NULL */
} TmFrameView;

/* A new array of TmFrameView, the innermost first and on through the runs that ran this one. It is empty if there is
 * no such run. The tick is the present one, or NULL. */
GArray *tm_debug_frames(trigmap_world *world, TmRunRef ref, const TmTick *tick);

typedef struct TmFrameVariable {
    const char *name; /* an event's parameter is "event.unit", or "hit.unit" after <wait_for_event name="hit"> */
    const TmType *type;
    TmSlot *value;
    bool can_be_set;
} TmFrameVariable;

/* A new array of the TmFrameVariables that are in scope, the outermost first. It keeps names in the arena. For a view
 * without a world, which has only a graph, a node and an event's `params`, the values are NULL. */
GArray *tm_frame_variables(const TmFrameView *frame, bool has_world, TmArena *arena);
