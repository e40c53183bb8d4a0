/* The table of units: their places in it, their handles and their initial values. */
#pragma once

#include "run/store/state.h"

void tm_units_open(TmWorld *world);
/* Adds a free place to the end of the table, which no unit takes until it is offered. */
uint32_t tm_units_extend(TmWorld *world);
void tm_units_offer(TmWorld *world, int64_t place);
/* Gives a restored world a sequence of generations of its own, from two random numbers. The saved world, and any other
 * from the same save, makes units in the same places, and their handles must be stale here. */
void tm_units_branch(TmWorld *world, uint32_t first, uint32_t step);
/* A unit that nothing can see yet, with its type's initial values. 0 after tm_fail(). */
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
    return at < world->units.count && world->units.stamps[at] == (handle >> 32U) * 2 + 1;
}

static inline uint32_t tm_generation(const TmWorld *world, int64_t place) {
    return world->units.stamps[place] / 2;
}

static inline trigmap_unit tm_unit_handle(const TmWorld *world, int64_t place) {
    return (uint64_t)tm_generation(world, place) << 32 | (uint64_t)place;
}

/* Of a place that is in use. */
static inline void tm_set_generation(TmWorld *world, int64_t place, uint32_t generation) {
    world->units.stamps[place] = generation * 2 + 1;
}

/* The built-in field in a slot after the position, which takes two. */
static inline const TmVariable *tm_unit_field(const TmMap *map, uint32_t slot) {
    return map->unit_fields.at[slot - 1];
}

/* NULL for a unit that is gone or hidden. */
static inline const TmXY *tm_place_in_space(const TmUnit *unit) {
    return unit->in_space ? &unit->fields[TM_UNIT_XY].xy : NULL;
}

TmReal tm_life_percent(const TmUnit *unit);
TmReal tm_life_of_percent(const TmUnit *unit, TmReal percent);

bool tm_has_tag(const TmWorld *world, const TmUnit *unit, int64_t tag);

/* Tells the collector whether it may ever free this unit. */
static inline void tm_note_gone(TmWorld *world, int64_t place, bool gone) {
    TmPageBits *bits = tm_page_bits(world, place);
    bits->gone = gone ? bits->gone | tm_place_bit(place) : bits->gone & ~tm_place_bit(place);
}
