/* Reads the flags, answers and wordings of a vocabulary's entries. */
#pragma once

#include "load/expr/scope.h"

void tm_resolve_entry(TmScope *scope, TmEntry *entry);
