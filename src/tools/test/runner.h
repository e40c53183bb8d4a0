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

typedef struct TmTestOptions {
    trigmap_map *map;                   /* loaded with its tests */
    const trigmap_world_options *world; /* its trace hears all but the runner's own pauses; its `on_error` nothing */
    trigmap_time until;                 /* for a test that sets no limit of its own */
    trigmap_time local_start;           /* for a test without a start_time; 0 for the default */
    TmCoverage *coverage;               /* to add to; or NULL */
} TmTestOptions;

typedef struct TmTestRunner TmTestRunner;

/* Makes the test's world, which doesn't advance yet. NULL if that fails, and then *errors says why. */
TmTestRunner *tm_test_runner_new(const TmTestOptions *options, const TmTest *test, uint64_t seed,
                                 TmDiagnostics **errors);
/* The runner owns these. */
trigmap_world *tm_test_runner_world(const TmTestRunner *runner);
trigmap_sandbox *tm_test_runner_sandbox(const TmTestRunner *runner);
/* Plays the setup and then the test, up to the first failure. */
void tm_test_runner_play(TmTestRunner *runner);
/* Frees the runner, and gives its verdict to the caller. */
TmVerdict tm_test_runner_finish(TmTestRunner *runner);

/* One that is all zeros is fine. */
void tm_verdict_clear(void *verdict);
