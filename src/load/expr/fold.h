/* Constant folding: works out at load time the expressions that need no world. */
#pragma once

#include "load/expr/scope.h"

/* Sets the constant if the args' constants give it. */
void tm_fold(TmChecker *checker, TmExpr *expr);
/* The expression with its constant set, or else a broken one, with a report that starts with `what`. */
TmExpr *tm_require_constant(const TmScope *scope, TmExpr *expr, const char *what);
