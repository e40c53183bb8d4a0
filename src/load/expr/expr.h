/* Makes typed expressions: from syntax, or from their parts. */
#pragma once

#include "load/expr/scope.h"

/* Its args are for the caller to fill, before tm_finish(). */
TmExpr *tm_new_expr(const TmScope *scope, TmExprKind kind, const TmType *type, TmSpan span, uint32_t arg_count);
/* Sets an expression's effects, and its constant if it has one. */
TmExpr *tm_finish(const TmScope *scope, TmExpr *expr);
/* A finished expression of one or two args; `second` may be NULL. */
TmExpr *tm_combine(const TmScope *scope, TmExprKind kind, const TmType *type, TmSpan span, TmExpr *first,
                   TmExpr *second);
TmExpr *tm_broken(const TmScope *scope, TmSpan span);
TmExpr *tm_literal(const TmScope *scope, const TmType *type, TmSpan span, TmSlot value);
/* An expression with its own type. The hint, which may be NULL, helps with options, lists and `none`. */
TmExpr *tm_infer(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
/* The same, for a place that converts nothing: a lone `none` is a unit. */
TmExpr *tm_infer_concrete(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
TmExpr *tm_check_expr(TmScope *scope, const TmSyntax *syntax, const TmType *wanted);
/* Whether its type depends on a hint. */
bool tm_needs_hint(const TmScope *scope, const TmSyntax *syntax);
/* Infers two expressions that belong together, each helping the other. */
void tm_infer_pair(TmScope *scope, const TmSyntax *first, const TmType *hint, TmExpr *pair[2]);
