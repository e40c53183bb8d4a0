/* Plays one test: makes its world, and takes turns between the test's steps and the world. */
#include "tools/test/runner.h"

#include "tools/common/clock.h"
#include "tools/common/trace.h"
#include "tools/test/buttons.h"
#include "tools/test/calls.h"
#include "tools/test/evidence.h"
#include "tools/test/failure.h"
#include "tools/test/history.h"
#include "tools/test/looks.h"
#include "tools/test/steps.h"

void tm_verdict_clear(void *verdict) {
    TmVerdict *own = verdict;
    g_clear_pointer(&own->failure, g_free);
    g_clear_pointer(&own->details, g_ptr_array_unref);
    g_clear_pointer(&own->logs, g_ptr_array_unref);
}

/* == What the world tells == */

static void on_error(void *context, trigmap_world *world, const trigmap_diagnostic *error) {
    TmTestRunner *runner = context;
    if (!runner->has_played && tm_test_fail_with_error(runner, error))
        tm_show_evidence_of_error(runner);
    else if (runner->has_played && runner->outer.on_error)
        runner->outer.on_error(runner->outer.error_context, world, error);
}

/* The stops between steps are the runner's business, and would drown the rest. */
static bool is_own_pause(const TmTestRunner *runner, const trigmap_trace *trace) {
    if (!runner->playing || trace->trigger != runner->playing->decl.id)
        return false;
    return trace->kind == TRIGMAP_TRACE_START || trace->kind == TRIGMAP_TRACE_END ||
           (runner->pause != TM_OWN_WAIT && (trace->kind == TRIGMAP_TRACE_WAIT || trace->kind == TRIGMAP_TRACE_RESUME));
}

static void on_trace(void *context, trigmap_world *world, const trigmap_trace *trace) {
    TmTestRunner *runner = context;
    if (is_own_pause(runner, trace))
        return;
    if (trace->kind == TRIGMAP_TRACE_START) {
        const TmDecl *trigger = tm_map_get(runner->map, TRIGMAP_TRIGGERS, trace->trigger);
        tm_note_call(runner, &(TmObservedCall){.subject = trigger, .unit = tm_debug_unit(trace->self)});
        tm_coverage_add_run(runner->coverage, trigger);
    }
    if (!runner->verdict.failure)
        tm_test_history_add(runner->history, world, trace);
    if (runner->outer.on_trace)
        runner->outer.on_trace(runner->outer.trace_context, world, trace);
}

static void on_output(void *context, trigmap_world *world, const trigmap_sandbox_output *output) {
    TmTestRunner *runner = context;
    const TmDecl *owner = tm_debug_active_decl(world);
    tm_buttons_note_output(runner, output);
    if (runner->spectator.on_output) {
        runner->spectator.on_output(runner->spectator.context, world, output);
    } else if (output->kind == TRIGMAP_SANDBOX_LOG && owner && tm_is_of_tests(runner->map, owner)) {
        GString *line = g_string_new(NULL);
        tm_append_time(line, output->time);
        tm_append_printable(g_string_append_c(line, ' '), output->text);
        g_ptr_array_add(runner->verdict.logs, g_string_free(line, false));
    }
}

static void on_node(void *context, const TmNodeVisit *visit) {
    TmTestRunner *runner = context;
    const TmGraph *graph = visit->graph;
    tm_coverage_add_node(runner->coverage, graph, visit->node);
    tm_buttons_note_node(runner, visit);
    runner->visit = *visit;
    if (visit->trigger != runner->playing)
        return;
    runner->pause = TM_OWN_WAIT; /* the test has gone on */
    if (graph->origins[visit->node].begins)
        runner->stmt = graph->origins[visit->node].stmt;
    if (graph->origins[visit->node].begins && (!graph->owner || tm_is_of_tests(runner->map, graph->owner)))
        runner->place = graph->origins[visit->node].stmt->span;
}

/* What the test does itself isn't counted. */
static void on_call(void *context, const TmObservedCall *call) {
    TmTestRunner *runner = context;
    tm_buttons_check_press(runner, call);
    if (!call->caller || !tm_is_of_tests(runner->map, call->caller))
        tm_note_call(runner, call);
}

static TmStepOutcome on_step(void *context, const TmStepRequest *request) {
    return tm_do_step(context, request);
}

/* == Taking turns == */

static bool advance_sandbox(TmTestRunner *runner, trigmap_time time) {
    if (tm_debug_is_over(runner->world) || trigmap_sandbox_advance(runner->sandbox, runner->world, time) == TRIGMAP_OK)
        return true;
    tm_test_fail(runner, runner->place, "the world can't go on: %s", trigmap_world_error(runner->world));
    return false;
}

