/* Writes the grammar as an XSD 1.0. */
#pragma once

#include "load/grammar/grammar.h"

typedef struct TmXsdOptions {
    const char *roots; /* the names of its root elements, with spaces between */
    /* NULL for the whole schema, with its docs and what editors may offer. Or else a set of element names: the schema
     * leaves out all others, so it compiles quickly, and accepts nothing that the whole one doesn't. */
    GHashTable *only;
} TmXsdOptions;

void tm_write_xsd(GString *out, const TmGrammar *grammar, TmXsdOptions options);
/* Appends the whole XSD for one kind of file. With a game's vocabularies, that for maps takes its libraries too. */
void tm_write_schema(GString *out, const TmLoad *load, TmFileKind kind);
