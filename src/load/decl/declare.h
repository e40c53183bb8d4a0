/* The first step of the check: the symbols, and the rules on names that clash. */
#ifndef TM_LOAD_DECL_DECLARE_H
#define TM_LOAD_DECL_DECLARE_H

#include "load/expr/scope.h"

/* Makes a declaration and a symbol for everything with a name, except locals. */
void tm_declare(TmChecker *checker);

#endif
