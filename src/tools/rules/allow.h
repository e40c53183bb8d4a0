/* Decides which of a load's diagnostics are reported, for map-lint and the language server alike. */
#pragma once

#include "load/load.h"

/* Adds the warnings to a load's diagnostics. Returns those, in order, that no comment and no rule given allows. */
GPtrArray *tm_lint_load(TmLoad *load, const char *const *allowed_rules);
