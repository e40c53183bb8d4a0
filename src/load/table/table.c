/* Finds a table's header by the names that its reader expects. That also settles the delimiter, and passes over any
 * title. */
#include "load/table/table.h"

#include "base/names.h"

enum { MOST_TITLE_ROWS = 32, MOST_REPORTS = 10, MOST_LISTED = 16, MOST_GUESSES = 256 };

typedef struct TableReader {
    TmArena *arena;
    TmDiagnostics *diagnostics;
    TmColumns columns;
    GHashTable *by_name, *by_key;
    TmTable *table;
    unsigned reports;
} TableReader;

/* == Headers == */

/* What is left of a name without its letter case, spaces and joining marks. */
static char *key_of(TmArena *arena, const char *name, size_t length) {
    g_autofree char *normal = g_utf8_normalize(name, (gssize)length, G_NORMALIZE_NFKC);
    g_autofree char *folded = g_utf8_casefold(normal, -1);
    g_autoptr(GString) key = g_string_new(NULL);
    for (const char *at = folded; *at != '\0'; at = g_utf8_next_char(at))
        if (strchr("_-.", *at) == NULL && !g_unichar_isspace(g_utf8_get_char(at)))
            g_string_append_unichar(key, g_utf8_get_char(at));
    return tm_arena_strdup(arena, key->str);
}

bool tm_is_comment_header(const char *text) {
    static const char *const words[] = {"note",      "notes",       "remark",    "remarks",    "comment", "comments",
                                        "bemerkung", "bemerkungen", "kommentar", "kommentare", "notiz",   "notizen",
                                        "备注",      "備註",        "注释",      "说明",       NULL};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return (text[0] == '#' && !tm_is_spreadsheet_error(text)) || tm_name_among(lower, words);
}

static void index_name(const TableReader *reader, const char *name, TmColumn *column) {
    char *key = key_of(reader->arena, name, strlen(name));
    if (!g_hash_table_contains(reader->by_name, name))
        g_hash_table_insert(reader->by_name, (char *)name, column);
    if (!g_hash_table_contains(reader->by_key, key))
        g_hash_table_insert(reader->by_key, key, column);
}

static void index_columns(const TableReader *reader) {
    TmColumn *columns = reader->columns.at;
    for (uint32_t i = 0; i < reader->columns.count; i++)
        index_name(reader, columns[i].name, &columns[i]);
    for (uint32_t i = 0; i < reader->columns.count; i++)
        for (size_t j = 0; j < G_N_ELEMENTS(columns[i].other_names) && columns[i].other_names[j] != NULL; j++)
            index_name(reader, columns[i].other_names[j], &columns[i]);
}

static TmColumn *column_named(const TableReader *reader, const char *name, size_t length) {
    TmColumn *column = g_hash_table_lookup(reader->by_name, tm_arena_strndup(reader->arena, name, length));
    return column != NULL ? column : g_hash_table_lookup(reader->by_key, key_of(reader->arena, name, length));
}

typedef struct Heading {
    TmColumn *column; /* or NULL */
    size_t length;    /* of the name */
    const char *unit;
} Heading;

static const char *unit_in_brackets(TmArena *arena, const char *text, size_t *start) {
    static const char *const brackets[][2] = {{"(", ")"}, {"[", "]"}, {"（", "）"}, {"【", "】"}};
    for (size_t i = 0; i < G_N_ELEMENTS(brackets); i++) {
        const char *opener = strstr(text, brackets[i][0]);
        if (opener != NULL && g_str_has_suffix(text, brackets[i][1])) {
            *start = opener - text;
            const char *unit = opener + strlen(brackets[i][0]);
            return g_strstrip(tm_arena_strndup(arena, unit, strlen(unit) - strlen(brackets[i][1])));
        }
    }
    return NULL;
}

/* "gap_s", "gap/s" and "gap in seconds". */
static const char *unit_as_last_word(const char *text, size_t *start) {
    size_t word = strlen(text);
    while (word > 0 && strchr(" _/\n", text[word - 1]) == NULL)
        word--;
    if (word == 0 || !tm_is_time_unit(text + word))
        return NULL;
    bool follows_in = word > 4 && g_ascii_strncasecmp(text + word - 3, "in", 2) == 0 && strchr(" _", text[word - 4]);
    *start = word - (follows_in ? 4 : 1);
    return text + word;
}

