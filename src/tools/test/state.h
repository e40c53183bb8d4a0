/* What the files of the test runner share while one test is played. */
#pragma once

#include "run/debug/debug.h"
#include "tools/test/runner.h"

/* Why the test's run has stopped. */
typedef enum TmPause {
    TM_OWN_WAIT,  /* it is in an ordinary wait, or not stopped at all */
    TM_TO_SETTLE, /* between two steps */
    TM_TO_RETRY   /* an expectation will be tested again when time has passed */
} TmPause;

struct TmTestRunner {
    const TmMap *map;
    TmCoverage *coverage; /* or NULL */
    TmVerdict verdict;
    TmSpectator spectator; /* zeros unless it is a scenario */
    bool is_scenario;
    bool has_played;

    trigmap_sandbox *sandbox;
    trigmap_world *world;
    TmStepper *stepper;
    trigmap_world_options outer; /* the caller's own, whose trace goes on */
    const TmTrigger *playing;    /* the setup, and then the test */
    trigmap_time until;
    TmPause pause;
    TmSpan place;          /* of the latest step */
    const TmStmt *stmt;    /* that the test is in; or NULL */
    trigmap_time deadline; /* of the expectation that is under way */
    struct TmLooks *looks; /* when that is to be tested again */
    TmNodeVisit visit;     /* the latest node of any run */
    bool was_over;         /* the game had ended before the present step */
    uint64_t expectations;
    GHashTable *calls; /* from each subject that the file counts to a GPtrArray of its calls */
    struct TmButtons *buttons;
    struct TmTestHistory *history;
};
