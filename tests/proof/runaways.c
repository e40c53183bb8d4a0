/* Maps that try to hang the server or to fill its memory. Each must meet a limit, and leave a world that goes on. */
#include "proof/fixture.h"

#include <stdio.h>
#include <string.h>

#define CROWD "<create_unit type='wolf' owner='blue' at='far_away' count='5000' into='g'/>"
#define LONG_LIST "<for name='i' from='1' to='5000'><append variable='l' value='i'/></for>"
#define LONG_POINTS TIMES(5000, "<append variable='spots' value='gate'/>")
#define LONG_TEXT "<set variable='t' to='abcdefgh'/>" TIMES(14, "<set variable='t' to='{t}{t}'/>")
#define MANY(actions) PROCEDURE(p, actions) AT_START(TIMES(5000, "<run trigger='p'/>"))
#define LATER(actions) ON("<after delay='10ms'/>", actions)
#define LATER_LOOP(actions) LATER(FOR_EVER(actions))
#define BRAIN(triggers) "<behavior name='b'>" triggers "</behavior>"
#define TEST(that) "<if that='" that "'/>"

static const char common[] = VARIABLE(g, group) VARIABLE(h, group) VARIABLE(l, int[]) VARIABLE(k, int[])
    VARIABLE(ll, int[][]) VARIABLE(t, text) VARIABLE(words, text[]) VARIABLE(u, unit) VARIABLE(beats, int)
        ON("<after delay='900ms'/>", "<increase variable='beats'/>");

typedef struct Runaway {
    const char *name;
    const char *declarations;
} Runaway;

/* In each, one step does work without end, or in proportion to something large. */
static const Runaway busy_maps[] = {
    {"where inside where",
     AT_START(LONG_LIST TEST("count(l where count(l where count(l where it lt n) gt 0) gt 0) gt 0"))},
    {"lowest inside lowest", AT_START(LONG_LIST TEST("lowest(l, lowest(l, lowest(l, it + n))) == 0"))},
    {"copying a long list", AT_START(LONG_LIST FOR_EVER("<set variable='k' to='l'/>"))},
    {"in a long list", VARIABLE(spots, point[]) AT_START(LONG_POINTS FOR_EVER(TEST("tower in spots")))},
    {"discarding from a long list",
     VARIABLE(spots, point[]) AT_START(LONG_POINTS FOR_EVER("<discard variable='spots' value='tower'/>"))},
    {"comparing nested lists", AT_START(LONG_LIST "<append variable='ll' value='l'/>" FOR_EVER(TEST("ll == [l]")))},
    {"a list in a list of lists", AT_START(LONG_LIST "<append variable='ll' value='l'/>" FOR_EVER(TEST("l in ll")))},
    {"a long list as text", AT_START(LONG_LIST FOR_EVER("<log text='{l}'/>"))},
    {"comparing long texts",
     AT_START(LONG_TEXT
              "<append variable='words' value='{t} '/><set variable='t' to='{t} '/>" FOR_EVER(TEST("t == words[0]")))},
    {"a long text for the host", ON("<chat text='a'/>", "") AT_START(LONG_TEXT FOR_EVER("<message text='{t}'/>"))},
    {"copying a large group", AT_START(CROWD FOR_EVER("<set variable='h' to='g'/>"))},
    {"a search that finds a crowd", AT_START(CROWD FOR_EVER(TEST("count(units_near(far_away, 1)) == 0")))},
    {"a search that just misses a crowd", AT_START(CROWD FOR_EVER(TEST("count(units_near(point(499, 499), 1)) == 0")))},
    {"the nearest of a crowd", AT_START(CROWD FOR_EVER(TEST("nearest_unit(gate, g) == nearest_unit(far_away)")))},
    {"killing and reviving a member of a unit index",
     AT_START(CROWD FOR_EVER("<set variable='u' to='pick(units_of(wolf))'/><kill unit='u'/><revive unit='u'/>"))},
    {"a crowd that watches itself", ON("<unit_approaches near='wolf' range='5'/>", "") LATER(CROWD)},
    {"teleporting into many ranges",
     BRAIN(ON("<unit_approaches range='5' unit='bob'/>", "")) AT_START(
         "<for name='i' from='1' to='5000'><create_unit type='wolf' owner='blue' at='point(i * 9, 900)' into='u'/>"
         "<attach unit='u' as='b'/><teleport unit='u' to='far_away'/></for>")},
    {"marking many watches", MANY("<wait_until that='n lt 0'/>") LATER_LOOP("<increase variable='n'/>")},
    {"an event that many waits reject",
     MANY("<wait_for_event><raised event='ping'><all><filter param='n' variable='n'/><filter param='n' value='[0, 7]'/>"
          "<filter param='n' variable='l'/></all></raised></wait_for_event>")
         LATER(TIMES(5000, "<raise event='ping(0)'/>"))},
    {"many filters on a long list",
     MANY("<wait_for_event><raised event='ping'><filter param='n' variable='l'/></raised></wait_for_event>")
         LATER("<for name='i' from='1' to='5000'><append variable='k' value='i'/></for><set variable='l' to='k'/>")},
    {"many runs that wait for one unit",
     AT_START("<order unit='ann'><hold/></order>") MANY("<wait_for_orders unit='[ann, bob]'/>")
         LATER_LOOP("<order unit='bob'><hold/></order><order unit='bob'/>")},
    {"many ranges round one unit",
     MANY("<set variable='u' to='ann'/><wait_for_event><unit_departs near='u' range='5'/></wait_for_event>")
         LATER_LOOP("<teleport unit='ann' to='gate'/><teleport unit='ann' to='tower'/>")},
    {"stopping a trigger among many runs",
     BRAIN("<trigger name='p'><actions><wait for='1h'/></actions></trigger><trigger name='q'/>" ON(
         "<behavior_starts/>", TIMES(5000, "<run trigger='p'/>") FOR_EVER("<stop trigger='q'/>")))
         AT_START("<attach unit='ann' as='b'/>")},
    {"cancelling by name in a long queue", AT_START(TIMES(5000, "<order unit='ann' mode='append'><hold/></order>")
                                                        FOR_EVER("<order unit='ann' mode='append' name='x'/>"))},
};

