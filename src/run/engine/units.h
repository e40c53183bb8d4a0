/* What happens to a unit. These change the world and raise the events, and make no request. */
#pragma once

#include "model/presets.h"
#include "run/store/state.h"

/* A completed unit comes to be. A placed one raises nothing, and its behaviors start later. */
void tm_unit_arrive(TmWorld *world, int64_t place, bool is_placed);
void tm_unit_make_gone(TmWorld *world, int64_t place, TmCause cause, int64_t source);
bool tm_unit_revive(TmWorld *world, int64_t place, const TmSlot *at);
void tm_unit_move(TmWorld *world, int64_t place, const TmSlot *to, TmCause cause);
void tm_unit_damaged(TmWorld *world, int64_t place, int64_t source, TmReal amount, TmReal life);
/* The value is the unit's own already. */
void tm_unit_store(TmWorld *world, int64_t place, const TmVariable *field, const TmSlot *value);

/* The part of arriving that the world sees, without the behaviors of its type. */
void tm_unit_appear(TmWorld *world, int64_t place);
