/* Gives units their clearance, and takes it away. */
#include "run/store/clearance.h"

TmXY tm_settle_unit(void *world, uint32_t place) {
    TmUnit *unit = tm_unit(world, place);
    unit->square_bits = 0;
    unit->clearance = 0;
    return unit->fields[TM_UNIT_XY].xy;
}

/* It looks at the regions even if nothing listens, since a watch or a trace may begin to. */
void tm_grant_clearance(TmWorld *world, TmUnit *unit, const TmOutlook *outlook) {
    TmReal clearance = outlook->clearance;
    if (clearance <= outlook->step)
        return;
    TmXY at = unit->fields[TM_UNIT_XY].xy;
    TmHits *hits = &world->hits;
    hits->count = 0;
    if (!tm_boxes_are_empty(world->regions))
        tm_boxes_touching(world->regions, tm_box_around(at, clearance), hits);
    for (uint32_t i = 0; i < hits->count && clearance > outlook->step; i++) {
        const TmRegion *region = hits->at[i].owner;
        for (uint32_t k = 0; k < region->shape_count; k++) {
            TmReal gap = tm_shape_gap(&region->shapes[k], at);
            clearance = MIN(clearance, gap);
        }
    }
    unit->clearance = tm_grains(clearance, UINT16_MAX);
}
