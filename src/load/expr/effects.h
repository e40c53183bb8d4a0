/* What working out an expression may do, and the checks that wait until that is known for every function. */
#pragma once

#include "load/expr/scope.h"

typedef enum TmRequirement {
    TM_MUST_BE_WATCHABLE,  /* of a watch's test that has no poll */
    TM_MUST_NOT_BE_RANDOM, /* of a filter */
    TM_MUST_NOT_READ_EVENT /* of the trigger in a <run> */
} TmRequirement;

typedef struct TmDeferredCheck {
    TmRequirement kind;
    const TmExpr *expr;
} TmDeferredCheck;

void tm_gather_effects(const TmScope *scope, TmExpr *expr);
void tm_defer_check(const TmScope *scope, TmRequirement requirement, const TmExpr *expr);
/* Carries effects through the map's functions, and then runs the deferred checks. */
void tm_propagate_effects(TmChecker *checker);
/* Of the two sides of a comparison: if one is remaining(timer), a watch can tell when the result will change. */
void tm_let_timer_be_watched(TmExpr *const pair[2]);
