/* Verdicts as TAP and as JUnit XML. */
#pragma once

#include "tools/test/runner.h"

void tm_write_tap(GString *out, guint number, const TmVerdict *verdict);
/* The array is of TmVerdict. */
void tm_write_junit(GString *out, const char *suite, const GArray *verdicts);