static Heading read_heading(const TableReader *reader, const char *text) {
    Heading heading = {column_named(reader, text, strlen(text)), strlen(text), NULL};
    if (heading.column != NULL)
        return heading;
    heading.unit = unit_in_brackets(reader->arena, text, &heading.length);
    bool has_brackets = heading.unit != NULL;
    if (!has_brackets)
        heading.unit = unit_as_last_word(text, &heading.length);
    while (heading.length > 0 && g_ascii_isspace(text[heading.length - 1]))
        heading.length--;
    heading.column = heading.unit != NULL ? column_named(reader, text, heading.length) : NULL;
    if (!has_brackets && heading.column != NULL && !heading.column->is_duration)
        return (Heading){NULL, strlen(text), NULL};
    return heading;
}

static const TmColumn *column_meant(const TableReader *reader, const char *text, const Heading *heading) {
    TmGuess guess = {.wrong = key_of(reader->arena, text, heading->length)};
    GHashTableIter keys;
    g_hash_table_iter_init(&keys, reader->by_key);
    for (void *key, *column; reader->columns.count <= MOST_GUESSES && g_hash_table_iter_next(&keys, &key, &column);)
        if (!((const TmColumn *)column)->is_there)
            tm_guess_offer(&guess, key);
    return guess.best != NULL ? g_hash_table_lookup(reader->by_key, guess.best) : NULL;
}

static TmCell trimmed(const TableReader *reader, const TmRow *row, uint32_t place) {
    return tm_cell_trimmed(reader->arena, tm_cell_at(row, place));
}

/* A known name counts for more than one that looks misspelt, and a name counts once. */
static size_t likeness_to_header(const TableReader *reader, const TmRow *row) {
    enum { LONGEST_HEADING = 256 };
    g_autoptr(GHashTable) found = g_hash_table_new(NULL, NULL);
    size_t score = 0;
    for (uint32_t i = 0; i < row->count; i++) {
        const char *text = trimmed(reader, row, i).text;
        if (text[0] == '\0' || strlen(text) > LONGEST_HEADING)
            continue;
        Heading heading = read_heading(reader, text);
        if (heading.column != NULL)
            score += g_hash_table_add(found, heading.column) ? MOST_GUESSES : 0;
        else if (i < MOST_GUESSES - 1)
            score += column_meant(reader, text, &heading) != NULL;
    }
    return score;
}

/* The likeliest of the rows, counted from 1; or 0. Of equals the wider wins, since a title may be one of the names. */
static uint32_t find_header(TableReader *reader, uint32_t start, const char *delimiters) {
    TmTable *table = reader->table;
    size_t best = 0;
    uint32_t number = 0, width = 0;
    table->notation.delimiter = delimiters[0];
    for (; *delimiters != '\0'; delimiters++) {
        TmCsv top = tm_read_csv(reader->arena, table->source, start, *delimiters, MOST_TITLE_ROWS);
        for (uint32_t i = 0; i < top.count; i++) {
            size_t score = likeness_to_header(reader, &top.rows[i]);
            if (score > best || (score == best && score > 0 && top.rows[i].count > width)) {
                best = score;
                number = i + 1;
                width = top.rows[i].count;
                table->notation.delimiter = *delimiters;
            }
        }
    }
    return number;
}

/* == Reports == */

static bool may_report(TableReader *reader) {
    reader->table->is_sound = false;
    return reader->reports++ < MOST_REPORTS;
}

static const char *list_columns(const TableReader *reader) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (uint32_t i = 0; i < MIN(reader->columns.count, MOST_LISTED); i++)
        g_string_append_printf(names, "%s'%s'", i > 0 ? ", " : "", reader->columns.at[i].name);
    return tm_arena_printf(reader->arena, "%s%s", names->str, reader->columns.count > MOST_LISTED ? " and more" : "");
}

