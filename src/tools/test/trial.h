/* One play of one test, in a world of its own: what the parts of the runner share. */
#ifndef TM_TOOLS_TEST_TRIAL_H
#define TM_TOOLS_TEST_TRIAL_H

#include "cli/run/parts.h"
#include "cli/run/session.h"
#include "model/tests.h"
#include "run/engine/interpret.h"
#include "tools/test/coverage.h"

/* How a test came out. */
typedef struct TmVerdict {
    const TmTest *test;
    uint64_t seed;
    char *failure;      /* with its place and time; NULL if it passed */
    GPtrArray *details; /* lines that explain the failure */
    GPtrArray *logs;    /* lines that the test itself logged */
} TmVerdict;

/* Why the test's run has stopped. */
typedef enum TmPause {
    TM_OWN_WAIT,  /* it is in an ordinary wait, or not stopped at all */
    TM_TO_SETTLE, /* between two steps */
    TM_TO_LOOK    /* an expectation will look again when time has passed */
} TmPause;

enum { TM_TAIL_LINES = 12 };

typedef struct TmTrial {
    TmSession *session;
    TmCoverage *coverage; /* or NULL */
    TmVerdict verdict;

    TmWorld *world;
    TmObserver observer;
    trigmap_world_options outer; /* the session's own, whose trace goes on */
    const TmTrigger *playing;    /* the setup, and then the test */
    trigmap_time until;
    TmPause pause;
    TmSpan place;          /* of the latest step */
    trigmap_time deadline; /* of the expectation that is under way */
    bool was_over;         /* the game had ended before the present step */
    uint64_t expectations;
    const TmRoutine **stubs; /* by a function's id */
    GHashTable *calls;       /* from each subject that the file counts to a GPtrArray of its calls */
    GHashTable *parts;       /* of the expectation that is being tested */
    GString *tail[TM_TAIL_LINES];
    uint64_t traced;
} TmTrial;

/* trial.c */
/* Returns an exit status other than TM_EXIT_FINE only if the test couldn't be played at all. */
int tm_try(TmSession *session, const TmTest *test, uint64_t seed, TmCoverage *coverage, TmVerdict *verdict);
void tm_verdict_clear(void *verdict);
/* Only the first failure counts: false for a later one, which must add no details. */
bool tm_trial_fail(TmTrial *trial, TmSpan place, const char *format, ...) G_GNUC_PRINTF(3, 4);
void tm_trial_detail(TmTrial *trial, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* steps.c */
TmFlow tm_do_step(TmTrial *trial, const TmNode *node);
/* From now on, this <stub> answers for its function. */
void tm_install_stub(TmTrial *trial, const TmStep *step);

/* calls.c. A call is whatever an expectation can count: also an order, an event or the start of a run. */
GHashTable *tm_calls_new(const TmTests *tests);
void tm_forget_calls(TmTrial *trial);
/* The holder is the unit that is ordered, or whose behavior it is; else 0. */
void tm_note_call(TmTrial *trial, const TmDecl *subject, int64_t holder, const TmVariables *params, const TmSlot *args);
/* Notes the calls of the node that is about to be done. */
void tm_note_node(TmTrial *trial);
/* The values are by the places of the step's args. */
int64_t tm_count_calls(const TmTrial *trial, const TmStep *step, const TmSlot *const *values);
/* Adds the latest calls of the step's subject to the failure's details. */
void tm_list_calls(TmTrial *trial, const TmStep *step);
/* "name(param: value, ...)", of the arguments that the step gives. */
void tm_format_pattern(const TmTrial *trial, GString *out, const TmStep *step, const TmSlot *const *values);

#endif
