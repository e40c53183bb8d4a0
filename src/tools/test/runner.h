/* Plays one of a designer's tests with one seed, in a world and a sandbox of its own. */
#pragma once

#include "base/diagnostics.h"
#include "model/tests.h"
#include "sandbox/trigmap-sandbox.h"
#include "tools/test/coverage.h"

/* How a test came out. */
typedef struct TmVerdict {
    const TmTest *test;
    uint64_t seed;
    char *failure;      /* with its place and time; NULL if it passed */
    GPtrArray *details; /* lines that explain the failure */
    GPtrArray *logs;    /* lines that the test itself logged */
} TmVerdict;

enum { TM_DEFAULT_UNTIL = 10 * 60 * 1000 };

/* Someone who watches a test as the scenario of a game, which may go on after it. Such a test needn't expect anything.
 * Any of the functions may be NULL. */
typedef struct TmSpectator {
    void *context;
    trigmap_sandbox_output_fn on_output;
    void (*bind)(void *context, trigmap_sandbox *sandbox);                    /* before the world is made */
    void (*look)(void *context, trigmap_world *world, trigmap_time next_due); /* after each advance or step */
} TmSpectator;

typedef struct TmTestOptions {
    trigmap_map *map; /* loaded with its tests */
    const trigmap_world_options
        *world;         /* its trace hears all but the runner's own pauses; its `on_error` only what follows the test */
    trigmap_time until; /* for a test that sets no limit of its own */
    trigmap_time local_start;     /* for a test without a start_time; 0 for the default */
    TmCoverage *coverage;         /* to add to; or NULL */
    const TmSpectator *spectator; /* or NULL */
} TmTestOptions;

/* A test's own seed comes before the command's. */
static inline uint64_t tm_first_seed(const TmTest *test, uint64_t given) {
    return test->seed ? (uint64_t)test->seed->i : given;
}

typedef struct TmTestRunner TmTestRunner;

/* Makes the test's world, which doesn't advance yet. NULL if that fails, and then *errors says why. */
TmTestRunner *tm_test_runner_new(const TmTestOptions *options, const TmTest *test, uint64_t seed,
                                 TmDiagnostics **errors);
/* The runner owns these. */
trigmap_world *tm_test_runner_world(const TmTestRunner *runner);
trigmap_sandbox *tm_test_runner_sandbox(const TmTestRunner *runner);
/* Plays the setup and then the test, up to the first failure. */
void tm_test_runner_play(TmTestRunner *runner);
/* After that, these stand in for the sandbox's calls, since the test's stubs stay. False if the world can't go on. */
bool tm_test_runner_go_on(TmTestRunner *runner, trigmap_time time);
trigmap_time tm_test_runner_next_due(const TmTestRunner *runner);
/* So far. */
const TmVerdict *tm_test_runner_verdict(const TmTestRunner *runner);
/* Frees the runner, and gives its verdict to the caller. */
TmVerdict tm_test_runner_finish(TmTestRunner *runner);

/* One that is all zeros is fine. */
void tm_verdict_clear(void *verdict);
