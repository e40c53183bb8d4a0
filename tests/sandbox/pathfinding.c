/* The sandbox's ground, search and routes, against brute force on random mazes. */
#include <math.h>

#include "sandbox/route.h"
#include "sandbox/search.h"
#include "support/suite.h"

enum { SIDE = 20, STRAIGHT = 70, DIAGONAL = 99, FAR = 1 << 30 };

typedef struct Maze {
    bool blocked[SIDE][SIDE]; /* by x, then y */
    TmGround *ground;
    uint64_t dice;
} Maze;

static int64_t roll(uint64_t *dice, int64_t below) {
    *dice = *dice * UINT64_C(6364136223846793005) + 1442695040888963407U;
    return (int64_t)(*dice >> 33) % below;
}

static TmSpot spot(double x, double y) {
    return tm_spot((trigmap_point){x, y, 0});
}

static TmGround *new_ground(double width, double height) {
    TmSpot size = spot(width, height);
    return tm_ground_new(&size, TM_GRAINS);
}

static void lay(TmGround *ground, TmPatch patch) {
    GArray *patches = tm_patches_new();
    if (!patch.corners)
        patch.corners = g_array_new(false, false, sizeof(TmSpot));
    tm_ground_edit(ground, g_array_append_val(patches, patch));
}

static void lay_rect(TmGround *ground, bool blocks, double x, double y, double width, double height) {
    lay(ground, (TmPatch){.blocks = blocks, .kind = TRIGMAP_RECT, .bounds = {spot(x, y), spot(x + width, y + height)}});
}

static Maze new_maze(int seed) {
    Maze maze = {.ground = new_ground(SIDE, SIDE), .dice = (uint64_t)seed};
    for (int y = SIDE - 1; y >= 0; y--) {
        char row[SIDE + 1] = "";
        for (int x = 0; x < SIDE; x++) {
            maze.blocked[x][y] = roll(&maze.dice, 100) < 10 + seed % 4 * 10;
            row[x] = maze.blocked[x][y] ? '#' : '.';
        }
        tm_ground_add_row(maze.ground, row);
    }
    return maze;
}

static bool is_open(const Maze *maze, int64_t x, int64_t y) {
    return x >= 0 && y >= 0 && x < SIDE && y < SIDE && !maze->blocked[x][y];
}

static bool can_step(const Maze *maze, TmSpot a, TmSpot b) {
    return ABS(a.x - b.x) <= 1 && ABS(a.y - b.y) <= 1 && is_open(maze, a.x, a.y) && is_open(maze, b.x, b.y) &&
           is_open(maze, a.x, b.y) && is_open(maze, b.x, a.y);
}

static int step_cost(TmSpot a, TmSpot b) {
    return a.x != b.x && a.y != b.y ? DIAGONAL : STRAIGHT;
}

/* Relaxes every step until none gains. */
static void find_costs(const Maze *maze, TmSpot from, int costs[SIDE][SIDE]) {
    for (int i = 0; i < SIDE * SIDE; i++)
        costs[i / SIDE][i % SIDE] = FAR;
    costs[from.x][from.y] = 0;
    for (bool gained = true; gained;) {
        gained = false;
        for (int i = 0; i < SIDE * SIDE * 9; i++) {
            TmSpot a = {i / 9 / SIDE, i / 9 % SIDE};
            TmSpot b = {a.x + i % 9 / 3 - 1, a.y + i % 3 - 1};
            if (can_step(maze, a, b) && costs[a.x][a.y] + step_cost(a, b) < costs[b.x][b.y]) {
                costs[b.x][b.y] = costs[a.x][a.y] + step_cost(a, b);
                gained = true;
            }
        }
    }
}

static TmSpot open_cell(Maze *maze) {
    for (;;) {
        int64_t x = roll(&maze->dice, SIDE);
        int64_t y = roll(&maze->dice, SIDE);
        if (is_open(maze, x, y))
            return (TmSpot){x, y};
    }
}

static TmSpot inside(Maze *maze, TmSpot cell) {
    int64_t x = 10 + roll(&maze->dice, TM_GRAINS - 20);
    int64_t y = 10 + roll(&maze->dice, TM_GRAINS - 20);
    return (TmSpot){cell.x * TM_GRAINS + x, cell.y * TM_GRAINS + y};
}

