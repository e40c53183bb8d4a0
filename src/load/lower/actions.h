/* Lowers the actions that take no time. */
#ifndef TM_LOAD_LOWER_ACTIONS_H
#define TM_LOAD_LOWER_ACTIONS_H

#include "load/lower/builder.h"

void tm_lower_action(TmGraphBuilder *builder, const TmStmt *stmt);

#endif
