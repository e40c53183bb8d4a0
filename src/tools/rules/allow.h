/* Decides which of a load's diagnostics are reported, for map-lint and the language server alike. */
#ifndef TM_TOOLS_RULES_ALLOW_H
#define TM_TOOLS_RULES_ALLOW_H

#include "load/load.h"

/* Adds the warnings to a load's diagnostics. Returns those, in order, that no comment and no rule given allows. */
GPtrArray *tm_lint_load(TmLoad *load, const char *const *allowed_rules);

#endif
