/* Reads the wordings of texts and unit types, from their <in> elements and from translators' tables. */
#include "load/decl/texts.h"

#include "load/decl/cells.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/expr.h"
#include "load/expr/parser.h"
#include "load/table/guard.h"
#include "load/table/translations.h"
#include "model/texts.h"

#include <string.h>

typedef void (*FillFn)(TmScope *scope, TmWording *wording, const TmPhrase *phrase);

/* == Tables == */

static bool has_wordings(const TmSymbol *symbol) {
    return tm_is_named(symbol->element, "text") || tm_is_named(symbol->element, "unit_type");
}

static void give_row(TmSymbol *symbol, TmTranslatedRow *row) {
    TmTranslatedRow **link = &symbol->translations;
    while (*link != NULL && (*link)->table != row->table)
        link = &(*link)->next;
    if (*link == NULL) {
        *link = row;
        row->decl = symbol->decl;
    }
}

static TmSymbol *worded_symbol(const TmChecker *checker, const char *name) {
    TmSymbol *symbol = g_hash_table_lookup(checker->names, name);
    while (symbol != NULL && (symbol->decl == NULL || !has_wordings(symbol)))
        symbol = symbol->hidden;
    return symbol;
}

/* A row that names nothing is only out of date, which is for lint to say. */
static void link_rows(TmChecker *checker, const TmTranslations *table) {
    g_autoptr(GHashTable) others = tm_name_table_new();
    for (uint32_t i = 0; i < table->row_count; i++) {
        TmTranslatedRow *row = &table->rows[i];
        const char *name = tm_name_copy(&checker->load->arena, row->name.text, strlen(row->name.text));
        TmSymbol *symbol = worded_symbol(checker, name);
        if (symbol == NULL) {
            g_hash_table_insert(others, (char *)name, row);
            continue;
        }
        give_row(symbol, row);
        /* A row doesn't count as a use, or no text would ever be unused, but a rename must reach it. */
        TmUse use = {row->name.span, symbol->decl};
        if (checker->map->uses != NULL)
            g_array_append_val(checker->map->uses, use);
    }
    for (guint i = 0; i < checker->map->renames->len; i++) {
        const TmDecl *decl = g_array_index(checker->map->renames, TmRename, i).decl;
        TmTranslatedRow *row = g_hash_table_lookup(others, decl->was);
        if (row != NULL && row->decl == NULL && has_wordings(tm_symbol_of(checker, decl)))
            give_row(tm_symbol_of(checker, decl), row);
    }
}

void tm_link_translations(TmChecker *checker) {
    TmLoad *load = checker->load;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    TmTranslations **link = &load->translations;
    for (guint i = 0; i < load->declarations->len && g_hash_table_size(load->table_sources) > 0; i++) {
        const TmElement *element = load->declarations->pdata[i];
        TmSource *source =
            tm_is_named(element, "translations") ? g_hash_table_lookup(load->table_sources, element) : NULL;
        if (source == NULL || element->unknown || !g_hash_table_add(seen, source))
            continue;
        *link = tm_read_translations(&load->arena, load->diagnostics, source);
        tm_keep_table(load, (*link)->table);
        link_rows(checker, *link);
        link = &(*link)->next;
    }
}

/* Reports a cell that contradicts an earlier table. One that agrees with it adds nothing. */
static bool is_in_earlier_table(const TmScope *scope, const TmTranslatedRow *row, const char *language,
                                const char *text, TmSpan span) {
    for (const TmTranslatedRow *other = scope->symbol->translations; other != row; other = other->next) {
        const TmLanguageColumn *column = tm_language_column(other->table, language);
        const char *first = column != NULL ? tm_wording_in(&scope->checker->scratch, other->row, &column->wording) : "";
        if (first[0] != '\0' && strcmp(first, text) != 0)
            tm_note(TM_REPORT(scope, span, "duplicate-name", "'%s' has two different translations into '%s'",
                              row->decl->name, language),
                    tm_cell_in(other->row, &column->wording).span, "the first is here");
        if (first[0] != '\0')
            return true;
    }
    return false;
}

