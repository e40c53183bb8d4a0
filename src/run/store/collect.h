/* The collector: frees the texts, lists, regions and gone units that nothing refers to, and gives spare memory back.
 * Counting references would leak two gone units that name each other, and would cost every assignment. */
#pragma once

#include "run/store/state.h"

/* Between cascades: does as much as the garbage since the last call has paid for. */
void tm_collect_some(TmWorld *world);
/* An advance begins, and ends. Each takes a collection that is going on a little further. */
void tm_collect_before_advance(TmWorld *world);
void tm_collect_after_advance(TmWorld *world);
/* A whole collection, which frees no unit. Every value in use is on the world's stack. */
void tm_collect_in_cascade(TmWorld *world);
/* Frees the units whose handles a collection has made stale already, for a caller that walks all the gone units. */
void tm_finish_sweeping(TmWorld *world);
/* There is no garbage now: sets when the next collection comes. */
void tm_expect_garbage(TmWorld *world);