static void report_quotes(TableReader *reader) {
    const TmCsv *csv = &reader->table->csv;
    TmRow *last = &csv->rows[csv->count - 1];
    TmCell *cells = TM_NEW_ARRAY(reader->arena, TmCell, last->count + 1);
    for (uint32_t i = 0; i < last->count; i++)
        cells[i] = last->cells[i];
    cells[last->count++] = (TmCell){"", csv->fault};
    last->cells = cells;
    may_report(reader);
    tm_help(tm_error(reader->diagnostics, csv->fault, "bad-table", "the quote that opens this cell %s",
                     csv->is_unclosed ? "is never closed" : "isn't closed at the cell's end"),
            "a cell that starts with a quote ends with one, and each quote inside it is doubled");
}

static void report_no_header(TableReader *reader) {
    TmSource *source = reader->table->source;
    uint32_t start = (uint32_t)strspn(source->text, " \t\r\n");
    TmSpan span = {source, start, start + (uint32_t)strcspn(source->text + start, "\r\n")};
    may_report(reader);
    tm_help(tm_error(reader->diagnostics, span, "bad-table", "%s",
                     start == source->length ? "the table is empty, but needs a header"
                                             : "the table has no header: no row at its top names a known column"),
            "the columns are %s, with commas, semicolons or tabs between", list_columns(reader));
}

static void report_unknown_column(TableReader *reader, TmCell cell, const Heading *heading) {
    const TmColumn *meant = column_meant(reader, cell.text, heading);
    TmDiagnostic *error = tm_error(reader->diagnostics, cell.span, "unknown-name", "unknown column '%s'", cell.text);
    if (meant != NULL)
        tm_help(error, "did you mean '%s'?", meant->name);
    else
        tm_help(error, "the columns are %s; one whose header starts with '#' is left out", list_columns(reader));
}

/* == Columns == */

static void bind_column(TableReader *reader, TmCell cell, const Heading *heading, uint32_t place) {
    TmColumn *column = heading->column;
    if (column->is_there) {
        if (may_report(reader))
            tm_note(tm_error(reader->diagnostics, cell.span, "duplicate-name", "there are two columns for '%s'",
                             column->name),
                    column->span, "the first is here");
        return;
    }
    column->is_there = true;
    column->place = place;
    column->unit = heading->unit;
    column->span = (TmSpan){cell.span.source, cell.span.start, tm_cell_offsets(reader->arena, cell)[heading->length]};
}

static void bind_columns(TableReader *reader) {
    const TmRow *header = reader->table->header;
    /* The known ones come first, so that none of them is offered for a misspelt one. */
    for (int known = 1; known >= reader->columns.is_open; known--) {
        for (uint32_t i = 0; i < header->count; i++) {
            TmCell cell = trimmed(reader, header, i);
            if (cell.text[0] == '\0')
                continue;
            Heading heading = read_heading(reader, cell.text);
            if (known && heading.column != NULL)
                bind_column(reader, cell, &heading, i);
            else if (!known && heading.column == NULL && !tm_is_comment_header(cell.text) && may_report(reader))
                report_unknown_column(reader, cell, &heading);
        }
    }
    bool may_be_misspelt = !reader->table->is_sound;
    for (uint32_t i = 0; i < reader->columns.count && !may_be_misspelt; i++) {
        const TmColumn *column = &reader->columns.at[i];
        if (column->is_needed && !column->is_there && may_report(reader))
            tm_help(
                tm_error(reader->diagnostics, header->span, "bad-table", "the header has no column '%s'", column->name),
                "add one; the columns are %s", list_columns(reader));
    }
}

/* == Rows == */

static uint32_t filled_cells(const TableReader *reader, const TmRow *row) {
    uint32_t filled = 0;
    for (uint32_t i = 0; i < row->count; i++)
        filled += trimmed(reader, row, i).text[0] != '\0';
    return filled;
}

static bool is_comment(const TableReader *reader, const TmRow *row) {
    const char *text = tm_cell_at(row, 0).text;
    if (text[0] != '#' || tm_is_spreadsheet_error(text))
        return false;
    for (uint32_t i = 0; i < reader->columns.count; i++)
        if (reader->columns.at[i].is_there && reader->columns.at[i].place == 0)
            return !reader->columns.at[i].is_text;
    return filled_cells(reader, row) == 1;
}

