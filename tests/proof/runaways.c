/* Maps that try to hang the server or to fill its memory. Each must meet a limit, and leave a world that goes on. */
#include "proof/fixture.h"

#include <string.h>

#define CROWD "<create_unit type='wolf' owner='blue' at='far_away' count='5000' into='g'/>"
#define LONG_LIST "<for name='i' from='1' to='5000'><append variable='l' value='i'/></for>"
#define LONG_TEXT "<set variable='t' to='abcdefgh'/>" TIMES(14, "<set variable='t' to='{t}{t}'/>")
#define MANY(actions) PROCEDURE(p, actions) AT_START(TIMES(5000, "<run trigger='p'/>"))
#define LATER(actions) ON("<after delay='10ms'/>", actions)
#define LATER_LOOP(actions) LATER(FOR_EVER(actions))
#define BRAIN(triggers) "<behavior name='b'>" triggers "</behavior>"
#define TEST(that) "<if that='" that "'/>"

static const char common[] = VARIABLE(g, group) VARIABLE(h, group) VARIABLE(l, int[]) VARIABLE(k, int[])
    VARIABLE(ll, int[][]) VARIABLE(t, text) VARIABLE(words, text[]) VARIABLE(u, unit) VARIABLE(beats, int)
        ON("<after delay='900ms'/>", "<increase variable='beats'/>");

/* In each, one step does work without end, or in proportion to something large. */
static const char *const busy_maps[] = {
    AT_START(LONG_LIST TEST("count(l where count(l where count(l where it lt n) gt 0) gt 0) gt 0")),
    AT_START(LONG_LIST TEST("lowest(l, lowest(l, lowest(l, it + n))) == 0")),
    AT_START(LONG_LIST FOR_EVER("<set variable='k' to='l'/>")),
    AT_START(LONG_LIST FOR_EVER(TEST("n in l"))),
    AT_START(LONG_LIST FOR_EVER("<discard variable='l' value='0'/>")),
    AT_START(LONG_LIST "<append variable='ll' value='l'/>" FOR_EVER(TEST("ll == [l]"))),
    AT_START(LONG_LIST "<append variable='ll' value='l'/>" FOR_EVER(TEST("l in ll"))),
    AT_START(LONG_LIST FOR_EVER("<log text='{l}'/>")),
    AT_START(LONG_TEXT
             "<append variable='words' value='{t} '/><set variable='t' to='{t} '/>" FOR_EVER(TEST("t == words[0]"))),
    ON("<chat text='a'/>", "") AT_START(LONG_TEXT FOR_EVER("<message text='{t}'/>")),
    AT_START(CROWD FOR_EVER("<set variable='h' to='g'/>")),
    AT_START(CROWD FOR_EVER(TEST("ann in units_near(far_away, 1)"))),
    AT_START(CROWD FOR_EVER(TEST("ann in units_near(point(499, 499), 1)"))),
    AT_START(CROWD FOR_EVER(TEST("nearest_unit(gate, g) == nearest_unit(far_away)"))),
    AT_START(CROWD FOR_EVER("<set variable='u' to='pick(units_of(wolf))'/><kill unit='u'/><revive unit='u'/>")),
    ON("<unit_approaches near='wolf' range='5'/>", "") LATER(CROWD),
    BRAIN(ON("<unit_approaches range='5' unit='bob'/>", "")) AT_START(
        "<for name='i' from='1' to='5000'><create_unit type='wolf' owner='blue' at='point(i * 9, 900)' into='u'/>"
        "<attach unit='u' as='b'/><teleport unit='u' to='far_away'/></for>"),
    MANY("<wait_until that='n lt 0'/>") LATER_LOOP("<increase variable='n'/>"),
    MANY("<wait_for_event><raised event='ping'><all><filter param='n' variable='n'/><filter param='n' value='[0, 7]'/>"
         "<filter param='n' variable='l'/></all></raised></wait_for_event>")
        LATER(TIMES(5000, "<raise event='ping(0)'/>")),
    MANY("<wait_for_event><raised event='ping'><filter param='n' variable='l'/></raised></wait_for_event>")
        LATER("<for name='i' from='1' to='5000'><append variable='k' value='i'/></for><set variable='l' to='k'/>"),
    AT_START("<order unit='ann'><hold/></order>") MANY("<wait_for_orders unit='[ann, bob]'/>")
        LATER_LOOP("<order unit='bob'><hold/></order><order unit='bob'/>"),
    MANY("<set variable='u' to='ann'/><wait_for_event><unit_departs near='u' range='5'/></wait_for_event>")
        LATER_LOOP("<teleport unit='ann' to='gate'/><teleport unit='ann' to='tower'/>"),
    BRAIN("<trigger name='p'><actions><wait for='1h'/></actions></trigger><trigger name='q'/>" ON(
        "<behavior_starts/>", TIMES(5000, "<run trigger='p'/>") FOR_EVER("<stop trigger='q'/>")))
        AT_START("<attach unit='ann' as='b'/>"),
    AT_START(TIMES(5000, "<order unit='ann' mode='append'><hold/></order>")
                 FOR_EVER("<order unit='ann' mode='append' name='x'/>")),
};

