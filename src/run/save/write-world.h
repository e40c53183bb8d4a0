/* A whole world, as a save or as the state hash. */
#pragma once

#include "run/store/state.h"

/* Appends the world's items. False if they would pass its memory limit. */
bool tm_write_world(TmWorld *world, GString *out);
uint64_t tm_hash_world(TmWorld *world);

typedef struct TmWorldPart {
    const uint32_t *units, *players; /* places and ids, none of them twice */
    size_t unit_count, player_count;
    bool has_rest; /* all that is neither a unit's nor a player's */
} TmWorldPart;

/* The hash of a part, at a cost that follows its size. A gone unit counts with each part that refers to it. Unlike the
 * whole hash, it leaves out the order of the alarms that fall due at one instant. */
uint64_t tm_hash_part(TmWorld *world, const TmWorldPart *part);