static void play_to_the_end(const Runaway *runaway) {
    /* Check knows the turns of a loop test only by their numbers. */
    printf("# %s\n", runaway->name);
    fflush(stdout);
    try_load("%s%s", common, runaway->declarations);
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
    play_to_the_end(&busy_maps[_i]);
    expect_among_errors("did too much work");
}
END_TEST

static const Runaway looping_maps[] = {
    {"an endless loop", AT_START(FOR_EVER(""))},
    {"an event that raises nine more",
     AT_START("<raise event='ping(0)'/>") ON("<raised event='ping'/>", TIMES(9, "<raise event='ping(1)'/>"))},
    {"each new unit makes two",
     ON("<unit_created/>", "<create_unit type='wolf' owner='blue' at='gate' count='2'/>") AT_START(CROWD)},
    {"revived and killed again",
     ON("<unit_dies/>", "<revive unit='event.unit'/><kill unit='event.unit'/>") AT_START("<kill unit='ann'/>")},
    {"an order that fails and is given again", ON("<order_ends/>", "<order unit='ann'><attack target='u'/></order>")
                                                   AT_START("<order unit='ann'><attack target='u'/></order>")},
    {"a watch that changes its own value",
     ON("<value_changes of='n'/>", "<increase variable='n'/>") LATER("<increase variable='n'/>")},
    {"a behavior that resets itself",
     BRAIN(ON("<behavior_starts/>", "<reset/>")) AT_START("<attach unit='ann' as='b'/>")},
    {"a phase that enters itself", BRAIN("<phase name='only'>" ON("<phase_starts/>", "<go phase='only'/>") "</phase>")
                                       AT_START("<attach unit='ann' as='b'/>")},
    {"exponential recursion in a run",
     "<function name='f' type='int' value='if(x == n, 1, f(x - 1) + f(x - 1))'><param name='x' "
     "type='int'/></function>" AT_START(TEST("f(60) == 0"))},
    {"exponential recursion that could be a constant",
     "<function name='f' type='int' value='if(x == 0, 1, f(x - 1) + f(x - 1))'><param name='x' "
     "type='int'/></function>" AT_START(TEST("f(60) == 0"))},
};

