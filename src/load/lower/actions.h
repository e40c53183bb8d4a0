/* Lowers the actions that take no time. */
#pragma once

#include "load/lower/builder.h"

void tm_lower_action(TmGraphBuilder *builder, const TmStmt *stmt);
