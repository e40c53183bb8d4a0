/* A game's actions that answer or fail. The run keeps the request in its frame, so a save holds it with no more ado:
 * the request's id, then the answer if it has a type, then the arguments. */
#pragma once

#include "run/engine/host-calls.h"
#include "run/engine/interpret.h"

TmFlow tm_do_wait_answer(TmWorld *world, const TmNode *node);
/* Of a request that the host is looking at. The same request, at the same point of the same game, has the same id. */
uint64_t tm_request_id(TmWorld *world, const TmHostCall *call);
/* The action whose answer the request with this serial waits for, or NULL. */
const TmEntry *tm_awaited_action(const TmWorld *world, uint64_t serial);
/* The answer is the run's own already; NULL is a failure. Does nothing unless the request waits for this action. */
void tm_take_answer(TmWorld *world, uint64_t serial, const TmEntry *action, const TmSlot *answer);
/* After a restore, the host no longer has the request. */
void tm_ask_again(TmWorld *world, uint64_t serial);

/* A ticket is a request's serial, shifted so that those of any other restore are stale. */
static inline trigmap_ticket tm_request_ticket(const TmWorld *world, uint64_t serial) {
    return serial + ((uint64_t)world->ticket_shift << 31);
}
static inline uint64_t tm_request_serial(const TmWorld *world, trigmap_ticket ticket) {
    return ticket - ((uint64_t)world->ticket_shift << 31);
}
