/* The indexes behind the filters `enemy` and `ally`.
 *
 * For approaches, a side has spatial indexes of its own: one of the ranges in which it looks out for enemies, and one
 * of those enemies. So its units never meet each other in a search. Only the first few of the map's own players that
 * look out become sides; the others share the world's indexes, with the same results.
 *
 * For other events, a listener is entered under its camp, which is its player's team or else that player alone, and
 * under its player for the sake of <set_alliance>. */
#pragma once

#include "run/store/state.h"

/* The player that `enemy` and `ally` are measured from, or 0. */
static inline int64_t tm_player_of(const TmWorld *world, const TmInstance *instance) {
    int64_t self = instance->slots[TM_INSTANCE_SELF].i;
    return instance->behavior->of_player ? self : tm_unit(world, self)->fields[TM_UNIT_OWNER].i;
}

/* == Approaches == */

/* The player's side, counted from 1, or 0 if it has none. */
uint32_t tm_side_of(const TmWorld *world, int64_t player);
/* The same, but it becomes one if it can. */
uint32_t tm_make_side(TmWorld *world, int64_t player);
void tm_move_among_sides(TmWorld *world, int64_t place, const TmXY *from, const TmXY *to);
/* Whose enemy the unit is may have changed. */
void tm_refile_unit(TmWorld *world, int64_t place);
void tm_sides_free(TmWorld *world);

static inline size_t tm_sides_bytes(const TmWorld *world) {
    size_t bytes = 0;
    for (uint32_t i = 0; i < world->side_count; i++)
        bytes += tm_circles_bytes(world->sides[i].ranges) + tm_points_bytes(world->sides[i].enemies);
    return bytes;
}

/* Adds a unit to the spatial indexes (from is NULL), moves it, or removes it (to is NULL). It has no clearance then. */
static inline void tm_move_in_space(TmWorld *world, int64_t place, const TmXY *from, const TmXY *to) {
    tm_points_move(world->points, (uint32_t)place, from, to);
    TmUnit *unit = tm_unit(world, place);
    unit->clearance = unit->square_bits = 0;
    if (from == NULL ? world->side_count > 0 : unit->enemy_of != 0)
        tm_move_among_sides(world, place, from, to);
}

/* == Other events == */

typedef void (*TmCampVisitor)(const void *context, uint64_t object);

/* Visits the objects of the keys under which this player listens for the stance. */
void tm_each_own_camp(const TmWorld *world, int64_t player, trigmap_stance stance, TmCampVisitor visit,
                      const void *context);
/* Visits those under which a filter may match this player or its units. Each must still be tested. */
void tm_each_matching_camp(TmWorld *world, int64_t player, TmCampVisitor visit, const void *context);
/* A link with this object has come (1) or gone (-1). */
void tm_count_camp(TmWorld *world, uint64_t object, int change);
