/* Lowers the statements in which a run may be suspended. */
#pragma once

#include "load/lower/builder.h"

void tm_lower_wait(TmGraphBuilder *builder, const TmStmt *stmt);

/* Adds the node of a wait that may time out, and the clauses that follow it. */
void tm_lower_timed(TmGraphBuilder *builder, const TmStmt *stmt, TmNode node);
