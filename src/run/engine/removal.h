/* The end of a player. */
#pragma once

#include "run/store/state.h"

/* Within a cascade, and outside any callback.  */
void tm_remove_player(TmWorld *world, int64_t id);
