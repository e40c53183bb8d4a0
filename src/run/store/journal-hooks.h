/* Where the runtime tells a recording, or a replay, what is happening. A world has a journal only during one of the
 * two. */
#pragma once

#include "run/store/allowance.h"

#define TM_RECORD(world, hook, ...) \
    (G_UNLIKELY((world)->journal != NULL) ? (world)->journal_hooks->hook(__VA_ARGS__) : (void)0)

struct TmFact;

typedef enum TmCallEnd { TM_CALL_RETURNED, TM_CALL_REFUSED, TM_CALL_DEFERRED } TmCallEnd;

typedef struct TmJournalHooks {
    /* An advance begins, which is when the facts in the inbox are written; and it ends. */
    void (*advance)(TmWorld *world, trigmap_time time);
    void (*advanced)(TmWorld *world, const TmAllowance *allowance /* or NULL */);
    /* A fact inside a callback is about to be applied. */
    void (*fact)(TmWorld *world, struct TmFact *fact);

    /* The host is about to be called. */
    void (*request)(TmWorld *world, const TmDecl *entry, const TmVariables *params, const TmSlot *args);
    void (*field)(TmWorld *world, const TmVariable *field, int64_t holder, const TmSlot *value);
    void (*creation)(TmWorld *world, int64_t unit);
    void (*start)(TmWorld *world, const TmOrders *orders);
    void (*stop)(TmWorld *world, const TmEntry *entry, const trigmap_order *order, trigmap_stop_reason reason);
    /* It has returned. The failure is NULL if there was none, and the type is NULL without an answer. */
    void (*returned)(TmWorld *world, const char *failure, TmCallEnd end, const TmType *type, const TmSlot *answer);

    /* What the host does that applies at once. */
    void (*player)(TmWorld *world, const char *name);
    /* The place may be NULL, and the time negative. */
    void (*arrival)(TmWorld *world, const void *save, size_t size, int64_t elapsed, const TmSlot *place);
    void (*id)(TmWorld *world, int64_t unit);
    void (*keep)(TmWorld *world, int64_t unit);
    void (*progress)(TmWorld *world, trigmap_ticket ticket, int64_t progress);
    void (*error)(TmWorld *world, const char *message);

    /* A unit has its number. */
    void (*numbered)(TmWorld *world, int64_t unit);
    /* For the collector: whether the rest of a replay names this unit. The world has a journal. */
    bool (*needs)(const TmWorld *world, int64_t unit);
    void (*free)(TmJournal *journal);
} TmJournalHooks;
