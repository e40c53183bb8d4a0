/* The spatial indexes, against brute force. */
#include "base/space.h"
#include "base/random.h"
#include "support/suite.h"

#include <string.h>

enum { THINGS = 1500, STEPS = 12000, STEPS_PER_QUERY = 12 };
enum { MISSED, FOUND, FOUND_INSIDE };
enum { GUARDS_SCENE = 2 };

/* Tiny spreads make ties and exact edges common. */
static const struct Scene {
    TmReal middle, spread, step, least_range, most_range;
} scenes[] = {
    {0, 0, 1, 0, 3},
    {0, 6, 2, 0, 5},
    {200 * TM_ONE, 200 * TM_ONE, TM_ONE, 8 * TM_ONE, 8 * TM_ONE},
    {0, 400 * TM_ONE, TM_ONE, 7 * TM_ONE, 30 * TM_ONE},
    {0, 30 * TM_ONE, 4 * TM_ONE, 7 * TM_ONE, 13 * TM_ONE},
    {0, 2000 * TM_ONE, 50 * TM_ONE, 0, 1000 * TM_ONE},
    {0, TM_COORDINATE_MAX, 9000 * TM_ONE, 0, TM_RANGE_MAX},
    {TM_COORDINATE_MAX, 40, 9, 0, TM_RANGE_MAX},
    {-TM_COORDINATE_MAX, 90 * TM_ONE, TM_ONE, TM_ONE, 20 * TM_ONE},
};

typedef struct Thing {
    TmCircle circle; /* its center is the point too */
    TmBox box;
    bool present;
    unsigned square_bits; /* while its point is loose */
} Thing;

typedef struct Trial {
    const struct Scene *scene;
    TmRandom random;
    TmPoints *points;
    TmCircles *circles;
    TmBoxes *boxes;
    TmHits hits;
    uint64_t hit_total, cleared;
    uint8_t expected[THINGS];
    Thing things[THINGS];
} Trial;

static int64_t draw(Trial *trial, int64_t low, int64_t high) {
    return tm_random_between(&trial->random, low, high);
}

static TmXY draw_near(Trial *trial, TmXY middle, TmReal spread) {
    TmBox box = tm_box_around(middle, spread);
    int32_t x = (int32_t)draw(trial, box.low.x, box.high.x);
    return (TmXY){x, (int32_t)draw(trial, box.low.y, box.high.y)};
}

static TmXY draw_place(Trial *trial) {
    TmXY middle = {(int32_t)trial->scene->middle, (int32_t)trial->scene->middle};
    return draw_near(trial, middle, draw(trial, 0, 50) == 0 ? TM_RANGE_MAX : trial->scene->spread);
}

static TmXY draw_step(Trial *trial, TmXY from) {
    return draw(trial, 0, 5) == 0 ? draw_place(trial) : draw_near(trial, from, trial->scene->step);
}

static TmReal draw_range(Trial *trial) {
    TmReal most = trial->scene->most_range >> (draw(trial, 0, 1) == 0 ? 0 : draw(trial, 0, 27));
    return draw(trial, trial->scene->least_range, MAX(most, trial->scene->least_range));
}

static TmBox draw_box(Trial *trial) {
    TmXY corner = draw_place(trial);
    int32_t x = draw_near(trial, corner, draw_range(trial)).x;
    return tm_box_between(corner, (TmXY){x, draw_near(trial, corner, draw_range(trial)).y});
}

static bool settle(void *context, uint32_t id, TmXY *at, bool must) {
    Trial *trial = context;
    Thing *thing = &trial->things[id];
    *at = thing->circle.center;
    bool settles = must || draw(trial, 0, 1) == 0;
    thing->square_bits = settles ? 0 : thing->square_bits;
    return settles;
}

static void remove_thing(Trial *trial, uint32_t id) {
    Thing *thing = &trial->things[id];
    if (thing->present) {
        tm_points_move(trial->points, id, &thing->circle.center, NULL);
        tm_circles_remove(trial->circles, &thing->circle);
        tm_boxes_remove(trial->boxes, thing->box, thing);
        thing->present = false;
        thing->square_bits = 0;
    }
}

