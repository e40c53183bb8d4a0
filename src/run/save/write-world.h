/* A whole world, as a save or as the state hash. */
#pragma once

#include "run/store/state.h"

/* Appends the world's items. False if they would pass its memory limit. */
bool tm_write_world(TmWorld *world, GString *out);
uint64_t tm_hash_world(TmWorld *world);