/* The time is never past next_due(), so no stub's answer comes late. */
static bool advance(TmTestRunner *runner, trigmap_time time) {
    bool fine = advance_sandbox(runner, time);
    while (fine && !tm_debug_is_over(runner->world) &&
           tm_stepper_next_answer(runner->stepper) <= trigmap_now(runner->world)) {
        tm_stepper_give_answer(runner->stepper);
        fine = advance_sandbox(runner, time);
    }
    return fine;
}

static trigmap_time next_due(const TmTestRunner *runner) {
    trigmap_time due = trigmap_sandbox_next_due(runner->sandbox, runner->world);
    trigmap_time answer = tm_stepper_next_answer(runner->stepper);
    return MIN(due, answer);
}

static void show_spectator(const TmTestRunner *runner) {
    if (runner->spectator.look)
        runner->spectator.look(runner->spectator.context, runner->world, tm_test_runner_next_due(runner));
}

static void give_turn(TmTestRunner *runner, void (*turn)(TmStepper *stepper, const TmTrigger *trigger)) {
    runner->was_over = tm_debug_is_over(runner->world);
    turn(runner->stepper, runner->playing);
}

static void advance_within_limit(TmTestRunner *runner, trigmap_time time) {
    advance(runner, CLAMP(time, trigmap_now(runner->world), runner->until));
    if (time > runner->until && !tm_debug_is_over(runner->world) &&
        tm_test_fail(runner, runner->place, "the test's time is up, and it hasn't reached its end")) {
        tm_test_detail(runner, "if it needs longer, say so with <test until=\"...\"> or --until");
        tm_show_evidence(runner, runner->stmt, NULL);
    }
}

static trigmap_time next_retry(const TmTestRunner *runner) {
    trigmap_time due = next_due(runner);
    trigmap_time look = tm_next_look(runner->looks, runner->world);
    return MIN(MIN(due, look), runner->deadline);
}

static void fail_in_wait(TmTestRunner *runner, const char *why) {
    if (tm_test_fail(runner, runner->place, "%s, so this waits for ever", why))
        tm_show_evidence(runner, runner->stmt, NULL);
}

static void advance_through_wait(TmTestRunner *runner) {
    trigmap_time due = next_due(runner);
    if (tm_debug_is_over(runner->world) && tm_stepper_has_deadline(runner->stepper, runner->playing))
        give_turn(runner, tm_stepper_expire);
    else if (tm_debug_is_over(runner->world))
        fail_in_wait(runner, "the game has ended");
    else if (due == TRIGMAP_NEVER)
        fail_in_wait(runner, "nothing is left to happen");
    else
        advance_within_limit(runner, due);
}

static void end_pause(TmTestRunner *runner) {
    if (runner->pause == TM_TO_RETRY)
        advance_within_limit(runner, next_retry(runner));
    else
        advance(runner, trigmap_now(runner->world));
    /* Only a run error can have ended the run meanwhile. */
    if (!runner->verdict.failure)
        give_turn(runner, tm_stepper_resume);
}

static void play(TmTestRunner *runner, const TmTest *test) {
    uint64_t most_turns = tm_debug_limits(runner->world)->cascade_steps;
    if (!test || runner->verdict.failure)
        return;
    runner->playing = &test->trigger;
    runner->expectations = 0;
    give_turn(runner, tm_stepper_start);
    /* Each step has a cascade's whole budget, so a loop that takes no time needs a bound of its own. */
    uint64_t turns = 0;
    while (!runner->verdict.failure && tm_stepper_has_run(runner->stepper, runner->playing)) {
        trigmap_time before = trigmap_now(runner->world);
        if (++turns > most_turns)
            tm_test_fail(runner, runner->place, "the test takes more than %" G_GUINT64_FORMAT " steps at one instant",
                         (guint64)most_turns);
        else if (runner->pause == TM_OWN_WAIT)
            advance_through_wait(runner);
        else
            end_pause(runner);
        turns = trigmap_now(runner->world) == before ? turns : 0;
        show_spectator(runner);
    }
}

/* == The world == */

