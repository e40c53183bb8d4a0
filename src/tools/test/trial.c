/* Plays one test: makes its world, and takes turns between the test's steps and the world. */
#include "tools/test/trial.h"

#include "model/tests.h"
#include "run/engine/cascade.h"
#include "run/engine/runs.h"
#include "run/engine/triggers.h"
#include "run/store/stack.h"

/* == Failures == */

static char *line_of(const char *format, va_list args) G_GNUC_PRINTF(1, 0);

/* Whatever a map's texts hold, it stays on one line. */
static char *line_of(const char *format, va_list args) {
    g_autofree char *text = g_strdup_vprintf(format, args);
    GString *line = g_string_new(NULL);
    tm_append_printable(line, text);
    return g_string_free(line, false);
}

static G_GNUC_PRINTF(1, 2) char *new_line(const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *line = line_of(format, args);
    va_end(args);
    return line;
}

void tm_trial_detail(TmTrial *trial, const char *format, ...) {
    va_list args;
    va_start(args, format);
    g_ptr_array_add(trial->verdict.details, line_of(format, args));
    va_end(args);
}

static bool fail_at(TmTrial *trial, trigmap_place place, const char *message) {
    if (trial->verdict.failure)
        return false;
    if (!place.file)
        place = tm_span_place(trial->place);
    g_autoptr(GString) time = g_string_new(NULL);
    tm_duration_format(time, trial->world->now);
    trial->verdict.failure = new_line("%s:%u:%u: at %s: %s", place.file, place.line, place.column, time->str, message);
    return true;
}

bool tm_trial_fail(TmTrial *trial, TmSpan place, const char *format, ...) {
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    return fail_at(trial, tm_span_place(place), message);
}

static void add_tail(TmTrial *trial) {
    uint64_t shown = MIN(trial->traced, TM_TAIL_LINES);
    if (shown > 0)
        tm_trial_detail(trial, "the trace ends with:");
    for (uint64_t i = trial->traced - shown; i < trial->traced; i++)
        tm_trial_detail(trial, "  %s", trial->tail[i % TM_TAIL_LINES]->str);
}

void tm_verdict_clear(void *verdict) {
    TmVerdict *own = verdict;
    g_free(own->failure);
    g_ptr_array_unref(own->details);
    g_ptr_array_unref(own->logs);
}

/* == What the world tells == */

static void on_error(void *context, trigmap_world *world, const trigmap_diagnostic *error) {
    (void)world;
    TmTrial *trial = context;
    g_autofree char *message = g_strdup_printf("run error: %s [%s]", error->message, error->rule);
    if (!fail_at(trial, error->place, message))
        return;
    for (size_t i = 0; i < error->note_count; i++) {
        const trigmap_note *note = &error->notes[i];
        if (note->place.file)
            tm_trial_detail(trial, "%s:%u:%u: %s", note->place.file, note->place.line, note->place.column,
                            note->message);
    }
}

/* The stops between steps are the runner's business, and would drown the rest. */
static bool is_own_pause(const TmTrial *trial, const trigmap_trace *trace) {
    if (!trial->playing || trace->trigger != trial->playing->decl.id)
        return false;
    return trace->kind == TRIGMAP_TRACE_START || trace->kind == TRIGMAP_TRACE_END ||
           (trial->pause != TM_OWN_WAIT && (trace->kind == TRIGMAP_TRACE_WAIT || trace->kind == TRIGMAP_TRACE_RESUME));
}

static void on_trace(void *context, trigmap_world *world, const trigmap_trace *trace) {
    TmTrial *trial = context;
    if (is_own_pause(trial, trace))
        return;
    if (trace->kind == TRIGMAP_TRACE_START) {
        const TmDecl *trigger = tm_map_get(world->map, TRIGMAP_TRIGGERS, trace->trigger);
        tm_note_call(trial, trigger, (uint32_t)trace->self, &(TmVariables){0}, NULL);
        tm_coverage_add_run(trial->coverage, trigger);
    }
    if (!trial->verdict.failure) {
        GString *line = trial->tail[trial->traced++ % TM_TAIL_LINES];
        g_string_assign(line, "[");
        tm_append_time(line, trace->time);
        g_string_append(line, "] ");
        tm_append_trace(line, world, trace);
    }
    if (trial->outer.on_trace)
        trial->outer.on_trace(trial->outer.trace_context, world, trace);
}

