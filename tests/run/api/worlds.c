/* Making and advancing worlds: time, seeds, run errors, limits and the trace. */
#include "run/api/fixture.h"

START_TEST(nothing_happens_before_the_first_advance) {
    LOAD(AT_START(LOG("start {now}"), "<wait for='1s'/>", LOG("then {now}")));
    options.data = &options;
    make_world();
    HEARD("");
    ck_assert_ptr_eq(trigmap_world_data(world), &options);
    ck_assert_str_eq(trigmap_world_error(world), "");
    ck_assert(trigmap_now(world) == 0 && trigmap_next_due(world) == 0);
    advance(5000);
    HEARD("start 0s; then 1s");
    ck_assert_int_eq(trigmap_now(world), 5000);
}
END_TEST

START_TEST(next_due_is_exact) {
    PLAY(AT_START("<wait for='1234ms'/>", LOG("a"), "<wait for='100h'/>", LOG("b")));
    ck_assert_int_eq(trigmap_next_due(world), 1234);
    advance(1233);
    HEARD("");
    ck_assert_int_eq(trigmap_next_due(world), 1234);
    advance(1234);
    HEARD("a");
    OK(say(RED, "hi"));
    ck_assert_int_eq(trigmap_next_due(world), 1234);
    settle();
    ck_assert_int_eq(trigmap_next_due(world), 360001234);
    advance(TRIGMAP_TIME_MAX);
    HEARD("b");
    ck_assert_int_eq(trigmap_next_due(world), TRIGMAP_NEVER);
}
END_TEST

START_TEST(what_was_cancelled_is_not_due) {
    PLAY("<timer name='t'/>", AT_START("<start_timer timer='t' for='1s'/><stop_timer timer='t'/>"),
         ON("<becomes_true that='gold gt 9'/>", LOG("rich")));
    ck_assert_int_eq(trigmap_next_due(world), TRIGMAP_NEVER);
}
END_TEST

static char *play_with(uint64_t seed, trigmap_time tick) {
    options.seed = seed;
    start();
    for (trigmap_time time = tick; time <= 6000; time += tick)
        advance(time);
    return take_heard();
}

START_TEST(the_seed_decides_and_the_tick_does_not) {
    LOAD(ON("<every period='random(100ms, 900ms)'/>", LOG("{now} {random(1, 1000000)}")));
    g_autofree char *fine = play_with(7, 3);
    g_autofree char *coarse = play_with(7, 6000);
    g_autofree char *other = play_with(8, 6000);
    ck_assert_str_eq(fine, coarse);
    ck_assert_str_ne(fine, other);
}
END_TEST

START_TEST(worlds_share_nothing) {
    PLAY(ON("<chat/>", "<increase variable='gold'/><kill unit='ann'/>"));
    trigmap_world *first = g_steal_pointer(&world);
    start();
    OK(say(RED, "hi"));
    settle();
    ck_assert_str_eq(variable("gold"), "6");
    trigmap_world_free(world);
    world = first;
    settle();
    ck_assert_str_eq(variable("gold"), "5");
    ck_assert(trigmap_unit_alive(world, ANN));
}
END_TEST

START_TEST(end_game_is_the_last_cascade) {
    PLAY(ON("<after delay='1s'/>", "<end_game winner='blue'/>", LOG("last")), ON("<every period='2s'/>", LOG("late")),
         WITNESS);
    trigmap_id winner = 99;
    ck_assert(!trigmap_game_over(world, &winner));
    OK(say(RED, "too late"));
    advance(9000);
    HEARD("last");
    ck_assert(trigmap_game_over(world, NULL) && trigmap_game_over(world, &winner) && winner == BLUE);
    OK(say(RED, "later still"));
    ck_assert_int_eq(trigmap_next_due(world), TRIGMAP_NEVER);
    advance(10000);
}
END_TEST

START_TEST(a_run_error_is_heard_once_and_counted) {
    PLAY("<trigger name='divide'><events><every period='1s'/></events><actions>\n"
         "<set variable='gold' to='1 % (gold - 5)'/>",
         LOG("never"), "</actions></trigger>");
    ck_assert_uint_eq(trigmap_diagnostics_count(trigmap_run_errors(world)), 0);
    advance(3000);
    HEARD("error");
    const trigmap_diagnostic *error = only_run_error();
    ck_assert_str_eq(error->trigger, "divide");
    ck_assert(error->place.line == 3 && error->time == 1000 && error->count == 3);
    ck_assert_str_eq(trigmap_world_error(world), "");
}
END_TEST

