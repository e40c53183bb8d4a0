/* Starting and ending walks. */
#pragma once

#include "run/store/state.h"

/* These are for a living unit. With no points or no speed, it stops. */
void tm_start_walk(TmWorld *world, int64_t unit, TmReal speed, const TmSlot *points, uint32_t count);
void tm_start_following(TmWorld *world, int64_t unit, TmReal speed, int64_t target, TmReal distance);
/* The unit is about to be put somewhere, or to go. If it walks, it stops where it is. */
void tm_end_walk(TmWorld *world, int64_t unit);
void tm_stop_followers(TmWorld *world, int64_t unit);