static void on_output(void *context, trigmap_world *world, const trigmap_sandbox_output *output) {
    TmTrial *trial = context;
    const TmDecl *owner = world->active ? world->active->frame->graph->owner : NULL;
    if (output->kind == TRIGMAP_SANDBOX_LOG && owner && tm_is_of_tests(world->map, owner)) {
        g_autoptr(GString) time = g_string_new(NULL);
        tm_append_time(time, output->time);
        g_ptr_array_add(trial->verdict.logs, new_line("%s %s", time->str, output->text));
    }
}

static void on_node(void *context) {
    TmTrial *trial = context;
    const TmFrame *frame = trial->world->active->frame;
    const TmOrigin *origin = tm_origin(trial->world);
    tm_parts_note(trial->parts, trial->world);
    tm_coverage_add_node(trial->coverage, frame->graph, frame->node);
    if (trial->world->active->trigger == trial->playing)
        trial->pause = TM_OWN_WAIT; /* the test has gone on */
    if (frame->graph->owner && !tm_is_of_tests(trial->world->map, frame->graph->owner))
        tm_note_node(trial);
    else if (origin->begins && trial->world->active->trigger == trial->playing)
        trial->place = origin->stmt->span;
}

static void on_event(void *context, const TmEntry *event, const TmVariables *params, const TmSlot *args,
                     const TmInstance *instance, const TmSubscription *sub) {
    (void)instance;
    (void)sub;
    tm_note_call(context, &event->decl, 0, params, args);
}

static int on_step(void *context, const TmNode *node) {
    return (int)tm_do_step(context, node);
}

/* == Taking turns == */

static void advance(TmTrial *trial, trigmap_time time) {
    if (trial->world->stage != TM_OVER &&
        trigmap_sandbox_advance(trial->session->sandbox, trial->world, time) != TRIGMAP_OK)
        tm_trial_fail(trial, trial->place, "the world can't go on: %s", trigmap_world_error(trial->world));
}

/* Starts the test's run, or lets it go on, as a cascade of its own. Once the game is over, nothing follows from it. */
static void give_turn(TmTrial *trial, TmRun *run) {
    TmWorld *world = trial->world;
    trial->was_over = world->stage == TM_OVER;
    world->advancing = true;
    tm_cascade_begin(world);
    if (!run)
        tm_run_trigger(world, trial->playing, false);
    else if (trial->pause == TM_OWN_WAIT)
        tm_run_due(world, run);
    else
        tm_resume_run(world, run);
    if (!trial->was_over)
        tm_cascade_finish(world);
    world->advancing = false;
}

static void advance_within_limit(TmTrial *trial, trigmap_time time) {
    advance(trial, CLAMP(time, trial->world->now, trial->until));
    if (time > trial->until && trial->world->stage != TM_OVER &&
        tm_trial_fail(trial, trial->place, "the test's time is up, and it hasn't reached its end"))
        tm_trial_detail(trial, "if it needs longer, say so with <test until=\"...\"> or --until");
}

/* An expectation may read the clock, so it looks at each of the sandbox's steps even if nothing happens then. */
static trigmap_time next_look(const TmTrial *trial) {
    trigmap_time due = trigmap_sandbox_next_due(trial->session->sandbox, trial->world);
    trigmap_time step = (trial->world->now / TRIGMAP_SANDBOX_STEP + 1) * TRIGMAP_SANDBOX_STEP;
    return MIN(MIN(due, step), trial->deadline);
}

static void sit_out_wait(TmTrial *trial, TmRun *run) {
    trigmap_time due = trigmap_sandbox_next_due(trial->session->sandbox, trial->world);
    if (trial->world->stage == TM_OVER && run->alarm.set)
        give_turn(trial, run);
    else if (trial->world->stage == TM_OVER)
        tm_trial_fail(trial, trial->place, "the game has ended, so this waits for ever");
    else if (due == TRIGMAP_NEVER)
        tm_trial_fail(trial, trial->place, "nothing is left to happen, so this waits for ever");
    else
        advance_within_limit(trial, due);
}

static void end_pause(TmTrial *trial, TmRun *run) {
    if (trial->pause == TM_TO_LOOK)
        advance_within_limit(trial, next_look(trial));
    else
        advance(trial, trial->world->now);
    /* Only a run error can have ended the run meanwhile. */
    if (!trial->verdict.failure)
        give_turn(trial, run);
}

