/* The shapes of regions, into a save. A reload needs them to tell whom an edit has put inside or outside. */
#pragma once

#include "run/save/writer.h"

void tm_write_regions(TmWriter *writer);

/* One of the map's nameless regions raises events only while a filter names it. */
static inline bool tm_is_listened_to(const TmWorld *world, const TmRegion *region) {
    return tm_index_first(&world->index, tm_key_at(TM_FOR_REGION, region, 0)) != NULL;
}
