/* The collector of a world's garbage. */
#pragma once

#include "run/store/state.h"

/* Frees what nothing refers to. Within a cascade it frees no unit, and needs every value in use to be on the world's
 * stack. */
void tm_collect(TmWorld *world, bool between_cascades);
/* There is no garbage now: sets when the next collection comes. */
void tm_expect_garbage(TmWorld *world);
