/* Owns the names of a finished map as the checker wants them. The loader's own went with its files' elements, so these
 * are made again from the declarations. */
#pragma once

#include "load/expr/checker.h"

typedef struct TmSymbols {
    TmLoad load; /* its arena has the symbols */
    TmChecker checker;
    TmSymbol *asker; /* stands for the declaration that an expression is in */
} TmSymbols;

/* It never writes to the map, which must outlive it. */
TmSymbols *tm_symbols_new(TmMap *map);
void tm_symbols_free(TmSymbols *symbols);
