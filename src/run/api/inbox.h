/* The inbox: the facts that wait for the next advance. */
#pragma once

#include "run/store/allowance.h"

/* Applies the facts that wait, each as a cascade. Those past the allowance, which may be NULL, go on waiting. */
void tm_inbox_apply(TmWorld *world, TmAllowance *allowance);
/* Takes back the facts from this place of the buffer on. The handles of the units that they spawn turn stale, or are
 * left as those of gone units, for when the world may have seen them. */
void tm_facts_drop(TmWorld *world, TmSlotBuffer *facts, size_t from, bool with_handles);
/* Takes out the reports of orders' ends that would be ignored. No batch is open. */
void tm_drop_stale_tickets(TmWorld *world);
void tm_inbox_each_value(TmWorld *world, TmValueVisitor visit, void *context);
/* Before the start: the facts that give a variable or a player's field its initial value. */
void tm_apply_initial_values(TmWorld *world);
