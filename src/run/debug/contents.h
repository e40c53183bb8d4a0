/* Owns reading what a world, a unit or a player holds, for a debugger. What it gives lasts until the world goes on. A
 * holder is a TM_UNIT or a TM_PLAYER. */
#pragma once

#include "run/debug/debug.h"

/* A unit by its number in order of creation; 0 if it hasn't been made yet, or is gone and forgotten. The guess is
 * tried first. */
int64_t tm_debug_numbered_unit(const trigmap_world *world, uint64_t number, int64_t guess);
/* How many numbers have been given. */
uint64_t tm_debug_units_made(const trigmap_world *world);
/* False for a handle that is stale, and for a player who has been removed. */
bool tm_debug_holder_of(const trigmap_world *world, trigmap_value value, TmKind *kind, int64_t *holder);
bool tm_debug_has_player(const trigmap_world *world, int64_t player);

/* A variable of the map, or a field of the holder. A field that is worked out is put in `spare`. */
const TmSlot *tm_debug_variable(const trigmap_world *world, const TmVariable *variable, int64_t holder, TmSlot *spare);
/* NULL if the holder hasn't that behavior. */
struct TmInstance *tm_debug_instance(trigmap_world *world, int64_t holder, const TmBehavior *behavior);
/* The holder has the trigger's behavior. */
bool tm_debug_is_enabled_on(trigmap_world *world, int64_t holder, const TmTrigger *trigger);
const TmSlot *tm_debug_element(TmList *list, const TmType *element, size_t index);
/* Equal values of one world have equal digests. */
uint64_t tm_debug_digest(const TmType *type, const TmSlot *value);
/* As the host would get it, with its lists in the arena. */
trigmap_value tm_debug_export(const trigmap_world *world, TmArena *arena, const TmType *type, const TmSlot *value);

/* Each of these gives a new array. */

typedef struct TmOrderInfo {
    const TmEntry *entry;
    const TmSlot *args;
    const char *block; /* its name, or "" */
    bool has_started;
} TmOrderInfo;

/* The current one first. */
GArray *tm_debug_orders(const trigmap_world *world, int64_t unit);

typedef struct TmModifierInfo {
    const TmVariable *field;
    const char *name; /* or "" */
    TmSlot base, by, times;
    trigmap_time left; /* or TRIGMAP_NEVER */
} TmModifierInfo;

GArray *tm_debug_modifiers(const trigmap_world *world, int64_t unit);

typedef struct TmObjectiveInfo {
    const TmDecl *objective;
    trigmap_objective state;
} TmObjectiveInfo;

GArray *tm_debug_objectives(const trigmap_world *world, int64_t player);
/* Of TmClockInfo: those of the map's own timers that have been started. */
GArray *tm_debug_timers(const trigmap_world *world);
