/* Clearance: how far a unit can go before it can have reached the edge of a range or a region.
 *
 * A mover is a loose point in the world's index, so a step within its square doesn't touch the index. When it looks
 * round, it also learns its clearance, and until that is used up it looks no more. A walker's holds only along its leg.
 *
 * Clearance ends with the square. So whoever adds an edge has only to settle the points near it. No map can tell, and
 * no save holds it. */
#pragma once

#include "run/store/group-spaces.h"
#include "run/store/slack.h"

/* A TmSettleFn, for the world's index of points. */
TmXY tm_settle_unit(void *world, uint32_t place);
/* The unit has looked at the ranges. It gets what is left of the outlook's clearance after the regions. */
void tm_grant_clearance(TmWorld *world, TmUnit *unit, const TmOutlook *outlook);

/* For a mover that may go any way. */
static inline TmOutlook tm_outlook(const TmWorld *world, TmReal step) {
    enum { MOST_STEPS = 32 };
    return (TmOutlook){.clearance = world->unindexed || tm_tracing(world) ? 0 : MOST_STEPS * step, .step = step};
}

/* Whether a move of at most this length, from where the unit is, can't cross an edge. */
static inline bool tm_is_clear(const TmUnit *unit, TmXY to, TmReal length) {
    return tm_covers(unit->clearance, length) && tm_in_one_square(unit->fields[TM_UNIT_XY].xy, to, unit->square_bits);
}

/* A unit in space has moved, by at most this length. If it has any clearance left, it has crossed no edge. */
TM_INLINE void tm_step_point(TmWorld *world, TmUnit *unit, int64_t place, const TmXY *from, TmReal length) {
    const TmXY *to = &unit->fields[TM_UNIT_XY].xy;
    if (G_UNLIKELY(!tm_in_one_square(*from, *to, unit->square_bits))) {
        unit->square_bits = (uint8_t)tm_points_move_loosely(world->points, (uint32_t)place, *to);
        unit->clearance = 0;
    } else {
        unit->clearance = tm_covers(unit->clearance, length) ? tm_grains_after(unit->clearance, length) : 0;
    }
    if (unit->enemy_of != 0)
        tm_move_among_sides(world, place, from, to);
    if (G_UNLIKELY(world->caches.spaced_count > 0))
        tm_group_spaces_move(world, place, from, to);
}
