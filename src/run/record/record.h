/* Where the runtime tells a recording, or a replay, what is happening. A world has a journal only during one of the
 * two, and all of these are called through TM_RECORD(). */
#ifndef TM_RUN_RECORD_RECORD_H
#define TM_RUN_RECORD_RECORD_H

#include "run/facts.h"

#define TM_RECORD(world, hook) (G_UNLIKELY((world)->journal != NULL) ? (hook) : (void)0)

/* An advance begins, which is when the facts in the inbox are written; and it ends. */
void tm_record_advance(TmWorld *world, trigmap_time time);
void tm_record_advanced(TmWorld *world);
/* A fact inside a callback is about to be applied. */
void tm_record_fact(TmWorld *world, TmFact *fact);

/* The host is about to be called. */
void tm_record_request(TmWorld *world, const TmEntry *entry, const TmSlot *args);
void tm_record_field(TmWorld *world, const TmVariable *field, int64_t holder, const TmSlot *value);
void tm_record_creation(TmWorld *world, int64_t unit);
void tm_record_start(TmWorld *world, const TmOrders *orders);
void tm_record_stop(TmWorld *world, const TmEntry *entry, const trigmap_order *order, trigmap_stop_reason reason);
/* It has returned. The failure is NULL if there was none, and the type is NULL without an answer. */
void tm_record_return(TmWorld *world, const char *failure, bool refused, const TmType *type, const TmSlot *answer);

/* What the host does that applies at once. */
void tm_record_player(TmWorld *world, const char *name);
void tm_record_id(TmWorld *world, int64_t unit);
void tm_record_keep(TmWorld *world, int64_t unit);
void tm_record_progress(TmWorld *world, trigmap_ticket ticket, int64_t progress);
void tm_record_error(TmWorld *world, const char *message);

/* A unit has its number. */
void tm_record_numbered(TmWorld *world, int64_t unit);
/* For the collector: whether the rest of a replay names this unit. The world has a journal. */
bool tm_replay_needs(const TmWorld *world, int64_t unit);
void tm_journal_free(TmJournal *journal);

#endif
