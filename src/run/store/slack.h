/* Slack: how far a unit can go before any watch that has read its position could give another answer.
 *
 * A watch that only compares a distance leaves as much slack as that distance is from its bound. Any other read leaves
 * none. Moves use the slack up, and only then are the watches marked. No map can tell, and no save holds it. */
#pragma once

#include "run/store/changes.h"

/* Slack and clearance count in grains of this many bits of a real. */
enum { TM_GRAIN_BITS = 7 };

#define TM_NO_SLACK ((TmSlack){0, 0, false})
#define TM_MOST_SLACK ((TmSlack){UINT16_MAX, UINT16_MAX, false})

void tm_invalidate_position(TmWorld *world, int64_t unit);
/* For a watch whose test has failed, or has been left out. */
void tm_take_slack_away(TmWorld *world, const TmSubscription *watch);

/* A length that isn't negative in grains, but no more than `most`. */
static inline uint16_t tm_grains(TmReal length, uint16_t most) {
    return (uint16_t)MIN(length >> TM_GRAIN_BITS, (TmReal)most);
}

/* Whether this many grains are enough to go so far. */
static inline bool tm_covers(uint16_t grains, TmReal length) {
    return length >> TM_GRAIN_BITS < grains;
}

/* What is then left of them. */
static inline uint16_t tm_grains_after(uint16_t grains, TmReal length) {
    return (uint16_t)(grains - (length >> TM_GRAIN_BITS) - 1);
}

/* How far one can go before a distance can have reached a bound. A distance is rounded. */
static inline TmReal tm_way_to_bound(TmReal distance, TmReal bound) {
    return MAX(ABS(distance - bound) - 2, 0);
}

/* Whether the watches must be marked, so that they look ahead at a walker's next step. */
static inline bool tm_needs_foresight(const TmUnit *unit, TmReal stride) {
    return !tm_covers(unit->slack.stride, stride) && !tm_covers(unit->slack.way, stride) &&
           tm_is_observed(unit, TM_UNIT_XY);
}

/* The unit's position has changed, by at most this distance. Returns whether the watches must be marked. */
static inline bool tm_use_slack(TmUnit *unit, TmReal length) {
    if (!tm_is_observed(unit, TM_UNIT_XY))
        unit->slack = TM_MOST_SLACK;
    else if (tm_covers(unit->slack.way, length))
        unit->slack.way = tm_grains_after(unit->slack.way, length);
    else
        return true;
    return false;
}
