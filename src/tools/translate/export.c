/* Fills a grid of texts, starting from the table as it is, and writes that as a spreadsheet would. */
#include "tools/translate/export.h"

#include "load/grammar/words.h"
#include "load/table/guard.h"
#include "tools/translate/sources.h"

typedef struct Grid {
    TmArena *arena;
    const TmTranslations *table; /* or NULL */
    GPtrArray *rows;             /* of GPtrArray of texts, with NULL for an empty cell */
    GPtrArray *header;
    guint name, note, source;
    GPtrArray *languages; /* of TmLanguageColumn */
} Grid;

/* == The grid == */

static GPtrArray *add_row(const Grid *grid) {
    GPtrArray *row = g_ptr_array_new();
    g_ptr_array_add(grid->rows, row);
    return row;
}

static const char *get(const GPtrArray *row, guint place) {
    return place < row->len && row->pdata[place] != NULL ? row->pdata[place] : "";
}

static void set(GPtrArray *row, guint place, const char *text) {
    if (place >= row->len)
        g_ptr_array_set_size(row, (gint)place + 1);
    row->pdata[place] = (char *)text;
}

/* Adds the column if the table lacks it. */
static guint place_of(const Grid *grid, TmColumn *column, const char *heading) {
    if (!column->is_there) {
        *column = (TmColumn){.is_there = true, .place = grid->header->len};
        g_ptr_array_add(grid->header, (char *)heading);
    }
    return column->place;
}

static void copy_table(Grid *grid) {
    const TmTable *table = grid->table->table;
    for (const TmRow *row = table->csv.rows; row < table->csv.rows + table->csv.count; row++) {
        while (grid->rows->len + 1 < row->number)
            add_row(grid);
        GPtrArray *copy = add_row(grid);
        for (uint32_t i = 0; i < row->count; i++)
            if (row->cells[i].text[0] != '\0')
                set(copy, i, tm_unguard(grid->arena, row->cells[i], NULL));
        if (row == table->header)
            grid->header = copy;
    }
    for (uint32_t i = 0; i < grid->table->language_count; i++)
        g_ptr_array_add(grid->languages,
                        tm_arena_copy(grid->arena, &grid->table->languages[i], sizeof(TmLanguageColumn)));
}

static void add_language(const Grid *grid, const char *language) {
    const char *tag = tm_language_tag(grid->arena, language);
    for (guint i = 0; i < grid->languages->len && tag != NULL; i++)
        if (strcmp(((const TmLanguageColumn *)grid->languages->pdata[i])->language, tag) == 0)
            return;
    if (tag != NULL)
        g_ptr_array_add(grid->languages,
                        tm_arena_copy(grid->arena, &(TmLanguageColumn){.language = tag}, sizeof(TmLanguageColumn)));
}

static void lay_out_columns(Grid *grid, const TmExport *export, const GPtrArray *texts) {
    TmTranslations columns = grid->table != NULL ? *grid->table : (TmTranslations){0};
    grid->name = place_of(grid, &columns.name, "name");
    grid->note = place_of(grid, &columns.note, "note");
    grid->source = place_of(grid, &columns.source, "source");
    for (const char *const *language = export->languages; *language != NULL; language++)
        add_language(grid, *language);
    bool takes_all = grid->languages->len == 0;
    for (guint i = 0; i < texts->len && takes_all; i++) {
        const TmWording *first = ((const TmSourceText *)texts->pdata[i])->wordings;
        for (const TmWording *wording = first != NULL ? first->next : NULL; wording != NULL; wording = wording->next)
            add_language(grid, wording->language);
    }
    for (guint i = 0; i < grid->languages->len; i++) {
        TmLanguageColumn *column = grid->languages->pdata[i];
        place_of(grid, &column->wording, column->language);
    }
}

/* == Rows == */

/* What a translator can't see from the source: the author's doc, and what stands in the braces. */
static const char *note_for(const Grid *grid, const TmSourceText *text) {
    g_autoptr(GString) note = g_string_new(NULL);
    g_autofree char *doc = tm_one_line(text->decl->doc);
    if (text->decl->category == TRIGMAP_UNIT_TYPES) {
        g_string_append(note, "A unit type.");
    } else {
        const TmVariables *params = &((const TmRoutine *)text->decl)->params;
        for (uint32_t i = 0; i < params->count; i++) {
            const TmVariable *param = params->at[i];
            g_string_append_printf(note, "{%s}: %s%s", param->decl.name,
                                   param->decl.doc != NULL ? param->decl.doc : param->type->decl.name,
                                   i + 1 < params->count ? "; " : "");
        }
        if (params->count > 0 && note->str[note->len - 1] != '.')
            g_string_append_c(note, '.');
    }
    return tm_arena_printf(grid->arena, "%s%s%s", note->str, note->len > 0 && *doc != '\0' ? " " : "", doc);
}

