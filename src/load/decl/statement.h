/* Reads blocks of actions as statements. */
#pragma once

#include "load/expr/scope.h"

/* The actions among an element's children. */
TmStmt *tm_read_block(TmScope *scope, const TmElement *parent);
