/* The limits on how many slots a map's values may take. */
#pragma once

#include "load/xml/context.h"

enum { TM_MAX_FRAME_SLOTS = 1 << 24, TM_MAX_CONSTANT_SLOTS = 1 << 28 };

uint64_t tm_total_width(const TmVariables *variables);
void tm_check_widths(TmLoad *load);
/* True if building the graphs can't pass a limit, so that a map which is only checked needs none. */
bool tm_graphs_surely_fit(const TmMap *map);
