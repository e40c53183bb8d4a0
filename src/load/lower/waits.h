/* Lowers the statements in which a run may be suspended. */
#pragma once

#include "load/lower/builder.h"

void tm_lower_wait(TmGraphBuilder *builder, const TmStmt *stmt);
