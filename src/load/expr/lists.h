/* Types lists and tables, indexes into them, and `where`. */
#pragma once

#include "load/expr/scope.h"

TmExpr *tm_infer_list(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
TmExpr *tm_infer_index(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
/* Brings `it` into scope, for a member of the list, until tm_pop_locals(). */
TmVariable *tm_push_member(TmScope *scope, const TmExpr *list, TmSpan span);
TmExpr *tm_infer_where(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
