/* Reads the flags, answers and wordings of a vocabulary's entries. */
#ifndef TM_LOAD_DECL_ENTRIES_H
#define TM_LOAD_DECL_ENTRIES_H

#include "load/expr/scope.h"

void tm_resolve_entry(TmScope *scope, TmEntry *entry);

#endif
