/* What a restored world does first, in its next advance, because it may call the host. */
#pragma once

#include "run/store/state.h"

typedef struct TmResumption {
    GArray *orders;     /* in the order in which they started */
    GHashTable *ended;  /* the places of the units whose order the host has ended, in the inbox */
    GArray *ended_runs; /* the triggers and instances whose runs were dropped */
    GPtrArray *marked;  /* watches that are still to be tested */
    TmArena arena;
    /* After carrying over, by id: whether the save had it, and a trigger unchanged. */
    bool is_edited;
    const bool *had_unit, *had_variable, *had_behavior, *had_trigger;
    const bool **had_members; /* of each behavior */
    bool *had_player;
    uint64_t last_serial; /* of the save */
} TmResumption;

/* Where carrying over has put each of the save's units. */
typedef struct TmCarried {
    uint32_t count;
    struct {
        uint32_t generation; /* in the save */
        uint32_t place;      /* or 0 */
    } at[];
} TmCarried;

TmResumption *tm_resumption_new(void);
/* NULL is fine. */
void tm_resumption_free(TmResumption *resumption);
void tm_note_orders(TmResumption *resumption, const TmOrders *orders);
void tm_note_ended_order(TmResumption *resumption, const TmOrders *orders);
void tm_note_ended_run(TmResumption *resumption, const TmTrigger *trigger, TmInstance *instance);
bool tm_has_to_resume(const TmResumption *resumption);
/* Does it all, and frees the world's resumption. */
void tm_resume(TmWorld *world);
