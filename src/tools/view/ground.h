/* Writes what lies on the map for the page: terrain, regions, points, paths and placed units. */
#pragma once

#include "tools/view/view.h"

json_t *tm_ground_json(const TmView *view);
/* The region may be NULL. */
json_t *tm_shapes_json(const trigmap_region *region);
