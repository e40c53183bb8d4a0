/* Shapes and regions: their edges, lines through them, and random points in them. */
#include "base/value.h"
#include "support/suite.h"

#include <math.h>

#define XY(x, y) ((TmXY){(x), (y)})
#define EDGE ((int32_t)TM_COORDINATE_MAX)

/* A square with a notch from the top down to (5, 5). */
static const TmXY notched[] = {{0, 0}, {10, 0}, {10, 10}, {5, 5}, {0, 10}};

static TmRegion region_of(const TmShape *shapes, uint32_t count) {
    TmArena arena = {0};
    TmRegion region = *tm_region_constant(&arena, shapes, count);
    tm_arena_free(&arena);
    return region;
}

START_TEST(measures_the_whole_plane) {
    ck_assert_int_eq(tm_distance(XY(1, 1), XY(4, 5)), 5);
    ck_assert_int_eq(tm_distance(XY(0, 0), XY(2, 2)), 3);
    ck_assert_int_eq(tm_distance(XY(-EDGE, -EDGE), XY(EDGE, EDGE)), 2828427125);
    TmShape all = tm_circle(XY(EDGE, EDGE), INT64_MAX);
    ck_assert(tm_shape_contains(&all, XY(-EDGE, -EDGE)));
    ck_assert(all.box.low.x == -EDGE && all.box.high.y == EDGE);
}
END_TEST

START_TEST(edges_are_inside) {
    TmShape circle = tm_circle(XY(0, 0), 5);
    ck_assert(tm_shape_contains(&circle, XY(3, -4)) && !tm_shape_contains(&circle, XY(4, 4)));
    TmShape rect = tm_rect(XY(1, 1), XY(3, 2));
    ck_assert(tm_shape_contains(&rect, XY(3, 2)) && !tm_shape_contains(&rect, XY(0, 1)));
    TmShape polygon = tm_polygon(notched, G_N_ELEMENTS(notched));
    for (int x = -1; x <= 11; x++)
        for (int y = -1; y <= 11; y++)
            ck_assert_int_eq(tm_shape_contains(&polygon, XY(x, y)), x >= 0 && x <= 10 && y >= 0 && y <= 5 + ABS(x - 5));
}
END_TEST

START_TEST(a_touch_is_a_meeting) {
    TmShape circle = tm_circle(XY(0, 0), 5);
    ck_assert(tm_shape_meets(&circle, XY(-EDGE, 5), XY(EDGE, 5)));
    ck_assert(tm_shape_meets(&circle, XY(7, 1), XY(-1, 7)));
    ck_assert(!tm_shape_meets(&circle, XY(7, 2), XY(-1, 7)));
    ck_assert(!tm_shape_meets(&circle, XY(9, 9), XY(4, 4)));
    ck_assert(tm_shape_meets(&circle, XY(1, 1), XY(1, 1)));
    /* The diagonal passes this center at 10^9 / sqrt(2), which is 707106781.19. */
    TmShape large = tm_circle(XY(EDGE, 0), 707106781);
    ck_assert(!tm_shape_meets(&large, XY(-EDGE, -EDGE), XY(EDGE, EDGE)));
    large = tm_circle(XY(EDGE, 0), 707106782);
    ck_assert(tm_shape_meets(&large, XY(-EDGE, -EDGE), XY(EDGE, EDGE)));
    TmShape polygon = tm_polygon(notched, G_N_ELEMENTS(notched));
    ck_assert(tm_shape_meets(&polygon, XY(5, 20), XY(5, 5)) && !tm_shape_meets(&polygon, XY(5, 20), XY(5, 6)));
    ck_assert(tm_shape_meets(&polygon, XY(-5, 10), XY(15, 10)) && !tm_shape_meets(&polygon, XY(1, 10), XY(9, 10)));
    ck_assert(tm_shape_meets(&polygon, XY(1, 1), XY(2, 2)));
}
END_TEST

