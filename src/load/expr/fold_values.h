/* One step of constant folding, and the state of the whole: its budget, and why it has failed. */
#pragma once

#include "load/expr/checker.h"
#include "model/pure.h"

typedef struct TmFolding {
    TmChecker *checker;
    bool required;  /* a constant must come of it, so loops and calls are followed too */
    uint64_t steps; /* left */
    const struct TmBoundValue *bindings;
    /* After a failure: */
    const TmExpr *culprit;
    const TmFault *fault; /* NULL if the culprit is just not a constant */
    bool reported;        /* it follows from an error */
} TmFolding;

/* The fault when the steps run out. */
extern const TmFault tm_too_costly;
extern const TmFault tm_fold_overflow, tm_fold_bad_index;

/* Notes why an expression has no value, and returns false. */
bool tm_fold_fails(TmFolding *folding, const TmExpr *culprit, const TmFault *fault);
/* Takes steps for work or memory; false if there aren't enough. */
bool tm_fold_spend(TmFolding *folding, const TmExpr *expr, uint64_t steps);
/* Makes a text of the map's from the bytes that model/texts.h describes. */
bool tm_fold_text(TmFolding *folding, const TmExpr *expr, const GString *bytes, TmSlot *result);
/* Works out an expression whose args all have values. `result` has the width of its type, and is zero. */
bool tm_fold_apply(TmFolding *folding, const TmExpr *expr, const TmSlot *const *args, TmSlot *result);
