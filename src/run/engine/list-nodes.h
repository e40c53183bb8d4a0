/* The nodes that make, change and convert lists, groups and sets. */
#pragma once

#include "run/engine/interpret.h"

/* Fails the node that is being done, and returns false. */
bool tm_fail_on_index(TmWorld *world, const TmList *list, int64_t index);

TmFlow tm_do_own(TmWorld *world, const TmNode *node);
TmFlow tm_do_set_group(TmWorld *world, const TmNode *node);
TmFlow tm_do_snapshot(TmWorld *world, const TmNode *node);
TmFlow tm_do_release(TmWorld *world, const TmNode *node);
TmFlow tm_do_make_list(TmWorld *world, const TmNode *node);
TmFlow tm_do_append(TmWorld *world, const TmNode *node);
TmFlow tm_do_discard(TmWorld *world, const TmNode *node);
TmFlow tm_do_discard_at(TmWorld *world, const TmNode *node);
TmFlow tm_do_collect(TmWorld *world, const TmNode *node);
TmFlow tm_do_convert(TmWorld *world, const TmNode *node);
TmFlow tm_do_borrow(TmWorld *world, const TmNode *node);
TmFlow tm_do_give_back(TmWorld *world, const TmNode *node);
TmFlow tm_do_forget_list(TmWorld *world, const TmNode *node);
TmFlow tm_do_search(TmWorld *world, const TmNode *node);
