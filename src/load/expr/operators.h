/* Types arithmetic, comparisons and `in`. */
#ifndef TM_LOAD_EXPR_OPERATORS_H
#define TM_LOAD_EXPR_OPERATORS_H

#include "load/expr/scope.h"

TmExpr *tm_infer_negate(TmScope *scope, const TmSyntax *syntax);
TmExpr *tm_infer_arithmetic(TmScope *scope, const TmSyntax *syntax);
TmExpr *tm_infer_compare(TmScope *scope, const TmSyntax *syntax);
TmExpr *tm_infer_in(TmScope *scope, const TmSyntax *syntax);

#endif
