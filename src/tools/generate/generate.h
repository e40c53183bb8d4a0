/* What map-lint writes from the vocabularies of a load with no error. Each function appends to `out`. */
#pragma once

#include "load/load.h"

/* The reference as Markdown: of the game's vocabularies, or if there are none, of the language itself. */
void tm_write_reference(GString *out, const TmLoad *load, const char *language);
/* A C header that gives types to the entries of the game's vocabularies. */
void tm_write_header(GString *out, const TmLoad *load);
