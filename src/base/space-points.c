/* The index of points: a quadtree, so that it suits any scale and any crowd. Each id knows its leaf, so a step within
 * a leaf never walks the tree. */
#include "base/space-parts.h"

#include <string.h>

/* The gap between the two keeps a point that goes to and fro from splitting and merging a node each time. */
enum { SPLIT_ABOVE = 48, MERGE_AT = 24, QUARTERS = 4, ROOT = 0 };

/* In a point's id. */
#define LOOSE (UINT32_C(1) << 31U)

typedef struct Point {
    TmXY at;
    uint32_t id;
} Point;

typedef struct Quadrant {
    union {
        Point *points;     /* of a leaf */
        uint32_t children; /* of a branch: the first of four nodes in a row */
    };
    TmXY low;
    uint32_t count; /* at any depth */
    uint32_t capacity;
    uint32_t parent; /* in the first of four unused nodes, the next such */
    uint8_t bits;    /* its side is 2^bits */
    bool is_branch;
    bool has_loose; /* or has had, since it was last settled */
} Quadrant;

typedef struct Home {
    uint32_t leaf, place;
} Home;

struct TmPoints {
    Quadrant *nodes;
    Home *homes; /* by id */
    uint32_t node_count, node_capacity, home_capacity;
    uint32_t unused; /* the first of four nodes, or ROOT */
    size_t leaf_bytes;
    TmSettleFn settle;
    void *context;
};

TmPoints *tm_points_new(void) {
    TmPoints *points = g_new0(TmPoints, 1);
    points->nodes = g_new(Quadrant, 1);
    points->nodes[ROOT] = (Quadrant){.low = {TM_PLANE_START, TM_PLANE_START}, .bits = TM_PLANE_BITS};
    points->node_count = points->node_capacity = 1;
    return points;
}

void tm_points_free(TmPoints *points) {
    if (points == NULL)
        return;
    for (uint32_t i = 0; i < points->node_count; i++)
        if (!points->nodes[i].is_branch)
            g_free(points->nodes[i].points);
    g_free(points->nodes);
    g_free(points->homes);
    g_free(points);
}

size_t tm_points_bytes(const TmPoints *points) {
    return sizeof *points + points->node_capacity * sizeof(Quadrant) + points->home_capacity * sizeof(Home) +
           points->leaf_bytes;
}

static bool covers(const Quadrant *node, TmXY at) {
    return (((uint32_t)at.x - (uint32_t)node->low.x) | ((uint32_t)at.y - (uint32_t)node->low.y)) >> node->bits == 0;
}

static TmBox box_of(const Quadrant *node) {
    int32_t last = (int32_t)((UINT32_C(1) << node->bits) - 1);
    return (TmBox){node->low, {node->low.x + last, node->low.y + last}};
}

/* Of the quarter that covers a place or is nearest to it. Bit 0 is the side in x, and bit 1 the side in y. */
static uint32_t quarter_for(const Quadrant *branch, TmXY at) {
    int32_t half = (int32_t)(UINT32_C(1) << (branch->bits - 1U));
    return (uint32_t)(at.x >= branch->low.x + half) | (uint32_t)(at.y >= branch->low.y + half) << 1U;
}

static void resize_leaf(TmPoints *points, Quadrant *leaf, uint32_t capacity) {
    points->leaf_bytes += capacity * sizeof(Point) - leaf->capacity * sizeof(Point);
    leaf->points = g_renew(Point, leaf->points, capacity);
    leaf->capacity = capacity;
}

static void add_to_leaf(TmPoints *points, uint32_t index, Point point) {
    Quadrant *leaf = &points->nodes[index];
    if (leaf->count == leaf->capacity)
        resize_leaf(points, leaf, leaf->capacity + leaf->capacity / 4 + 4);
    points->homes[point.id] = (Home){index, leaf->count};
    leaf->points[leaf->count++] = point;
}

static void remove_from_leaf(TmPoints *points, Home home) {
    Quadrant *leaf = &points->nodes[home.leaf];
    Point last = leaf->points[--leaf->count];
    leaf->points[home.place] = last;
    points->homes[last.id & ~LOOSE].place = home.place;
    if (leaf->capacity > leaf->count * 2 + 8)
        resize_leaf(points, leaf, leaf->count + leaf->count / 4 + 4);
}

static void settle_points(const TmPoints *points, Quadrant *leaf, bool must) {
    leaf->has_loose = false;
    for (uint32_t i = 0; i < leaf->count; i++) {
        Point *point = &leaf->points[i];
        if ((point->id & LOOSE) == 0)
            continue;
        if (points->settle(points->context, point->id & ~LOOSE, &point->at, must))
            point->id &= ~LOOSE;
        else
            leaf->has_loose = true;
    }
}