/* The trigger passes the limit when red speaks, and the world must still answer blue. */
static void expect_limit(trigmap_limits limits, const char *actions) {
    limits.size = sizeof limits;
    options.limits = &limits;
    PLAY("<variable name='list' type='int[]'/><variable name='words' type='text' value='x'/>"
         "<action name='dive'><actions><call action='dive()'/></actions></action>",
         ON("<chat player='blue'/>", LOG("on")), ON("<chat player='red'/>", actions, LOG("never")));
    OK(say(RED, ""));
    advance(1);
    advance(5000);
    OK(say(BLUE, ""));
    settle();
    HEARD("error; on");
    options.limits = NULL;
}

START_TEST(limit_of_steps) {
    expect_limit((trigmap_limits){.cascade_steps = 50}, "<repeat times='60'><increase variable='gold'/></repeat>");
}
END_TEST

START_TEST(limit_of_calls) {
    expect_limit((trigmap_limits){.call_depth = 10}, "<call action='dive()'/>");
}
END_TEST

START_TEST(limit_of_text) {
    expect_limit((trigmap_limits){.text_bytes = 8},
                 "<repeat times='4'><set variable='words' to='{words}{words}'/></repeat>");
    ck_assert_str_eq(variable("words"), "xxxxxxxx");
}
END_TEST

START_TEST(limit_of_lists) {
    expect_limit((trigmap_limits){.list_length = 3}, "<repeat times='4'><append variable='list' value='1'/></repeat>");
    ck_assert_str_eq(variable("list"), "[1, 1, 1]");
}
END_TEST

START_TEST(limit_of_memory) {
    expect_limit((trigmap_limits){.memory_bytes = 1 << 20},
                 "<repeat times='300000'><append variable='list' value='1'/></repeat>");
}
END_TEST

START_TEST(limit_of_units) {
    expect_limit((trigmap_limits){.units = 4}, "<create_unit type='hydra' owner='red' at='gate' count='2'/>");
    trigmap_unit unit = 0;
    REFUSED(TRIGMAP_ERROR_LIMIT, trigmap_unit_spawned(world, 1, RED, xy(0, 0), 0, &unit));
}
END_TEST

/* The runs that fail are the ones that can't start, so their caller goes on. */
START_TEST(limit_of_runs) {
    trigmap_limits limits = {.size = sizeof limits, .runs = 5};
    options.limits = &limits;
    PLAY("<trigger name='sleeper'><actions><increase variable='gold'/><wait for='1s'/></actions></trigger>",
         AT_START("<wait for='1ms'/><repeat times='9'><run trigger='sleeper'/></repeat>", LOG("{gold - 5} started")));
    advance(1);
    HEARD("error; 4 started");
    ck_assert_uint_eq(only_run_error()->count, 5);
}
END_TEST

/* Effects are left out: how many an action has is no promise of the API. */
static void hear_trace(void *context, trigmap_world *traced, const trigmap_trace *trace) {
    static const char *const kinds[] = {"event", "start", "skip", "action", NULL, "wait", "resume", "end", "error"};
    ck_assert(context == &options && traced == world && *trace->text && trace->self == 0);
    if (trace->kind == TRIGMAP_TRACE_EVENT)
        hear("%s of %d, with %d arguments", trigmap_map_info(map, TRIGMAP_EVENTS, trace->event)->name, (int)trace->unit,
             (int)trace->arg_count);
    else if (trace->kind == TRIGMAP_TRACE_ACTION)
        hear("action on line %d", (int)trace->place.line);
    else if (kinds[trace->kind])
        hear("%s %s at %d", kinds[trace->kind], trigmap_map_info(map, TRIGMAP_TRIGGERS, trace->trigger)->name,
             (int)trace->time);
}

START_TEST(the_trace_follows_a_run) {
    PLAY("<trigger name='a'><events><unit_dies/></events><actions>\n<increase variable='gold'/>\n"
         "<wait for='1s'/></actions></trigger>"
         "<trigger name='b'><events><unit_dies/></events><conditions><check that='gold lt 0'/></conditions></trigger>");
    OK(trigmap_set_trace(world, hear_trace, &options));
    OK(trigmap_unit_died(world, BOB, 0));
    advance(10);
    HEARD("unit_dies of 2, with 2 arguments; start a at 10; action on line 3; action on line 4; wait a at 10; skip b "
          "at 10");
    advance(2000);
    HEARD("resume a at 1010; end a at 1010");
    OK(trigmap_set_trace(world, NULL, NULL));
    OK(trigmap_unit_died(world, ANN, 0));
    advance(9000);
}
END_TEST

