/* Starting and ending walks, and the step that all walkers take together. */
#pragma once

#include "run/store/state.h"

/* These are for a living unit. With no points or no speed, it stops. */
void tm_start_walk(TmWorld *world, int64_t unit, TmReal speed, const TmSlot *points, uint32_t count);
void tm_start_following(TmWorld *world, int64_t unit, TmReal speed, int64_t target, TmReal distance);
/* If the unit walks, it takes a step of its own to where it is. */
void tm_catch_up_walk(TmWorld *world, int64_t unit);
/* The same, and it walks no more, since it is about to be put somewhere or to go. */
void tm_end_walk(TmWorld *world, int64_t unit);
void tm_stop_followers(TmWorld *world, int64_t unit);
/* The step is due. */
void tm_step_walkers(TmWorld *world);
