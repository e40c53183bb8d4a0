/* `where` and `in`, which need not go through a whole group each time. */
#pragma once

#include "load/lower/builder.h"

void tm_lower_where(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to);
void tm_lower_in(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to);
/* If the call is of this function, `first` or `count`, and its `where` may stop at the first match, builds it so and
 * returns true. A count is then at most 1. */
bool tm_lower_first_match(TmGraphBuilder *builder, const TmExpr *call, const char *function, TmOperand to);
