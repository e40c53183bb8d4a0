/* Reads blocks of actions as statements. */
#ifndef TM_LOAD_DECL_STATEMENT_H
#define TM_LOAD_DECL_STATEMENT_H

#include "load/expr/scope.h"

/* The actions among an element's children. */
TmStmt *tm_read_block(TmScope *scope, const TmElement *parent);

#endif
