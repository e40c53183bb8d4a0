/* Views: the result of a `where` on a large group in a watch, kept up member by member.
 *
 * A view remembers what each member's test read. A change to that marks the watch, just as if the watch had read it,
 * and the watch's next test runs the `where` for only those members, in the group's order. So it meets the same run
 * error first, and it pays the steps that the others' tests took. A view whose members mostly need a new test is
 * emptied, and rests for a few tests. Saves hold only what the views read, as reads of their watches. */
#pragma once

#include "run/store/state.h"

/* A test of a watch that has views begins. */
void tm_views_begin_test(TmWorld *world, const TmSubscription *watch);
/* A test has failed while a view was open. */
void tm_view_abandon(TmWorld *world);

/* Opens the view of a `where` if it has one, and then replaces the source by a list of the members to be tested. The
 * values are those of the variables of the frame that the test reads. False after tm_fail(). */
bool tm_view_open(TmWorld *world, const TmVariables *inputs, const TmSlot *values, TmSlot *source, bool *is_open);
/* The test of one of those begins. */
void tm_view_turn(TmWorld *world, int64_t unit);
/* That test has read this. */
void tm_view_read(TmWorld *world, TmKey key);
/* Until this is called with 0, that test reads groups and regions only to look for this unit. */
void tm_view_ask_about(TmWorld *world, int64_t unit);
/* Replaces the list of those that passed by the whole result, which is a derived group. False after tm_fail(). */
bool tm_view_close(TmWorld *world, TmSlot *passed);

void tm_views_shade(TmWorld *world);
void tm_views_free(TmWorld *world, const TmSubscription *watch);
