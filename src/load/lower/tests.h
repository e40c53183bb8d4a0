/* Lowers a test's own steps. */
#pragma once

#include "load/lower/builder.h"

void tm_add_stub_graphs(TmLowering *all);
void tm_lower_step(TmGraphBuilder *builder, const TmStmt *stmt);
/* In a tests file, lets the world run after this statement; with NULL, before a block. */
void tm_lower_settling(TmGraphBuilder *builder, const TmStmt *stmt);
