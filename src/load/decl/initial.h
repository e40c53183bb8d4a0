/* Reads players, unit types and placed units, with their initial values and behaviors. */
#pragma once

#include "load/expr/scope.h"

void tm_resolve_player(TmScope *scope, TmPlayerDecl *player);
void tm_resolve_unit_type(TmScope *scope, TmUnitType *type);
void tm_resolve_unit(TmScope *scope, TmPlacedUnit *unit);
/* The field that a <with> sets; or NULL, with a report. */
TmVariable *tm_read_with_field(const TmScope *scope, const TmElement *with, TmKind holder);
