/* Lowers a test's own steps. */
#pragma once

#include "load/lower/builder.h"

void tm_add_stub_graphs(TmLowering *all);
void tm_lower_step(TmGraphBuilder *builder, const TmStmt *stmt);
/* In a tests file, lets the world run after this statement; with NULL, before a block. */
void tm_lower_settling(TmGraphBuilder *builder, const TmStmt *stmt);
/* A test changes a behavior's phase or variable in a copy. The first gives the holder's slot, which the copy follows;
 * the second has the runner put the copy back. */
TmOperand tm_open_behavior_field(TmGraphBuilder *builder, const TmExpr *field);
void tm_close_behavior_field(TmGraphBuilder *builder, const TmExpr *field, TmOperand holder);
