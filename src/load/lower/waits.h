/* Lowers the statements in which a run may be suspended. */
#ifndef TM_LOAD_LOWER_WAITS_H
#define TM_LOAD_LOWER_WAITS_H

#include "load/lower/builder.h"

void tm_lower_wait(TmGraphBuilder *builder, const TmStmt *stmt);

#endif
