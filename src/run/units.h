/* Units: their table, their coming and going, their fields, and where they are. */
#ifndef TM_RUN_UNITS_H
#define TM_RUN_UNITS_H

#include "run/interpret.h"

/* The options of the preset leave_cause. */
typedef enum TmCause { TM_WALKED, TM_TELEPORTED, TM_DIED, TM_REMOVED, TM_HIDDEN } TmCause;

/* unit-table.c */
void tm_units_open(TmWorld *world);
/* Adds a free place to the end of the table, but not to the list of free ones. */
uint32_t tm_units_extend(TmWorld *world);
/* A unit that nothing can see yet, with its type's first values. 0 after tm_fail(). */
int64_t tm_unit_reserve(TmWorld *world, int64_t type, int64_t owner, const TmSlot *at);
/* Sets a field of a reserved unit. The value is the unit's own already. */
void tm_unit_preset(TmUnit *unit, const TmVariable *field, const TmSlot *value);
/* Gives a reserved unit its life, unless that was set. */
void tm_unit_settle_life(TmUnit *unit);
/* The same, and its number. */
void tm_unit_complete(TmWorld *world, int64_t place);
/* A reserved unit will never come to be. */
void tm_unit_abandon(TmWorld *world, int64_t place);
void tm_unit_free(TmWorld *world, int64_t place);
/* Whether it matters to the map even if no value refers to it. */
bool tm_unit_is_root(const TmWorld *world, uint32_t place);
bool tm_has_room_for_unit(TmWorld *world);
void tm_format_unit(void *context, GString *out, int64_t place);
/* False for a stale handle. 0 is none. */
static inline bool tm_unit_place(const TmWorld *world, trigmap_unit handle, int64_t *place) {
    uint32_t at = (uint32_t)handle;
    *place = at;
    return at < world->units.count && world->units.stamps[at] == (handle >> 32U) + 1;
}

static inline trigmap_unit tm_unit_handle(const TmWorld *world, int64_t place) {
    return (uint64_t)tm_unit(world, place)->generation << 32 | (uint64_t)place;
}

/* Of a place that is in use. */
static inline void tm_set_generation(TmWorld *world, int64_t place, uint32_t generation) {
    tm_unit(world, place)->generation = generation;
    world->units.stamps[place] = generation + 1;
}

/* The built-in field in a slot after the position, which takes two. */
static inline const TmVariable *tm_unit_field(const TmMap *map, uint32_t slot) {
    return map->unit_fields.at[slot - 1];
}

/* NULL for a unit that is gone or hidden. */
static inline const TmXY *tm_place_in_space(const TmUnit *unit) {
    return unit->in_space ? &unit->fields[TM_UNIT_XY].xy : NULL;
}

/* units.c: these change the world, and call no request */
/* A completed unit comes to be. A placed one raises nothing, and its behaviors start later. */
void tm_unit_arrive(TmWorld *world, int64_t place, bool is_placed);
void tm_unit_go(TmWorld *world, int64_t place, TmCause cause, int64_t source);
bool tm_unit_revive(TmWorld *world, int64_t place, const TmSlot *at);
void tm_unit_move(TmWorld *world, int64_t place, const TmSlot *to, TmCause cause);
void tm_unit_damaged(TmWorld *world, int64_t place, int64_t source, TmReal amount, TmReal life);
/* The value is the unit's own already. */
void tm_unit_store(TmWorld *world, int64_t place, const TmVariable *field, const TmSlot *value);
TmReal tm_life_percent(const TmUnit *unit);
TmReal tm_life_of_percent(const TmUnit *unit, TmReal percent);

/* unit-actions.c: these are a map's, and ask the host where it has bound them */
/* Whether the unit is alive; if not, the trace says that nothing is done. */
bool tm_can_change(TmWorld *world, int64_t unit);
/* Completes a reserved unit, and has it arrive unless the host refuses it. False after tm_fail(). */
bool tm_offer_unit(TmWorld *world, int64_t place, bool is_placed, bool *accepted);
TmFlow tm_do_is_living(TmWorld *world, const TmNode *node);
TmFlow tm_do_reserve_unit(TmWorld *world, const TmNode *node);
TmFlow tm_do_first_value(TmWorld *world, const TmNode *node);
TmFlow tm_do_is_accepted(TmWorld *world, const TmNode *node);
TmFlow tm_do_set_unit(TmWorld *world, const TmNode *node);

/* regions.c: a NULL end is nowhere */
void tm_cross_regions(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to, TmCause cause);

/* queries.c */
bool tm_has_tag(const TmWorld *world, const TmUnit *unit, int64_t tag);
/* Adds a unit to those of its rosters that exist. */
void tm_join_rosters(TmWorld *world, int64_t place);
/* All living units of a player, type or tag, or with TM_NONE of the world. NULL after tm_fail(). */
TmList *tm_roster(TmWorld *world, TmKind kind, int64_t id);
/* Leaves them in the world's hits, in order of creation. */
void tm_find_all(TmWorld *world);
void tm_find_near(TmWorld *world, TmXY at, TmReal range);

#endif