/* Sorting a sheet may move its header down among the rows, which must not then pass for a title. */
static void check_title(TableReader *reader, const TmRow *row) {
    const TmRow *header = reader->table->header;
    uint32_t numbers = 0, filled = 0;
    for (uint32_t i = 0; i < row->count; i++) {
        const char *text = trimmed(reader, row, i).text;
        TmReal number = 0;
        if (text[0] != '\0' && tm_cell_at(header, i).text[0] == '\0')
            return;
        filled += text[0] != '\0';
        numbers += tm_parse_real(&reader->table->notation, text, &number) != TM_CELL_MALFORMED;
    }
    bool is_like_data = numbers > 0 && 2 * filled > filled_cells(reader, header);
    if (is_like_data && row->cells[0].text[0] != '#' && may_report(reader))
        tm_help(tm_error(reader->diagnostics, row->span, "bad-table",
                         "this looks like a row of the table, but stands above the header in row %u", header->number),
                "move it below the header; or if it is a title, start it with '#'");
}

/* Whether it has what may be the two halves of 1,200 or 2,5. */
static bool has_split_number(const TmRow *row) {
    for (uint32_t i = 1; i < row->count; i++) {
        TmSpan before = row->cells[i - 1].span, after = row->cells[i].span;
        const char *text = after.source->text;
        if (before.end + 1 == after.start && before.end > before.start && text[before.end] == ',' &&
            g_ascii_isdigit(text[before.end - 1]) && g_ascii_isdigit(text[after.start]))
            return true;
    }
    return false;
}

/* A comma too many shifts the cells after it, which shows only in the row's length if its last cell is empty. */
static bool check_width(TableReader *reader, const TmRow *row, uint32_t usual_width) {
    const TmRow *header = reader->table->header;
    uint32_t stray = 0;
    while (stray < row->count &&
           (trimmed(reader, header, stray).text[0] != '\0' || trimmed(reader, row, stray).text[0] == '\0'))
        stray++;
    bool may_be_split = row->count > header->count && has_split_number(row);
    if (stray == row->count && !(may_be_split && row->count > usual_width))
        return true;
    if (!may_report(reader))
        return false;
    TmDiagnostic *error =
        stray < row->count
            ? tm_error(reader->diagnostics, row->cells[stray].span, "bad-table", "this cell stands under no header")
            : tm_error(reader->diagnostics, row->span, "bad-table", "this row has more cells than the header");
    tm_help(error, "%s",
            may_be_split
                ? "a comma in a number such as 1,200 or 2,5 ends its cell: write 1200 or 2.5"
                : "put a cell that holds the delimiter in quotes; for notes, start a column's header with '#'");
    return false;
}

static void list_rows(TableReader *reader) {
    TmTable *table = reader->table;
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    uint32_t usual_width = UINT32_MAX;
    for (uint32_t i = 0; i < table->csv.count - (table->csv.fault.source != NULL); i++) {
        TmRow *row = &table->csv.rows[i];
        if (row < table->header) {
            check_title(reader, row);
        } else if (row > table->header && filled_cells(reader, row) > 0 && !is_comment(reader, row)) {
            g_ptr_array_add(rows, row);
            usual_width = MIN(usual_width, row->count);
        }
    }
    table->rows = TM_NEW_ARRAY(reader->arena, const TmRow *, rows->len);
    for (guint i = 0; i < rows->len; i++)
        if (check_width(reader, rows->pdata[i], usual_width))
            table->rows[table->row_count++] = rows->pdata[i];
}

/* Excel takes the delimiter from a first line such as sep=; and doesn't count that as a row. Gives where it ends. */
static uint32_t read_delimiter_line(const char *text, char *delimiters) {
    const char *at = text + (text[0] == '"');
    if (g_ascii_strncasecmp(at, "sep=", 4) != 0 || at[4] == '\0' || strchr(",;\t|:", at[4]) == NULL)
        return 0;
    delimiters[0] = at[4];
    delimiters[1] = '\0';
    at += strcspn(at, "\r\n");
    at += *at == '\r';
    return (uint32_t)(at + (*at == '\n') - text);
}