/* A line misses a square if it lies beside it, or has all four corners strictly on one side. */
static bool touches_cell(TmSpot a, TmSpot b, int64_t x, int64_t y) {
    if (MAX(a.x, b.x) < x * TM_GRAINS || MIN(a.x, b.x) > (x + 1) * TM_GRAINS || MAX(a.y, b.y) < y * TM_GRAINS ||
        MIN(a.y, b.y) > (y + 1) * TM_GRAINS)
        return false;
    int sides = 0;
    for (int k = 0; k < 4; k++) {
        int64_t cross = (b.x - a.x) * ((y + k / 2) * TM_GRAINS - a.y) - (b.y - a.y) * ((x + k % 2) * TM_GRAINS - a.x);
        sides += (cross > 0) - (cross < 0);
    }
    return ABS(sides) < 4;
}

static bool touches_blocked(const Maze *maze, TmSpot a, TmSpot b) {
    for (int i = 0; i < SIDE * SIDE; i++)
        if (maze->blocked[i / SIDE][i % SIDE] && touches_cell(a, b, i / SIDE, i % SIDE))
            return true;
    return false;
}

START_TEST(search_is_as_short_as_brute_force) {
    Maze maze = new_maze(_i);
    TmSpot from = open_cell(&maze);
    int costs[SIDE][SIDE];
    find_costs(&maze, from, costs);
    for (int trial = 0; trial < 30; trial++) {
        TmSpot to = {trial % SIDE, roll(&maze.dice, SIDE)};
        TmSpot start = inside(&maze, from);
        g_autoptr(GArray) chain = g_array_new(false, false, sizeof(TmSpot));
        bool found = tm_search_cells(maze.ground, start, inside(&maze, to), 0, chain);
        ck_assert_int_eq(found, costs[to.x][to.y] < FAR);
        if (!found)
            continue;
        const TmSpot *cells = (const TmSpot *)chain->data;
        int cost = 0;
        for (guint i = 1; i < chain->len; i++) {
            ck_assert(can_step(&maze, cells[i - 1], cells[i]));
            cost += step_cost(cells[i - 1], cells[i]);
        }
        ck_assert(tm_spot_equal(cells[0], from) && tm_spot_equal(cells[chain->len - 1], to));
        ck_assert_int_eq(cost, costs[to.x][to.y]);
    }
    tm_ground_free(maze.ground);
}
END_TEST

START_TEST(walks_touch_nothing_blocked_and_arrive) {
    Maze maze = new_maze(_i);
    TmSpot from = open_cell(&maze);
    int costs[SIDE][SIDE];
    find_costs(&maze, from, costs);
    TmRoute route = tm_route_new();
    for (int trial = 0; trial < 10; trial++) {
        TmSpot to = open_cell(&maze);
        TmSpot at = inside(&maze, from);
        TmSpot goal = inside(&maze, to);
        bool found = tm_route_plan(&route, maze.ground, at, goal, 0);
        ck_assert_int_eq(found, costs[to.x][to.y] < FAR);
        int64_t strides = 0;
        while (route.ahead->len > 0) {
            strides += tm_route_walk(&route, 3333333);
            ck_assert(!touches_blocked(&maze, at, tm_route_position(&route)));
            at = tm_route_position(&route);
        }
        ck_assert_int_eq(found, tm_spot_equal(at, goal));
        /* No longer than the chain, and half a diagonal at each end. */
        ck_assert(strides / TM_STRIDES_PER_GRAIN <= ((int64_t)costs[to.x][to.y] + DIAGONAL) * TM_GRAINS / STRAIGHT);
    }
    tm_route_free(&route);
    tm_ground_free(maze.ground);
}
END_TEST

