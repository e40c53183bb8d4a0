/* Makes, keeps up and drops the spatial indexes of groups. */
#include "run/store/group-spaces.h"

#include "run/store/budget.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/unit-table.h"

enum { SCANS_BEFORE_INDEXING = 8, IDLE_MOVES_PER_MEMBER = 2, BYTES_PER_PLACE = 32 };

const TmPoints *tm_group_space(TmWorld *world, TmList *group) {
    if (group == NULL || group->members == NULL || group->members->is_frozen || !tm_is_many(world, group->count))
        return NULL;
    TmCaches *caches = &world->caches;
    TmGroupExtras *extras = tm_group_extras(world, group);
    extras->moves = 0;
    /* An index has room for every place of the unit table, so scans must have cost about that much. */
    if (extras->points != NULL || ++extras->scans < SCANS_BEFORE_INDEXING + world->units.count / group->count ||
        caches->spaced_count == TM_MOST_GROUP_SPACES || world->stage <= TM_PLACING ||
        !tm_has_room_for_cache(world, (size_t)world->units.count * BYTES_PER_PLACE))
        return extras->points;
    if (caches->spaced == NULL)
        caches->spaced = tm_alloc(world, TM_MOST_GROUP_SPACES * sizeof(TmList *));
    caches->spaced[caches->spaced_count++] = group;
    extras->points = tm_points_new();
    tm_spend(world, (size_t)group->count * TM_WORK_OF_UNIT);
    for (uint32_t i = 0; i < group->count; i++)
        tm_group_space_note(world, group, tm_list_items(group)[i].i, true);
    return extras->points;
}

void tm_group_space_note(TmWorld *world, const TmList *group, int64_t unit, bool has_joined) {
    TmPoints *points = group->members->extras->points;
    const TmXY *at = tm_place_in_space(tm_unit(world, unit));
    if (points != NULL && at != NULL)
        tm_points_move(points, (uint32_t)unit, has_joined ? NULL : at, has_joined ? at : NULL);
}

void tm_group_spaces_move(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to) {
    /* A unit that is gone has left its groups already. */
    const TmMemberships *memberships = tm_is_alive(world, unit) ? tm_unit(world, unit)->memberships : NULL;
    for (uint32_t i = 0; memberships != NULL && i < memberships->count; i++) {
        const TmList *group = memberships->at[i].group;
        TmGroupExtras *extras = group->members->extras;
        if (extras == NULL || extras->points == NULL)
            continue;
        tm_points_move(extras->points, (uint32_t)unit, from, to);
        if (++extras->moves > (uint64_t)group->count * IDLE_MOVES_PER_MEMBER)
            tm_group_space_drop(world, group);
    }
}
