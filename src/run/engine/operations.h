/* The nodes that the interpreter leaves to a table of functions. */
#pragma once

#include "run/engine/interpret.h"

extern const TmOperation tm_operations[TM_OP_COUNT];
/* Fails for the node's own reason: an overflow, a bad index, a field of none and so on. */
void tm_fail_node(TmWorld *world, const TmNode *node);
