/* Gives units their clearance, and takes it away. */
#include "run/store/clearance.h"

/* One that is asked twice in one place has stopped, or is in a crowd that is searched more often than it moves. */
bool tm_settle_unit(void *world, uint32_t place, TmXY *at, bool must) {
    TmUnit *unit = tm_unit(world, place);
    TmXY now = unit->fields[TM_UNIT_XY].xy;
    bool settles = must || (now.x == at->x && now.y == at->y);
    if (settles)
        unit->clearance = unit->square_bits = 0;
    *at = now;
    return settles;
}

/* It looks even if nothing listens, since a watch or a trace may begin to. */
static TmReal limit_by_regions(TmWorld *world, TmXY at, TmReal clearance) {
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_boxes_touching(world->regions, tm_box_around(at, clearance), hits);
    for (uint32_t i = 0; i < hits->count; i++) {
        const TmRegion *region = hits->at[i].owner;
        for (uint32_t k = 0; k < region->shape_count; k++) {
            TmReal gap = tm_shape_gap(&region->shapes[k], at);
            clearance = MIN(clearance, gap);
        }
    }
    return clearance;
}

void tm_grant_clearance(TmWorld *world, TmUnit *unit, const TmOutlook *outlook) {
    enum { PLAIN_STEPS = 32 };
    TmReal clearance = outlook->clearance;
    for (unsigned sides = unit->enemy_of; sides != 0; sides &= sides - 1)
        clearance = MIN(clearance, world->sides[__builtin_ctz(sides)].horizon);
    if (clearance <= outlook->step)
        clearance = MIN(clearance, 0);
    else if (!tm_boxes_are_empty(world->regions))
        clearance = limit_by_regions(world, unit->fields[TM_UNIT_XY].xy, clearance);
    unit->clearance = tm_grains(MAX(clearance, 0), UINT16_MAX);
    /* Asking pays for one that is soon past the edge, or whose wide range is soon renewed. */
    if (clearance == TM_NO_CLEARANCE ||
        (!tm_is_worth_it(outlook, clearance) && !outlook->is_straight && !unit->has_ranges))
        unit->plain_steps = PLAIN_STEPS;
}

static void revoke_from_hits(TmWorld *world) {
    for (uint32_t i = 0; i < world->hits.count; i++)
        tm_unit(world, world->hits.at[i].id)->clearance = 0;
}

void tm_revoke_clearance(TmWorld *world, TmBox box) {
    world->hits.count = 0;
    tm_points_loose_in(world->points, box, &world->hits);
    revoke_from_hits(world);
}

void tm_revoke_from_enemies(TmWorld *world, TmSide *side, const TmCircle *circle) {
    /* A look sees no farther than the least range. The horizon follows that by halves, as all must be told. */
    bool is_lowered = circle->range < side->horizon / 2;
    TmReal reach = is_lowered ? TM_RANGE_MAX : circle->range + side->horizon;
    side->horizon = is_lowered ? circle->range : side->horizon;
    world->hits.count = 0;
    tm_points_in_box(side->enemies, tm_box_around(circle->center, reach), &world->hits);
    revoke_from_hits(world);
}
