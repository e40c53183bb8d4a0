/* Warnings: what a map may do, but hardly means to. */
#pragma once

#include "load/load.h"

/* The load is of a map or a library, and has no error. Other files than the <map>'s offer more than any one map takes,
 * so nothing in them is reported as unused. */
void tm_add_warnings(TmLoad *load);
