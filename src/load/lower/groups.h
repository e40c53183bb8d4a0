/* `where` and `in`, which need not go through a whole group each time. */
#pragma once

#include "load/lower/builder.h"

void tm_lower_where(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to);
void tm_lower_in(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to);
/* If the call is first() of a `where` that may stop at its first match, builds it and returns true. */
bool tm_lower_first_match(TmGraphBuilder *builder, const TmExpr *call, TmOperand to);
