/* The loader. Its passes are the folders xml, table, grammar, expr, decl and lower, each of which uses only those
 * before it. */
#pragma once

#include "load/xml/read.h"

/* Runs every pass that the errors so far allow. The result always has its diagnostics, sorted, and a map, which is
 * whole only if there is no error. */
TmLoad *tm_load(const TmRequest *request);
void tm_load_free(TmLoad *load);