static inline void settle_leaf(const TmPoints *points, const Quadrant *leaf) {
    if (leaf->has_loose)
        settle_points(points, &points->nodes[leaf - points->nodes], false);
}

static uint32_t take_quarters(TmPoints *points) {
    uint32_t first = points->unused;
    if (first != ROOT) {
        points->unused = points->nodes[first].parent;
        return first;
    }
    if (points->node_count + QUARTERS > points->node_capacity) {
        points->node_capacity += points->node_capacity / 2 + QUARTERS;
        points->nodes = g_renew(Quadrant, points->nodes, points->node_capacity);
    }
    points->node_count += QUARTERS;
    return points->node_count - QUARTERS;
}

static void split(TmPoints *points, uint32_t index) {
    uint32_t children = take_quarters(points);
    Quadrant *node = &points->nodes[index];
    settle_points(points, node, true);
    uint8_t bits = node->bits - 1;
    for (uint32_t i = 0; i < QUARTERS; i++) {
        TmXY low = {node->low.x + (int32_t)(i % 2 << bits), node->low.y + (int32_t)(i / 2 << bits)};
        points->nodes[children + i] = (Quadrant){.low = low, .parent = index, .bits = bits};
    }
    for (uint32_t i = 0; i < node->count; i++)
        add_to_leaf(points, children + quarter_for(node, node->points[i].at), node->points[i]);
    resize_leaf(points, node, 0);
    node->is_branch = true;
    node->children = children;
}

/* Its children are leaves, since each would have been merged before it. */
static void merge(TmPoints *points, uint32_t index) {
    Quadrant *node = &points->nodes[index];
    uint32_t children = node->children;
    node->is_branch = false;
    node->points = NULL;
    node->count = node->capacity = 0;
    for (uint32_t i = 0; i < QUARTERS; i++) {
        Quadrant *child = &points->nodes[children + i];
        settle_points(points, child, true);
        for (uint32_t j = 0; j < child->count; j++)
            add_to_leaf(points, index, child->points[j]);
        resize_leaf(points, child, 0);
    }
    points->nodes[children].parent = points->unused;
    points->unused = children;
}

static void add_below(TmPoints *points, uint32_t index, Point point) {
    for (;;) {
        Quadrant *node = &points->nodes[index];
        if (node->is_branch) {
            node->count++;
            index = node->children + quarter_for(node, point.at);
        } else if (node->count >= SPLIT_ABOVE && node->bits > 0) {
            split(points, index);
        } else {
            add_to_leaf(points, index, point);
            return;
        }
    }
}

/* Takes a point out of the nodes up to the first that covers `to`, and returns that one. NULL goes up to the root. */
static uint32_t remove_upwards(TmPoints *points, Home home, const TmXY *to) {
    remove_from_leaf(points, home);
    uint32_t index = home.leaf;
    while (index != ROOT && (to == NULL || !covers(&points->nodes[index], *to))) {
        index = points->nodes[index].parent;
        if (--points->nodes[index].count <= MERGE_AT)
            merge(points, index);
    }
    return index;
}

static void add_homes(TmPoints *points, uint32_t capacity) {
    points->homes = g_renew(Home, points->homes, capacity);
    memset(points->homes + points->home_capacity, 0, (capacity - points->home_capacity) * sizeof(Home));
    points->home_capacity = capacity;
}

void tm_points_move(TmPoints *points, uint32_t id, const TmXY *from, const TmXY *to) {
    uint32_t start = ROOT;
    if (from != NULL) {
        Home home = points->homes[id];
        Quadrant *leaf = &points->nodes[home.leaf];
        if (to != NULL && covers(leaf, *to)) {
            leaf->points[home.place] = (Point){*to, id};
            return;
        }
        start = remove_upwards(points, home, to);
    } else if (id >= points->home_capacity) {
        add_homes(points, id + id / 8 + 8);
    }
    if (to != NULL)
        add_below(points, start, (Point){*to, id});
}

void tm_points_on_settle(TmPoints *points, TmSettleFn settle, void *context) {
    points->settle = settle;
    points->context = context;
}

unsigned tm_points_move_loosely(TmPoints *points, uint32_t id, TmXY to) {
    const Home *home = &points->homes[id];
    if (!covers(&points->nodes[home->leaf], to))
        add_below(points, remove_upwards(points, *home, &to), (Point){to, id});
    Quadrant *leaf = &points->nodes[home->leaf];
    leaf->points[home->place].id = id | LOOSE;
    leaf->has_loose = true;
    return leaf->bits;
}

