/* Changes of who is whose enemy. A unit in range that comes to match `enemy` or `ally` approaches, and one that no
 * longer does departs. */
#pragma once

#include "run/store/state.h"

/* The unit is alive, and this is another owner. */
void tm_change_owner(TmWorld *world, int64_t unit, int64_t owner);
void tm_change_stance(TmWorld *world, int64_t player, int64_t other, trigmap_stance stance);
/* Sets any of a player's fields. The value is the player's own already. */
void tm_change_player_field(TmWorld *world, int64_t player, const TmVariable *field, const TmSlot *value);
