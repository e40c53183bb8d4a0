/* Feeds a source to libcsv a cell at a time, since the library doesn't say where its cells stand. */
#include "load/table/csv.h"

#include <csv.h>

typedef struct CsvReader {
    TmArena *arena;
    TmSource *source;
    GArray *rows, *cells;
    uint32_t row_start, cell_start;
    uint32_t at;         /* the delimiter or line end that is being fed */
    uint32_t row_number; /* of the last that has ended */
    bool row_is_filled;
} CsvReader;

/* == Parts of a cell == */

TmCell tm_cell_at(const TmRow *row, uint32_t place) {
    return place < row->count ? row->cells[place] : (TmCell){"", {row->span.source, row->span.end, row->span.end}};
}

/* The text is what is left of the source without doubled quotes and carriage returns. */
const uint32_t *tm_cell_offsets(TmArena *arena, TmCell cell) {
    size_t length = strlen(cell.text);
    const char *source = cell.span.source->text;
    uint32_t *offsets = TM_NEW_ARRAY(arena, uint32_t, length + 1);
    uint32_t at = cell.span.start;
    for (size_t i = 0; i < length; i++) {
        offsets[i] = at;
        at += source[at] == '\r' && source[at + 1] == '\n';
        at += source[at] == '"' && source[at + 1] == '"' && cell.span.end - at > length - i;
        at = MIN(at + 1, cell.span.end);
    }
    offsets[length] = at;
    return offsets;
}

static TmCell part_of(TmArena *arena, TmCell cell, const uint32_t *offsets, size_t start, size_t end) {
    return (TmCell){tm_arena_strndup(arena, cell.text + start, end - start),
                    {cell.span.source, offsets[start], offsets[end]}};
}

static bool is_plain_space(gunichar c) {
    return c < 0x80 && g_ascii_isspace((char)c);
}

/* Text that is pasted from a web page brings spaces of no width along. */
static bool is_any_space(gunichar c) {
    return g_unichar_isspace(c) || c == 0x200B || c == 0xFEFF;
}

static bool is_padding_of_text(gunichar c) {
    return c != 0x3000 && is_any_space(c);
}

