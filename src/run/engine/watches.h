/* Watches: tests that are tried again only when something that they read has changed. */
#pragma once

#include "run/engine/interpret.h"

void tm_watch_start(TmWorld *world, TmSubscription *watch);
void tm_watch_poll(TmWorld *world, TmSubscription *watch, int64_t period);
/* Tests a <wait_until> or a becomes_true, and notes what it read. */
bool tm_watch_holds(TmWorld *world, TmSubscription *watch);
/* Tests the marked watch that began first. False if the cascade may test no more. */
bool tm_test_next_watch(TmWorld *world);
/* At a cascade's end. */
void tm_settle_watches(TmWorld *world);
TmFlow tm_do_track_variable(TmWorld *world, const TmNode *node);
TmFlow tm_do_track_unit(TmWorld *world, const TmNode *node);
TmFlow tm_do_track_groups(TmWorld *world, const TmNode *node);
