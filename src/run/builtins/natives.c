/* Finds a native by its name. */
#include "run/builtins/natives.h"

#include <string.h>

TmNativeFn tm_find_native(const char *name) {
    static const TmNative *const tables[] = {tm_value_natives,    tm_trigger_natives,   tm_timer_natives,
                                             tm_unit_natives,     tm_query_natives,     tm_player_natives,
                                             tm_behavior_natives, tm_objective_natives, tm_list_natives};
    for (size_t i = 0; name != NULL && i < G_N_ELEMENTS(tables); i++) {
        for (const TmNative *native = tables[i]; native->name != NULL; native++)
            if (strcmp(native->name, name) == 0)
                return native->call;
    }
    return NULL;
}
