/* Turns places in a source into the protocol's, whose lines count from 0 and whose columns count UTF-16 units. */
#include "tools/lsp/positions.h"

/* For a byte of UTF-8: the units of the character that it starts. */
static int units_of(char byte) {
    guchar bits = (guchar)byte;
    return bits >= 0xF0 ? 2 : (bits & 0xC0U) != 0x80;
}

bool tm_offset_of(const TmBuffer *buffer, json_t *position, uint32_t *offset) {
    gint64 line = tm_json_number_at(position, "line");
    gint64 units = tm_json_number_at(position, "character");
    if (line < 0 || units < 0)
        return false;
    TmSource *source = buffer->source;
    TmSpan span = {source, source->length, source->length};
    if (line < tm_span_place(span).line)
        span = tm_source_line(source, (uint32_t)line + 1);
    units -= line == 0 && source->had_bom;
    for (*offset = span.start; *offset < span.end && (units -= units_of(source->text[*offset])) >= 0;)
        ++*offset;
    return true;
}

static TmPosition find_position(TmSource *source, uint32_t offset, bool after_bom) {
    uint32_t line = tm_span_place((TmSpan){source, offset, offset}).line;
    gint64 units = line == 1 && after_bom;
    for (uint32_t at = tm_source_line(source, line).start; at < MIN(offset, source->length); at++)
        units += units_of(source->text[at]);
    return (TmPosition){line - 1, units};
}

TmPosition tm_position_in(const TmBuffer *buffer, uint32_t offset) {
    return find_position(buffer->source, offset, buffer->source->had_bom);
}

static json_t *position_of(TmSource *source, uint32_t offset, bool after_bom) {
    TmPosition position = find_position(source, offset, after_bom);
    return tm_json_object("line", json_integer(position.line), "character", json_integer(position.character), NULL);
}

json_t *tm_range_of(const TmServer *server, TmSpan span) {
    const TmBuffer *buffer = tm_buffer_of(server, tm_file_id(server, span.source->path));
    bool after_bom = buffer && buffer->source->had_bom;
    return tm_json_object("start", position_of(span.source, span.start, after_bom), "end",
                          position_of(span.source, span.end, after_bom), NULL);
}

json_t *tm_location_of(const TmServer *server, TmSpan span) {
    if (!span.source || span.source->embedded)
        return NULL;
    g_autofree char *uri = tm_uri_of(server, span.source->path);
    return tm_json_object("uri", tm_json_text(uri), "range", tm_range_of(server, span), NULL);
}

void tm_add_edit(const TmServer *server, json_t *edit, TmSpan span, const char *text) {
    g_autofree char *uri = tm_uri_of(server, span.source->path);
    if (!tm_json_at(edit, "changes"))
        json_object_set_new(edit, "changes", json_object());
    json_array_append_new(tm_json_array_in(tm_json_at(edit, "changes"), uri),
                          tm_json_object("range", tm_range_of(server, span), "newText", tm_json_text(text), NULL));
}
