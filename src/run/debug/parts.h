/* Owns the values that the parts of a condition had when it was last tested. They come from the marks that lowering
 * leaves while its builder is `explaining`. */
#pragma once

#include "run/debug/debug.h"
#include "run/store/state.h"

typedef struct TmPartLog {
    GHashTable *values;   /* from a TmExpr to its value as text */
    GHashTable *phases;   /* from a call of in_phase() to a TmPartValue */
    const TmExpr *last;   /* the part that was evaluated last, or NULL */
    const TmNode *unread; /* the node that is being done, if its result is a part's value */
} TmPartLog;

TmPartLog tm_part_log_new(void);
void tm_part_log_free(TmPartLog *log);
void tm_part_log_reset(TmPartLog *log);
/* For a TmObserver to call before each node. */
void tm_part_log_note(TmPartLog *log, TmWorld *world);
/* The same for a map that has no marks, as a server's hasn't: it takes most values from the nodes' own operands. Call
 * it for the nodes of one frame only. */
void tm_part_log_infer(TmPartLog *log, TmWorld *world);
/* A new array of TmPartValue. */
GArray *tm_part_log_list(const TmPartLog *log, const TmWorld *world, const TmExpr *test);
/* The one among a trigger's conditions that made them false. */
const TmExpr *tm_part_log_false_condition(const TmPartLog *log, const TmExpr *conditions);
