/* The sandbox's geometry, in whole ten-thousandths, so that every machine walks the same way. */
#pragma once

#include <glib.h>

#include "trigmap.h"

#define TM_GRAINS INT64_C(10000) /* in a length of 1 */
#define TM_PLANE_EDGE (100000 * TM_GRAINS)
/* No two spots are this far apart, and its square fits in 63 bits. */
#define TM_PLANE_SPAN (3 * TM_PLANE_EDGE)

/* A place in grains, within +-TM_PLANE_EDGE; or the column and row of a cell. */
typedef struct TmSpot {
    int64_t x, y;
} TmSpot;

/* A rectangle, its edges included. */
typedef struct TmArea {
    TmSpot low, high;
} TmArea;

/* One shape that blocks or clears ground. */
typedef struct TmPatch {
    bool blocks;
    trigmap_shape_kind kind;
    TmArea bounds;
    TmSpot center;
    int64_t radius;
    GArray *corners; /* of TmSpot; empty unless it is a polygon */
} TmPatch;

static inline bool tm_spot_equal(TmSpot a, TmSpot b) {
    return a.x == b.x && a.y == b.y;
}

static inline int64_t tm_floor_divide(int64_t number, int64_t positive) {
    return number / positive - (number % positive < 0);
}

int64_t tm_grains(double number);
double tm_grains_number(int64_t grains);
TmSpot tm_spot(trigmap_point point);
trigmap_point tm_spot_point(TmSpot spot, double z);

int64_t tm_spot_gap_squared(TmSpot a, TmSpot b);
/* The distance, to the nearest grain. */
int64_t tm_spot_gap(TmSpot a, TmSpot b);
bool tm_spot_within(TmSpot a, TmSpot b, int64_t reach);
/* The spot that lies `part` of `whole` along a line. */
TmSpot tm_spot_along(TmSpot from, TmSpot to, int64_t part, int64_t whole);

TmArea tm_area_between(TmSpot a, TmSpot b);
TmArea tm_area_union(TmArea a, TmArea b);
TmArea tm_area_grown(TmArea area, int64_t by);
TmSpot tm_area_nearest(TmArea area, TmSpot to);
bool tm_area_holds(TmArea area, TmSpot spot);
bool tm_areas_touch(TmArea a, TmArea b);

/* Appends a region's shapes to an array from tm_patches_new(). */
void tm_patches_add(GArray *patches, const trigmap_region *region, bool blocks);
GArray *tm_patches_new(void);
bool tm_patch_same_shape(const TmPatch *a, const TmPatch *b);
/* Whether the patch reaches into the area. Touching its edge isn't enough. */
bool tm_patch_overlaps(const TmPatch *patch, TmArea area);
