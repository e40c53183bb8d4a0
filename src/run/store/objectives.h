/* Objectives: each player's own, and what they come to for the world. */
#pragma once

#include "run/store/state.h"

/* NULL if the player hasn't that objective, or is none. */
TmGoal *tm_find_goal(const TmWorld *world, int64_t player, int64_t objective);
/* Gives a player an objective with this status, and no progress. NULL after tm_fail(). */
TmGoal *tm_give_goal(TmWorld *world, int64_t player, int64_t objective, uint8_t status, TmSlot text);
/* Ends an active goal. With TRIGMAP_OBJECTIVE_UNKNOWN it takes any goal away, and frees it. */
void tm_end_goal(TmWorld *world, TmGoal *goal, uint8_t status);
/* The same for everyone's, and for the world's. */
void tm_end_objective(TmWorld *world, int64_t objective, uint8_t status);
void tm_set_objective(TmWorld *world, int64_t objective, uint8_t status);
