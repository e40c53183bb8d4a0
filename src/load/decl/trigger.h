/* Reads triggers and the map's routines: their settings, locals and conditions. */
#pragma once

#include "load/expr/scope.h"

void tm_resolve_routine(TmScope *scope, TmRoutine *routine);
void tm_resolve_trigger(TmScope *scope, TmTrigger *trigger);
