/* The ledger of a long cascade: what caused each run, and what each trigger and each loop has cost.
 *
 * A cause is a run of a trigger, with the cause of that run as its parent. A trigger that comes up a second time among
 * its own causes opens an account there, which is charged for all that follows from it. Its later turns in that chain
 * add no cause, so a chain stays short however long its loop goes on. */
#pragma once

#include "run/store/state.h"

typedef struct TmChainLink {
    uint32_t parent;  /* 0 for none */
    uint32_t account; /* the nearest that is one, from itself upward; or 0 */
    uint32_t trigger;
    uint64_t steps, work; /* of an account */
} TmChainLink;

/* Of one trigger, or of the turns of one event. */
typedef struct TmTally {
    uint64_t steps, work;           /* its own */
    uint64_t loop_steps, loop_work; /* of all its accounts */
    uint64_t raised;
    int64_t pending_at_loop; /* when it first came up a third time */
    uint8_t overruns;
    bool is_cause, loops;
    bool loops_ended; /* it no longer comes up a third time */
    bool stopped;     /* it no longer comes up at all */
    bool reported;
} TmTally;

typedef struct TmLedger {
    GArray *links;          /* of TmChainLink, from 1 */
    TmTally *tallies;       /* the triggers by id, then the events */
    GHashTable *markers;    /* from a marked watch to the cause that marked it */
    uint32_t turn_cause;    /* of the entry or the watch that has its turn */
    uint32_t cause;         /* of what is raised now */
    uint32_t queued_cause;  /* of the last entry in the queue */
    uint32_t drained_cause; /* and of the last one that was taken from it */
    bool cause_is_used;
    TmTally *turn_tally, *tally;
    uint64_t charged_to;  /* tm_steps_taken() */
    uint64_t steps, work; /* of the whole cascade */
    int64_t pending;      /* entries in the queue that something listens for */
} TmLedger;

void tm_ledger_open(TmWorld *world);
void tm_ledger_close(TmWorld *world);

static inline TmChainLink *tm_chain_link(const TmLedger *ledger, uint32_t number) {
    return &g_array_index(ledger->links, TmChainLink, number);
}

/* The tally of an event by its id, or with 0 of the turns that have none. */
TmTally *tm_event_tally(const TmWorld *world, uint32_t event);
/* Each of these three charges what was spent until now, and gives what follows a whole budget. */
void tm_ledger_begin_turn(TmWorld *world, uint32_t cause, uint32_t event);
/* For an outermost activation. The trigger may be NULL. */
void tm_ledger_enter(TmWorld *world, const TmTrigger *trigger);
void tm_ledger_leave(TmWorld *world);

/* The present cause, which something is about to remember. */
uint32_t tm_ledger_use_cause(TmLedger *ledger);
/* The trigger's account among the causes of this turn, or 0. */
uint32_t tm_ledger_account(const TmLedger *ledger, uint32_t trigger);
