/* Which values may stand where another type is wanted, and the conversions that make them do so. */
#pragma once

#include "load/expr/scope.h"

bool tm_fits(const TmExpr *expr, const TmType *wanted);
/* Broken, with a report, if it doesn't fit. */
TmExpr *tm_convert(const TmScope *scope, TmExpr *expr, const TmType *wanted);
/* The type that both fit, or NULL. */
const TmType *tm_common_type(const TmExpr *a, const TmExpr *b);
/* As something with elements: a path is converted. Broken, with a report, if it has none. */
TmExpr *tm_as_list(const TmScope *scope, TmExpr *expr);
/* Whether a value of one type can match one of the other in some way beside being equal to it. */
bool tm_can_match(const TmType *value, const TmType *pattern);
