/* What a tests file adds to the map that it tests. Each test is a trigger that no name or event reaches. */
#pragma once

#include "model/calendar.h"
#include "model/map.h"

typedef enum TmStepKind {
    TM_EXPECT_THAT,
    TM_EXPECT_NEVER,
    TM_EXPECT_WINNER,
    TM_EXPECT_CALLED,
    TM_EXPECT_ORDERED,
    TM_EXPECT_RAISED,
    TM_EXPECT_STARTED,
    TM_FORGET,
    TM_STUB,
    TM_JOIN,
    TM_LEAVE_GAME
} TmStepKind;

/* The places of a step's args, each of which may be NULL. Those of a pattern follow, one for each parameter. */
enum { TM_STEP_PERIOD, TM_STEP_VALUE, TM_STEP_TIMES, TM_STEP_UNIT, TM_STEP_CONTAINING, TM_STEP_NOTE, TM_STEP_PATTERN };

/* What stands in for a game's function or action. Each part is a function of its parameters, or NULL. */
typedef struct TmStub {
    TmRoutine *value;
    TmRoutine *fails, *after; /* only of an action */
} TmStub;

/* A statement of the kind TM_STMT_TEST. */
typedef struct TmStep {
    TmStmt stmt;
    TmStepKind kind;
    bool lasts;            /* its period is `during`, not `within` */
    bool opens;            /* of a stub: it is in force before the map starts */
    const TmDecl *subject; /* what is counted, or stubbed */
    TmStub stub;
    struct TmStep *next_in_file;
} TmStep;

/* Whether it is an expectation that counts what has happened. */
static inline bool tm_step_counts(const TmStep *step) {
    return step->kind == TM_EXPECT_CALLED || step->kind == TM_EXPECT_ORDERED || step->kind == TM_EXPECT_RAISED ||
           step->kind == TM_EXPECT_STARTED;
}

/* What a TM_TEST_STEP node is for: its n. */
typedef enum TmStepNode {
    TM_STEP_SETTLE, /* the world runs until nothing more happens at this instant */
    TM_STEP_TIME,   /* an expectation begins, whose period is a */
    TM_STEP_DO,     /* at b are the step's other args, without the NULL ones; false once it is done */
    TM_STEP_ARRANGE /* at b are a holder, and the value for the behavior's field that the statement changes */
} TmStepNode;

/* A <given>. */
typedef struct TmGiven {
    const TmVariable *variable;
    const TmSlot *value;
    struct TmGiven *next;
} TmGiven;

/* A <test> or the <setup>. */
typedef struct TmTest {
    TmTrigger trigger;
    const char *name;
    const TmSlot *seed, *until; /* or NULL */
    trigmap_time start_time;    /* a local time since 1970, or 0 */
    TmGiven *givens;
    struct TmTest *next;
} TmTest;

typedef struct TmTests {
    const TmSource *source, *map_source;
    TmTest *setup; /* or NULL */
    TmTest *first, *last;
    TmStep *steps; /* all of them, the last first */
} TmTests;

#define TM_START_TIME_FORMS "a date after 1970-01-01, such as 2026-12-31 or 2026-12-31T04:59"

/* The parameters that a test can match, of an action, order or event. One call of create_unit is one unit. */
static inline TmVariables tm_counted_params(const TmDecl *subject) {
    enum { PARAMS_OF_ONE_UNIT = 3 };
    if (subject->category == TRIGMAP_MAP_ACTIONS)
        return ((const TmRoutine *)subject)->params;
    const TmEntry *entry = (const TmEntry *)subject;
    TmVariables params = entry->params;
    if (g_strcmp0(entry->native, "create_unit") == 0)
        params.count = PARAMS_OF_ONE_UNIT;
    return params;
}

/* Whether the tests file declares it, or a library that only the tests file takes in. */
static inline bool tm_is_of_tests(const TmMap *map, const TmDecl *decl) {
    const TmSource *source = decl->whole.source;
    while (source != NULL && source != map->tests->source && source != map->tests->map_source)
        source = source->included_at.source;
    return source == map->tests->source;
}