static void play_to_the_end(const char *declarations) {
    try_load("%s%s", common, declarations);
    start();
    advance(1000);
    ck_assert_int_eq(int_variable("beats"), 1);
}

static void expect_among_errors(const char *part) {
    const char *errors = trigmap_diagnostics_text(trigmap_run_errors(world));
    ck_assert_msg(strstr(errors, part) != NULL, "no '%s' in: %.1000s", part, errors);
}

/* Work that wasn't counted would show as a spent budget of steps, as no error, or as a hang. */
START_TEST(work_that_costs_no_step_is_bounded) {
    limits.cascade_steps = 40000;
    limits.cascade_work = 3000000;
    play_to_the_end(busy_maps[_i]);
    expect_among_errors("did too much work");
}
END_TEST

static const char *const looping_maps[] = {
    AT_START(FOR_EVER("")),
    AT_START("<raise event='ping(0)'/>") ON("<raised event='ping'/>", TIMES(9, "<raise event='ping(1)'/>")),
    ON("<unit_created/>", "<create_unit type='wolf' owner='blue' at='gate' count='2'/>") AT_START(CROWD),
    ON("<unit_dies/>", "<revive unit='event.unit'/><kill unit='event.unit'/>") AT_START("<kill unit='ann'/>"),
    ON("<order_ends/>", "<order unit='ann'><attack target='u'/></order>")
        AT_START("<order unit='ann'><attack target='u'/></order>"),
    ON("<value_changes of='n'/>", "<increase variable='n'/>") LATER("<increase variable='n'/>"),
    BRAIN(ON("<behavior_starts/>", "<reset/>")) AT_START("<attach unit='ann' as='b'/>"),
    BRAIN("<phase name='only'>" ON("<phase_starts/>", "<go phase='only'/>") "</phase>")
        AT_START("<attach unit='ann' as='b'/>"),
    "<function name='f' type='int' value='if(x == n, 1, f(x - 1) + f(x - 1))'><param name='x' "
    "type='int'/></function>" AT_START(TEST("f(60) == 0")),
    "<function name='f' type='int' value='if(x == 0, 1, f(x - 1) + f(x - 1))'><param name='x' "
    "type='int'/></function>" AT_START(TEST("f(60) == 0")),
};

START_TEST(a_loop_spends_the_budget) {
    limits.cascade_steps = 40000;
    play_to_the_end(looping_maps[_i]);
    expect_among_errors("budget of 40000 steps");
}
END_TEST

