/* Each unit's queue of orders. */
#pragma once

#include "model/presets.h"
#include "run/engine/interpret.h"

/* Orders on their way into a queue. All zero is empty. */
typedef struct TmOrderBlock {
    TmOrder *first, *last;
    uint32_t count;
    bool is_ranked; /* an insert that isn't outranks all */
    int32_t priority;
    const TmKey *lasts; /* of its links to its giver, or NULL */
    TmRun *waiter;      /* the run that is to wait for it, or NULL */
} TmOrderBlock;

/* A queue that is being changed, and what its host is still to be told. */
typedef struct TmPendingStop {
    TmOrders *orders;     /* or NULL */
    const TmEntry *entry; /* of the order to stop; NULL if the host has none */
    trigmap_order order;
} TmPendingStop;

static inline trigmap_ticket tm_ticket(const TmWorld *world, const TmOrders *orders, uint64_t serial) {
    return (serial + world->ticket_shift) << 32 | orders->unit;
}

/* The arguments become the order's own. */
TmOrder *tm_block_add(TmWorld *world, TmOrderBlock *block, const TmEntry *entry, const TmSlot *args);
/* The unit is alive, and the name is a text. */
void tm_give_orders(TmWorld *world, int64_t unit, trigmap_order_mode mode, TmSlot name, TmOrderBlock block);
TmFlow tm_do_give_orders(TmWorld *world, const TmNode *node);

/* Whether its order is going on. */
bool tm_ticket_is_good(const TmWorld *world, trigmap_ticket ticket);
/* After a restore: hands the order that is going on to the host again, or starts the first. */
void tm_resume_orders(TmWorld *world, TmOrders *orders);
/* These two ignore a stale ticket. */
void tm_order_ended(TmWorld *world, trigmap_ticket ticket, trigmap_outcome outcome);
void tm_order_progress(TmWorld *world, trigmap_ticket ticket, int64_t progress);
void tm_hold_due(TmWorld *world, TmOrders *orders);
/* Cancels the unit's blocks that end with this lifetime of their giver. */
void tm_cancel_given(TmWorld *world, int64_t unit, const TmInstance *giver, TmLifetime lifetime);
void tm_apply_pause(TmWorld *world, int64_t unit);

/* Cancels the orders of a unit that goes. tm_finish_stop() must follow, and may call the host. */
TmPendingStop tm_drop_orders(TmWorld *world, int64_t unit);
void tm_finish_stop(TmWorld *world, TmPendingStop stop, trigmap_stop_reason reason);
/* The orders whose target this gone unit was are done. */
void tm_lose_target(TmWorld *world, int64_t unit);