/* The two are tested in different ways. */
START_TEST(rectangles_agree_with_polygons) {
    TmRandom random;
    tm_random_seed(&random, 1);
    int met = 0;
    for (int i = 0; i < 50000; i++) {
        TmXY at[4];
        for (int j = 0; j < 4; j++) {
            at[j].x = (int32_t)(tm_random_between(&random, -4, 4) * (i % 2 == 0 ? 1 : EDGE / 4));
            at[j].y = (int32_t)(tm_random_between(&random, -4, 4) * (i % 2 == 0 ? 1 : EDGE / 4));
        }
        TmXY corners[] = {at[0], {at[1].x, at[0].y}, at[1], {at[0].x, at[1].y}};
        TmShape rect = tm_rect(at[0], at[1]);
        TmShape polygon = tm_polygon(corners, 4);
        g_assert_true(tm_shape_contains(&rect, at[2]) == tm_shape_contains(&polygon, at[2]));
        g_assert_true(tm_shape_meets(&rect, at[2], at[3]) == tm_shape_meets(&polygon, at[2], at[3]));
        met += tm_shape_meets(&rect, at[2], at[3]);
    }
    ck_assert(met > 10000 && met < 40000);
}
END_TEST

START_TEST(a_gap_is_never_more_than_the_way_to_the_edge) {
    static const TmXY corners[] = {{0, 0}, {40, 3}, {37, 40}, {20, 20}, {0, 40}};
    const TmShape shapes[] = {tm_circle(XY(20, 20), 17), tm_rect(XY(3, 5), XY(38, 30)), tm_polygon(corners, 5)};
    const TmShape *shape = &shapes[_i];
    for (int i = 0; i < 60 * 60; i++) {
        TmXY at = XY(i % 60 - 10, i / 60 - 10);
        int32_t gap = (int32_t)tm_shape_gap(shape, at);
        for (int32_t x = at.x - gap; x <= at.x + gap; x++)
            for (int32_t y = at.y - gap; y <= at.y + gap; y++)
                if (tm_distance_squared(at, XY(x, y)) < (int64_t)gap * gap)
                    g_assert_true(tm_shape_contains(shape, XY(x, y)) == tm_shape_contains(shape, at));
    }
    ck_assert_int_ge(tm_shape_gap(shape, XY(20, 12)), 6);
    ck_assert_int_ge(tm_shape_gap(shape, XY(EDGE, 20)), EDGE - 41);
}
END_TEST

/* Five equal strips: the second is covered twice, and the last is far away. */
START_TEST(random_points_are_even) {
    TmShape shapes[] = {tm_rect(XY(0, 0), XY(1999, 99)), tm_rect(XY(1000, 0), XY(3999, 99)),
                        tm_rect(XY(4000, EDGE - 99), XY(4999, EDGE))};
    TmRegion region = region_of(shapes, 3);
    TmRandom random;
    tm_random_seed(&random, 2);
    int strips[5] = {0};
    for (int i = 0; i < 25000; i++) {
        TmXY at = tm_region_random_point(&region, &random);
        g_assert_true(tm_region_contains(&region, at));
        strips[at.x / 1000]++;
    }
    for (int i = 0; i < 5; i++)
        ck_assert_int_lt(ABS(strips[i] - 5000), 300);
}
END_TEST

/* From this state the generator gives 11520, and then 0. */
START_TEST(draws_x_and_then_y) {
    TmShape shape = tm_rect(XY(10, 20), XY(10 + 1023, 20 + 1023));
    TmRegion region = region_of(&shape, 1);
    TmXY at = tm_region_random_point(&region, &(TmRandom){{1, 2, 3, 4}});
    ck_assert(at.x == 10 + 11520 % 1024 && at.y == 20);
}
END_TEST

