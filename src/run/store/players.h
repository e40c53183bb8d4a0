/* Players: their fields, and how they stand to each other. */
#pragma once

#include "run/store/state.h"

enum { TM_LAST_PLAYER_ID = INT32_MAX };

/* Returns its id, or 0 after tm_fail(). Without an initial setup it is the host's, and absent. */
int64_t tm_player_add(TmWorld *world, const char *name, const TmInitialSetup *initial_setup);
/* It has no behavior, goal or living unit left. The values that hold it get the stand-in. */
void tm_player_free(TmWorld *world, int64_t id);
/* For a world that is being restored: these ids were those of players that have been removed. */
void tm_skip_player_ids(TmWorld *world, uint32_t count);
/* Without a word to anyone. */
void tm_set_presence(TmWorld *world, int64_t player, bool present);
/* The value is the player's own already. */
void tm_player_store(TmWorld *world, int64_t player, const TmVariable *field, const TmSlot *value);
void tm_player_present(TmWorld *world, int64_t player, bool present);
/* None is neutral to all. */
trigmap_stance tm_stance(const TmWorld *world, int64_t player, int64_t other);
void tm_set_stance(TmWorld *world, int64_t player, int64_t other, trigmap_stance stance);

/* 0 if there is none. */
static inline uint32_t tm_player_named(const TmWorld *world, const char *name) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(world->players.by_name, name));
}
