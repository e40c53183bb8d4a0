/* Plays the game that a page's timeline shows, in the sandbox, from a test or from a recording. */
#pragma once

#include "base/diagnostics.h"
#include "tools/test/runner.h"
#include "tools/view/timeline.h"

typedef struct TmGameOptions {
    trigmap_time until;       /* from the world's start */
    trigmap_time local_start; /* the date and time at which the sandbox starts, or 0 for the default */
    uint64_t seed;
    const trigmap_limits *limits;
    /* Hears of each run error, and of a replay that diverged or was cut short. The game is shown all the same. */
    void (*on_diagnostic)(void *context, const trigmap_world *world, const trigmap_diagnostic *diagnostic);
    void *context;
} TmGameOptions;

/* False if the game couldn't be played to its end. Then *errors says why it couldn't begin, or else *failure, which
 * the caller frees, says why it couldn't go on. */
bool tm_play_in_sandbox(TmTimeline *timeline, const TmGameOptions *options, TmDiagnostics **errors, char **failure);
/* Plays a test, and then goes on to `until` unless that is TRIGMAP_TIME_MAX. The caller owns the verdict. False if the
 * game couldn't begin, and then *errors says why. */
bool tm_play_scenario(TmTimeline *timeline, const TmGameOptions *options, const TmTest *test, TmVerdict *verdict,
                      TmDiagnostics **errors);
/* False if the recording couldn't be opened, and then *errors says why. */
bool tm_play_recording(TmTimeline *timeline, const TmGameOptions *options, const char *path, TmDiagnostics **errors);
