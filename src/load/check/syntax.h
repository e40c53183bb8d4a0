/* The syntax of expressions is in load/expr. */
#ifndef TM_LOAD_CHECK_SYNTAX_H
#define TM_LOAD_CHECK_SYNTAX_H

#include "load/expr/parser.h"

#endif