static const char *const deep_maps[] = {
    "<function name='f' type='int' value='f() + n'/>" AT_START(TEST("f() == 0")),
    "<action name='a'><actions><wait for='0s'/><call action='b()'/></actions></action>"
    "<action name='b'><actions><call action='b()'/></actions></action>" AT_START("<call action='a()'/>"),
    PROCEDURE(p, "<run trigger='p'/>") AT_START("<run trigger='p'/>"),
    PROCEDURE(p, "<run trigger='p' wait='true'/>") AT_START("<run trigger='p'/>"),
};

START_TEST(recursion_overflows_no_stack) {
    play_to_the_end(deep_maps[_i]);
    expect_error("limit-passed", " deep");
}
END_TEST

#define ALWAYS(actions) ON("<every period='10ms'/>", actions)

static const char *const greedy_maps[] = {
    AT_START(LONG_LIST) ALWAYS("<append variable='l' value='l'/>"),
    AT_START(LONG_LIST) ALWAYS(TIMES(9, "<append variable='ll' value='l'/>")),
    AT_START(LONG_TEXT) ALWAYS("<append variable='words' value='{t}{now}'/>"),
    ALWAYS(CROWD),
    PROCEDURE(p, FOR_EVER("<wait for='40ms'/><run trigger='p'/>")) AT_START("<run trigger='p'/>"),
    "<trigger overlap='queue'><events><raised event='ping'/></events><actions><wait "
    "for='1h'/></actions></trigger>" ALWAYS(TIMES(2000, "<raise event='ping(0)'/>")),
    ALWAYS(TIMES(2000, "<order unit='ann' mode='append'><hold/></order>")),
    VARIABLE(gg, group[]) AT_START(CROWD) ALWAYS("<append variable='gg' value='[g]'/>"),
    MANY("<wait for='20ms'/><wait_for_orders unit='g'/>") LATER(CROWD "<order unit='g'><hold/></order>"),
    MANY("<wait for='20ms'/><wait_until that='count(g where it.life lt 0) gt 0'/>") LATER(CROWD),
    MANY("<wait for='20ms'/><wait_for_event><raised event='ping'><filter param='n' "
         "variable='l'/></raised></wait_for_event>") LATER(LONG_LIST),
};

START_TEST(memory_stays_near_its_limit) {
    limits.memory_bytes = 4000000;
    play_to_the_end(greedy_maps[_i]);
    expect_among_errors("4000000 bytes of memory");
    ck_assert_uint_le(trigmap_world_memory(world), 2 * limits.memory_bytes);
}
END_TEST

/* Each makes 40 MB of garbage in one cascade. */
#define LITTER LONG_LIST TIMES(1000, "<set variable='k' to='l'/>")
static const char *const littering_maps[] = {
    AT_START(LITTER),
    PROCEDURE(p, LITTER) AT_START("<run trigger='p'/>"),
    ON("<raised event='ping'/>", "<set variable='k' to='l'/>")
        AT_START(LONG_LIST TIMES(1000, "<raise event='ping(0)'/>")),
};

START_TEST(garbage_is_collected_within_a_cascade) {
    limits.memory_bytes = 4000000;
    play_to_the_end(littering_maps[_i]);
    expect_error(NULL, NULL);
}
END_TEST

TCase *runaways_case(void) {
    TCase *tests = new_case("runaways");
    tcase_add_loop_test(tests, work_that_costs_no_step_is_bounded, 0, G_N_ELEMENTS(busy_maps));
    tcase_add_loop_test(tests, a_loop_spends_the_budget, 0, G_N_ELEMENTS(looping_maps));
    tcase_add_loop_test(tests, recursion_overflows_no_stack, 0, G_N_ELEMENTS(deep_maps));
    tcase_add_loop_test(tests, memory_stays_near_its_limit, 0, G_N_ELEMENTS(greedy_maps));
    tcase_add_loop_test(tests, garbage_is_collected_within_a_cascade, 0, G_N_ELEMENTS(littering_maps));
    return tests;
}