static TmCell trim(TmArena *arena, TmCell cell, bool (*is_space)(gunichar)) {
    size_t length = strlen(cell.text);
    const char *start = cell.text, *end = start + length;
    while (start < end && is_space(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    while (start < end && is_space(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    if ((size_t)(end - start) == length)
        return cell;
    return part_of(arena, cell, tm_cell_offsets(arena, cell), start - cell.text, end - cell.text);
}

TmCell tm_cell_trimmed(TmArena *arena, TmCell cell) {
    return trim(arena, cell, is_any_space);
}

TmCell tm_cell_trimmed_as_text(TmArena *arena, TmCell cell) {
    return trim(arena, cell, is_padding_of_text);
}

void tm_cell_split(TmArena *arena, TmCell cell, const char *separators, GArray *items) {
    const uint32_t *offsets = tm_cell_offsets(arena, cell);
    size_t start = 0, depth = 0;
    for (const char *at = cell.text;; at = g_utf8_next_char(at)) {
        depth += *at == '(' || *at == '[';
        depth -= depth > 0 && (*at == ')' || *at == ']');
        if (*at != '\0' && (depth > 0 || g_utf8_strchr(separators, -1, g_utf8_get_char(at)) == NULL))
            continue;
        TmCell item = tm_cell_trimmed(arena, part_of(arena, cell, offsets, start, at - cell.text));
        if (item.text[0] != '\0')
            g_array_append_val(items, item);
        if (*at == '\0')
            return;
        start = g_utf8_next_char(at) - cell.text;
    }
}

/* == Reading == */

static char *copy_with_plain_line_ends(TmArena *arena, const char *bytes, size_t size) {
    char *text = tm_arena_take(arena, size + 1), *to = text;
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != '\r' || i + 1 == size || bytes[i + 1] != '\n')
            *to++ = bytes[i] == '\r' ? '\n' : bytes[i];
    *to = '\0';
    return text;
}

/* A program that wants Excel to keep the zeros of 007 writes ="007". */
static TmCell without_formula_quotes(TmArena *arena, TmCell cell) {
    size_t length = strlen(cell.text);
    if (length < 3 || !g_str_has_prefix(cell.text, "=\"") || strchr(cell.text + 2, '"') != cell.text + length - 1)
        return cell;
    return part_of(arena, cell, tm_cell_offsets(arena, cell), 2, length - 1);
}

static void end_cell(void *bytes, size_t size, void *data) {
    CsvReader *reader = data;
    const char *text = reader->source->text;
    TmSpan span = {reader->source, reader->cell_start, reader->at};
    while (span.start < span.end && (text[span.start] == ' ' || text[span.start] == '\t'))
        span.start++;
    while (span.start < span.end && (text[span.end - 1] == ' ' || text[span.end - 1] == '\t'))
        span.end--;
    if (span.end - span.start >= 2 && text[span.start] == '"') {
        span.start++;
        span.end--;
    }
    TmCell cell = {size > 0 ? copy_with_plain_line_ends(reader->arena, bytes, size) : "", span};
    cell = without_formula_quotes(reader->arena, trim(reader->arena, cell, is_plain_space));
    reader->row_is_filled |= cell.text[0] != '\0';
    g_array_append_val(reader->cells, cell);
    reader->cell_start = reader->at + 1;
}

static void end_row(int terminator, void *data) {
    CsvReader *reader = data;
    /* libcsv reports each half of a CRLF. */
    bool is_second_half = terminator == '\n' && reader->at > 0 && reader->source->text[reader->at - 1] == '\r';
    reader->row_number += !is_second_half;
    if (reader->row_is_filled) {
        TmRow row = {.count = reader->cells->len,
                     .number = reader->row_number,
                     .span = {reader->source, reader->row_start, reader->at}};
        row.cells =
            row.count > 0 ? tm_arena_copy(reader->arena, reader->cells->data, row.count * sizeof(TmCell)) : NULL;
        g_array_append_val(reader->rows, row);
    }
    g_array_set_size(reader->cells, 0);

    reader->row_is_filled = false;
    reader->row_start = reader->cell_start = reader->at + 1;
}

/* A quote inside a plain cell is only an inch sign. In a quoted one it must be doubled, or one that was left open would
 * swallow the rows below. */
static unsigned char options_for_cell(const char *text, char delimiter) {
    while (*text == ' ' || (*text == '\t' && delimiter != '\t'))
        text++;
    return CSV_REPALL_NL | (*text == '"' ? CSV_STRICT | CSV_STRICT_FINI : 0);
}

static void *grow_buffer(void *buffer, size_t size) {
    return g_realloc(buffer, size);
}

TmCsv tm_read_csv(TmArena *arena, TmSource *source, uint32_t start, char delimiter, uint32_t most_rows) {
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(TmRow));
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(TmCell));
    CsvReader reader = {arena, source, rows, cells, .row_start = start, .cell_start = start};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_realloc_func(&parser, grow_buffer);
    csv_set_free_func(&parser, g_free);
    csv_set_blk_size(&parser, 1 << 16);
    const char stops[] = {delimiter, '\r', '\n', '\0'};
    TmCsv csv = {0};
    bool is_sound = true;
    for (uint32_t at = start; at < source->length && is_sound && rows->len < most_rows; at = reader.at + 1) {
        if (at == reader.cell_start)
            csv_set_opts(&parser, options_for_cell(source->text + at, delimiter));
        reader.at = at + (uint32_t)strcspn(source->text + at, stops);
        size_t size = MIN(reader.at + 1, source->length) - at;
        is_sound = csv_parse(&parser, source->text + at, size, end_cell, end_row, &reader) == size;
    }
    reader.at = source->length;
    csv.is_unclosed = is_sound && csv_fini(&parser, end_cell, end_row, &reader) != 0;
    csv_free(&parser);
    if (!is_sound || csv.is_unclosed) {
        reader.at = reader.cell_start + (uint32_t)strcspn(source->text + reader.cell_start, "\r\n");
        csv.fault = (TmSpan){source, reader.cell_start, reader.at};
        reader.row_is_filled = true;
        end_row(-1, &reader);
    }
    csv.count = rows->len;
    csv.rows = csv.count > 0 ? tm_arena_copy(arena, rows->data, csv.count * sizeof(TmRow)) : NULL;
    return csv;
}

/* == Writing == */

void tm_write_cell(GString *out, const char *text) {
    if (strpbrk(text, ",;\t\"\r\n") == NULL) {
        g_string_append(out, text);
        return;
    }
    size_t start = out->len, length = strlen(text), size = csv_write(NULL, 0, text, length);
    g_string_set_size(out, start + size);
    csv_write(out->str + start, size, text, length);
}
