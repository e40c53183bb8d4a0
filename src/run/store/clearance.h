/* Clearance: how far a unit can go before it can have reached the edge of a range or a region.
 *
 * A mover is a loose point in the world's index, so a step within its square doesn't touch the index. When it looks
 * round, it also learns its clearance, and until that is used up it looks no more. A walker's holds only along its leg.
 * A unit has none while it isn't in space, or while a range moves with it that isn't wide.
 *
 * Clearance ends with the square. So a new edge concerns only the loose points whose squares it touches, and a side's
 * only the enemies within that side's horizon. No map can tell, and no save holds it. */
#pragma once

#include "run/store/group-spaces.h"
#include "run/store/slack.h"

/* A TmSettleFn, for the world's index of points. */
bool tm_settle_unit(void *world, uint32_t place, TmXY *at, bool must);
/* The unit has looked at the ranges. It gets what is left of the outlook's clearance after the regions. */
void tm_grant_clearance(TmWorld *world, TmUnit *unit, const TmOutlook *outlook);
/* There is a new edge in the box, or a side has a new circle. These use the world's hits. */
void tm_revoke_clearance(TmWorld *world, TmBox box);
void tm_revoke_from_enemies(TmWorld *world, TmSide *side, const TmCircle *circle);

/* Whether this step is to be taken the plain way, with an exact point and a look at nothing but the step itself. Asking
 * for clearance costs as much as a few such, so one that has found little goes without for a while. */
static inline bool tm_steps_plainly(const TmWorld *world, TmUnit *unit) {
    if (unit->plain_steps == 0)
        return world->unindexed || tm_tracing(world);
    unit->plain_steps--;
    return true;
}

/* As an outlook's clearance: it is of no use to ask again soon. */
enum { TM_NO_CLEARANCE = INT32_MIN };

static inline bool tm_is_worth_it(const TmOutlook *outlook, TmReal clearance) {
    enum { STEPS_THAT_PAY = 4 };
    return clearance >= STEPS_THAT_PAY * outlook->step;
}

/* For a mover that may go any way. */
static inline TmOutlook tm_outlook(TmReal step) {
    enum { MOST_STEPS = 128 };
    return (TmOutlook){.clearance = MOST_STEPS * step, .step = step};
}

/* Whether a move of at most this length, from where the unit is, can't cross an edge. */
TM_INLINE bool tm_is_clear(const TmUnit *unit, TmXY to, TmReal length) {
    return tm_covers(unit->clearance, length) && tm_in_one_square(unit->fields[TM_UNIT_XY].xy, to, unit->square_bits);
}

/* For the indexes that hold no loose points. */
TM_INLINE void tm_move_exact_points(TmWorld *world, const TmUnit *unit, int64_t place, const TmXY *from) {
    const TmXY *to = &unit->fields[TM_UNIT_XY].xy;
    for (unsigned sides = unit->enemy_of; sides != 0; sides &= sides - 1)
        tm_points_move(world->sides[__builtin_ctz(sides)].enemies, (uint32_t)place, from, to);
    if (G_UNLIKELY(world->caches.spaced_count > 0))
        tm_group_spaces_move(world, place, from, to);
}

/* Most steps concern no edge and no watch. This takes such a step, of at most this length, or else returns false. */
TM_INLINE bool tm_step_quietly(TmWorld *world, TmUnit *unit, int64_t place, TmXY to, TmReal length) {
    if (G_UNLIKELY(!tm_is_clear(unit, to, length) || !tm_covers(unit->slack.way, length)))
        return false;
    unit->clearance = tm_grains_after(unit->clearance, length);
    unit->slack.way = tm_grains_after(unit->slack.way, length);
    TmXY from = unit->fields[TM_UNIT_XY].xy;
    unit->fields[TM_UNIT_XY].xy = to;
    if ((unit->enemy_of | world->caches.spaced_count) != 0)
        tm_move_exact_points(world, unit, place, &(TmXY){from.x, from.y});
    return true;
}

/* A unit in space has moved, by at most this length. Returns whether it may have crossed an edge. */
static inline bool tm_step_point(TmWorld *world, TmUnit *unit, int64_t place, const TmXY *from, TmReal length) {
    TmXY to = unit->fields[TM_UNIT_XY].xy;
    if (!tm_in_one_square(*from, to, unit->square_bits)) {
        unit->square_bits = (uint8_t)tm_points_move_loosely(world->points, (uint32_t)place, to);
        unit->clearance = 0;
    }
    bool is_clear = tm_covers(unit->clearance, length);
    unit->clearance = is_clear ? tm_grains_after(unit->clearance, length) : 0;
    tm_move_exact_points(world, unit, place, from);
    return !is_clear;
}
