/* Says what things are, for hovers, outlines of symbols and completions. */
#pragma once

#include "tools/lsp/request.h"

/* "function distance(from: point, to: point): real", for g_free(). The type may be NULL. */
char *tm_signature_of(const TmElement *declaration, const TmType *type);
/* A MarkupContent with a declaration's sentence and doc, below a heading that may be NULL; NULL if it would be empty.
 */
json_t *tm_description_of(const char *language, bool markdown, const char *heading, const TmElement *declaration);

TmLspHandler tm_answer_hover, tm_answer_symbols;
