/* Types arithmetic, comparisons and `in`. */
#pragma once

#include "load/expr/scope.h"

TmExpr *tm_infer_negate(TmScope *scope, const TmSyntax *syntax);
TmExpr *tm_infer_arithmetic(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
TmExpr *tm_infer_compare(TmScope *scope, const TmSyntax *syntax);
TmExpr *tm_infer_in(TmScope *scope, const TmSyntax *syntax);
