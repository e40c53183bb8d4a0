/* Types a name that stands alone: a variable, a keyword, an option or a declared thing. */
#pragma once

#include "load/expr/scope.h"

TmExpr *tm_infer_name(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
TmExpr *tm_variable_expr(const TmScope *scope, TmVariable *variable, TmSpan span);
TmExpr *tm_self_expr(const TmScope *scope, TmSpan span);
/* A declared thing or an option as a value. */
TmExpr *tm_decl_expr(const TmScope *scope, const TmDecl *decl, TmSpan span);
