/* What working out an expression may do, and the checks that wait until that is known for every function. */
#ifndef TM_LOAD_EXPR_EFFECTS_H
#define TM_LOAD_EXPR_EFFECTS_H

#include "load/expr/scope.h"

typedef enum TmDemandKind {
    TM_DEMAND_WATCHABLE, /* of a watch's test that has no poll */
    TM_DEMAND_NO_RANDOM, /* of a filter */
    TM_DEMAND_NO_EVENT   /* of the trigger in a <run> */
} TmDemandKind;

typedef struct TmDemand {
    TmDemandKind kind;
    const TmExpr *expr;
} TmDemand;

void tm_gather_effects(const TmScope *scope, TmExpr *expr);
void tm_demand(const TmScope *scope, TmDemandKind demand, const TmExpr *expr);
/* Carries effects through the map's functions, and then checks the demands. */
void tm_settle_effects(TmChecker *checker);

#endif
