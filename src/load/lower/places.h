/* Lowers assignments to variables, fields and elements. */
#pragma once

#include "load/lower/builder.h"

void tm_lower_assignment(TmGraphBuilder *builder, const TmStmt *stmt);
/* A <variable> among the actions. */
void tm_lower_declaration(TmGraphBuilder *builder, const TmStmt *stmt);
/* Sets the place to a value in the frame that nothing else has, and whose type converts to the place's. */
void tm_lower_result_to_place(TmGraphBuilder *builder, const TmExpr *place, const TmType *type, TmOperand result);
/* Sets a unit's place to it, or adds it to a group or list. */
void tm_lower_into_place(TmGraphBuilder *builder, const TmExpr *place, TmOperand unit);
void tm_lower_initial_value(TmGraphBuilder *builder, const TmVariable *variable);

/* Sets the place to its own copy of a value of its type. */
void tm_lower_copy_to_place(TmGraphBuilder *builder, const TmExpr *place, TmOperand value);
