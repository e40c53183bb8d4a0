/* Owns the past of a debugged game: saves along its way, and the values that the user has set. Nothing else is kept,
 * since playing on from a save gives any later moment again. */
#pragma once

#include "debug/adapter.h"
#include "tools/dap/debuggee.h"

typedef struct TmHistory TmHistory;

/* The debuggee must outlive it. */
TmHistory *tm_history_new(TmDebuggee *debuggee);
void tm_history_free(TmHistory *history);

/* After a step: saves the game, if enough has been played since the last save to be worth its cost. */
void tm_history_note_step(TmHistory *history, uint64_t step, uint64_t nanoseconds);
/* The step after which the game was saved, for the latest save before a step and so many more before that. 0 is the
 * start. */
uint64_t tm_history_save_before(const TmHistory *history, uint64_t step, size_t skipped);
/* Takes the debuggee back to such a save. Returns its step, which is 0 if it had to begin again. */
uint64_t tm_history_restore(TmHistory *history, uint64_t step);

/* A value has been set, so what was known of the game from this moment on is void. */
void tm_history_add_edit(TmHistory *history, TmMoment now, TmFrameRef frame, const char *place, const char *value);
/* The game has gone back to a moment, which takes back the values that were set after it. */
void tm_history_forget_edits_after(TmHistory *history, TmMoment now);
bool tm_history_has_edits_in(const TmHistory *history, uint64_t step);
/* Sets again what was set at this moment, and tells whether there was any. */
bool tm_history_repeat_edits(const TmHistory *history, TmMoment now, TmInspector *inspector);
