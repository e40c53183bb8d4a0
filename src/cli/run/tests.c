/* map-run TESTS: chooses the tests and their seeds, plays them, and writes the reports. */
#include "cli/common/numbers.h"
#include "cli/common/scenario.h"
#include "cli/run/account.h"
#include "cli/run/session.h"
#include "tools/test/report.h"

#include <stdio.h>

typedef struct TestsOptions {
    char **names;
    char *seeds_text, *junit, *lcov;
    gboolean table;
    uint64_t seeds;
    TmCoverage *coverage; /* or NULL */
} TestsOptions;

static void add_options(TmSession *session, void *state) {
    TestsOptions *suite = state;
    const GOptionEntry entries[] = {
        {"test", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &suite->names,
         "Of a tests file, play only this test; with --play, play on from it", "NAME"},
        {"seeds", 0, 0, G_OPTION_ARG_FILENAME, &suite->seeds_text, "Play each test with N seeds, from --seed on", "N"},
        {"junit", 0, 0, G_OPTION_ARG_FILENAME, &suite->junit, "Also write the tests' results as JUnit XML", "FILE"},
        {"coverage", 0, 0, G_OPTION_ARG_NONE, &suite->table, "Show what the tests reached of the map", NULL},
        {"lcov", 0, 0, G_OPTION_ARG_FILENAME, &suite->lcov, "Write that coverage in lcov's format", "FILE"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    TestsOptions *suite = state;
    *wanted = true;
    suite->seeds = 1;
    tm_declare_output(&session->command, "junit", suite->junit, TM_CONTENT_OTHER);
    tm_declare_output(&session->command, "lcov", suite->lcov, TM_CONTENT_OTHER);
    return tm_option_count(&session->command, "seeds", suite->seeds_text, 1, UINT32_MAX, &suite->seeds) ? TM_EXIT_FINE
                                                                                                        : TM_EXIT_USAGE;
}

/* == Choosing == */

static GPtrArray *choose(const TestsOptions *suite, const TmTests *tests) {
    GPtrArray *chosen = g_ptr_array_new();
    for (TmTest *test = tests->first; test; test = test->next) {
        bool is_named = !suite->names;
        for (char **name = suite->names; name && *name; name++)
            is_named |= tm_test_is_named(test, *name);
        if (is_named)
            g_ptr_array_add(chosen, test);
    }
    return chosen;
}

/* Some options follow one world from its start to its end. */
static bool follows_one_world(const TmSession *session) {
    for (guint i = 0; i < session->features->len; i++) {
        const TmFeatureInUse *use = &g_array_index(session->features, TmFeatureInUse, i);
        if (use->wanted && use->feature != &tm_ending_feature && (use->feature->begin || use->feature->end))
            return true;
    }
    return false;
}

static int check_choice(const TmSession *session, const TestsOptions *suite, guint chosen) {
    for (char **name = suite->names; name && *name; name++)
        if (!tm_find_test(&session->command, session->map->tests, *name))
            return TM_EXIT_USAGE;
    if (follows_one_world(session) && (chosen > 1 || suite->seeds > 1))
        return tm_usage_error(&session->command, "these options follow one world: choose one --test, and one seed");
    return TM_EXIT_FINE;
}

/* == Playing == */

/* The session borrows the test's world, so that options such as --trace and --why can follow it. */
static int play_test(TmSession *session, const TestsOptions *suite, const TmTest *test, uint64_t seed,
                     TmVerdict *verdict) {
    TmTestOptions options = {session->map,         &session->world_options, session->until,
                             session->local_start, suite->coverage,         NULL};
    TmDiagnostics *errors = NULL;
    TmTestRunner *runner = tm_test_runner_new(&options, test, seed, &errors);
    tm_print_diagnostics(&session->command, errors);
    trigmap_diagnostics_free(errors);
    if (!runner)
        return TM_EXIT_FAULTS;
    session->world = tm_test_runner_world(runner);
    session->sandbox = tm_test_runner_sandbox(runner);
    int status = tm_session_begin_features(session);
    if (status == TM_EXIT_FINE) {
        tm_test_runner_play(runner);
        status = tm_session_end_features(session);
        tm_printer_flush(&session->printer);
    }
    tm_session_release_world(session);
    session->sandbox = NULL;
    *verdict = tm_test_runner_finish(runner);
    return status;
}

/* The verdict is that of the first seed that fails, or else of the last. */
static int try_seeds(TmSession *session, const TestsOptions *suite, const TmTest *test, TmVerdict *verdict) {
    uint64_t first = tm_first_seed(test, session->world_options.seed);
    uint64_t count = test->seed ? 1 : suite->seeds;
    int status = play_test(session, suite, test, first, verdict);
    for (uint64_t i = 1; i < count && status == TM_EXIT_FINE && !verdict->failure; i++) {
        tm_verdict_clear(verdict);
        status = play_test(session, suite, test, first + i, verdict);
    }
    if (verdict->failure && count > 1)
        g_ptr_array_insert(verdict->details, 0, g_strdup_printf("with --seed %" G_GUINT64_FORMAT, verdict->seed));
    return status;
}

/* False if one couldn't be written. */
static bool write_reports(const TmSession *session, const TestsOptions *suite, const GArray *verdicts) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool written = true;
    if (suite->table) {
        tm_coverage_write_table(text, suite->coverage);
        fputs(text->str, stdout);
    }
    if (suite->lcov) {
        tm_coverage_write_lcov(g_string_truncate(text, 0), suite->coverage);
        written &= tm_write_output(&session->command, suite->lcov, text) == TM_EXIT_FINE;
    }
    if (suite->junit) {
        tm_write_junit(g_string_truncate(text, 0), session->map->tests->source->path, verdicts);
        written &= tm_write_output(&session->command, suite->junit, text) == TM_EXIT_FINE;
    }
    return written;
}

static int play_tests(TmSession *session, const TestsOptions *suite, const GPtrArray *chosen) {
    g_autoptr(GArray) verdicts = g_array_new(false, true, sizeof(TmVerdict));
    g_autoptr(GString) text = g_string_new(NULL);
    g_array_set_clear_func(verdicts, tm_verdict_clear);
    guint failures = 0;
    printf("1..%u\n", chosen->len);
    for (guint i = 0; i < chosen->len; i++) {
        TmVerdict *verdict = &g_array_index(g_array_set_size(verdicts, i + 1), TmVerdict, i);
        int status = try_seeds(session, suite, chosen->pdata[i], verdict);
        if (status != TM_EXIT_FINE)
            return status;
        tm_write_tap(g_string_truncate(text, 0), i + 1, verdict);
        fputs(text->str, stdout);
        fflush(stdout);
        failures += verdict->failure != NULL;
    }
    if (failures > 0)
        printf("# %u of %u failed\n", failures, chosen->len);
    if (!write_reports(session, suite, verdicts))
        return TM_EXIT_USAGE;
    return failures > 0 ? TM_EXIT_FAULTS : TM_EXIT_FINE;
}

/* == A test as the scenario of --play == */

/* The test is played at once, and the player takes over where it ends or fails. */
static int hand_over(TmSession *session) {
    const TmVerdict *verdict = tm_test_runner_verdict(session->scenario);
    tm_test_runner_play(session->scenario);
    tm_printer_flush(&session->printer);
    int failed = tm_report_scenario(&session->command, verdict);
    int status = tm_session_play(session);
    /* A trigger of the tests file may still expect something. */
    if (failed == TM_EXIT_FINE)
        failed = tm_report_scenario(&session->command, verdict);
    return MAX(status, failed);
}

static int play_scenario(TmSession *session, const TestsOptions *suite) {
    static const char *const conflicting[] = {"watch", "seeds", "junit", "coverage", "lcov", NULL};
    if (tm_session_refuse_options(session, "play of a test", conflicting) != TM_EXIT_FINE)
        return TM_EXIT_USAGE;
    if (suite->names && suite->names[1])
        return tm_usage_error(&session->command, "--play takes one --test");
    const TmTest *test =
        tm_choose_scenario(&session->command, session->map->tests, suite->names ? *suite->names : NULL);
    if (!test)
        return TM_EXIT_USAGE;
    TmTestOptions options = {.map = session->map,
                             .world = &session->world_options,
                             .until = session->until_given ? session->until : TM_DEFAULT_UNTIL,
                             .local_start = session->local_start,
                             .spectator = &(TmSpectator){.context = session, .on_output = tm_session_on_output}};
    TmDiagnostics *errors = NULL;
    session->scenario = tm_test_runner_new(&options, test, tm_first_seed(test, session->world_options.seed), &errors);
    tm_session_report(session, errors);
    if (!session->scenario)
        return TM_EXIT_FAULTS;
    session->world = tm_test_runner_world(session->scenario);
    session->sandbox = tm_test_runner_sandbox(session->scenario);
    int status = tm_session_begin_features(session);
    if (status == TM_EXIT_FINE)
        status = hand_over(session);
    tm_session_release_world(session);
    session->sandbox = NULL;
    TmVerdict verdict = tm_test_runner_finish(g_steal_pointer(&session->scenario));
    tm_verdict_clear(&verdict);
    return status;
}

static int play_suite(TmSession *session, TestsOptions *suite) {
    g_autoptr(GPtrArray) chosen = choose(suite, session->map->tests);
    suite->coverage = suite->table || suite->lcov ? tm_coverage_new(session->map) : NULL;
    int status = check_choice(session, suite, chosen->len);
    return status == TM_EXIT_FINE ? play_tests(session, suite, chosen) : status;
}

static bool take_over(TmSession *session, void *state, int *status) {
    TestsOptions *suite = state;
    if (!session->map->tests) {
        if (suite->names || suite->seeds_text || suite->junit || suite->table || suite->lcov)
            *status = tm_usage_error(&session->command,
                                     "--test, --seeds, --junit, --coverage and --lcov need a tests file, not a map");
        return *status != TM_EXIT_FINE;
    }
    if (session->tick != 0)
        *status = tm_usage_error(&session->command, "tests move their own worlds on, so these options need a map");
    else
        *status = tm_session_has_option(session, "play") ? play_scenario(session, suite) : play_suite(session, suite);
    return true;
}

static void clear(void *state) {
    TestsOptions *suite = state;
    g_strfreev(suite->names);
    g_free(suite->seeds_text);
    g_free(suite->junit);
    g_free(suite->lcov);
    tm_coverage_free(suite->coverage);
}

const TmFeature tm_tests_feature = {.state_size = sizeof(TestsOptions),
                                    .add_options = add_options,
                                    .configure = configure,
                                    .take_over = take_over,
                                    .clear = clear};
