/* The pass that validates each file against the game's XSD. */
#ifndef TM_LOAD_GRAMMAR_VALIDATE_H
#define TM_LOAD_GRAMMAR_VALIDATE_H

#include "load/xml/context.h"

/* In a load with no error so far, libxml2 validates each document against the game's XSD. */
void tm_validate(TmLoad *load);

#endif
