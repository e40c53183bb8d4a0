/* Reads the text at the places that the scanner finds. */
#include "tools/lsp/tags.h"

char *tm_span_text(TmSpan span) {
    return g_strndup(span.source->text + span.start, span.end - span.start);
}

uint32_t tm_markup_name_end(const TmSource *source, uint32_t at) {
    return tm_xml_name_end(source->text, at);
}
