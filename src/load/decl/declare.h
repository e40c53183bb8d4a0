/* The first step of the check: the symbols, and the rules on names that clash. */
#pragma once

#include "load/expr/scope.h"

/* Makes a declaration and a symbol for everything with a name, except locals. */
void tm_declare(TmChecker *checker);