static void hear_causes(void *context, trigmap_world *traced, const trigmap_trace *trace) {
    (void)traced;
    GPtrArray *texts = context;
    ck_assert_uint_eq(trace->number, texts->len + 1);
    g_ptr_array_add(texts, g_strdup(trace->text));
    if (trace->kind == TRIGMAP_TRACE_EVENT || trace->kind == TRIGMAP_TRACE_START || trace->kind == TRIGMAP_TRACE_RESUME)
        hear("%s from %s", trace->text, trace->cause ? (const char *)texts->pdata[trace->cause - 1] : "outside");
}

START_TEST(each_line_of_the_trace_has_its_cause) {
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    PLAY(ON("<unit_dies unit='bob'/>", "<wait for='1s'/><kill unit='ann'/><set variable='gold' to='9'/>"),
         ON("<becomes_true that='gold == 9'/>", "<run trigger='helper'/>"), "<trigger name='helper'/>");
    OK(trigmap_set_trace(world, hear_causes, texts));
    OK(trigmap_unit_died(world, BOB, 0));
    settle();
    HEARD("unit_dies(unit: bob, source: none) from bob dies; starts from unit_dies(unit: bob, source: none)");
    advance(1000);
    HEARD("goes on from <wait for='1s'/>; unit_dies(unit: ann, source: none) from <kill unit='ann'/>; "
          "becomes_true from <set variable='gold' to='9'/>; starts from becomes_true; "
          "starts from <run trigger='helper'/>");
}
END_TEST

START_TEST(counters_charge_each_trigger_its_own_steps) {
    PLAY("<function name='twice' type='int' value='n * 2'><param name='n' type='int'/></function>"
         "<trigger name='outer'><events><unit_dies/></events><conditions><check that='event.unit == bob'/></conditions>"
         "<actions><set variable='gold' to='twice(gold)'/><run trigger='inner'/></actions></trigger>"
         "<trigger name='inner'><actions><repeat times='3'/></actions></trigger>");
    ck_assert_ptr_null(trigmap_trigger_counters(world, 1));
    OK(trigmap_set_profiling(world, true));
    OK(trigmap_unit_died(world, ANN, 0));
    OK(trigmap_unit_died(world, BOB, 0));
    settle();
    const trigmap_counters *outer = trigmap_trigger_counters(world, id_of(TRIGMAP_TRIGGERS, "outer"));
    const trigmap_counters *inner = trigmap_trigger_counters(world, id_of(TRIGMAP_TRIGGERS, "inner"));
    ck_assert(outer->events == 2 && outer->starts == 1 && outer->steps == 3);
    ck_assert(inner->events == 0 && inner->starts == 1 && inner->steps == 4);
    ck_assert_ptr_null(trigmap_trigger_counters(world, 99));
}
END_TEST

static void try_to_change_the_world(trigmap_world *watched) {
    ck_assert_str_eq(variable("gold"), "5");
    ck_assert_int_eq(trigmap_unit_died(watched, BOB, 0), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(say(RED, "hi"), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_set_variable(watched, 1, trigmap_int_value(1)), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_advance(watched, 5), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_world_free(watched), TRIGMAP_ERROR_STATE);
}

static void meddle_in_trace(void *context, trigmap_world *traced, const trigmap_trace *trace) {
    (void)context;
    try_to_change_the_world(traced);
    if (trace->kind == TRIGMAP_TRACE_ERROR)
        hear("traced");
}

static void meddle_in_error(void *context, trigmap_world *failed, const trigmap_diagnostic *error) {
    (void)error;
    try_to_change_the_world(failed);
    ++*(int *)context;
}

START_TEST(trace_and_error_callbacks_only_read) {
    int errors = 0;
    options.on_trace = meddle_in_trace;
    options.on_error = meddle_in_error;
    options.error_context = &errors;
    PLAY(AT_START(LOG("{1 / (gold - 5)}")));
    HEARD("traced");
    ck_assert(errors == 1 && trigmap_unit_alive(world, BOB));
}
END_TEST

TCase *worlds_case(void) {
    return CASE("worlds", nothing_happens_before_the_first_advance, next_due_is_exact, what_was_cancelled_is_not_due,
                the_seed_decides_and_the_tick_does_not, worlds_share_nothing, end_game_is_the_last_cascade,
                a_run_error_is_heard_once_and_counted, limit_of_steps, limit_of_calls, limit_of_text, limit_of_lists,
                limit_of_memory, limit_of_units, limit_of_runs, the_trace_follows_a_run,
                each_line_of_the_trace_has_its_cause, counters_charge_each_trigger_its_own_steps,
                trace_and_error_callbacks_only_read);
}
