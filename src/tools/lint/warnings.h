/* Warnings: what a map may do, but hardly means to. */
#pragma once

#include "base/diagnostics.h"
#include "model/map.h"

/* The map must have no error. `own_file` is the <map>'s file, or NULL for a library that is checked by itself: other
 * files offer more than any one map takes, so nothing in them is reported as unused. */
void tm_add_warnings(const TmMap *map, const TmSource *own_file, TmDiagnostics *diagnostics);
