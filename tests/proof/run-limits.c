/* Each limit of a running world, at its edge and one past it. */
#include "proof/fixture.h"

#include <stddef.h>

typedef struct Edge {
    size_t limit;    /* its offset */
    uint64_t needed; /* by the map, which then sets n to 1 */
    const char *declarations;
    const char *rule, *message;
} Edge;

#define DONE "<set variable='n' to='1'/>"
#define WOLVES(count) "<create_unit type='wolf' owner='blue' at='far_away' count='" #count "'/>"
#define LIMIT(name) offsetof(trigmap_limits, name)

static const Edge edges[] = {
    {LIMIT(text_bytes), 64, VARIABLE(t, text) AT_START(TIMES(32, "<set variable='t' to='{t}ab'/>") DONE),
     "limit-passed", "longer than 63 bytes"},
    {LIMIT(list_length), 50, VARIABLE(l, int[]) AT_START(TIMES(50, "<append variable='l' value='7'/>") DONE),
     "limit-passed", "more than 49 elements"},
    {LIMIT(list_length), 53, AT_START(WOLVES(50) "<if that='count(all_units()) gt 0'>" DONE "</if>"), "limit-passed",
     "more than 52 elements"},
    {LIMIT(list_length), 50,
     VARIABLE(g, group) AT_START("<create_unit type='wolf' owner='blue' at='gate' count='50' into='g'/>" DONE),
     "limit-passed", "more than 49 elements"},
    /* The <repeat>, ten turns, ten actions and the last. */
    {LIMIT(cascade_steps), 22, AT_START(TIMES(10, "<log text='x'/>") DONE), "budget-spent", "budget of 21 steps"},
    /* The trigger's own frame, and f(9) down to f(0). */
    {LIMIT(call_depth), 11,
     "<function name='f' type='int' value='if(x == n, 1, f(x - 1))'><param name='x' type='int'/></function>" AT_START(
         "<set variable='n' to='f(9)'/>"),
     "limit-passed", "more than 10 deep"},
    /* Three are placed. */
    {LIMIT(units), 23, AT_START(WOLVES(20) DONE), "limit-passed", "more than 22 units"},
    {LIMIT(units), 4, AT_START("<kill unit='ann'/>" WOLVES(1) "<revive unit='ann'/>" DONE), "limit-passed",
     "more than 3 units"},
    {LIMIT(runs), 20,
     VARIABLE(started, int) PROCEDURE(p, "<increase variable='started'/><wait for='1s'/>")
         AT_START(TIMES(20, "<run trigger='p'/>") "<if that='started == 20'>" DONE "</if>"),
     "limit-passed", "more than 19 runs"},
};

static void play_with(const Edge *edge, uint64_t limit) {
    *(uint64_t *)(void *)((char *)&limits + edge->limit) = limit;
    play(edge->declarations);
}

START_TEST(a_limit_allows_just_what_it_says) {
    const Edge *edge = &edges[_i];
    play_with(edge, edge->needed);
    expect_error(NULL, NULL);
    ck_assert_int_eq(int_variable("n"), 1);
    play_with(edge, edge->needed - 1);
    expect_error(edge->rule, edge->message);
    ck_assert_int_eq(int_variable("n"), 0);
}
END_TEST

START_TEST(the_largest_limits_overflow_nothing) {
    const Edge *edge = &edges[_i];
    limits.memory_bytes = limits.cascade_work = UINT64_MAX;
    play_with(edge, UINT64_MAX);
    expect_error(NULL, NULL);
    ck_assert_int_eq(int_variable("n"), 1);
}
END_TEST

START_TEST(a_world_holds_two_million_units_and_runs) {
    play(PROCEDURE(p, "<increase variable='n'/><wait for='1h'/>")
             ON("<every period='1s'/>", WOLVES(100000) TIMES(100000, "<run trigger='p'/>")));
    advance(20000);
    expect_error(NULL, NULL);
    trigmap_value units;
    ck_assert_int_eq(trigmap_units(world, &units), TRIGMAP_OK);
    ck_assert_uint_eq(units.as.list.count, 2000003);
    ck_assert_int_eq(int_variable("n"), 2000000);
}
END_TEST

START_TEST(an_error_that_repeats_is_reported_once_with_its_count) {
    play(VARIABLE(l, int[]) ON("<every period='1ms'/>", "<increase variable='n'/><log text='{l[n]}'/>"));
    advance(5000);
    size_t memory = trigmap_world_memory(world);
    advance(10000);
    expect_error("bad-index", "index 1 is outside");
    ck_assert_uint_eq(trigmap_diagnostics_get(trigmap_run_errors(world), 0)->count, 10000);
    ck_assert_uint_eq(errors_heard, 1);
    ck_assert_uint_le(trigmap_world_memory(world), memory + 5000);
}
END_TEST

TCase *run_limits_case(void) {
    TCase *tests = new_case("running");
    tcase_add_loop_test(tests, a_limit_allows_just_what_it_says, 0, G_N_ELEMENTS(edges));
    tcase_add_loop_test(tests, the_largest_limits_overflow_nothing, 0, G_N_ELEMENTS(edges));
    tcase_add_test(tests, a_world_holds_two_million_units_and_runs);
    tcase_add_test(tests, an_error_that_repeats_is_reported_once_with_its_count);
    return tests;
}
