/* The sandbox's geometry. Products are compared and never added, where a sum could pass 63 bits. */
#include "sandbox/plane.h"

#include <math.h>
#include <string.h>

int64_t tm_grains(double number) {
    const double most = 4e14; /* so that the difference of any two results fits */
    return llround(CLAMP(number, -most, most) * TM_GRAINS);
}

double tm_grains_number(int64_t grains) {
    return (double)grains / TM_GRAINS;
}

TmSpot tm_spot(trigmap_point point) {
    TmArea plane = {{-TM_PLANE_EDGE, -TM_PLANE_EDGE}, {TM_PLANE_EDGE, TM_PLANE_EDGE}};
    return tm_area_nearest(plane, (TmSpot){tm_grains(point.x), tm_grains(point.y)});
}

trigmap_point tm_spot_point(TmSpot spot, double z) {
    return (trigmap_point){tm_grains_number(spot.x), tm_grains_number(spot.y), z};
}

int64_t tm_spot_gap_squared(TmSpot a, TmSpot b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

int64_t tm_spot_gap(TmSpot a, TmSpot b) {
    int64_t squared = tm_spot_gap_squared(a, b);
    /* Floating point only gives the first guess. */
    int64_t root = (int64_t)sqrt((double)squared);
    while (root * root > squared)
        root--;
    while (root * (root + 1) < squared)
        root++;
    return root;
}

bool tm_spot_within(TmSpot a, TmSpot b, int64_t reach) {
    reach = CLAMP(reach, 0, TM_PLANE_SPAN);
    return tm_spot_gap_squared(a, b) <= reach * reach;
}

static int64_t share(int64_t length, int64_t part, int64_t whole) {
    return (length * part + (length < 0 ? -whole : whole) / 2) / whole;
}

TmSpot tm_spot_along(TmSpot from, TmSpot to, int64_t part, int64_t whole) {
    if (part >= whole)
        return to;
    return (TmSpot){from.x + share(to.x - from.x, part, whole), from.y + share(to.y - from.y, part, whole)};
}

TmArea tm_area_between(TmSpot a, TmSpot b) {
    return tm_area_union((TmArea){a, a}, (TmArea){b, b});
}

TmArea tm_area_union(TmArea a, TmArea b) {
    return (TmArea){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)}, {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

TmArea tm_area_grown(TmArea area, int64_t by) {
    return (TmArea){{area.low.x - by, area.low.y - by}, {area.high.x + by, area.high.y + by}};
}

TmSpot tm_area_nearest(TmArea area, TmSpot to) {
    return (TmSpot){CLAMP(to.x, area.low.x, area.high.x), CLAMP(to.y, area.low.y, area.high.y)};
}

bool tm_area_holds(TmArea area, TmSpot spot) {
    return tm_areas_touch(area, (TmArea){spot, spot});
}

bool tm_areas_touch(TmArea a, TmArea b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static bool areas_overlap(TmArea a, TmArea b) {
    return tm_areas_touch(tm_area_grown(a, -1), b);
}

static void clear_patch(void *patch) {
    g_array_unref(((TmPatch *)patch)->corners);
}

GArray *tm_patches_new(void) {
    GArray *patches = g_array_new(false, false, sizeof(TmPatch));
    g_array_set_clear_func(patches, clear_patch);
    return patches;
}

void tm_patches_add(GArray *patches, const trigmap_region *region, bool blocks) {
    trigmap_shape shape;
    for (size_t i = 0; region && trigmap_region_shape(region, i, &shape); i++) {
        TmPatch patch = {.blocks = blocks,
                         .kind = shape.kind,
                         .bounds = tm_area_between(tm_spot(shape.low), tm_spot(shape.high)),
                         .corners = g_array_new(false, false, sizeof(TmSpot))};
        if (shape.kind == TRIGMAP_CIRCLE) {
            patch.center = tm_spot(shape.center);
            patch.radius = CLAMP(tm_grains(shape.radius), 0, TM_PLANE_SPAN);
        }
        trigmap_point point;
        for (size_t k = 0; shape.kind == TRIGMAP_POLYGON && trigmap_region_corner(region, i, k, &point); k++) {
            TmSpot corner = tm_spot(point);
            g_array_append_val(patch.corners, corner);
        }
        g_array_append_val(patches, patch);
    }
}

bool tm_patch_same_shape(const TmPatch *a, const TmPatch *b) {
    guint count = a->corners->len;
    return a->kind == b->kind && tm_spot_equal(a->bounds.low, b->bounds.low) &&
           tm_spot_equal(a->bounds.high, b->bounds.high) && tm_spot_equal(a->center, b->center) &&
           a->radius == b->radius && count == b->corners->len &&
           (count == 0 || memcmp(a->corners->data, b->corners->data, count * sizeof(TmSpot)) == 0);
}

/* 1 if the spot is left of the line from a to b, -1 if it is right of it, 0 if it is on it. */
static int side_of(TmSpot a, TmSpot b, TmSpot spot) {
    int64_t left = (b.x - a.x) * (spot.y - a.y);
    int64_t right = (b.y - a.y) * (spot.x - a.x);
    return (left > right) - (left < right);
}

static bool edge_crosses(TmSpot a, TmSpot b, TmArea area) {
    if (!areas_overlap(area, tm_area_between(a, b)))
        return false;
    const TmSpot corners[] = {area.low, area.high, {area.low.x, area.high.y}, {area.high.x, area.low.y}};
    bool left = false;
    bool right = false;
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        int side = side_of(a, b, corners[i]);
        left |= side > 0;
        right |= side < 0;
    }
    return left && right;
}

/* Unless an edge crosses the area, the polygon holds all of it or none, so its middle decides. */
static bool polygon_overlaps(const GArray *corners, TmArea area) {
    TmSpot middle = tm_spot_along(area.low, area.high, 1, 2);
    bool inside = false;
    for (guint i = 0; i < corners->len; i++) {
        TmSpot a = g_array_index(corners, TmSpot, i);
        TmSpot b = g_array_index(corners, TmSpot, (i + 1) % corners->len);
        if (edge_crosses(a, b, area))
            return true;
        if ((a.y > middle.y) != (b.y > middle.y) && (side_of(a, b, middle) > 0) == (b.y > a.y))
            inside = !inside;
    }
    return inside;
}

bool tm_patch_overlaps(const TmPatch *patch, TmArea area) {
    if (!areas_overlap(area, patch->bounds))
        return false;
    if (patch->kind == TRIGMAP_CIRCLE)
        return tm_spot_gap_squared(tm_area_nearest(area, patch->center), patch->center) < patch->radius * patch->radius;
    return patch->kind == TRIGMAP_RECT || polygon_overlaps(patch->corners, area);
}