START_TEST(sight_agrees_with_brute_force) {
    Maze maze = new_maze(_i * 4);
    for (int trial = 0; trial < 300; trial++) {
        /* On a lattice of half cells, a line that misses a corner misses it by more than the clearance. */
        TmSpot ends[2];
        for (int k = 0; k < 2; k++) {
            ends[k].x = roll(&maze.dice, SIDE + 1) * TM_GRAINS / 2;
            ends[k].y = roll(&maze.dice, SIDE + 1) * TM_GRAINS / 2;
        }
        if (!tm_spot_equal(ends[0], ends[1]))
            ck_assert_int_eq(tm_ground_is_clear(maze.ground, ends[0], ends[1]),
                             !touches_blocked(&maze, ends[0], ends[1]));
    }
    tm_ground_free(maze.ground);
}
END_TEST

/* The length of the way, or -1 if there is none. */
static double way_length(TmGround *ground, TmSpot from, TmSpot to, double reach) {
    TmRoute route = tm_route_new();
    int64_t strides = tm_route_plan(&route, ground, from, to, tm_grains(reach)) ? 0 : -TM_GRAINS * TM_STRIDES_PER_GRAIN;
    while (route.ahead->len > 0)
        strides += tm_route_walk(&route, INT64_MAX);
    ck_assert(strides < 0 || tm_spot_within(tm_route_position(&route), to, tm_grains(reach)));
    tm_route_free(&route);
    return tm_grains_number(strides) / TM_STRIDES_PER_GRAIN;
}

static char *picture(TmGround *ground) {
    GString *text = g_string_new(NULL);
    for (int64_t y = ground->cells.high.y; y >= 0; y--) {
        for (int64_t x = 0; x <= ground->cells.high.x; x++)
            g_string_append_c(text, tm_ground_is_open(ground, (TmSpot){x, y}) ? '.' : '#');
        g_string_append_c(text, '/');
    }
    return g_string_free(text, false);
}

START_TEST(a_shape_blocks_the_cells_that_it_reaches_into) {
    TmGround *ground = new_ground(12, 4);
    lay_rect(ground, true, 0.4, 1, 0.05, 2);
    lay(ground, (TmPatch){.blocks = true,
                          .kind = TRIGMAP_CIRCLE,
                          .bounds = {spot(2.7, 0.7), spot(5.3, 3.3)},
                          .center = spot(4, 2),
                          .radius = tm_grains(1.3)});
    const TmSpot corners[] = {spot(8, 0), spot(12, 0), spot(8, 4)};
    lay(ground, (TmPatch){.blocks = true,
                          .kind = TRIGMAP_POLYGON,
                          .bounds = {spot(8, 0), spot(12, 4)},
                          .corners = g_array_append_vals(g_array_new(false, false, sizeof(TmSpot)), corners, 3)});
    lay_rect(ground, false, 9, 0, 1, 1);
    g_autofree char *drawn = picture(ground);
    ck_assert_str_eq(drawn, "...##...#.../"
                            "#.####..##../"
                            "#.####..###./"
                            "...##...#.##/");
    tm_ground_free(ground);
}
END_TEST

START_TEST(doors_leave_nothing_behind) {
    TmGround *ground = new_ground(100, 100);
    for (int i = 0; i < 90; i++) {
        lay_rect(ground, true, i, 5, 1, 1);
        ck_assert(!tm_ground_is_open(ground, (TmSpot){i, 5}));
        lay_rect(ground, false, i, 5, 1, 1);
        ck_assert(tm_ground_is_open(ground, (TmSpot){i, 5}));
    }
    ck_assert_uint_eq(ground->edits->len, 0);
    tm_ground_free(ground);
}
END_TEST

START_TEST(edges_are_walkable_and_pinches_are_not) {
    TmGround *ground = new_ground(4, 4);
    lay_rect(ground, true, 0, 2, 2, 2);
    ck_assert_double_eq(way_length(ground, spot(0, 0), spot(4, 0), 0), 4);
    ck_assert_double_eq_tol(way_length(ground, spot(0, 2), spot(2, 2), 0), 2, 0.001);
    ck_assert_double_eq(way_length(ground, spot(0, 0), spot(4.0001, 0), 0), -1);
    ck_assert_double_eq(way_length(ground, spot(0, 0), spot(1, 2.0001), 0), -1);
    lay_rect(ground, true, 2, 0, 2, 2);
    ck_assert_double_eq(way_length(ground, spot(1, 1), spot(3, 3), 0), -1);
    tm_ground_free(ground);
}
END_TEST

