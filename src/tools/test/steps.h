/* Carries out the steps that only a test has: expectations, stubs, and players who join and leave. */
#pragma once

#include "tools/test/state.h"

TmStepOutcome tm_do_step(TmTestRunner *runner, const TmStepRequest *request);