void tm_points_expect(const TmPoints *points, uint32_t later, uint32_t sooner) {
    if (later < points->home_capacity && sooner < points->home_capacity) {
        __builtin_prefetch(&points->nodes[points->homes[later].leaf]);
        /* The home of an id that isn't in the index is out of date, but its node still exists. */
        Home home = points->homes[sooner];
        __builtin_prefetch((const void *)((uintptr_t)points->nodes[home.leaf].points + home.place * sizeof(Point)));
    }
}

void tm_points_expect_home(const TmPoints *points, uint32_t id) {
    if (id < points->home_capacity)
        __builtin_prefetch(&points->homes[id]);
}

/* The smallest node that covers the whole box, which lies on the plane. */
static const Quadrant *node_around(const TmPoints *points, TmBox box) {
    uint32_t x = (uint32_t)(box.low.x - TM_PLANE_START);
    uint32_t y = (uint32_t)(box.low.y - TM_PLANE_START);
    uint32_t differ = (x ^ (uint32_t)(box.high.x - TM_PLANE_START)) | (y ^ (uint32_t)(box.high.y - TM_PLANE_START));
    const Quadrant *node = &points->nodes[ROOT];
    for (unsigned bit = TM_PLANE_BITS - 1; node->is_branch && differ >> bit == 0; bit--)
        node = &points->nodes[node->children + (x >> bit & 1U) + 2 * (y >> bit & 1U)];
    return node;
}

/* Whether a quarter touches the box whose corners have these quarters. */
static bool is_between(uint32_t quarter, uint32_t low, uint32_t high) {
    return (quarter & low) == low && (quarter | high) == high;
}

/* It has no branch, since most points fail by x or by y at random. */
static bool holds(const TmBox *box, TmXY at) {
    return ((uint32_t)at.x - (uint32_t)box->low.x <= (uint32_t)box->high.x - (uint32_t)box->low.x) &
           ((uint32_t)at.y - (uint32_t)box->low.y <= (uint32_t)box->high.y - (uint32_t)box->low.y);
}

static void add_in_box(const TmPoints *points, const Quadrant *leaf, const TmBox *box, TmHits *hits) {
    settle_leaf(points, leaf);
    for (const Point *point = leaf->points; point < leaf->points + leaf->count; point++)
        if (holds(box, point->at))
            tm_hits_add(hits, (TmHit){.id = point->id & ~LOOSE});
}

static void add_loose(Quadrant *leaf, TmHits *hits) {
    uint32_t before = hits->count;
    for (const Point *point = leaf->points; point < leaf->points + leaf->count; point++)
        if ((point->id & LOOSE) != 0)
            tm_hits_add(hits, (TmHit){.id = point->id & ~LOOSE});
    leaf->has_loose = hits->count > before;
}

static void search_box(const TmPoints *points, const Quadrant *node, const TmBox *box, bool only_loose, TmHits *hits) {
    if (!node->is_branch) {
        if (node->count > 0 && !only_loose)
            add_in_box(points, node, box, hits);
        else if (node->count > 0 && node->has_loose)
            add_loose(&points->nodes[node - points->nodes], hits);
        return;
    }
    uint32_t low = quarter_for(node, box->low);
    uint32_t high = quarter_for(node, box->high);
    for (uint32_t i = low; i <= high; i++)
        if (is_between(i, low, high))
            search_box(points, &points->nodes[node->children + i], box, only_loose, hits);
}

void tm_points_in_box(const TmPoints *points, TmBox box, TmHits *hits) {
    search_box(points, node_around(points, box), &box, false, hits);
}

void tm_points_loose_in(const TmPoints *points, TmBox box, TmHits *hits) {
    search_box(points, node_around(points, box), &box, true, hits);
}

/* Nodes reach a little beyond the plane, where a squared distance still fits. */
static uint64_t least_distance(const Quadrant *node, TmXY at) {
    TmBox box = box_of(node);
    TmXY nearest = {CLAMP(at.x, box.low.x, box.high.x), CLAMP(at.y, box.low.y, box.high.y)};
    return (uint64_t)tm_distance_squared(at, nearest);
}

static uint64_t greatest_distance(const Quadrant *node, TmXY at) {
    TmBox box = box_of(node);
    int64_t x = MAX((int64_t)at.x - box.low.x, (int64_t)box.high.x - at.x);
    int64_t y = MAX((int64_t)at.y - box.low.y, (int64_t)box.high.y - at.y);
    return (uint64_t)(x * x + y * y);
}

