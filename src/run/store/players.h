/* Players: their fields, and how they stand to each other. */
#pragma once

#include "run/store/state.h"

/* Returns its id, or 0 after tm_fail(). Without an initial setup it is the host's, and absent. */
int64_t tm_player_add(TmWorld *world, const char *name, const TmInitialSetup *initial_setup);
/* The value is the player's own already. */
void tm_player_store(TmWorld *world, int64_t player, const TmVariable *field, const TmSlot *value);
void tm_player_present(TmWorld *world, int64_t player, bool present);
/* None is neutral to all. */
trigmap_stance tm_stance(const TmWorld *world, int64_t player, int64_t other);
void tm_set_stance(TmWorld *world, int64_t player, int64_t other, trigmap_stance stance);
