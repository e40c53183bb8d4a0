/* A file's text, and the index that turns its byte offsets into lines and columns. */
#include "base/source.h"

#include <glib.h>

/* Characters are counted ahead at every so many bytes, so that a column costs no more on a very long line. */
enum { STRIDE = 128 };

typedef struct TmLines {
    GArray *starts;       /* of uint32_t: the offset of each line */
    uint32_t *characters; /* before each multiple of STRIDE */
} TmLines;

static bool starts_character(char byte) {
    return ((unsigned char)byte & 0xC0U) != 0x80U;
}

static TmLines *index_lines(const TmSource *source) {
    TmLines *lines = g_new(TmLines, 1);
    lines->starts = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    lines->characters = g_new0(uint32_t, source->length / STRIDE + 1);
    uint32_t offset = 0;
    uint32_t characters = 0;
    g_array_append_val(lines->starts, offset);
    while (offset < source->length) {
        char byte = source->text[offset++];
        characters += starts_character(byte);
        if (byte == '\n' || (byte == '\r' && source->text[offset] != '\n'))
            g_array_append_val(lines->starts, offset);
        if (offset % STRIDE == 0)
            lines->characters[offset / STRIDE] = characters;
    }
    return lines;
}

static void free_lines(TmLines *lines) {
    if (lines != NULL) {
        g_array_unref(lines->starts);
        g_free(lines->characters);
        g_free(lines);
    }
}

/* A clean load never asks for a place, so the index is made on demand, perhaps by several threads at once. */
static const TmLines *lines_of(TmSource *source) {
    if (g_atomic_pointer_get(&source->lines) == NULL) {
        TmLines *made = index_lines(source);
        if (!g_atomic_pointer_compare_and_exchange(&source->lines, NULL, made))
            free_lines(made);
    }
    return g_atomic_pointer_get(&source->lines);
}

TmSource *tm_source_new(const char *path, char *text, uint32_t length) {
    TmSource *source = g_atomic_rc_box_new0(TmSource);
    source->path = g_strdup(path);
    source->text = text;
    source->length = length;
    return source;
}

TmSource *tm_source_retain(TmSource *source) {
    return g_atomic_rc_box_acquire(source);
}

static void clear_source(void *data) {
    TmSource *source = data;
    g_free(source->path);
    if (!source->embedded)
        g_free(source->text);
    g_free(source->encoding);
    free_lines(source->lines);
}

void tm_source_release(TmSource *source) {
    if (source != NULL)
        g_atomic_rc_box_release_full(source, clear_source);
}

static uint32_t line_start(const TmLines *lines, uint32_t line) {
    return g_array_index(lines->starts, uint32_t, line - 1);
}

static uint32_t line_at(const TmLines *lines, uint32_t offset) {
    uint32_t low = 1;
    uint32_t high = lines->starts->len;
    while (low < high) {
        uint32_t middle = high - (high - low) / 2;
        if (line_start(lines, middle) <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static uint32_t characters_before(const TmSource *source, const TmLines *lines, uint32_t offset) {
    uint32_t count = lines->characters[offset / STRIDE];
    for (uint32_t i = offset - offset % STRIDE; i < offset; i++)
        count += starts_character(source->text[i]);
    return count;
}

static void locate(TmSource *source, uint32_t offset, uint32_t *line, uint32_t *column) {
    const TmLines *lines = lines_of(source);
    offset = MIN(offset, source->length);
    *line = line_at(lines, offset);
    *column = characters_before(source, lines, offset) - characters_before(source, lines, line_start(lines, *line)) + 1;
}

trigmap_place tm_span_place(TmSpan span) {
    trigmap_place place = {0};
    if (span.source != NULL) {
        place.file = span.source->path;
        locate(span.source, span.start, &place.line, &place.column);
        locate(span.source, MAX(span.start, span.end), &place.end_line, &place.end_column);
    }
    return place;
}

TmSpan tm_source_line(TmSource *source, uint32_t line) {
    const TmLines *lines = lines_of(source);
    TmSpan span = {source, source->length, source->length};
    if (line == 0 || line > lines->starts->len)
        return span;
    span.start = line_start(lines, line);
    if (line < lines->starts->len)
        span.end = line_start(lines, line + 1);
    while (span.end > span.start && (source->text[span.end - 1] == '\n' || source->text[span.end - 1] == '\r'))
        span.end--;
    return span;
}
