/* The host's own calls in a recording. */
#pragma once

#include "run/record/scan.h"
#include "run/store/state.h"

/* Whether a line that starts with this word is something that the host does to its world. */
bool tm_is_recorded_call(const char *word);
/* Does it again, or leaves a problem. This may run callbacks, which may clear the arena. */
void tm_perform(TmItems *line, TmWorld *world);
