/* Walks, which the host reports once. */
#include "run/api/fixture.h"

#include <math.h>

#define NEAR(events) ON(events, LOG("{now}"))

static void walk(trigmap_unit unit, trigmap_point from, trigmap_point to, double speed) {
    OK(trigmap_unit_teleported(world, unit, from));
    OK(trigmap_unit_walks(world, unit, &to, 1, speed));
}

static const char *arrivals(void) {
    trigmap_value units;
    OK(trigmap_take_arrivals(world, &units));
    return trigmap_format(world, NULL, units);
}

START_TEST(the_position_is_known_at_any_time) {
    PLAY(ON("<after delay='1250ms'/>", LOG("{ann.position} {distance(ann, point(100, 100))} {units_near(point(102.5, "
                                           "100), 0.01)} {nearest_unit(point(103, 100))}")));
    OK(trigmap_unit_teleported(world, BOB, xy(103.55, 100)));
    OK(trigmap_unit_teleported(world, ANN, xy(100, 100)));
    OK(trigmap_unit_walks(world, ANN, (const trigmap_point[]){{104, 100, 0}, {104, 104, 8}}, 2, 2));
    settle();
    advance(1250);
    HEARD("(102.5, 100) 2.5 [ann] ann");
    advance(3001);
    trigmap_point at;
    OK(trigmap_unit_position(world, ANN, &at));
    ck_assert(at.x == 104 && at.y == 102.002 && at.z == 4.004);
    ck_assert_str_eq(arrivals(), "[]");
    advance(9000);
    ck_assert_str_eq(field(ANN, "position"), "(104, 104, 8)");
    ck_assert_str_eq(arrivals(), "[ann]");
    ck_assert_str_eq(arrivals(), "[]");
    ck_assert(trigmap_next_due(world) == TRIGMAP_NEVER);
}
END_TEST

START_TEST(two_that_walk_in_file_stay_in_range) {
    PLAY(NEAR("<unit_departs unit='ann' near='bob' range='5'/><unit_approaches unit='ann' near='bob' "
              "range='5'/><becomes_true that='distance(ann, bob) gt 5'/>"));
    walk(BOB, xy(100, 100), xy(200, 100), 7);
    walk(ANN, xy(104.9, 100), xy(204.9, 100), 7);
    settle();
    g_free(take_heard());
    advance(20000);
    HEARD("");
}
END_TEST

START_TEST(a_watch_on_a_distance_hears_a_pass_between_two_steps) {
    PLAY(NEAR("<becomes_true that='distance(ann, point(131, 100)) le 0.5'/>"));
    walk(ANN, xy(100, 100), xy(200, 100), 100);
    settle();
    advance(2000);
    /* She is in range from 305 to 315 ms. */
    HEARD("0.31s");
}
END_TEST

START_TEST(another_report_of_its_place_ends_a_walk) {
    PLAY("");
    walk(ANN, xy(100, 100), xy(200, 100), 1);
    walk(BOB, xy(100, 100), xy(200, 100), 1);
    walk(HISS, xy(100, 100), xy(200, 100), 1);
    settle();
    OK(trigmap_unit_moved(world, ANN, xy(101, 101)));
    OK(trigmap_unit_died(world, BOB, 0));
    OK(trigmap_unit_walks(world, HISS, NULL, 0, 0));
    advance(1550);
    advance(200000);
    ck_assert_str_eq(field(ANN, "position"), "(101, 101)");
    ck_assert_str_eq(field(BOB, "position"), "(101.55, 100)");
    ck_assert_str_eq(field(HISS, "position"), "(101.55, 100)");
    ck_assert_str_eq(arrivals(), "[]");
    ck_assert(trigmap_next_due(world) == TRIGMAP_NEVER);
}
END_TEST

START_TEST(a_follower_catches_up_rests_and_goes_on) {
    PLAY("");
    walk(BOB, xy(110, 100), xy(130, 100), 2);
    OK(trigmap_unit_teleported(world, ANN, xy(100, 100)));
    OK(trigmap_unit_follows(world, ANN, BOB, 4, 2));
    settle();
    /* She gains 2 a second, and has 8 to make up. */
    advance(3900);
    ck_assert_str_eq(arrivals(), "[]");
    advance(4000);
    ck_assert_str_eq(arrivals(), "[ann]");
    advance(20000);
    ck_assert_str_eq(arrivals(), "[bob]");
    ck_assert(trigmap_next_due(world) == TRIGMAP_NEVER);
    OK(trigmap_unit_teleported(world, BOB, xy(150, 100)));
    settle();
    OK(trigmap_unit_died(world, BOB, 0));
    /* She turns to him at the next step, and then walks for a second. */
    advance(21100);
    advance(30000);
    trigmap_point at;
    OK(trigmap_unit_position(world, ANN, &at));
    ck_assert(fabs(at.x - 132) < 0.001 && at.y == 100);
    ck_assert(trigmap_next_due(world) == TRIGMAP_NEVER);
}
END_TEST

START_TEST(an_arrival_is_forgotten_when_its_unit_is_sent_on) {
    PLAY("");
    walk(ANN, xy(100, 100), xy(101, 100), 10);
    settle();
    advance(1000);
    OK(trigmap_unit_walks(world, ANN, &(trigmap_point){200, 100, 0}, 1, 1));
    settle();
    ck_assert_str_eq(arrivals(), "[]");
}
END_TEST

START_TEST(wrong_walks_and_hits_are_refused) {
    PLAY("");
    const trigmap_point points[] = {{1, 1, 0}, {1e9, 0, 0}};
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_unit_walks(world, ANN, NULL, 1, 1));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_unit_walks(world, ANN, points, 1, -1));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_unit_walks(world, ANN, points, 1, NAN));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_unit_walks(world, ANN, points, 2, 1));
    REFUSED(TRIGMAP_ERROR_LIMIT, trigmap_unit_walks(world, ANN, points, SIZE_MAX, 1));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_unit_follows(world, ANN, 0, 1, 1));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_unit_follows(world, ANN, BOB, 1, -1));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_units_damaged(world, NULL, 1));
    REFUSED(TRIGMAP_ERROR_ARGUMENT,
            trigmap_units_damaged(world, (const trigmap_hit[]){{ANN, 0, 1, 1}, {BOB, 0, NAN, 1}}, 2));
}
END_TEST

TCase *walks_case(void) {
    return CASE("walks", the_position_is_known_at_any_time, two_that_walk_in_file_stay_in_range,
                a_watch_on_a_distance_hears_a_pass_between_two_steps, another_report_of_its_place_ends_a_walk,
                a_follower_catches_up_rests_and_goes_on, an_arrival_is_forgotten_when_its_unit_is_sent_on,
                wrong_walks_and_hits_are_refused);
}
