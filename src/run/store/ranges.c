/* Enters circles in the indexes, and widens and narrows them. */
#include "run/store/ranges.h"

#include "run/store/clearance.h"

static TmCircles *circles_of(const TmWorld *world, const TmSubscription *sub) {
    return sub->side != 0 ? world->sides[sub->side - 1].ranges : world->circles;
}

static void revoke_clearance(TmWorld *world, const TmSubscription *sub) {
    if (sub->side != 0)
        tm_revoke_from_enemies(world, &world->sides[sub->side - 1], &sub->circle);
    else
        tm_revoke_clearance(world, tm_box_around(sub->circle.center, sub->circle.range));
}

void tm_add_range(TmWorld *world, TmSubscription *sub) {
    tm_circles_add(circles_of(world, sub), &sub->circle);
    world->circle_count += sub->side == 0;
    revoke_clearance(world, sub);
}

void tm_move_range(TmWorld *world, TmSubscription *sub, TmXY to) {
    tm_circles_move(circles_of(world, sub), &sub->circle, to);
    revoke_clearance(world, sub);
}

void tm_remove_range(TmWorld *world, TmSubscription *sub) {
    tm_circles_remove(circles_of(world, sub), &sub->circle);
    world->circle_count -= sub->side == 0;
    sub->circle.range = tm_range_of(sub);
    sub->is_wide = false;
}

bool tm_widen_range(TmWorld *world, TmSubscription *sub, TmXY at) {
    TmReal range = tm_range_of(sub);
    if (sub->side == 0 || 2 * range > TM_RANGE_MAX)
        return false;
    TmSide *side = &world->sides[sub->side - 1];
    world->hits.count = 0;
    tm_points_crossed(side->enemies, NULL, &at, 2 * range, &world->hits);
    if (world->hits.count > 0)
        return false;
    if (sub->is_wide) {
        tm_move_range(world, sub, at);
        return true;
    }
    side->least_widened = side->least_widened > 0 ? MIN(side->least_widened, range) : range;
    tm_remove_range(world, sub);
    sub->circle = (TmCircle){.center = at, .range = (uint32_t)(2 * range)};
    sub->is_wide = true;
    tm_add_range(world, sub);
    return true;
}

/* The new edge lies inside the old one, where no enemy's clearance reaches. */
void tm_narrow_range(TmWorld *world, TmSubscription *sub, TmXY at) {
    tm_remove_range(world, sub);
    sub->circle.center = at;
    tm_circles_add(circles_of(world, sub), &sub->circle);
    tm_unit(world, tm_approach_center(sub))->clearance = 0;
}

void tm_narrow_ranges_around(TmWorld *world, TmXY at) {
    TmHits *hits = &world->hits;
    hits->count = 0;
    for (uint32_t i = 0; i < world->side_count; i++)
        if (world->sides[i].least_widened > 0)
            tm_circles_crossed(world->sides[i].ranges, NULL, &at, hits);
    for (uint32_t i = 0; i < hits->count; i++) {
        TmSubscription *sub = hits->at[i].owner;
        if (sub->is_wide)
            tm_narrow_range(world, sub, tm_unit(world, tm_approach_center(sub))->fields[TM_UNIT_XY].xy);
    }
}
