/* Slack: how far a unit can go before any watch that has read its position could give another answer.
 *
 * A watch that only compares a distance leaves as much slack as that distance is from its bound. Any other read leaves
 * none. Moves use the slack up, and only then are the watches marked. No map can tell, and no save holds it. */
#pragma once

#include "run/store/changes.h"

/* A unit's `slack` counts in grains of this many bits of a real. */
enum { TM_SLACK_BITS = 7, TM_MOST_SLACK = UINT16_MAX };

void tm_invalidate_position(TmWorld *world, int64_t unit);
/* For a watch whose test has failed, or has been left out. */
void tm_take_slack_away(TmWorld *world, const TmSubscription *watch);

/* Whether this much slack, once it is kept in grains, is enough to go so far. */
static inline bool tm_covers(TmReal slack, TmReal length) {
    return length >> TM_SLACK_BITS < slack >> TM_SLACK_BITS;
}

static inline void tm_limit_slack(TmWorld *world, int64_t place, TmReal slack) {
    TmUnit *unit = tm_unit(world, place);
    unit->slack = (uint16_t)MIN(slack >> TM_SLACK_BITS, (TmReal)unit->slack);
}

/* Marks the watches if the unit may go past its slack by going this far. Returns whether the slack is enough. */
static inline bool tm_check_slack(TmWorld *world, int64_t place, TmReal length) {
    const TmUnit *unit = tm_unit(world, place);
    if (length >> TM_SLACK_BITS < unit->slack)
        return true;
    if (tm_is_observed(unit, TM_UNIT_XY))
        tm_invalidate_position(world, place);
    return false;
}

/* The unit's position has changed, by at most this distance. */
static inline void tm_use_slack(TmWorld *world, int64_t place, TmReal length) {
    if (tm_check_slack(world, place, length))
        tm_unit(world, place)->slack -= (uint16_t)((length >> TM_SLACK_BITS) + 1);
}
