/* A whole world, as a save or as the state hash. */
#ifndef TM_RUN_SAVE_WRITE_WORLD_H
#define TM_RUN_SAVE_WRITE_WORLD_H

#include "run/store/state.h"

/* Appends the world's items. False if they would pass its memory limit. */
bool tm_write_world(TmWorld *world, GString *out);
uint64_t tm_hash_world(TmWorld *world);

#endif
