/* Turns a chain of cells into a few straight legs, and walks them. */
#include "sandbox/route.h"

#include "sandbox/search.h"

/* How many cells deep in blocked ground a walker can be, and still get out. */
#define DEEPEST_ESCAPE 64

TmRoute tm_route_new(void) {
    return (TmRoute){.ahead = g_array_new(false, false, sizeof(TmSpot))};
}

void tm_route_free(TmRoute *route) {
    g_array_unref(route->ahead);
}

/* The spot of a cell that is nearest to another, and yet clear of the cell's neighbours. */
static TmSpot well_inside(const TmGround *ground, TmSpot cell, TmSpot to) {
    TmArea area = tm_ground_cell_area(ground, cell);
    return tm_area_nearest(area, tm_area_nearest(tm_area_grown(area, -(TM_CLEARANCE + 1)), to));
}

/* Stores the nearest spot of open ground, which is the spot itself unless it is blocked or off the terrain. */
static bool find_footing(TmGround *ground, TmSpot spot, TmSpot *footing) {
    TmSpot middle = tm_ground_cell_at(ground, spot);
    int64_t best = INT64_MAX;
    for (int64_t ring = 0; ring <= DEEPEST_ESCAPE && best > 0; ring++) {
        if (best < INT64_MAX && tm_spot_within(*footing, spot, (ring - 1) * ground->cell))
            break;
        for (int64_t y = -ring; y <= ring; y++) {
            for (int64_t x = -ring; x <= ring; x += ABS(y) == ring ? 1 : 2 * ring) {
                TmSpot cell = {middle.x + x, middle.y + y};
                TmSpot nearest = tm_area_nearest(tm_ground_cell_area(ground, cell), spot);
                if (tm_spot_gap_squared(nearest, spot) < best && tm_ground_is_open(ground, cell)) {
                    best = tm_spot_gap_squared(nearest, spot);
                    *footing = nearest;
                }
            }
        }
    }
    return best < INT64_MAX;
}

static void add_spot(GArray *spots, TmSpot spot) {
    if (spots->len == 0 || !tm_spot_equal(g_array_index(spots, TmSpot, spots->len - 1), spot))
        g_array_append_val(spots, spot);
}

/* Appends spots of which each can be walked to from the one before. */
static void add_chain(GArray *spots, const TmGround *ground, const GArray *chain, TmSpot from, TmSpot goal) {
    const TmSpot *cells = (const TmSpot *)chain->data;
    TmSpot last = cells[chain->len - 1];
    add_spot(spots, from);
    add_spot(spots, well_inside(ground, cells[0], from));
    for (guint i = 0; chain->len > 1 && i < chain->len; i++) {
        TmArea area = tm_ground_cell_area(ground, cells[i]);
        add_spot(spots, tm_spot_along(area.low, area.high, 1, 2));
    }
    add_spot(spots, well_inside(ground, last, goal));
    add_spot(spots, tm_area_nearest(tm_ground_cell_area(ground, last), goal));
}

/* A far spot that can be walked to straight. Doubling and halving the jump keeps a long way from costing its square. */
static guint far_in_sight(TmGround *ground, const TmSpot *spots, guint count, guint from) {
    for (guint end = count - 1; end > from + 1 && end + 2 >= count; end--)
        if (tm_ground_is_clear(ground, spots[from], spots[end]))
            return end;
    guint seen = from + 1;
    bool growing = true;
    for (guint jump = 1; jump > 0; jump = growing ? jump * 2 : jump / 2)
        if (seen + jump < count && tm_ground_is_clear(ground, spots[from], spots[seen + jump]))
            seen += jump;
        else
            growing = false;
    return seen;
}

static void smooth(TmGround *ground, GArray *way) {
    TmSpot *spots = (TmSpot *)way->data;
    guint kept = 1;
    for (guint at = 0; at + 1 < way->len;) {
        at = far_in_sight(ground, spots, way->len, at);
        spots[kept++] = spots[at];
    }
    g_array_set_size(way, kept);
}

static bool plan_round(TmRoute *route, TmGround *ground, int64_t reach) {
    TmSpot footing = route->from;
    g_autoptr(GArray) chain = g_array_new(false, false, sizeof(TmSpot));
    if (!find_footing(ground, route->from, &footing) || !tm_search_cells(ground, footing, route->goal, reach, chain))
        return false;
    g_autoptr(GArray) way = g_array_new(false, false, sizeof(TmSpot));
    add_spot(way, route->from);
    add_chain(way, ground, chain, footing, route->goal);
    smooth(ground, way);
    for (guint i = way->len - 1; i > 0; i--)
        g_array_append_val(route->ahead, g_array_index(way, TmSpot, i));
    return true;
}

bool tm_route_plan(TmRoute *route, TmGround *ground, TmSpot from, TmSpot goal, int64_t reach) {
    *route = (TmRoute){.goal = goal, .from = from, .ahead = g_array_set_size(route->ahead, 0)};
    if (tm_ground_is_clear(ground, from, goal))
        g_array_append_val(route->ahead, goal);
    else if (!plan_round(route, ground, reach))
        return false;
    route->version = ground->version;
    return true;
}

TmSpot tm_route_leg_end(const TmRoute *route) {
    return g_array_index(route->ahead, TmSpot, route->ahead->len - 1);
}

TmSpot tm_route_position(const TmRoute *route) {
    if (route->ahead->len == 0)
        return route->from;
    TmSpot end = tm_route_leg_end(route);
    return tm_spot_along(route->from, end, route->walked / TM_STRIDES_PER_GRAIN, tm_spot_gap(route->from, end));
}

int64_t tm_route_walk(TmRoute *route, int64_t strides) {
    TmSpot end = tm_route_leg_end(route);
    int64_t left = MAX(0, tm_spot_gap(route->from, end) * TM_STRIDES_PER_GRAIN - route->walked);
    if (strides < left) {
        route->walked += strides;
        return strides;
    }
    route->from = end;
    route->walked = 0;
    g_array_set_size(route->ahead, route->ahead->len - 1);
    return left;
}