START_TEST(any_region_gives_a_point_inside) {
    static const TmXY line[] = {{-EDGE, -EDGE}, {0, 0}, {EDGE, EDGE}};
    TmShape all = tm_circle(XY(0, 0), TM_RANGE_MAX);
    TmShape shapes[] = {tm_polygon(line, 3), tm_circle(XY(7, 7), 0), all, all, all, all, all};
    TmRegion regions[] = {region_of(shapes, 1), region_of(shapes + 1, 1), region_of(shapes, G_N_ELEMENTS(shapes))};
    TmRandom random;
    tm_random_seed(&random, 3);
    for (int i = 0; i < 60; i++)
        ck_assert(tm_region_contains(&regions[i % 3], tm_region_random_point(&regions[i % 3], &random)));
}
END_TEST

START_TEST(centers_round_away_from_zero) {
    TmShape shapes[] = {tm_rect(XY(0, -3), XY(3, 0)), tm_circle(XY(EDGE, 0), 100)};
    TmRegion rect = region_of(shapes, 1);
    TmRegion cut_circle = region_of(shapes + 1, 1);
    ck_assert(tm_region_center(&rect).x == 2 && tm_region_center(&rect).y == -2);
    ck_assert_int_eq(tm_region_center(&cut_circle).x, EDGE);
}
END_TEST

START_TEST(the_host_reads_regions) {
    TmShape shapes[] = {tm_circle(XY(100000, 0), 25000), tm_polygon(notched, G_N_ELEMENTS(notched))};
    TmRegion region = region_of(shapes, 2);
    trigmap_shape shape;
    trigmap_point corner;
    ck_assert(tm_region_meets(&region, XY(5, -9), XY(5, 99)) && !tm_region_meets(&region, XY(50, -9), XY(50, 99)));
    ck_assert(trigmap_region_contains(&region, (trigmap_point){12.5, 0, 99}));
    ck_assert(!trigmap_region_contains(&region, (trigmap_point){12.5001, 0, 0}));
    ck_assert(!trigmap_region_contains(&region, (trigmap_point){NAN, 0, 0}));
    ck_assert(!trigmap_region_contains(&region, (trigmap_point){429496.7296, 0, 0}));
    ck_assert(trigmap_region_shape(&region, 0, &shape) && shape.kind == TRIGMAP_CIRCLE);
    ck_assert(shape.center.x == 10 && shape.radius == 2.5 && shape.low.x == 7.5 && shape.high.y == 2.5);
    ck_assert(trigmap_region_shape(&region, 1, &shape) && shape.kind == TRIGMAP_POLYGON && shape.corner_count == 5);
    ck_assert(trigmap_region_corner(&region, 1, 4, &corner) && corner.x == 0 && fabs(corner.y - 0.001) < 1e-12);
    ck_assert(!trigmap_region_shape(&region, 2, &shape) && !trigmap_region_shape(&region, 0, NULL));
    ck_assert(!trigmap_region_corner(&region, 1, 5, &corner) && !trigmap_region_corner(&region, 0, 0, &corner));
    ck_assert(trigmap_region_id(NULL) == 0 && !trigmap_region_contains(NULL, corner));
    ck_assert(!trigmap_region_shape(NULL, 0, &shape) && !trigmap_region_corner(NULL, 0, 0, &corner));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("geometry");
    TCase *tests = tcase_create("geometry");
    tcase_add_test(tests, measures_the_whole_plane);
    tcase_add_test(tests, edges_are_inside);
    tcase_add_test(tests, a_touch_is_a_meeting);
    tcase_add_test(tests, rectangles_agree_with_polygons);
    tcase_add_loop_test(tests, a_gap_is_never_more_than_the_way_to_the_edge, 0, 3);
    tcase_add_test(tests, random_points_are_even);
    tcase_add_test(tests, draws_x_and_then_y);
    tcase_add_test(tests, any_region_gives_a_point_inside);
    tcase_add_test(tests, centers_round_away_from_zero);
    tcase_add_test(tests, the_host_reads_regions);
    suite_add_tcase(suite, tests);
    return suite;
}