typedef struct RingSearch {
    const TmPoints *points;
    TmXY center;
    uint64_t inner, outer; /* squared radii; both edges are in the ring */
    TmBox box;
    TmPointFn visit;
    void *context;
} RingSearch;

static void search_leaf(const RingSearch *search, const Quadrant *leaf) {
    const TmXY center = search->center;
    const uint64_t inner = search->inner;
    const uint64_t width = search->outer - inner;
    settle_leaf(search->points, leaf);
    for (const Point *point = leaf->points, *end = point + leaf->count; point < end; point++)
        if (G_UNLIKELY((uint64_t)tm_distance_squared(center, point->at) - inner <= width))
            search->visit(search->context, point->id & ~LOOSE, point->at);
}

static void search_ring(const RingSearch *search, const Quadrant *node) {
    if (!node->is_branch) {
        if (node->count > 0)
            search_leaf(search, node);
        return;
    }
    uint32_t low = quarter_for(node, search->box.low);
    uint32_t high = quarter_for(node, search->box.high);
    for (uint32_t i = low; i <= high; i++) {
        const Quadrant *child = &search->points->nodes[node->children + i];
        if (is_between(i, low, high) && child->count > 0 && least_distance(child, search->center) <= search->outer &&
            (search->inner == 0 || greatest_distance(child, search->center) >= search->inner))
            search_ring(search, child);
    }
}

void tm_points_in_ring(const TmPoints *points, const TmRing *ring, TmReal least, TmReal most, TmPointFn visit,
                       void *context) {
    TmReal inner = MAX(least - ring->inward, 0);
    TmReal outer = MIN(most + ring->outward, TM_RANGE_MAX);
    RingSearch search = {.points = points,
                         .center = ring->center,
                         .inner = (uint64_t)(inner * inner),
                         .outer = (uint64_t)(outer * outer),
                         .box = tm_box_around(ring->center, outer),
                         .visit = visit,
                         .context = context};
    search_ring(&search, node_around(points, search.box));
}

typedef struct CrossingSearch {
    const TmRing *ring;
    TmReal range;
    TmHits *hits;
} CrossingSearch;

static void test_crossing(void *context, uint32_t id, TmXY at) {
    const CrossingSearch *crossing = context;
    TmHit hit = {.id = id};
    if (tm_ring_finds(crossing->ring, at, crossing->range, &hit.inside))
        tm_hits_add(crossing->hits, hit);
    else
        crossing->hits->near_misses++;
}

void tm_points_crossed(const TmPoints *points, const TmXY *from, const TmXY *to, TmReal range, TmHits *hits) {
    TmRing rings[2];
    int count = tm_rings_of_move(from, to, range, rings);
    for (int i = 0; i < count; i++)
        tm_points_in_ring(points, &rings[i], range, range, test_crossing, &(CrossingSearch){&rings[i], range, hits});
}

typedef struct NearestSearch {
    const TmPoints *points;
    TmXY at;
    uint64_t best;
    TmHits *hits;
    uint32_t first_hit;
} NearestSearch;

static void offer_nearest(NearestSearch *search, Point point) {
    uint64_t distance = (uint64_t)tm_distance_squared(search->at, point.at);
    if (distance < search->best) {
        search->best = distance;
        search->hits->count = search->first_hit;
    }
    if (distance == search->best)
        tm_hits_add(search->hits, (TmHit){.id = point.id & ~LOOSE});
}

static void search_nearest(NearestSearch *search, const Quadrant *node) {
    if (!node->is_branch) {
        settle_leaf(search->points, node);
        for (uint32_t i = 0; i < node->count; i++)
            offer_nearest(search, node->points[i]);
        return;
    }
    /* Nearer quarters go first, so that what they hold rules out the others. */
    const Quadrant *children = &search->points->nodes[node->children];
    uint32_t own = quarter_for(node, search->at);
    bool x_first = least_distance(&children[own ^ 1U], search->at) <= least_distance(&children[own ^ 2U], search->at);
    const uint32_t order[QUARTERS] = {own, own ^ (x_first ? 1U : 2U), own ^ (x_first ? 2U : 1U), own ^ 3U};
    for (uint32_t i = 0; i < QUARTERS; i++) {
        const Quadrant *child = &children[order[i]];
        if (child->count > 0 && least_distance(child, search->at) <= search->best)
            search_nearest(search, child);
    }
}

void tm_points_nearest(const TmPoints *points, TmXY at, TmHits *hits) {
    search_nearest(&(NearestSearch){points, at, UINT64_MAX, hits, hits->count}, &points->nodes[ROOT]);
}
