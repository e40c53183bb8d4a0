/* The start of a map: placing its units, setting its variables, and starting its behaviors and triggers. */
#pragma once

#include "run/store/state.h"

/* Takes the first free place. False after tm_fail(). */
bool tm_reserve_placed(TmWorld *world, const TmPlacedUnit *placed);
/* Begins a cascade, in which the reserved unit with this id arrives unless the host refuses it. */
void tm_place_unit(TmWorld *world, uint32_t id);
/* Of a player or a placed unit, each as a cascade. */
void tm_start_behaviors(TmWorld *world, const TmDecl *decl);

void tm_start_map(TmWorld *world);
