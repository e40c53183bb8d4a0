/* The pass that validates each file against the game's XSD. */
#pragma once

#include "load/xml/context.h"

/* In a load with no error so far, libxml2 validates each document against the game's XSD. */
void tm_validate(TmLoad *load);
