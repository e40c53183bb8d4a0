/* When waiting facts apply, and batches of them. */
#include "run/api/fixture.h"

START_TEST(facts_apply_after_all_that_falls_due) {
    PLAY(ON("<every period='1s'/>", LOG("{now} {ann.alive}")), ON("<unit_dies/>", LOG("dies at {now}")));
    OK(trigmap_unit_died(world, ANN, 0));
    advance(2000);
    HEARD("1s true; 2s true; dies at 2s");
}
END_TEST

START_TEST(facts_may_wait_for_the_start) {
    LOAD(WITNESS, AT_START(LOG("start {ann.alive}")));
    make_world();
    OK(trigmap_unit_died(world, ANN, 0));
    spawn("hydra", RED, xy(0, 0));
    advance(0);
    HEARD("start true; dies ann by none; created hydra#4");
}
END_TEST

START_TEST(each_fact_is_a_cascade_of_its_own) {
    PLAY(WITNESS, ON("<becomes_true that='ann.life lt 35'/>", LOG("low")));
    OK(trigmap_unit_damaged(world, ANN, 0, 10, 30));
    OK(trigmap_unit_changed(world, ANN, field_id("life"), trigmap_real_value(40)));
    OK(trigmap_unit_damaged(world, ANN, 0, 1, 39));
    settle();
    HEARD("damaged ann 10 by none to 30; low; damaged ann 1 by none to 39");
}
END_TEST

START_TEST(a_handle_comes_back_at_once) {
    PLAY(WITNESS);
    trigmap_unit unit = 0;
    OK(trigmap_unit_spawned(world, id_of(TRIGMAP_UNIT_TYPES, "hydra"), 0, xy(19, 0), 77, &unit));
    ck_assert(!trigmap_unit_alive(world, unit) && trigmap_unit_id(world, unit) == 77);
    OK(trigmap_unit_moved(world, unit, xy(20, 0)));
    OK(trigmap_unit_died(world, ANN, unit));
    settle();
    HEARD("created hydra#4; hydra#4 enters strip; dies ann by hydra#4");
    ck_assert_str_eq(field(unit, "owner"), "none");
}
END_TEST

START_TEST(waiting_facts_own_their_arguments) {
    PLAY(WITNESS);
    trigmap_unit killer = spawn("hydra", BLUE, xy(0, 0));
    char *text = g_strdup("kept");
    OK(say(RED, text));
    memset(text, 'x', 4);
    g_free(text);
    OK(trigmap_unit_removed(world, killer));
    for (int i = 0; i < 500; i++)
        OK(trigmap_unit_moved(world, BOB, xy(0, i)));
    OK(trigmap_unit_died(world, ANN, killer));
    settle();
    HEARD("created hydra#4; red says kept; dies ann by hydra#4");
}
END_TEST

START_TEST(a_good_batch_keeps_its_order) {
    PLAY(WITNESS);
    OK(say(RED, "1"));
    OK(trigmap_batch_begin(world));
    OK(say(RED, "2"));
    OK(trigmap_unit_died(world, spawn("hydra", RED, xy(0, 0)), 0));
    OK(trigmap_batch_end(world));
    OK(say(RED, "3"));
    settle();
    HEARD("red says 1; red says 2; created hydra#4; dies hydra#4 by none; red says 3");
}
END_TEST

static trigmap_unit open_a_batch(void) {
    PLAY(WITNESS);
    OK(say(RED, "before"));
    OK(trigmap_batch_begin(world));
    OK(say(RED, "dropped"));
    OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "gold"), trigmap_int_value(0)));
    return spawn("hydra", RED, xy(0, 0));
}

static void expect_it_dropped(trigmap_unit unit) {
    ck_assert_int_eq(trigmap_unit_moved(world, unit, xy(1, 1)), TRIGMAP_ERROR_STALE);
    ck_assert(spawn("marine", RED, xy(0, 0)) != unit);
    settle();
    HEARD("red says before; created marine#4");
    ck_assert_str_eq(variable("gold"), "5");
}

START_TEST(a_failed_batch_leaves_nothing) {
    trigmap_unit unit = open_a_batch();
    ck_assert_int_eq(trigmap_unit_moved(world, ANN, xy(NAN, 0)), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_unit_changed(world, ANN, field_id("life"), trigmap_text_value("")), TRIGMAP_ERROR_TYPE);
    ck_assert_int_eq(trigmap_batch_end(world), TRIGMAP_ERROR_ARGUMENT);
    expect_it_dropped(unit);
}
END_TEST

START_TEST(nor_does_a_cancelled_one) {
    trigmap_unit unit = open_a_batch();
    OK(trigmap_batch_cancel(world));
    expect_it_dropped(unit);
}
END_TEST

START_TEST(batches_do_not_nest_or_advance) {
    PLAY("");
    REFUSED(TRIGMAP_ERROR_STATE, trigmap_batch_end(world));
    REFUSED(TRIGMAP_ERROR_STATE, trigmap_batch_cancel(world));
    OK(trigmap_batch_begin(world));
    ck_assert_int_eq(trigmap_batch_begin(world), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_advance(world, 5), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_now(world), 0);
    OK(say(RED, "freed with the open batch"));
}
END_TEST

START_TEST(many_moves_are_all_or_none) {
    PLAY(WITNESS);
    trigmap_unit units[] = {ANN, BOB};
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_units_moved(world, units, (trigmap_point[]){{20, 0, 0}, {1e9, 0, 0}}, 2));
    OK(trigmap_units_moved(world, NULL, NULL, 0));
    settle();
    ck_assert_str_eq(field(ANN, "position"), "(0, 0)");
}
END_TEST

TCase *inbox_case(void) {
    return CASE("inbox", facts_apply_after_all_that_falls_due, facts_may_wait_for_the_start,
                each_fact_is_a_cascade_of_its_own, a_handle_comes_back_at_once, waiting_facts_own_their_arguments,
                a_good_batch_keeps_its_order, a_failed_batch_leaves_nothing, nor_does_a_cancelled_one,
                batches_do_not_nest_or_advance, many_moves_are_all_or_none);
}
