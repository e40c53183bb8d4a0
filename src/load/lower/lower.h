/* The pass that turns typed trees into graphs. The rest of this folder is private to it. */
#ifndef TM_LOAD_LOWER_LOWER_H
#define TM_LOAD_LOWER_LOWER_H

#include "load/xml/context.h"

/* Builds the graphs of a map with no error. */
void tm_lower(TmLoad *load);

#endif
