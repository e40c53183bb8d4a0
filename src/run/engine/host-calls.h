/* Calls into the host's code. Those that return a bool give false after tm_fail(). */
#pragma once

#include "run/engine/host.h"

/* A request that the host is answering. */
typedef struct TmHostCall {
    trigmap_call shown;
    struct TmHostCall *outer;
    const TmType *type; /* of the answer, or NULL if it takes none */
    TmSlot *result;
    bool can_refuse;
    bool refused, answered;
    char *failure; /* or NULL */
    /* Of an action that answers; see answered-actions.h: */
    const TmEntry *action;
    TmSlot *request;
    uint64_t request_serial;
    bool deferred;
} TmHostCall;

/* Does nothing if the entry isn't bound. */
bool tm_call_host(TmWorld *world, const TmBinding *binding, const TmSlot *args, TmSlot *result);
/* The same for a call that the caller has prepared, and then looks into. */
bool tm_ask_host(TmWorld *world, const TmBinding *binding, const TmSlot *args, TmHostCall *call);
/* If a watch is being tested, notes that it has called a watchable function. */
void tm_track_function(TmWorld *world, const TmEntry *function, const TmSlot *args);
bool tm_request_field(TmWorld *world, const TmBinding *binding, int64_t holder, const TmSlot *value);
bool tm_request_unit(TmWorld *world, int64_t unit, bool *accepted);
/* Starts the queue's first order. False if the host failed it, which has been reported. */
bool tm_start_order(TmWorld *world, const TmOrders *orders);
void tm_stop_order(TmWorld *world, const TmEntry *entry, const trigmap_order *order, trigmap_stop_reason reason);

static inline bool tm_call_binding(TmWorld *world, const TmBinding *binding, const TmSlot *args, TmSlot *result) {
    return binding->native != NULL ? binding->native(world, args, result) : tm_call_host(world, binding, args, result);
}
