/* Types lists and tables, indexes into them, and `where`. */
#pragma once

#include "load/expr/scope.h"

TmExpr *tm_infer_list(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
TmExpr *tm_infer_index(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
TmExpr *tm_infer_where(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