TmTable *tm_read_table(TmArena *arena, TmDiagnostics *diagnostics, TmSource *source, TmColumns columns) {
    g_autoptr(GHashTable) by_name = tm_name_table_new();
    g_autoptr(GHashTable) by_key = tm_name_table_new();
    TmTable *table = TM_NEW(arena, TmTable);
    *table = (TmTable){.source = source, .is_sound = true};
    TableReader reader = {arena, diagnostics, columns, by_name, by_key, table, 0};
    index_columns(&reader);
    /* A table of one column shows no delimiter, and the tab leaves the commas of its numbers alone. */
    char delimiters[] = "\t,;|";
    uint32_t start = read_delimiter_line(source->text, delimiters);
    uint32_t header = find_header(&reader, start, delimiters);
    if (header == 0) {
        report_no_header(&reader);
        return table;
    }
    table->csv = tm_read_csv(arena, source, start, table->notation.delimiter, UINT32_MAX);
    table->header = &table->csv.rows[header - 1];
    if (table->csv.fault.source != NULL)
        report_quotes(&reader);
    bind_columns(&reader);
    list_rows(&reader);
    return table;
}

bool tm_check_cell(TmDiagnostics *diagnostics, TmCell cell) {
    if (!tm_is_spreadsheet_error(cell.text))
        return true;
    tm_help(tm_error(diagnostics, cell.span, "bad-value", "the spreadsheet saved '%s' in place of a value", cell.text),
            "%s",
            cell.text[1] == '#' ? "widen the column, and save it again" : "mend the cell's formula, and save it again");
    return false;
}

/* == Places == */

static const TmRow *row_at(const TmTable *table, uint32_t offset) {
    uint32_t low = 0, high = table->csv.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (table->csv.rows[middle].span.start <= offset)
            low = middle;
        else
            high = middle;
    }
    return &table->csv.rows[low];
}

/* A, B, and on to Z, AA and AB. */
static void append_letters(GString *out, uint32_t place) {
    if (place >= 26)
        append_letters(out, place / 26 - 1);
    g_string_append_c(out, (char)('A' + place % 26));
}

static void append_place(GString *out, const TmTable *table, TmSpan span) {
    const TmRow *row = row_at(table, span.start);
    g_string_append_printf(out, "row %u", row->number);
    uint32_t place = 0;
    while (place < row->count && row->cells[place].span.end < span.start)
        place++;
    if (place == row->count || span.end > row->cells[place].span.end)
        return;
    append_letters(g_string_append(out, ", column "), place);
    const char *heading = tm_cell_at(table->header, place).text;
    if (row > table->header && heading[0] != '\0' && strchr(heading, '\n') == NULL)
        g_string_append_printf(out, " ('%s')", heading);
}

static void name_cell(const TmTable *table, TmDiagnostic *diagnostic) {
    g_autoptr(GString) place = g_string_new(NULL);
    append_place(place, table, diagnostic->span);
    /* The list must own the new message, as it does a help. */
    const char *help = diagnostic->shown.help;
    tm_help(diagnostic, "%s: %s", place->str, diagnostic->shown.message);
    diagnostic->shown.message = diagnostic->shown.help;
    diagnostic->shown.help = help;
    /* Fixes are written for XML, and these would end a cell or stay escaped in it. */
    if (diagnostic->fix_text != NULL && strpbrk(diagnostic->fix_text, ",;|\t\"&\r\n") != NULL)
        diagnostic->fix_text = NULL;
}

void tm_name_cells(const TmTable *tables, TmDiagnostics *diagnostics, size_t first) {
    for (size_t i = first; tables != NULL && i < trigmap_diagnostics_count(diagnostics); i++) {
        TmDiagnostic *diagnostic = tm_diagnostic_at(diagnostics, i);
        const TmTable *table = tables;
        while (table != NULL && (table->source != diagnostic->span.source || table->header == NULL))
            table = table->next;
        if (table != NULL)
            name_cell(table, diagnostic);
    }
}
