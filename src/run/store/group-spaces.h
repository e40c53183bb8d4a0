/* Spatial indexes of single groups. A large group gets one when it is searched for its nearest member again and again,
 * and loses it when its members move far more often than it is searched. */
#pragma once

#include "run/store/sides.h"

/* The index of a list's units, or NULL if the caller must look at each. */
const TmPoints *tm_group_space(TmWorld *world, TmList *group);
/* A unit has joined or left a group that has extras. */
void tm_group_space_note(TmWorld *world, const TmList *group, int64_t unit, bool has_joined);
/* Like tm_points_move(), for all the unit's groups. */
void tm_group_spaces_move(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to);

/* The same in all the indexes of points. */
TM_INLINE void tm_move_point(TmWorld *world, int64_t place, const TmXY *from, const TmXY *to) {
    tm_move_in_space(world, place, from, to);
    if (G_UNLIKELY(world->caches.spaced_count > 0))
        tm_group_spaces_move(world, place, from, to);
}
