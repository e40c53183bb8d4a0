/* The nodes that make texts. */
#pragma once

#include "run/engine/interpret.h"

TmFlow tm_do_template(TmWorld *world, const TmNode *node);
TmFlow tm_do_translate(TmWorld *world, const TmNode *node);
TmFlow tm_do_get_random(TmWorld *world, const TmNode *node);
TmFlow tm_do_set_random(TmWorld *world, const TmNode *node);
