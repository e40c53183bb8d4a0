/* The pass that turns typed trees into graphs. The rest of this folder is private to it. */
#pragma once

#include "load/xml/context.h"

/* Builds the graphs of a map with no error. */
void tm_lower(TmLoad *load);
