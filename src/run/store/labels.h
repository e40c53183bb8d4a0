/* Who holds the labels of exclusive blocks. */
#pragma once

#include "run/store/state.h"

/* A label's number, and above it the unit or player that it is for, if any. */
typedef uint64_t TmLabelKey;

enum { TM_LABEL_BITS = 30 };

/* It exists only while a run holds it. */
typedef struct TmLabel {
    TmRun *holder;
    TmLink *links;
    TmLabelKey key;
    uint32_t depth;
} TmLabel;

/* The kind is TM_UNIT or TM_PLAYER, or 0 for a label that all share. */
static inline TmLabelKey tm_label_key(uint32_t number, unsigned kind, int64_t subject) {
    return kind != 0 ? ((uint64_t)subject * 2 + (kind == TM_PLAYER)) << TM_LABEL_BITS | number : number;
}

static inline uint32_t tm_label_number(TmLabelKey key) {
    return (uint32_t)(key & ((1U << TM_LABEL_BITS) - 1));
}

static inline int64_t tm_label_subject(TmLabelKey key) {
    return (int64_t)(key >> TM_LABEL_BITS >> 1);
}

static inline bool tm_label_is_players(TmLabelKey key) {
    return (key >> TM_LABEL_BITS & 1) != 0;
}

/* Of a TM_ENTER or TM_LEAVE, in the frame that has these slots. */
static inline TmLabelKey tm_label_at(const TmNode *node, const TmSlot *frame) {
    return tm_label_key(node->b, node->n, node->n != 0 ? frame[node->a / TM_BASE_COUNT].i : 0);
}

/* NULL if nobody holds it. */
TmLabel *tm_find_label(const TmWorld *world, TmLabelKey key);
/* The run's label that comes after this one, or with NULL its first, in an order that doesn't depend on places. */
TmLabel *tm_next_label_of(const TmWorld *world, const TmRun *run, const TmLabel *after);
void tm_take_label(TmWorld *world, TmLabelKey key, TmRun *run, uint32_t depth);
void tm_free_label(TmWorld *world, TmLabel *label);