START_TEST(a_loop_spends_the_budget) {
    limits.cascade_steps = 40000;
    play_to_the_end(&looping_maps[_i]);
    expect_among_errors("budget of 40000 steps");
}
END_TEST

static const Runaway deep_maps[] = {
    {"a function", "<function name='f' type='int' value='f() + n'/>" AT_START(TEST("f() == 0"))},
    {"an action, after a wait",
     "<action name='a'><actions><wait for='0s'/><call action='b()'/></actions></action>"
     "<action name='b'><actions><call action='b()'/></actions></action>" AT_START("<call action='a()'/>")},
    {"a trigger that runs itself", PROCEDURE(p, "<run trigger='p'/>") AT_START("<run trigger='p'/>")},
    {"a trigger that runs itself and waits",
     PROCEDURE(p, "<run trigger='p' wait='true'/>") AT_START("<run trigger='p'/>")},
};

START_TEST(recursion_overflows_no_stack) {
    play_to_the_end(&deep_maps[_i]);
    expect_error("limit-passed", " deep");
}
END_TEST

#define ALWAYS(actions) ON("<every period='10ms'/>", actions)

static const Runaway greedy_maps[] = {
    {"a list that doubles", AT_START(LONG_LIST) ALWAYS("<append variable='l' value='l'/>")},
    {"a list of long lists", AT_START(LONG_LIST) ALWAYS(TIMES(9, "<append variable='ll' value='l'/>"))},
    {"long texts", AT_START(LONG_TEXT) ALWAYS("<append variable='words' value='{t}{now}'/>")},
    {"units", ALWAYS(CROWD)},
    {"runs that start runs",
     PROCEDURE(p, FOR_EVER("<wait for='40ms'/><run trigger='p'/>")) AT_START("<run trigger='p'/>")},
    {"runs in a queue", "<trigger overlap='queue'><events><raised event='ping'/></events><actions><wait "
                        "for='1h'/></actions></trigger>" ALWAYS(TIMES(2000, "<raise event='ping(0)'/>"))},
    {"orders", ALWAYS(TIMES(2000, "<order unit='ann' mode='append'><hold/></order>"))},
    {"a list of large groups", VARIABLE(gg, group[]) AT_START(CROWD) ALWAYS("<append variable='gg' value='[g]'/>")},
    {"waits for the orders of a crowd",
     MANY("<wait for='20ms'/><wait_for_orders unit='g'/>") LATER(CROWD "<order unit='g'><hold/></order>")},
    {"watches on a crowd",
     MANY("<wait for='20ms'/><wait_until that='count(g where it.life lt 0) gt 0'/>") LATER(CROWD)},
    {"filters on a long list", MANY("<wait for='20ms'/><wait_for_event><raised event='ping'><filter param='n' "
                                    "variable='l'/></raised></wait_for_event>") LATER(LONG_LIST)},
};

START_TEST(memory_stays_near_its_limit) {
    limits.memory_bytes = 4000000;
    play_to_the_end(&greedy_maps[_i]);
    expect_among_errors("4000000 bytes of memory");
    ck_assert_uint_le(trigmap_world_memory(world), 2 * limits.memory_bytes);
}
END_TEST

/* Each makes 40 MB of garbage in one cascade. */
#define LITTER LONG_LIST TIMES(1000, "<set variable='k' to='l'/>")
static const Runaway littering_maps[] = {
    {"in one run", AT_START(LITTER)},
    {"in a run inside a run", PROCEDURE(p, LITTER) AT_START("<run trigger='p'/>")},
    {"in many runs", ON("<raised event='ping'/>", "<set variable='k' to='l'/>")
                         AT_START(LONG_LIST TIMES(1000, "<raise event='ping(0)'/>"))},
};

START_TEST(garbage_is_collected_within_a_cascade) {
    limits.memory_bytes = 4000000;
    play_to_the_end(&littering_maps[_i]);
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
