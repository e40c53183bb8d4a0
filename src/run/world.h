/* The steps of making and starting a world that restoring one takes too. */
#ifndef TM_RUN_WORLD_H
#define TM_RUN_WORLD_H

#include "run/state.h"

/* It has no player and no unit, and all its variables are zero bits. NULL after adding errors. */
TmWorld *tm_world_empty(trigmap_host *host, const trigmap_world_options *options, TmDiagnostics *errors);
/* The world will be handed out, so its host's bindings can no longer change. */
void tm_freeze_host(TmWorld *world);
/* Takes the first free place. False after tm_fail(). */
bool tm_reserve_placed(TmWorld *world, const TmPlacedUnit *placed);
/* Begins a cascade, in which the reserved unit with this id arrives unless the host refuses it. */
void tm_place_unit(TmWorld *world, uint32_t id);
/* Of a player or a placed unit, each as a cascade. */
void tm_start_behaviors(TmWorld *world, const TmDecl *decl);

#endif
