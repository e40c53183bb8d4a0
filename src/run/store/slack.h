/* Slack: how far a unit can go before any watch that has read its position could give another answer.
 *
 * A watch that only compares a distance leaves as much slack as that distance is from its bound. Any other read leaves
 * none. Moves use the slack up, and only then are the watches marked. No map can tell, and no save holds it. */
#pragma once

#include "run/store/changes.h"

/* Slack and clearance count in grains of this many bits of a real. */
enum { TM_GRAIN_BITS = 7 };

#define TM_NO_SLACK ((TmSlack){0, 0})
#define TM_MOST_SLACK ((TmSlack){UINT16_MAX, UINT16_MAX})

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

/* Marks the watches if a walker's next step calls for a look ahead. */
static inline void tm_check_slack(TmWorld *world, const TmUnit *unit, int64_t place, TmReal stride) {
    if (!tm_covers(unit->slack.stride, stride) && !tm_covers(unit->slack.way, stride) &&
        tm_is_observed(unit, TM_UNIT_XY))
        tm_invalidate_position(world, place);
}

/* The unit's position has changed, by at most this distance. */
static inline void tm_use_slack(TmWorld *world, TmUnit *unit, int64_t place, TmReal length) {
    if (G_LIKELY(tm_covers(unit->slack.way, length)))
        unit->slack.way = tm_grains_after(unit->slack.way, length);
    else if (tm_is_observed(unit, TM_UNIT_XY))
        tm_invalidate_position(world, place);
}
