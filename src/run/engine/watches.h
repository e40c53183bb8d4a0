/* Watches: tests that are tried again only when something that they read has changed. */
#pragma once

#include "run/engine/interpret.h"

void tm_watch_start(TmWorld *world, TmSubscription *watch);
/* Its poll has come round, or its rest is over. */
void tm_watch_due(TmWorld *world, TmSubscription *watch);
void tm_watch_poll(TmWorld *world, TmSubscription *watch, int64_t period);
/* Tests a <wait_until> or a becomes_true, and notes what it read. */
bool tm_watch_holds(TmWorld *world, TmSubscription *watch);
/* Tests one that was marked, and fires it or lets its run go on. */
void tm_test_watch(TmWorld *world, TmSubscription *watch);
TmFlow tm_do_track_variable(TmWorld *world, const TmNode *node);
TmFlow tm_do_track_unit(TmWorld *world, const TmNode *node);
TmFlow tm_do_track_end(TmWorld *world, const TmNode *node);
TmFlow tm_do_track_distance(TmWorld *world, const TmNode *node);
TmFlow tm_do_track_groups(TmWorld *world, const TmNode *node);
TmFlow tm_do_open_view(TmWorld *world, const TmNode *node);
TmFlow tm_do_view_turn(TmWorld *world, const TmNode *node);
TmFlow tm_do_close_view(TmWorld *world, const TmNode *node);
TmFlow tm_do_ask_about(TmWorld *world, const TmNode *node);
