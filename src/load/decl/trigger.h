/* Reads triggers and the map's routines: their settings, locals and conditions. */
#ifndef TM_LOAD_DECL_TRIGGER_H
#define TM_LOAD_DECL_TRIGGER_H

#include "load/expr/scope.h"

void tm_resolve_routine(TmScope *scope, TmRoutine *routine);
void tm_resolve_trigger(TmScope *scope, TmTrigger *trigger);

#endif