static void prepare(TmTestRunner *runner, const TmTest *test) {
    if (!test)
        return;
    for (const TmGiven *given = test->givens; given; given = given->next) {
        const TmVariable *variable = given->variable;
        if (tm_debug_set_variable(runner->world, variable, given->value) != TRIGMAP_OK)
            tm_test_fail(runner, runner->place, "'%s' can't be given its value: %s", variable->decl.name,
                         trigmap_world_error(runner->world));
    }
    for (const TmStmt *stmt = test->trigger.actions; stmt && stmt->kind == TM_STMT_TEST; stmt = stmt->next) {
        const TmStep *step = (const TmStep *)stmt;
        if (step->opens)
            tm_stepper_stub(runner->stepper, step->subject, &step->stub);
    }
}

void tm_test_runner_play(TmTestRunner *runner) {
    const TmTest *setup = runner->map->tests->setup;
    const TmTest *test = runner->verdict.test;
    prepare(runner, setup);
    prepare(runner, test);
    advance(runner, 0);
    show_spectator(runner);
    play(runner, setup);
    play(runner, test);
    if (runner->expectations == 0 && !runner->is_scenario)
        tm_test_fail(runner, test->trigger.decl.span, "the test expects nothing");
    runner->has_played = true;
}

trigmap_time tm_test_runner_next_due(const TmTestRunner *runner) {
    return tm_debug_is_over(runner->world) ? TRIGMAP_NEVER : next_due(runner);
}

bool tm_test_runner_go_on(TmTestRunner *runner, trigmap_time time) {
    for (;;) {
        trigmap_time due = tm_test_runner_next_due(runner);
        if (!advance(runner, MIN(due, time)))
            return false;
        show_spectator(runner);
        if (due >= time)
            return true;
    }
}

const TmVerdict *tm_test_runner_verdict(const TmTestRunner *runner) {
    return &runner->verdict;
}

TmTestRunner *tm_test_runner_new(const TmTestOptions *options, const TmTest *test, uint64_t seed,
                                 TmDiagnostics **errors) {
    static const TmStepperCallbacks callbacks = {on_node, on_call, on_step};
    TmTestRunner *runner = g_new(TmTestRunner, 1);
    *runner = (TmTestRunner){
        .map = options->map,
        .coverage = options->coverage,
        .verdict = {test, seed, NULL, g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)},
        .sandbox = trigmap_sandbox_new(options->map, on_output, runner),
        .spectator = options->spectator ? *options->spectator : (TmSpectator){0},
        .is_scenario = options->spectator != NULL,
        .outer = *options->world,
        .until = test->until ? MIN(test->until->i, TRIGMAP_TIME_MAX) : options->until,
        .place = test->trigger.decl.span,
        .calls = tm_calls_new(options->map->tests),
        .buttons = tm_buttons_new(options->map),
        .history = tm_test_history_new(),
    };
    if (runner->spectator.bind)
        runner->spectator.bind(runner->spectator.context, runner->sandbox);
    trigmap_world_options own = runner->outer;
    own.seed = seed;
    own.utc_offset = tm_calendar_offset(options->map, test->start_time != 0 ? test->start_time : options->local_start);
    runner->looks = tm_looks_new(runner->map, own.utc_offset);
    own.on_error = on_error;
    own.on_trace = on_trace;
    own.error_context = own.trace_context = runner;
    runner->world = trigmap_world_new(trigmap_sandbox_host(runner->sandbox), &own, errors);
    if (!runner->world) {
        TmVerdict unused = tm_test_runner_finish(runner);
        tm_verdict_clear(&unused);
        return NULL;
    }
    runner->stepper = tm_stepper_new(runner->world, &callbacks, runner);
    /* The players that the tests declare come in by <join>. */
    for (uint32_t id = 1; id <= tm_map_count(runner->map, TRIGMAP_PLAYERS); id++)
        if (tm_is_of_tests(runner->map, tm_map_get(runner->map, TRIGMAP_PLAYERS, id)))
            tm_debug_start_absent(runner->world, id);
    return runner;
}

trigmap_world *tm_test_runner_world(const TmTestRunner *runner) {
    return runner->world;
}

trigmap_sandbox *tm_test_runner_sandbox(const TmTestRunner *runner) {
    return runner->sandbox;
}

TmVerdict tm_test_runner_finish(TmTestRunner *runner) {
    g_clear_pointer(&runner->stepper, tm_stepper_free);
    trigmap_world_free(runner->world);
    trigmap_sandbox_free(runner->sandbox);
    tm_test_history_free(runner->history);
    tm_looks_free(runner->looks);
    tm_buttons_free(runner->buttons);
    g_hash_table_unref(runner->calls);
    TmVerdict verdict = runner->verdict;
    g_free(runner);
    return verdict;
}
