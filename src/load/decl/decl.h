/* The pass that checks names and types. The rest of this folder is private to it. */
#pragma once

#include "load/xml/context.h"

/* Names and types: fills the map with declarations and typed trees. */
void tm_check(TmLoad *load);