/* A cell takes the place of an <in> of its language, except for the first, which is the source. */
static void add_cell(TmScope *scope, FillFn fill, TmWording *wordings, const TmTranslatedRow *row,
                     const TmLanguageColumn *column) {
    TmChecker *checker = scope->checker;
    TmCell cell = tm_cell_in(row->row, &column->wording);
    if (cell.text[0] == '\0' || !tm_check_cell(checker->load->diagnostics, cell))
        return;
    TmPhrase phrase = {.element = &(TmElement){.source = cell.span.source}};
    phrase.text = tm_unguard(&checker->scratch, cell, &phrase.offsets);
    phrase.end = strlen(phrase.text);
    TmWording **link = &wordings;
    while (*link != NULL && g_ascii_strcasecmp((*link)->language, column->language) != 0)
        link = &(*link)->next;
    if (link == &wordings || is_in_earlier_table(scope, row, column->language, phrase.text, cell.span))
        return;
    if (*link == NULL) {
        *link = TM_MAKE(scope, TmWording);
        (*link)->language = tm_arena_strdup(&checker->map->arena, column->language);
    }
    fill(scope, *link, &phrase);
}

static void add_translations(TmScope *scope, FillFn fill, TmWording *wordings) {
    for (const TmTranslatedRow *row = scope->symbol->translations; row != NULL && wordings != NULL; row = row->next)
        for (uint32_t i = 0; i < row->table->language_count; i++)
            add_cell(scope, fill, wordings, row, &row->table->languages[i]);
}

/* == Texts and names == */

static TmWording *read_languages(TmScope *scope, FillFn fill) {
    TmWording *wordings = NULL;
    TmWording **link = &wordings;
    g_autoptr(GHashTable) languages = tm_name_table_new();
    TM_EACH_CHILD(child, scope->symbol->element) {
        const char *language = tm_is_named(child, "in") ? tm_read_words(scope, child, "lang") : NULL;
        if (language == NULL)
            continue;
        const TmElement *first = g_hash_table_lookup(languages, language);
        if (first != NULL)
            tm_report_duplicate(scope, language, tm_attribute_span(child, "lang"), tm_attribute_span(first, "lang"));
        g_hash_table_insert(languages, (char *)language, (TmElement *)child);
        TmPhrase phrase = tm_phrase_of_text(child);
        *link = TM_MAKE(scope, TmWording);
        (*link)->language = language;
        fill(scope, *link, &phrase);
        link = &(*link)->next;
    }
    return wordings;
}

static void fill_template(TmScope *scope, TmWording *wording, const TmPhrase *phrase) {
    scope->language = wording->language;
    wording->value =
        tm_check_expr(scope, tm_parse_template(&scope->checker->parsing, phrase), tm_type_of(scope, TM_TEXT));
    scope->language = NULL;
}

void tm_read_wordings(TmScope *scope, TmRoutine *text) {
    text->translations = read_languages(scope, fill_template);
    add_translations(scope, fill_template, text->translations);
    text->value = text->translations != NULL ? text->translations->value : tm_broken(scope, text->decl.span);
}

static void fill_name(TmScope *scope, TmWording *wording, const TmPhrase *phrase) {
    wording->text =
        tm_arena_strndup(&scope->checker->map->arena, phrase->text + phrase->start, phrase->end - phrase->start);
}

void tm_read_type_names(TmScope *scope, TmUnitType *type) {
    type->names = read_languages(scope, fill_name);
    /* Readers of other languages keep seeing the name of a type that only tables translate. */
    TmWording own = {.language = "", .text = type->decl.name};
    add_translations(scope, fill_name, type->names != NULL ? type->names : &own);
    if (own.next != NULL)
        type->names = tm_arena_copy(&scope->checker->map->arena, &own, sizeof own);
    if (type->names == NULL)
        return;
    g_autoptr(GArray) texts = g_array_new(FALSE, FALSE, sizeof(TmSlot));
    for (const TmWording *name = type->names; name != NULL; name = name->next) {
        TmSlot text = {.text = tm_text_constant(&scope->checker->scratch, name->text, strlen(name->text))};
        g_array_append_val(texts, text);
    }
    g_autoptr(GString) bytes = g_string_new(NULL);
    tm_make_translated_text(bytes, type->names, &g_array_index(texts, TmSlot, 0));
    type->shown_name = tm_text_constant(&scope->checker->map->arena, bytes->str, bytes->len);
}
