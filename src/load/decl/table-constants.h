/* <constant file="">: which columns a type needs, and the constant that a table's rows make. */
#pragma once

#include "load/expr/scope.h"

/* The scope is the constant's. The result is what a map could have written as its value, or else broken. */
TmExpr *tm_read_table_constant(TmScope *scope, const TmVariable *constant);
