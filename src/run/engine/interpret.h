/* The interpreter, which walks a graph from a node until its run ends or waits. */
#pragma once

#include "run/store/state.h"

typedef enum TmFlow {
    TM_NEXT,
    TM_BRANCH, /* by a predicate's false edge */
    TM_RETURNED,
    TM_SUSPENDED,
    TM_HALTED, /* its run has been ended */
    TM_FAILED  /* tm_fail() has told why */
} TmFlow;

TmFlow tm_interpret(TmWorld *world, TmActivation *activation);

static inline TmFlow tm_flow(bool done) {
    return done ? TM_NEXT : TM_FAILED;
}

typedef TmFlow (*TmOperation)(TmWorld *world, const TmNode *node);
