/* Owns testing the breakpoints at a tick: their places, values, conditions and counts, and what log points print. */
#pragma once

#include "debug/breakpoints.h"

#define TM_WRONG_CONDITION "a condition must be true or false, or else a unit or a player"

/* Fills in the stop if any is hit. While the driver looks back for a hit, nothing is printed or counted. */
void tm_test_breakpoints(TmAdapter *adapter, const TmTick *tick, bool looks_back, TmStop *stop);
/* Takes what a data breakpoint watches, or what all of them do, as it is now. */
void tm_note_watched_value(TmAdapter *adapter, TmBreakpoint *breakpoint);
void tm_note_watched_values(TmAdapter *adapter);
/* The world has gone back to `now`, so later hits haven't happened. */
void tm_forget_later_hits(TmAdapter *adapter);
/* The unit or player that the session is limited to, or 0. */
int64_t tm_only_holder(TmAdapter *adapter, TmKind *kind);
