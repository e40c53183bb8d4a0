/* Carries out the steps that only a test has: expectations, stubs, and players who join and leave. */
#ifndef TM_TOOLS_TEST_STEPS_H
#define TM_TOOLS_TEST_STEPS_H

#include "tools/test/state.h"

TmStepOutcome tm_do_step(TmTestRunner *runner, const TmStepRequest *request);

#endif