static void add_or_move_thing(Trial *trial, uint32_t id) {
    Thing *thing = &trial->things[id];
    if (thing->present) {
        TmXY to = draw_step(trial, thing->circle.center);

        tm_points_expect(trial->points, id + 1, id / 2);
        if (draw(trial, 0, 3) == 0) {
            tm_points_move(trial->points, id, &thing->circle.center, &to);
            thing->square_bits = 0;
        } else if (!tm_in_one_square(thing->circle.center, to, thing->square_bits)) {
            thing->square_bits = tm_points_move_loosely(trial->points, id, to);
        }
        tm_circles_move(trial->circles, &thing->circle, to);
        g_assert_true(thing->circle.center.x == to.x && thing->circle.center.y == to.y);
        return;
    }
    thing->present = true;
    thing->circle.center = draw_place(trial);
    thing->circle.range = (uint32_t)draw_range(trial);
    thing->box = draw_box(trial);
    tm_points_move(trial->points, id, NULL, &thing->circle.center);
    tm_circles_add(trial->circles, &thing->circle);
    tm_boxes_add(trial->boxes, thing->box, thing);
}

/* The first hit was there before the query, which has to append. */
static void compare_hits(Trial *trial, bool by_owner) {
    g_assert_true(trial->hits.at[0].id == THINGS);
    for (uint32_t i = 1; i < trial->hits.count; i++) {
        TmHit hit = trial->hits.at[i];
        size_t id = by_owner ? (size_t)((Thing *)hit.owner - trial->things) : hit.id;
        g_assert_true(trial->things[id].present);
        g_assert_cmpint(trial->expected[id], ==, hit.inside ? FOUND_INSIDE : FOUND);
        trial->expected[id] = MISSED;
    }
    for (int id = 0; id < THINGS; id++)
        g_assert_true(trial->expected[id] == MISSED || !trial->things[id].present);
    trial->hit_total += trial->hits.count - 1;
    trial->hits.count = 1;
}

/* A negative range stands for each circle's own. */
static void expect_crossings(Trial *trial, const TmXY *from, const TmXY *to, TmReal range) {
    for (int id = 0; id < THINGS; id++) {
        const TmCircle *circle = &trial->things[id].circle;
        bool before = from != NULL && tm_within(circle->center, *from, range < 0 ? circle->range : range);
        bool after = to != NULL && tm_within(circle->center, *to, range < 0 ? circle->range : range);
        trial->expected[id] = before == after ? MISSED : FOUND + after;
    }
}

static void query_crossings(Trial *trial) {
    TmXY start = draw_place(trial);
    TmXY end = draw_step(trial, start);
    const TmXY *from = draw(trial, 0, 7) == 0 ? NULL : &start;
    const TmXY *to = draw(trial, 0, 7) == 0 ? NULL : &end;
    TmReal range = draw_range(trial);
    expect_crossings(trial, from, to, range);
    tm_points_crossed(trial->points, from, to, range, &trial->hits);
    compare_hits(trial, false);
    expect_crossings(trial, from, to, -1);
    tm_circles_crossed(trial->circles, from, to, &trial->hits);
    compare_hits(trial, true);
}

/* A look finds what a plain search does, and the way that it clears crosses nothing. */
static void query_outlook(Trial *trial) {
    TmXY from = draw_place(trial);
    TmXY to = draw_near(trial, from, trial->scene->step >> draw(trial, 0, 4));
    TmXY goal = draw_place(trial);
    double length = (double)tm_distance(to, goal) + 1;
    TmOutlook outlook = {.clearance = (TmReal)length - 1,
                         .step = tm_distance_bound(from, to),
                         .is_straight = draw(trial, 0, 1) == 0,
                         .x = ((double)goal.x - to.x) / length,
                         .y = ((double)goal.y - to.y) / length};
    expect_crossings(trial, &from, &to, -1);
    tm_circles_look(trial->circles, &from, &to, &outlook, &trial->hits);
    compare_hits(trial, true);
    for (int part = 1; part <= 4 && outlook.clearance > 2; part++) {
        double way = (double)(outlook.clearance - 2) * part / 4;
        TmXY ahead = {(int32_t)(to.x + outlook.x * way), (int32_t)(to.y + outlook.y * way)};
        expect_crossings(trial, &to, &ahead, -1);
        compare_hits(trial, true);
    }
    trial->cleared += outlook.clearance > outlook.step;
}

