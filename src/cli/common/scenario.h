/* Owns finding a test by the name that people type, and using one as the scenario of a game. */
#pragma once

#include "cli/common/command.h"
#include "tools/test/runner.h"

bool tm_test_is_named(const TmTest *test, const char *name);
/* NULL after a usage error. */
const TmTest *tm_find_test(const TmCommand *command, const TmTests *tests, const char *name);
/* The same, but without a name it is the file's only test. */
const TmTest *tm_choose_scenario(const TmCommand *command, const TmTests *tests, const char *name);
/* Says on standard error how a scenario failed, if it has. Returns an exit status. */
int tm_report_scenario(const TmCommand *command, const TmVerdict *verdict);
