/* The built-in functions that need no world. The loader works out constants with them, and a world calls them too. */
#pragma once

#include "base/value.h"

/* Why a value can't be worked out. */
typedef struct TmFault {
    const char *rule;
    const char *message;
} TmFault;

/* The arguments lie one after the other, and the result doesn't overlap them. Returns NULL on success. */
typedef const TmFault *(*TmPureFn)(const TmSlot *args, TmSlot *result);

/* By an entry's native name; NULL if it isn't one of these. */
TmPureFn tm_pure_function(const char *native);
