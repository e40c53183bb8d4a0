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
    enum { STEPS_THAT_PAY = 4 };
    TmReal clearance = outlook->clearance;
    if (clearance > outlook->step && !tm_boxes_are_empty(world->regions))
        clearance = limit_by_regions(world, unit->fields[TM_UNIT_XY].xy, clearance);
    unit->clearance = tm_grains(MAX(clearance, 0), UINT16_MAX);
    /* One that keeps its heading is soon past the edge. */
    if (clearance < STEPS_THAT_PAY * outlook->step && !outlook->is_straight)
        tm_give_up_clearance(unit);
}

void tm_revoke_clearance(TmWorld *world, TmBox box, uint32_t side) {
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_points_loose_in(world->points, box, hits);
    for (uint32_t i = 0; i < hits->count; i++) {
        TmUnit *unit = tm_unit(world, hits->at[i].id);
        if (side == 0 || (unit->enemy_of >> (side - 1) & 1U) != 0)
            unit->clearance = 0;
    }
}