/* A translator may have written in the cell too, so nothing is taken out of it. */
static void fill_note(const Grid *grid, GPtrArray *row, const TmSourceText *text) {
    const char *old = get(row, grid->note), *note = note_for(grid, text);
    if (strstr(old, note) == NULL)
        set(row, grid->note, strstr(note, old) != NULL ? note : tm_arena_printf(grid->arena, "%s\n%s", note, old));
}

static void fill_language(const Grid *grid, GPtrArray *row, const TmSourceText *text, TmLanguageColumn *column) {
    const TmElement *in = tm_inline_translation(text, column->language);
    const char *wording = NULL, *earlier = NULL;
    for (const GSList *link = text->rows; link != NULL; link = link->next) {
        const TmTranslatedRow *translated = link->data;
        const TmLanguageColumn *from = tm_language_column(translated->table, column->language);
        const char *cell = from != NULL ? tm_wording_in(grid->arena, translated->row, &from->wording) : "";
        if (cell[0] != '\0' && (wording == NULL || translated->table == grid->table)) {
            wording = cell;
            earlier = tm_earlier_source(grid->arena, text, translated, from);
        }
    }
    set(row, column->wording.place, wording != NULL ? wording : in != NULL ? in->text : NULL);
    if (earlier != NULL || column->outdated.is_there) {
        const char *heading = tm_arena_printf(grid->arena, TM_OUTDATED_HEADER "%s", column->language);
        set(row, place_of(grid, &column->outdated, heading), earlier);
    }
}

static void fill_row(const Grid *grid, const TmSourceText *text) {
    const GSList *link = text->rows;
    while (link != NULL && ((const TmTranslatedRow *)link->data)->table != grid->table)
        link = link->next;
    GPtrArray *row =
        link != NULL ? grid->rows->pdata[((const TmTranslatedRow *)link->data)->row->number - 1] : add_row(grid);
    set(row, grid->name, text->decl->name);
    set(row, grid->source, text->source);
    fill_note(grid, row, text);
    for (guint i = 0; i < grid->languages->len; i++)
        fill_language(grid, row, text, grid->languages->pdata[i]);
}

/* == Bytes == */

static bool has_ending(const char *path, const char *ending) {
    size_t length = strlen(path);
    return length >= strlen(ending) && g_ascii_strcasecmp(path + length - strlen(ending), ending) == 0;
}

/* Without a byte order mark, Excel reads a file in its locale's code page. */
static GBytes *write_grid(const Grid *grid, const char *path) {
    const TmTable *old = grid->table != NULL && grid->table->table->header->count > 1 ? grid->table->table : NULL;
    bool is_wide = old != NULL ? g_str_has_prefix(old->source->encoding, "UTF-16") : has_ending(path, ".txt");
    char delimiter = old != NULL ? old->notation.delimiter : is_wide || has_ending(path, ".tsv") ? '\t' : ',';
    delimiter = strchr(",;\t", delimiter) != NULL ? delimiter : ',';
    g_autoptr(GString) out = g_string_new("\uFEFF");
    g_autoptr(GString) cell = g_string_new(NULL);
    for (guint i = 0; i < grid->rows->len; i++) {
        const GPtrArray *row = grid->rows->pdata[i];
        for (guint j = 0; j < MAX(row->len, grid->header->len); j++) {
            tm_append_guarded(g_string_truncate(cell, 0), get(row, j));
            tm_write_cell(j > 0 ? g_string_append_c(out, delimiter) : out, cell->str);
        }
        g_string_append(out, "\r\n");
    }
    gsize size = 0;
    char *bytes = g_convert(out->str, (gssize)out->len, is_wide ? "UTF-16LE" : "UTF-8", "UTF-8", NULL, &size, NULL);
    return g_bytes_new_take(bytes, size);
}

static void free_row(void *row) {
    g_ptr_array_unref(row);
}

GBytes *tm_export_texts(TmLoad *load, const TmExport *export) {
    g_autoptr(GPtrArray) texts = tm_source_texts(load);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(free_row);
    g_autoptr(GPtrArray) languages = g_ptr_array_new();
    Grid grid = {.arena = &load->arena, .table = export->table, .rows = rows, .languages = languages};
    if (export->table != NULL)
        copy_table(&grid);
    if (grid.header == NULL)
        grid.header = add_row(&grid);
    lay_out_columns(&grid, export, texts);
    for (guint i = 0; i < texts->len; i++)
        fill_row(&grid, texts->pdata[i]);
    return write_grid(&grid, export->path);
}
