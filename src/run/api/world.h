/* The steps of making a world that restoring one takes too, and when a host may change one. */
#pragma once

#include "run/store/faults.h"

enum { TM_DEEPEST_CALLBACK = 200 }; /* each takes the C stack */

/* Refuses NULL, and a call from the trace or error callback or from too deep in others. */
static inline trigmap_status tm_may_change(TmWorld *world) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (G_UNLIKELY(world->callbacks >= TM_DEEPEST_CALLBACK))
        return tm_refuse(world, TRIGMAP_ERROR_LIMIT, "%d callbacks stand inside each other", TM_DEEPEST_CALLBACK);
    return world->reporting
               ? tm_refuse(world, TRIGMAP_ERROR_STATE,
                           "a world can't be changed from its trace or error callback, nor while it replays")
               : TRIGMAP_OK;
}

/* A replay that stops short leaves its world in a state that the game never had: stopped, but with no end_game. */
static inline bool tm_is_halted(const TmWorld *world) {
    return world->stage == TM_OVER && !world->ending;
}

/* It has no player and no unit, and all its variables are zero bits. NULL after adding errors. */
TmWorld *tm_world_empty(trigmap_host *host, const trigmap_world_options *options, TmDiagnostics *errors);
/* False after adding an error, if the map needs a calendar and the world has none. */
bool tm_check_calendar(const TmWorld *world, TmDiagnostics *errors);
/* The world will be handed out, so its host's bindings can no longer change. */
void tm_freeze_host(TmWorld *world);