static void query_loose(Trial *trial) {
    TmBox box = draw_box(trial);
    tm_points_loose_in(trial->points, box, &trial->hits);
    memset(trial->expected, MISSED, sizeof trial->expected);
    for (; trial->hits.count > 1; trial->hits.count--)
        trial->expected[trial->hits.at[trial->hits.count - 1].id] = FOUND;
    for (int id = 0; id < THINGS; id++) {
        const Thing *thing = &trial->things[id];
        TmXY at = thing->circle.center;
        TmXY nearest = {CLAMP(at.x, box.low.x, box.high.x), CLAMP(at.y, box.low.y, box.high.y)};
        if (thing->square_bits > 0 && tm_in_one_square(at, nearest, thing->square_bits))
            g_assert_true(trial->expected[id] == FOUND);
    }
}

static void query_boxes(Trial *trial) {
    TmBox box = draw(trial, 0, 20) == 0 ? tm_box_around((TmXY){0, 0}, TM_RANGE_MAX) : draw_box(trial);
    for (int id = 0; id < THINGS; id++)
        trial->expected[id] = tm_box_contains(box, trial->things[id].circle.center) ? FOUND : MISSED;
    tm_points_in_box(trial->points, box, &trial->hits);
    compare_hits(trial, false);
    for (int id = 0; id < THINGS; id++)
        trial->expected[id] = tm_box_touches(box, trial->things[id].box) ? FOUND : MISSED;
    tm_boxes_touching(trial->boxes, box, &trial->hits);
    compare_hits(trial, true);
}

static void query_nearest(Trial *trial) {
    TmXY at = draw_place(trial);
    int64_t least = INT64_MAX;
    for (int id = 0; id < THINGS; id++)
        if (trial->things[id].present)
            least = MIN(least, tm_distance_squared(at, trial->things[id].circle.center));
    for (int id = 0; id < THINGS; id++)
        trial->expected[id] = tm_distance_squared(at, trial->things[id].circle.center) == least ? FOUND : MISSED;
    tm_points_nearest(trial->points, at, &trial->hits);
    compare_hits(trial, false);
}

START_TEST(agrees_with_brute_force) {
    Trial *trial = g_new(Trial, 1);
    *trial = (Trial){.scene = &scenes[_i], .points = tm_points_new(), .circles = tm_circles_new()};
    trial->boxes = tm_boxes_new();
    tm_points_on_settle(trial->points, settle, trial);
    trial->hits = (TmHits){.at = g_new(TmHit, 1), .count = 1, .capacity = 1};
    trial->hits.at[0] = (TmHit){.id = THINGS};
    tm_random_seed(&trial->random, (uint64_t)_i);
    size_t empty_bytes = tm_circles_bytes(trial->circles) + tm_boxes_bytes(trial->boxes);
    for (uint32_t step = 0; step < STEPS; step++) {
        /* Twice it fills up and then empties. */
        if (step % (STEPS / 2) >= STEPS / 2 - THINGS)
            remove_thing(trial, step % THINGS);
        else if (draw(trial, 0, 5) == 0)
            remove_thing(trial, (uint32_t)draw(trial, 0, THINGS - 1));
        else
            add_or_move_thing(trial, (uint32_t)draw(trial, 0, THINGS - 1));
        if (step % STEPS_PER_QUERY == 0) {
            query_crossings(trial);
            query_outlook(trial);
            query_loose(trial);
            query_boxes(trial);
            query_nearest(trial);
        }
    }
    ck_assert_uint_gt(trial->hit_total, 10000);
    ck_assert(_i != GUARDS_SCENE || trial->cleared > 300);
    ck_assert_uint_eq(tm_circles_bytes(trial->circles) + tm_boxes_bytes(trial->boxes), empty_bytes);
    tm_points_free(trial->points);
    tm_circles_free(trial->circles);
    tm_boxes_free(trial->boxes);
    g_free(trial->hits.at);
    g_free(trial);
}
END_TEST

