/* Whether a behavior that has lost a run can still leave its phase. */
#pragma once

#include "run/save/reader.h"

/* Whether a run of it, or a trigger that is on and whose event can still come, can change the phase. */
bool tm_can_move_on(TmReader *reader, const TmInstance *instance);
/* Has the phase entered again, with the next advance, unless something can move it on. */
void tm_unstick_phase(TmReader *reader, TmInstance *instance);
