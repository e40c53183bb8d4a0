/* The waits, and exclusive blocks. */
#pragma once

#include "run/engine/interpret.h"
#include "run/store/labels.h"

/* The run that it waits for, or NULL. */
TmRun *tm_blocker_of(TmWorld *world, const TmRun *run);
/* Whether `run` waits, through labels, queues and other runs, for `other`; or is that run. */
bool tm_waits_for(TmWorld *world, TmRun *run, const TmRun *other);
/* If nobody holds it, it goes to whoever has waited longest. */
void tm_offer_label(TmWorld *world, TmLabelKey key);
void tm_release_labels(TmWorld *world, const TmRun *run);
void tm_hear_event(TmWorld *world, TmSubscription *sub, const TmSlot *args);
/* Tells the runs that wait for a unit's orders that it has become busy (1) or idle (-1), or that an order failed. */
void tm_tell_order_waiters(TmWorld *world, int64_t unit, int change, bool failed);
/* Tells the runs that are going on that an order of the unit has failed, or that its orders are replaced. An order can
 * fail before the run that gave it gets to its <wait_for_orders>. */
void tm_note_failure(TmWorld *world, int64_t unit, bool failed);
/* The run is going on, and will come to a TM_WAIT_BLOCKS. */
void tm_await_block(TmWorld *world, TmRun *run, int64_t unit, uint64_t block);
/* A block has ended. Only the first word of it counts. */
void tm_tell_block_waiter(TmWorld *world, int64_t unit, uint64_t block, trigmap_outcome outcome);

/* The first and the last step of a wait that may time out. The first gives NULL after tm_fail(). */
TmWait *tm_begin_wait(TmWorld *world);
TmFlow tm_suspend_timed(TmWorld *world, const TmNode *node);

TmFlow tm_do_wait(TmWorld *world, const TmNode *node);
TmFlow tm_do_wait_until(TmWorld *world, const TmNode *node);
TmFlow tm_do_wait_event(TmWorld *world, const TmNode *node);
TmFlow tm_do_wait_trigger(TmWorld *world, const TmNode *node);
TmFlow tm_do_wait_orders(TmWorld *world, const TmNode *node);
TmFlow tm_do_expect_blocks(TmWorld *world, const TmNode *node);
TmFlow tm_do_wait_blocks(TmWorld *world, const TmNode *node);
TmFlow tm_do_was_not_cancelled(TmWorld *world, const TmNode *node);
TmFlow tm_do_had_success(TmWorld *world, const TmNode *node);
TmFlow tm_do_enter(TmWorld *world, const TmNode *node);
TmFlow tm_do_leave(TmWorld *world, const TmNode *node);
