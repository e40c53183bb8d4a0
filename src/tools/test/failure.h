/* Owns a test's failure and the lines that explain it. */
#pragma once

#include "tools/test/state.h"

/* Only the first failure counts: false for a later one, which must add no details. */
bool tm_test_fail(TmTestRunner *runner, TmSpan place, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* The same for a run error, with its chain of calls. */
bool tm_test_fail_with_error(TmTestRunner *runner, const trigmap_diagnostic *error);
void tm_test_detail(TmTestRunner *runner, const char *format, ...) G_GNUC_PRINTF(2, 3);
