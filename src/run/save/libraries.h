/* How a behavior of one of the engine's libraries goes on when the library has changed since the save.
 *
 * It keeps its arguments, variables and phase by their names, and its runs, timers and watches as in a live reload.
 * Beyond that, a trigger that has lost its run, or that is new and would have started with the phase, is started. So
 * a change to a library needs nothing here, as long as it renames with `was`, and a phase's first trigger may be
 * started in the middle of the phase. Only the libraries that saves of version 1 were made with have conversions. */
#pragma once

#include "run/save/reader.h"

/* Whether a conversion starts this trigger again, in place of letting its run go on. */
bool tm_is_replayed(TmReader *reader, const TmInstance *instance, const TmTrigger *trigger);
/* The instance has been read, and its saved variables stand at `values`. */
void tm_adapt_to_library(TmReader *reader, TmInstance *instance, const char *values);
/* Whether a conversion has given this new variable its value, so that it must not get its initial one. */
bool tm_is_converted(TmReader *reader, const TmInstance *instance, const TmVariable *variable);
