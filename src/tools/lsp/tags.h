/* What the editor needs of a tag's parts, beside the loader's scanner, which finds them. */
#pragma once

#include "load/xml/scanner.h"

/* Where the XML name that starts at an offset ends. */
uint32_t tm_markup_name_end(const TmSource *source, uint32_t at);
/* For g_free(). */
char *tm_span_text(TmSpan span);

/* Its end counts, since a cursor stands there after typing a word. */
static inline bool tm_span_touches(TmSpan span, uint32_t offset) {
    return span.source && span.start <= offset && offset <= span.end;
}