/* The index first looks at rounded places. Here the least step there is leaves a range of every size, and comes back.
 */
START_TEST(the_least_step_crosses_an_edge) {
    Trial *trial = g_new0(Trial, 1);
    tm_random_seed(&trial->random, 2);
    TmCircles *circles = tm_circles_new();
    for (int i = 0; i < 20000; i++) {
        int32_t fifth = (int32_t)draw(trial, 0, (TM_COORDINATE_MAX / 10) >> i % 27);
        int32_t way = i % 2 == 0 ? 1 : -1;
        TmCircle circle = {.center = draw_near(trial, (TmXY){0, 0}, TM_COORDINATE_MAX / 2), .range = 5 * fifth};
        TmXY edge = {circle.center.x + way * 3 * fifth, circle.center.y - way * 4 * fifth};
        TmXY beyond = {edge.x + way, edge.y};
        tm_circles_add(circles, &circle);
        trial->hits.count = 0;
        tm_circles_crossed(circles, &edge, &beyond, &trial->hits);
        tm_circles_crossed(circles, &beyond, &edge, &trial->hits);
        g_assert_true(trial->hits.count == 2 && !trial->hits.at[0].inside && trial->hits.at[1].inside);
        tm_circles_remove(circles, &circle);
    }
    tm_circles_free(circles);
    g_free(trial->hits.at);
    g_free(trial);
}
END_TEST

/* Each round moves everything to new ground, which would show anything that is kept for the old. */
START_TEST(memory_follows_the_count) {
    enum { MANY = 15000, ROUNDS = 8 };
    static const TmReal spreads[] = {0, 300 * TM_ONE, TM_COORDINATE_MAX};
    Trial *trial = g_new0(Trial, 1);
    tm_random_seed(&trial->random, 1);
    TmPoints *points = tm_points_new();
    TmCircles *circles = tm_circles_new();
    ck_assert_uint_lt(tm_points_bytes(points) + tm_circles_bytes(circles), 512);
    TmCircle *all = g_new0(TmCircle, MANY);
    for (uint32_t id = 0; id < MANY; id++) {
        all[id].range = 8 * TM_ONE;
        tm_points_move(points, id, NULL, &all[id].center);
        tm_circles_add(circles, &all[id]);
    }
    for (int round = 0; round < ROUNDS; round++) {
        TmXY middle = draw_near(trial, (TmXY){0, 0}, TM_RANGE_MAX);
        for (uint32_t id = 0; id < MANY; id++) {
            TmXY to = draw_near(trial, middle, spreads[_i]);
            tm_points_move(points, id, &all[id].center, &to);
            tm_circles_expect(circles, to);
            tm_circles_move(circles, &all[id], to);
        }
        ck_assert_uint_lt(tm_points_bytes(points) / MANY, 40);
        ck_assert_uint_lt(tm_circles_bytes(circles) / MANY, 48);
    }
    tm_points_free(points);
    tm_circles_free(circles);
    g_free(all);
    g_free(trial);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("space");
    TCase *tests = tcase_create("space");
    tcase_add_loop_test(tests, agrees_with_brute_force, 0, G_N_ELEMENTS(scenes));
    tcase_add_test(tests, the_least_step_crosses_an_edge);
    tcase_add_loop_test(tests, memory_follows_the_count, 0, 3);
    suite_add_tcase(suite, tests);
    return suite;
}