START_TEST(a_walker_leaves_blocked_ground_by_the_nearest_side) {
    TmGround *ground = new_ground(10, 1);
    lay_rect(ground, true, 2, 0, 5, 1);
    ck_assert_double_eq_tol(way_length(ground, spot(3, 0.5), spot(0, 0.5), 0), 3, 0.001);
    ck_assert_double_eq(way_length(ground, spot(3, 0.5), spot(9, 0.5), 0), -1);
    ck_assert_double_eq_tol(way_length(ground, spot(15, 0.5), spot(9, 0.5), 0), 6, 0.001);
    tm_ground_free(ground);
}
END_TEST

START_TEST(reach_spans_a_wall) {
    TmGround *ground = new_ground(20, 3);
    lay_rect(ground, true, 10, 0, 2, 3);
    ck_assert_double_eq_tol(way_length(ground, spot(0.5, 1.5), spot(13, 1.5), 3), 9.5, 0.001);
    ck_assert_double_eq(way_length(ground, spot(0.5, 1.5), spot(13, 1.5), 2.9), -1);
    tm_ground_free(ground);
}
END_TEST

START_TEST(a_huge_terrain_is_crossed) {
    TmGround *ground = new_ground(100000, 100000);
    lay_rect(ground, true, 29990, 9950, 2, 100);
    double length = way_length(ground, spot(0, 0), spot(30000, 10000), 0);
    ck_assert(length > hypot(30000, 10000) && length < hypot(30000, 10000) + 200);

    lay_rect(ground, true, 89990, 89990, 20, 20);
    lay_rect(ground, false, 89995, 89995, 10, 10);
    ck_assert_double_eq(way_length(ground, spot(0, 0), spot(90000, 90000), 0), -1);
    tm_ground_free(ground);
}
END_TEST

START_TEST(a_search_without_end_gives_up) {
    TmGround *ground = tm_ground_new(NULL, TM_GRAINS);
    lay_rect(ground, true, 0, -100000, 1, 200000);
    ck_assert_double_eq(way_length(ground, spot(-2000, 0), spot(2000, 0), 0), -1);
    tm_ground_free(ground);
}
END_TEST

START_TEST(a_long_walk_does_not_drift) {
    TmGround *ground = tm_ground_new(NULL, TM_GRAINS);
    TmRoute route = tm_route_new();
    ck_assert(tm_route_plan(&route, ground, spot(-60000, -80000), spot(60000, 80000), 0));
    /* 100,000 steps of 50 ms at a speed of 0.0007, which is 0.35 grains a step, make 3.5. */
    for (int i = 0; i < 100000; i++)
        tm_route_walk(&route, 7 * 50);
    ck_assert(tm_spot_equal(tm_route_position(&route), spot(-60000 + 2.1, -80000 + 2.8)));
    ck_assert_int_eq(tm_route_walk(&route, INT64_MAX), tm_grains(200000 - 3.5) * TM_STRIDES_PER_GRAIN);
    ck_assert(tm_spot_equal(tm_route_position(&route), spot(60000, 80000)));
    tm_route_free(&route);
    tm_ground_free(ground);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pathfinding");
    TCase *tests = tcase_create("pathfinding");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, search_is_as_short_as_brute_force, 0, 24);
    tcase_add_loop_test(tests, walks_touch_nothing_blocked_and_arrive, 0, 24);
    tcase_add_loop_test(tests, sight_agrees_with_brute_force, 0, 6);
    tcase_add_test(tests, a_shape_blocks_the_cells_that_it_reaches_into);
    tcase_add_test(tests, doors_leave_nothing_behind);
    tcase_add_test(tests, edges_are_walkable_and_pinches_are_not);
    tcase_add_test(tests, a_walker_leaves_blocked_ground_by_the_nearest_side);
    tcase_add_test(tests, reach_spans_a_wall);
    tcase_add_test(tests, a_huge_terrain_is_crossed);
    tcase_add_test(tests, a_search_without_end_gives_up);
    tcase_add_test(tests, a_long_walk_does_not_drift);
    suite_add_tcase(suite, tests);
    return suite;
}
