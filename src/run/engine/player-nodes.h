/* The nodes that set a player's field. */
#pragma once

#include "run/engine/interpret.h"

TmFlow tm_do_set_player(TmWorld *world, const TmNode *node);
TmFlow tm_do_is_not_removed(TmWorld *world, const TmNode *node);
