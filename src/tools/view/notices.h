/* Owns what a page says of its game as a whole: where it comes from, how it ended, and how far it can be trusted. Call
 * one of these once the game has been played. */
#pragma once

#include "tools/test/runner.h"
#include "tools/view/timeline.h"

void tm_notice_sandbox(TmTimeline *timeline, trigmap_world *world, uint64_t seed);
/* The game may have gone on after the test's end. */
void tm_notice_test(TmTimeline *timeline, trigmap_world *world, const TmVerdict *verdict, trigmap_time end);
void tm_notice_replay(TmTimeline *timeline, trigmap_replay *replay, const char *path, trigmap_replay_state state);
