/* Exact flat geometry in fixed point: places, boxes and shapes. An edge is inside. */
#pragma once

#include "base/fixed.h"

#define TM_COORDINATE_MAX (100000 * TM_ONE)
/* No two places are this far apart, so a longer range or radius may be cut to it. Its square fits in 63 bits. */
#define TM_RANGE_MAX (300000 * TM_ONE)

/* Reals within +-TM_COORDINATE_MAX. */
typedef struct TmXY {
    int32_t x, y;
} TmXY;

typedef struct TmBox {
    TmXY low, high;
} TmBox;

typedef enum TmShapeKind { TM_CIRCLE, TM_RECT, TM_POLYGON } TmShapeKind;

typedef struct TmShape {
    TmShapeKind kind;
    uint32_t corner_count;
    TmBox box; /* round the shape, cut to the plane */
    TmXY center;
    TmReal radius;
    const TmXY *corners; /* borrowed; inside is decided by the even-odd rule */
} TmShape;

static inline bool tm_is_coordinate(TmReal value) {
    return value >= -TM_COORDINATE_MAX && value <= TM_COORDINATE_MAX;
}

static inline int64_t tm_distance_squared(TmXY a, TmXY b) {
    int64_t x = (int64_t)a.x - b.x;
    int64_t y = (int64_t)a.y - b.y;
    return x * x + y * y;
}

/* The range lies within 0 and TM_RANGE_MAX. */
static inline bool tm_within(TmXY a, TmXY b, TmReal range) {
    return tm_distance_squared(a, b) <= range * range;
}

static inline bool tm_box_contains(TmBox box, TmXY at) {
    return at.x >= box.low.x && at.x <= box.high.x && at.y >= box.low.y && at.y <= box.high.y;
}

static inline bool tm_box_touches(TmBox a, TmBox b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline TmReal tm_distance(TmXY a, TmXY b) {
    return tm_root(tm_distance_squared(a, b));
}

/* At least their distance, and at most a fortieth more. */
static inline TmReal tm_distance_bound(TmXY a, TmXY b) {
    TmReal x = ABS((TmReal)a.x - b.x);
    TmReal y = ABS((TmReal)a.y - b.y);
    TmReal most = MAX(x, y);
    TmReal least = MIN(x, y);
    return (MAX(256 * most + 51 * least, 218 * most + 145 * least) >> 8) + 1;
}

TmBox tm_box_around(TmXY center, TmReal range);
TmBox tm_box_union(TmBox a, TmBox b);
TmBox tm_box_widened(TmBox box, TmReal margin);
/* The box with two opposite corners, in any order. */
TmBox tm_box_between(TmXY a, TmXY b);
TmXY tm_box_middle(TmBox box);

TmShape tm_circle(TmXY center, TmReal radius);
TmShape tm_rect(TmXY low, TmXY high);
TmShape tm_polygon(const TmXY *corners, uint32_t count);

bool tm_shape_contains(const TmShape *shape, TmXY at);
/* Whether any point of the straight line is in the shape. */
bool tm_shape_meets(const TmShape *shape, TmXY from, TmXY to);
/* At most the distance from a place to the shape's edge, inside it or out. */
TmReal tm_shape_gap(const TmShape *shape, TmXY at);
