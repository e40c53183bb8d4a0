/* Reads the columns and the names of a translators' table. */
#include "load/table/translations.h"

#include "base/names.h"
#include "load/table/guard.h"

enum { MOST_LANGUAGES = 256 };

const char *tm_language_tag(TmArena *arena, const char *text) {
    char *tag = tm_arena_strdup(arena, text);
    for (char *part = tag;; part++) {
        size_t length = strcspn(part, "-");
        if (length < 2 || length > (part == tag ? 3U : 8U))
            return NULL;
        for (size_t i = 0; i < length; i++) {
            if (!(part == tag ? g_ascii_isalpha(part[i]) : g_ascii_isalnum(part[i])))
                return NULL;
            bool is_capital = part > tag && (length == 2 || (length == 4 && i == 0));
            part[i] = is_capital ? g_ascii_toupper(part[i]) : g_ascii_tolower(part[i]);
        }
        part += length;
        if (*part == '\0')
            return tag;
    }
}

bool tm_language_serves(const char *wording, const char *reader) {
    size_t length = strlen(wording);
    return (length == strlen(reader) || length == strcspn(reader, "-")) &&
           g_ascii_strncasecmp(wording, reader, length) == 0;
}

bool tm_tables_serve(const TmTranslations *tables, const char *reader) {
    for (const TmTranslations *table = tables; table != NULL; table = table->next)
        for (uint32_t i = 0; i < table->language_count; i++)
            if (table->languages[i].wording.is_there && tm_language_serves(table->languages[i].language, reader))
                return true;
    return false;
}

TmLanguageColumn *tm_language_column(const TmTranslations *table, const char *language) {
    for (uint32_t i = 0; i < table->language_count; i++)
        if (g_ascii_strcasecmp(table->languages[i].language, language) == 0)
            return &table->languages[i];
    return NULL;
}

const char *tm_wording_in(TmArena *arena, const TmRow *row, const TmColumn *column) {
    return tm_unguard(arena, tm_cell_in(row, column), NULL);
}

static void read_language(TmArena *arena, TmDiagnostics *diagnostics, TmTranslations *table, uint32_t place) {
    TmCell cell = tm_cell_trimmed(arena, table->table->header->cells[place]);
    if (cell.text[0] == '\0' || tm_is_comment_header(cell.text))
        return;
    size_t prefix = strlen(TM_OUTDATED_HEADER);
    bool is_outdated = g_ascii_strncasecmp(cell.text, TM_OUTDATED_HEADER, prefix) == 0;
    const char *language = tm_language_tag(arena, cell.text + (is_outdated ? prefix : 0));
    if (language == NULL) {
        tm_help(tm_error(diagnostics, cell.span, "unknown-name", "unknown column '%s'", cell.text),
                "the columns are 'name', 'note', 'source', and language tags such as 'de' or 'zh-TW'; one whose header "
                "starts with '#' is left out");
        return;
    }
    TmLanguageColumn *found = tm_language_column(table, language);
    if (found == NULL) {
        found = &table->languages[table->language_count++];
        found->language = language;
    }
    TmColumn *column = is_outdated ? &found->outdated : &found->wording;
    if (column->is_there)
        tm_note(tm_error(diagnostics, cell.span, "duplicate-name", "there are two columns for '%s'", cell.text),
                column->span, "the first is here");
    else
        *column = (TmColumn){.name = language, .is_there = true, .place = place, .span = cell.span};
}

static void read_languages(TmArena *arena, TmDiagnostics *diagnostics, TmTranslations *table, TmColumns known) {
    const TmRow *header = table->table->header;
    table->languages = TM_NEW_ARRAY(arena, TmLanguageColumn, MIN(header->count, MOST_LANGUAGES));
    for (uint32_t place = 0; place < header->count; place++) {
        bool is_known = false;
        for (uint32_t i = 0; i < known.count; i++)
            is_known |= known.at[i].is_there && known.at[i].place == place;
        if (is_known || header->cells[place].text[0] == '\0')
            continue;
        if (table->language_count == MOST_LANGUAGES) {
            tm_error(diagnostics, header->cells[place].span, "limit-passed", "a table may have at most %d languages",
                     MOST_LANGUAGES);
            return;
        }
        read_language(arena, diagnostics, table, place);
    }
}

static void read_names(TmArena *arena, TmDiagnostics *diagnostics, TmTranslations *table, const TmColumn *names) {
    g_autoptr(GHashTable) seen = tm_name_table_new();
    table->rows = TM_NEW_ARRAY(arena, TmTranslatedRow, table->table->row_count);
    for (uint32_t i = 0; i < table->table->row_count; i++) {
        TmTranslatedRow *row = &table->rows[table->row_count];
        *row = (TmTranslatedRow){.table = table, .row = table->table->rows[i]};
        row->name = tm_cell_trimmed(arena, tm_cell_in(row->row, names));
        row->name.text = tm_unguard(arena, row->name, NULL);
        const TmTranslatedRow *first = g_hash_table_lookup(seen, row->name.text);
        if (row->name.text[0] == '\0') {
            tm_help(tm_error(diagnostics, row->name.span, "bad-name", "this row names no text"),
                    "a row that starts with '#' is left out");
        } else if (first != NULL) {
            tm_note(tm_error(diagnostics, row->name.span, "duplicate-name", "'%s' has two rows", row->name.text),
                    first->name.span, "the first is here");
        } else {
            g_hash_table_insert(seen, (char *)row->name.text, row);
            table->row_count++;
        }
    }
}

TmTranslations *tm_read_translations(TmArena *arena, TmDiagnostics *diagnostics, TmSource *source) {
    TmColumn columns[] = {{.name = "name", .is_needed = true}, {.name = "source"}, {.name = "note"}};
    TmColumns known = {columns, G_N_ELEMENTS(columns), .is_open = true};
    TmTranslations *table = TM_NEW(arena, TmTranslations);
    table->table = tm_read_table(arena, diagnostics, source, known);
    table->name = columns[0];
    table->source = columns[1];
    table->note = columns[2];
    if (columns[0].is_there) {
        read_languages(arena, diagnostics, table, known);
        read_names(arena, diagnostics, table, &columns[0]);
    }
    return table;
}
