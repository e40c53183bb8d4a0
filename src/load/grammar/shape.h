/* The pass that builds the grammar and holds each file to it. */
#pragma once

#include "load/xml/context.h"

/* Checks that each element and attribute is known and in its place, in our own words. */
void tm_check_shape(TmLoad *load);
