/* Regions: unions of shapes, for the engine and for the host. */
#include "base/value.h"

/* A shape that fills a hundredth of its box is missed this often about once in 30,000 calls. */
enum { MOST_DRAWS = 1024 };

TmRegion *tm_region_constant(TmArena *arena, const TmShape *shapes, uint32_t count) {
    TmRegion *region = TM_NEW(arena, TmRegion);
    region->object.kind = TM_OBJECT_REGION;
    region->shapes = shapes;
    region->shape_count = count;
    for (uint32_t i = 0; i < count; i++)
        region->box = i == 0 ? shapes[i].box : tm_box_union(region->box, shapes[i].box);
    return region;
}

static bool any_contains(const TmShape *shapes, uint32_t count, TmXY at) {
    for (uint32_t i = 0; i < count; i++)
        if (tm_shape_contains(&shapes[i], at))
            return true;
    return false;
}

bool tm_region_contains(const TmRegion *region, TmXY at) {
    return tm_box_contains(region->box, at) && any_contains(region->shapes, region->shape_count, at);
}

bool tm_region_meets(const TmRegion *region, TmXY from, TmXY to) {
    for (uint32_t i = 0; i < region->shape_count; i++)
        if (tm_shape_meets(&region->shapes[i], from, to))
            return true;
    return false;
}

TmXY tm_region_center(const TmRegion *region) {
    /* The edge of the plane may have cut a circle's box. */
    bool is_circle = region->shape_count == 1 && region->shapes[0].kind == TM_CIRCLE;
    return is_circle ? region->shapes[0].center : tm_box_middle(region->box);
}

/* The number of places in a shape's box, divided by 2^shift and rounded up. */
static uint64_t weight(const TmShape *shape, unsigned shift) {
    TmBox box = shape->box;
    uint64_t places = (uint64_t)((int64_t)box.high.x - box.low.x + 1) * (uint64_t)((int64_t)box.high.y - box.low.y + 1);
    return ((places - 1) >> shift) + 1;
}

/* Finds the least shift at which the weights can be added up. */
static int64_t total_weight(const TmRegion *region, unsigned *shift) {
    for (*shift = 0;; ++*shift) {
        uint64_t total = 0;
        for (uint32_t i = 0; i < region->shape_count && total <= INT64_MAX; i++)
            total += weight(&region->shapes[i], *shift);
        if (total <= INT64_MAX)
            return (int64_t)total;
    }
}

static uint32_t draw_shape(const TmRegion *region, int64_t total, unsigned shift, TmRandom *random) {
    uint64_t drawn = region->shape_count > 1 ? (uint64_t)tm_random_between(random, 0, total - 1) : 0;
    uint32_t index = 0;
    while (drawn >= weight(&region->shapes[index], shift))
        drawn -= weight(&region->shapes[index++], shift);
    return index;
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b == 0 ? a : common_divisor(b, a % b);
}

/* For a polygon that is too thin to hit, and so hardly more than its edges: a place that is exactly on one. */
static TmXY draw_on_edge(const TmShape *polygon, TmRandom *random) {
    int64_t index = tm_random_between(random, 0, polygon->corner_count - 1);
    TmXY from = polygon->corners[index];
    TmXY to = polygon->corners[(index + 1) % polygon->corner_count];
    int64_t x = (int64_t)to.x - from.x;
    int64_t y = (int64_t)to.y - from.y;
    int64_t steps = common_divisor(ABS(x), ABS(y));
    if (steps == 0)
        return from;
    int64_t step = tm_random_between(random, 0, steps);
    return (TmXY){(int32_t)(from.x + x / steps * step), (int32_t)(from.y + y / steps * step)};
}

/* The order of the draws is part of the language, like the sequence itself. */
TmXY tm_region_random_point(const TmRegion *region, TmRandom *random) {
    if (region->shape_count == 0)
        return region->box.low;
    unsigned shift = 0;
    int64_t total = total_weight(region, &shift);
    const TmShape *shape = NULL;
    TmXY inside = {0};
    bool found = false;
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        uint32_t index = draw_shape(region, total, shift, random);
        shape = &region->shapes[index];
        TmXY at;
        at.x = (int32_t)tm_random_between(random, shape->box.low.x, shape->box.high.x);
        at.y = (int32_t)tm_random_between(random, shape->box.low.y, shape->box.high.y);
        if (tm_shape_contains(shape, at)) {
            /* Ground that several shapes share counts for the first of them alone. */
            if (!any_contains(region->shapes, index, at))
                return at;
            inside = at;
            found = true;
        }
    }
    if (found)
        return inside;
    return shape->corner_count > 0 ? draw_on_edge(shape, random) : tm_box_middle(shape->box);
}

static trigmap_point to_host(TmXY at) {
    return tm_point_to_host((TmSlot[TM_POINT_WIDTH]){{.xy = at}, {.i = 0}});
}

trigmap_id trigmap_region_id(const trigmap_region *region) {
    return region != NULL ? region->id : 0;
}

bool trigmap_region_contains(const trigmap_region *region, trigmap_point point) {
    TmSlot at[TM_POINT_WIDTH];
    point.z = 0;
    return region != NULL && tm_point_from_host(point, at) && tm_region_contains(region, at[0].xy);
}

bool trigmap_region_shape(const trigmap_region *region, size_t index, trigmap_shape *shape) {
    static const trigmap_shape_kind kinds[] = {
        [TM_CIRCLE] = TRIGMAP_CIRCLE, [TM_RECT] = TRIGMAP_RECT, [TM_POLYGON] = TRIGMAP_POLYGON};
    if (region == NULL || shape == NULL || index >= region->shape_count)
        return false;
    const TmShape *own = &region->shapes[index];
    *shape = (trigmap_shape){
        .kind = kinds[own->kind],
        .center = to_host(own->center),
        .radius = tm_real_to_double(own->radius),
        .low = to_host(own->box.low),
        .high = to_host(own->box.high),
        .corner_count = own->corner_count,
    };
    return true;
}

bool trigmap_region_corner(const trigmap_region *region, size_t shape, size_t index, trigmap_point *corner) {
    if (region == NULL || corner == NULL || shape >= region->shape_count || index >= region->shapes[shape].corner_count)
        return false;
    *corner = to_host(region->shapes[shape].corners[index]);
    return true;
}