static void play(TmTrial *trial, const TmTest *test) {
    TmWorld *world = trial->world;
    if (!test || trial->verdict.failure)
        return;
    trial->playing = &test->trigger;
    trial->expectations = 0;
    give_turn(trial, NULL);
    /* Each step has a cascade's whole budget, so a loop that takes no time needs a bound of its own. */
    uint64_t turns = 0;
    for (TmRun *run = NULL; !trial->verdict.failure && (run = tm_first_run(world, trial->playing, NULL));) {
        trigmap_time before = world->now;
        if (++turns > world->limits.cascade_steps)
            tm_trial_fail(trial, trial->place, "the test takes more than %" G_GUINT64_FORMAT " steps at one instant",
                          (guint64)world->limits.cascade_steps);
        else if (trial->pause == TM_OWN_WAIT)
            sit_out_wait(trial, run);
        else
            end_pause(trial, run);
        turns = world->now == before ? turns : 0;
    }
}

/* == The world == */

static void prepare(TmTrial *trial, const TmTest *test) {
    if (!test)
        return;
    TmArena arena = {0};
    for (const TmGiven *given = test->givens; given; given = given->next) {
        const TmVariable *variable = given->variable;
        trigmap_value value = tm_value_export(&trial->world->values, &arena, variable->type, given->value);
        if (trigmap_set_variable(trial->world, variable->decl.id, value) != TRIGMAP_OK)
            tm_trial_fail(trial, trial->place, "'%s' can't be given its value: %s", variable->decl.name,
                          trigmap_world_error(trial->world));
    }
    tm_arena_free(&arena);
    for (const TmStmt *stmt = test->trigger.actions; stmt && stmt->kind == TM_STMT_TEST; stmt = stmt->next) {
        const TmStep *step = (const TmStep *)stmt;
        if (step->opens)
            tm_install_stub(trial, step);
    }
}

static void send_guests_away(TmWorld *world) {
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_PLAYERS); id++)
        if (tm_is_of_tests(world->map, tm_map_get(world->map, TRIGMAP_PLAYERS, id)))
            tm_player(world, id)->fields[TM_PLAYER_PRESENT].i = false;
}

static int make_world(TmTrial *trial) {
    TmSession *session = trial->session;
    trigmap_world_options *options = &session->world_options;
    options->seed = trial->verdict.seed;
    options->on_error = on_error;
    options->on_trace = on_trace;
    options->error_context = options->trace_context = trial;
    session->sandbox = trigmap_sandbox_new(session->map, on_output, trial);
    int status = tm_session_new_world(session);
    *options = trial->outer;
    if (status != TM_EXIT_FINE)
        return status;
    trial->world = session->world;
    trial->world->reports.observer = &trial->observer;
    send_guests_away(trial->world);
    return tm_session_begin_parts(session);
}

static void play_all(TmTrial *trial) {
    const TmTest *setup = trial->world->map->tests->setup;
    const TmTest *test = trial->verdict.test;
    prepare(trial, setup);
    prepare(trial, test);
    advance(trial, 0);
    play(trial, setup);
    play(trial, test);
    if (trial->verdict.failure)
        add_tail(trial);
    else if (trial->expectations == 0)
        tm_trial_fail(trial, test->trigger.decl.span, "the test expects nothing");
}

int tm_try(TmSession *session, const TmTest *test, uint64_t seed, TmCoverage *coverage, TmVerdict *verdict) {
    TmTrial trial = {
        .session = session,
        .coverage = coverage,
        .verdict = {test, seed, NULL, g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)},
        .observer = {.context = &trial, .node = on_node, .event = on_event, .step = on_step},
        .outer = session->world_options,
        .until = test->until ? MIN(test->until->i, TRIGMAP_TIME_MAX) : session->until,
        .place = test->trigger.decl.span,
        .stubs = g_new0(const TmRoutine *, tm_map_count(session->map, TRIGMAP_FUNCTIONS) + 1),
        .parts = tm_parts_new(),
        .calls = tm_calls_new(session->map->tests),
    };
    for (size_t i = 0; i < TM_TAIL_LINES; i++)
        trial.tail[i] = g_string_new(NULL);
    int status = make_world(&trial);
    if (status == TM_EXIT_FINE) {
        play_all(&trial);
        status = tm_session_end_parts(session);
        tm_printer_flush(&session->printer);
    }
    tm_session_close_world(session);
    for (size_t i = 0; i < TM_TAIL_LINES; i++)
        g_string_free(trial.tail[i], true);
    g_hash_table_unref(trial.calls);
    g_hash_table_unref(trial.parts);
    g_free((void *)trial.stubs);
    *verdict = trial.verdict;
    return status;
}
