/* Compares translators' tables with the texts that the map has now. */
#include "tools/translate/check.h"

#include "base/names.h"
#include "tools/translate/sources.h"

#define EXPORT_AGAIN "map-lint --export-texts"

/* == Missing == */

static bool covers(const TmSourceText *text, const char *language) {
    for (const TmWording *wording = text->wordings; wording != NULL; wording = wording->next)
        if (tm_language_serves(wording->language, language))
            return true;
    return false;
}

/* A unit type with no wording at all may well be one that players never read of. */
static bool needs_translating(const TmSourceText *text) {
    return text->wordings != NULL &&
           (text->decl->category == TRIGMAP_UNIT_TYPES || tm_template_has_words(text->source));
}

static void report_missing(TmLoad *load, const TmSourceText *text, const TmTranslations *table,
                           const TmLanguageColumn *column) {
    const GSList *row = text->rows;
    while (row != NULL && ((const TmTranslatedRow *)row->data)->table != table)
        row = row->next;
    TmSpan span =
        row != NULL ? tm_cell_in(((const TmTranslatedRow *)row->data)->row, &column->wording).span : text->decl->span;
    TmDiagnostic *warning = tm_warning(load->diagnostics, span, "missing-translation",
                                       "'%s' has no translation into '%s'", text->decl->name, column->language);
    if (row == NULL) {
        tm_note(warning, column->wording.span, "this table has no row for it");
        tm_help(warning, EXPORT_AGAIN " adds the row, and keeps all the others");
    }
}

static void check_languages(TmLoad *load, const GPtrArray *texts) {
    g_autoptr(GHashTable) checked = tm_name_table_new();
    for (const TmTranslations *table = load->translations; table != NULL; table = table->next) {
        for (const TmLanguageColumn *column = table->languages; column < table->languages + table->language_count;
             column++) {
            bool is_new = column->wording.is_there && g_hash_table_add(checked, (char *)column->language);
            for (guint i = 0; i < texts->len && is_new; i++)
                if (needs_translating(texts->pdata[i]) && !covers(texts->pdata[i], column->language))
                    report_missing(load, texts->pdata[i], table, column);
        }
    }
}

static void check_nameless(TmLoad *load) {
    g_autoptr(GArray) spans = tm_nameless_texts(load);
    for (guint i = 0; i < spans->len; i++)
        tm_help(tm_warning(load->diagnostics, g_array_index(spans, TmSpan, i), "missing-translation",
                           "these words have no name, so no table can translate them"),
                "move them into a <text>, and write its name here in braces");
}

/* == Out of date == */

static void check_cell(TmLoad *load, const TmSourceText *text, const TmTranslatedRow *row,
                       const TmLanguageColumn *column) {
    const char *name = text->decl->name, *wording = tm_wording_in(&load->arena, row->row, &column->wording);
    TmSpan span = tm_cell_in(row->row, &column->wording).span;
    const TmElement *in = tm_inline_translation(text, column->language);
    if (wording[0] == '\0')
        return;
    if (tm_is_source_language(text, column->language)) {
        if (tm_wordings_differ(wording, text->source))
            tm_help(tm_warning(load->diagnostics, span, "outdated-translation",
                               "this isn't used: '%s' is the source language of '%s'", column->language, name),
                    "change the text's first <in> instead, and empty this cell");
    } else if (in != NULL && tm_wordings_differ(in->text, wording)) {
        TmDiagnostic *warning = tm_warning(load->diagnostics, span, "outdated-translation",
                                           "this takes the place of a different <in> of '%s'", name);
        tm_note(warning, tm_element_name_span(in), "no player reads this");
        tm_help(warning, "remove the <in>, or empty this cell");
    } else if (tm_earlier_source(&load->arena, text, row, column) != NULL) {
        TmDiagnostic *warning =
            tm_warning(load->diagnostics, span, "outdated-translation",
                       "'%s' has changed since it was translated into '%s'", name, column->language);
        tm_note(warning, text->decl->span, "it is declared here");
        tm_help(warning, "%s the translation, and empty its cell under '" TM_OUTDATED_HEADER "%s'",
                tm_cell_in(row->row, &column->outdated).text[0] != '\0' ? "revise" : "run " EXPORT_AGAIN ", revise",
                column->language);
    }
}

static void report_orphan(TmLoad *load, const GPtrArray *texts, const TmTranslatedRow *row, bool may_guess) {
    TmGuess guess = {.wrong = row->name.text};
    for (guint i = 0; i < texts->len && may_guess; i++)
        if (((const TmSourceText *)texts->pdata[i])->rows == NULL)
            tm_guess_offer(&guess, ((const TmSourceText *)texts->pdata[i])->decl->name);
    TmDiagnostic *warning = tm_warning(load->diagnostics, row->name.span, "outdated-translation",
                                       "the map has no text or unit type '%s'", row->name.text);
    if (guess.best != NULL)
        tm_help(warning, "did you mean '%s'?", guess.best);
    else
        tm_help(warning, "remove the row; or after a rename, give the declaration was=\"%s\"", row->name.text);
}

static void check_rows(TmLoad *load, const GPtrArray *texts) {
    enum { MOST_GUESSES = 20 };
    for (guint i = 0; i < texts->len; i++) {
        const TmSourceText *text = texts->pdata[i];
        for (const GSList *link = text->rows; link != NULL; link = link->next) {
            const TmTranslatedRow *row = link->data;
            for (uint32_t j = 0; j < row->table->language_count; j++)
                check_cell(load, text, row, &row->table->languages[j]);
        }
    }
    unsigned orphans = 0;
    /* The rows of a library's table may be for texts of the map that includes it. */
    for (const TmTranslations *table = load->translations; table && load->kind == TM_MAP_FILE; table = table->next)
        for (uint32_t i = 0; i < table->row_count; i++)
            if (table->rows[i].decl == NULL)
                report_orphan(load, texts, &table->rows[i], orphans++ < MOST_GUESSES);
}

void tm_warn_of_translations(TmLoad *load) {
    if (load->translations == NULL)
        return;
    g_autoptr(GPtrArray) texts = tm_source_texts(load);
    check_languages(load, texts);
    check_nameless(load);
    check_rows(load, texts);
}
