/* What map-lint writes from the vocabularies of a load with no error. Each function appends to `out`. */
#ifndef TM_TOOLS_GENERATE_GENERATE_H
#define TM_TOOLS_GENERATE_GENERATE_H

#include "load/load.h"

/* The reference as Markdown: of the game's vocabularies, or if there are none, of the language itself. */
void tm_write_reference(GString *out, const TmLoad *load, const char *language);
/* A C header that gives types to the entries of the game's vocabularies. */
void tm_write_header(GString *out, const TmLoad *load);

#endif
