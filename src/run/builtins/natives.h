/* Natives: the C functions behind the built-in actions and functions. The engine reaches them only through a host's
 * bindings, which are filled from these tables. */
#pragma once

#include "run/engine/host.h"

typedef struct TmNative {
    const char *name; /* an entry's native name; NULL ends a table */
    TmNativeFn call;
} TmNative;

extern const TmNative tm_value_natives[], tm_trigger_natives[], tm_timer_natives[], tm_unit_natives[],
    tm_query_natives[], tm_player_natives[], tm_behavior_natives[], tm_objective_natives[], tm_list_natives[];

/* NULL if there is none. The name may be NULL. */
TmNativeFn tm_find_native(const char *name);
