/* An advance with an allowance of work. */
#include "run/api/fixture.h"

static void load_clock(void) {
    PLAY("<variable name='n' type='int'/>", ON("<every period='1s'/>", "<increase variable='n'/>"),
         ON("<chat/>", LOG("{event.text} after {n}")));
}

START_TEST(catching_up_stops_and_says_how_far_it_got) {
    load_clock();
    bool finished = true;
    OK(say(RED, "late"));
    OK(trigmap_advance_within(world, 3600000, 300, &finished));
    ck_assert(!finished);
    /* Each round is a cascade, an event and an action. */
    ck_assert_int_eq(trigmap_now(world), 100000);
    ck_assert_str_eq(variable("n"), "100");
    HEARD("");
    int calls = 1;
    for (; !finished; calls++)
        OK(trigmap_advance_within(world, 3600000, 300, &finished));
    ck_assert_int_eq(calls, 37);
    ck_assert_int_eq(trigmap_now(world), 3600000);
    HEARD("late after 3600");
}
END_TEST

START_TEST(the_parts_give_what_the_whole_does) {
    load_clock();
    uint64_t hashes[2];
    for (int in_parts = 0; in_parts < 2; in_parts++) {
        trigmap_world_free(g_steal_pointer(&world));
        start();
        OK(say(RED, "a"));
        OK(say(RED, "b"));
        for (bool finished = false; !finished;)
            OK(trigmap_advance_within(world, 5500, in_parts ? 0 : UINT64_MAX, &finished));
        HEARD("a after 5; b after 5");
        hashes[in_parts] = trigmap_world_hash(world);
    }
    ck_assert(hashes[0] == hashes[1]);
}
END_TEST

START_TEST(facts_past_the_allowance_go_on_waiting) {
    load_clock();
    OK(say(RED, "a"));
    OK(say(RED, "b"));
    OK(trigmap_advance_within(world, 10, 1, NULL));
    HEARD("a after 0");
    ck_assert_int_eq(trigmap_next_due(world), 10);
    OK(trigmap_batch_begin(world));
    OK(say(RED, "cancelled"));
    OK(trigmap_batch_cancel(world));
    OK(say(RED, "c"));
    advance(1000);
    HEARD("b after 1; c after 1");
}
END_TEST

START_TEST(with_nothing_due_it_finishes_on_any_allowance) {
    load_clock();
    bool finished = false;
    OK(trigmap_advance_within(world, 999, 0, &finished));
    ck_assert(finished && trigmap_now(world) == 999);
    REFUSED(TRIGMAP_ERROR_TIME, trigmap_advance_within(world, 998, 1, &finished));
}
END_TEST

TCase *allowance_case(void) {
    return CASE("allowance", catching_up_stops_and_says_how_far_it_got, the_parts_give_what_the_whole_does,
                facts_past_the_allowance_go_on_waiting, with_nothing_due_it_finishes_on_any_allowance);
}
