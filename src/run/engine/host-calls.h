/* Calls into the host's code. Those that return a bool give false after tm_fail(). */
#pragma once

#include "run/engine/host.h"

/* A request that the host is answering. */
typedef struct TmHostCall {
    trigmap_call shown;
    struct TmHostCall *outer;
    const TmType *type; /* of the answer, or NULL if it takes none */
    TmSlot *result;
    TmVariables params; /* and their values, which still have all their languages; NULL if they aren't kept */
    const TmSlot *args;
    bool can_refuse;
    bool refused, answered;
    char *failure; /* or NULL */
    /* Of an action that answers; see answered-actions.h: */
    const TmEntry *action;
    TmSlot *request;
    uint64_t request_serial;
    bool deferred;
} TmHostCall;

static inline const char *tm_language_of(const TmWorld *world, int64_t player) {
    return tm_text_bytes(tm_player(world, player)->fields[TM_PLAYER_LANGUAGE].text);
}

/* The call's arguments with their texts in this language. They last until the outermost callback returns. */
const trigmap_value *tm_call_args_in(TmWorld *world, const TmHostCall *call, const char *language);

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
