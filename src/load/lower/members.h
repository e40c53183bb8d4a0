/* Lowers the functions that work something out for each member of a list: lowest, highest, sum, each and sorted. */
#pragma once

#include "load/lower/builder.h"

void tm_lower_by_member(TmGraphBuilder *builder, const TmExpr *call, TmOperand to);
