/* The statements that call the map's actions and leave them, and the values that pass between the two. */
#pragma once

#include "load/expr/scope.h"

/* These read what the parameters of <call> and <return> don't describe. */
void tm_finish_call(TmScope *scope, const TmElement *element, TmStmt *stmt);
void tm_finish_return(TmScope *scope, const TmElement *element, TmStmt *stmt);
/* Reports an action with a type that can come to its end without a value. */
void tm_check_returns(const TmScope *scope, const TmRoutine *action);
