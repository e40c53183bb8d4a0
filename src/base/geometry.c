/* Exact flat geometry. Coordinates differ by at most 2 * 10^9, so a sum of two products of differences fits 63 bits. */
#include "base/geometry.h"

#include "base/wide.h"

static int32_t cut_to_plane(TmReal value) {
    return (int32_t)CLAMP(value, -TM_COORDINATE_MAX, TM_COORDINATE_MAX);
}

TmBox tm_box_around(TmXY center, TmReal range) {
    range = CLAMP(range, 0, TM_RANGE_MAX);
    return (TmBox){{cut_to_plane(center.x - range), cut_to_plane(center.y - range)},
                   {cut_to_plane(center.x + range), cut_to_plane(center.y + range)}};
}

TmBox tm_box_union(TmBox a, TmBox b) {
    return (TmBox){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)}, {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

TmBox tm_box_widened(TmBox box, TmReal margin) {
    return (TmBox){tm_box_around(box.low, margin).low, tm_box_around(box.high, margin).high};
}

TmBox tm_box_between(TmXY a, TmXY b) {
    return tm_box_union((TmBox){a, a}, (TmBox){b, b});
}

static int32_t halfway(int64_t a, int64_t b) {
    return (int32_t)((a + b) / 2 + (a + b) % 2);
}

TmXY tm_box_middle(TmBox box) {
    return (TmXY){halfway(box.low.x, box.high.x), halfway(box.low.y, box.high.y)};
}

TmShape tm_circle(TmXY center, TmReal radius) {
    return (TmShape){.kind = TM_CIRCLE, .box = tm_box_around(center, radius), .center = center, .radius = radius};
}

TmShape tm_rect(TmXY low, TmXY high) {
    return (TmShape){.kind = TM_RECT, .box = tm_box_between(low, high)};
}

TmShape tm_polygon(const TmXY *corners, uint32_t count) {
    TmShape shape = {.kind = TM_POLYGON, .corners = corners, .corner_count = count};
    for (uint32_t i = 0; i < count; i++) {
        TmBox corner = {corners[i], corners[i]};
        shape.box = i == 0 ? corner : tm_box_union(shape.box, corner);
    }
    return shape;
}

/* Positive if `at` lies to the left of the line, and 0 on it. */
static int64_t cross(TmXY from, TmXY to, TmXY at) {
    return ((int64_t)to.x - from.x) * ((int64_t)at.y - from.y) - ((int64_t)to.y - from.y) * ((int64_t)at.x - from.x);
}

/* Whether a and b lie strictly on the same side of the line. */
static bool on_one_side(TmXY from, TmXY to, TmXY a, TmXY b) {
    int64_t first = cross(from, to, a);
    int64_t second = cross(from, to, b);
    return (first > 0 && second > 0) || (first < 0 && second < 0);
}

static TmXY next_corner(const TmShape *polygon, uint32_t index) {
    return polygon->corners[index + 1 < polygon->corner_count ? index + 1 : 0];
}

static bool polygon_contains(const TmShape *polygon, TmXY at) {
    bool inside = false;
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        TmXY a = polygon->corners[i];
        TmXY b = next_corner(polygon, i);
        int64_t side = cross(a, b, at);
        if (side == 0 && tm_box_contains(tm_box_between(a, b), at))
            return true;
        if ((a.y > at.y) != (b.y > at.y) && (side > 0) == (b.y > a.y))
            inside = !inside;
    }
    return inside;
}

static TmReal reach(const TmShape *circle) {
    return CLAMP(circle->radius, 0, TM_RANGE_MAX);
}

bool tm_shape_contains(const TmShape *shape, TmXY at) {
    if (!tm_box_contains(shape->box, at))
        return false;
    if (shape->kind == TM_CIRCLE)
        return tm_within(shape->center, at, reach(shape));
    return shape->kind == TM_RECT || polygon_contains(shape, at);
}

static bool circle_meets(const TmShape *circle, TmXY from, TmXY to) {
    TmXY center = circle->center;
    int64_t length_squared = tm_distance_squared(from, to);
    int64_t along = ((int64_t)to.x - from.x) * ((int64_t)center.x - from.x) +
                    ((int64_t)to.y - from.y) * ((int64_t)center.y - from.y);
    if (along <= 0 || along >= length_squared)
        return tm_within(center, along <= 0 ? from : to, reach(circle));
    uint64_t area = tm_magnitude(cross(from, to, center));
    TmWide most = tm_wide_product((uint64_t)(reach(circle) * reach(circle)), (uint64_t)length_squared);
    return !tm_wide_less(most, tm_wide_product(area, area));
}

/* Given that the boxes touch, the line misses only if it leaves both diagonals on one side. */
static bool rect_meets(TmBox rect, TmXY from, TmXY to) {
    return !on_one_side(from, to, rect.low, rect.high) ||
           !on_one_side(from, to, (TmXY){rect.low.x, rect.high.y}, (TmXY){rect.high.x, rect.low.y});
}

static bool polygon_meets(const TmShape *polygon, TmXY from, TmXY to) {
    TmBox way = tm_box_between(from, to);
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        TmXY a = polygon->corners[i];
        TmXY b = next_corner(polygon, i);
        if (tm_box_touches(way, tm_box_between(a, b)) && !on_one_side(from, to, a, b) && !on_one_side(a, b, from, to))
            return true;
    }
    return tm_shape_contains(polygon, from);
}

bool tm_shape_meets(const TmShape *shape, TmXY from, TmXY to) {
    if (!tm_box_touches(shape->box, tm_box_between(from, to)))
        return false;
    if (shape->kind == TM_CIRCLE)
        return circle_meets(shape, from, to);
    return shape->kind == TM_RECT ? rect_meets(shape->box, from, to) : polygon_meets(shape, from, to);
}

/* Along the axis on which it is farthest out. Inside, it is negative. */
static TmReal gap_to_box(TmBox box, TmXY at) {
    return MAX(MAX((TmReal)box.low.x - at.x, (TmReal)at.x - box.high.x),
               MAX((TmReal)box.low.y - at.y, (TmReal)at.y - box.high.y));
}

static TmReal gap_to_polygon(const TmShape *polygon, TmXY at) {
    TmReal least = TM_RANGE_MAX;
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        TmXY a = polygon->corners[i];
        TmXY b = next_corner(polygon, i);
        TmReal to_box = gap_to_box(tm_box_between(a, b), at);
        if (to_box < least) {
            TmReal to_line = (TmReal)tm_magnitude(cross(a, b, at)) / tm_distance_bound(a, b);
            least = MIN(least, MAX(to_box, to_line));
        }
    }
    return least;
}

TmReal tm_shape_gap(const TmShape *shape, TmXY at) {
    if (shape->kind == TM_POLYGON)
        return gap_to_polygon(shape, at);
    TmReal gap = shape->kind == TM_RECT ? gap_to_box(shape->box, at) : tm_distance(shape->center, at) - reach(shape);
    return MAX(ABS(gap) - 1, 0);
}
