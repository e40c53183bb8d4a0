/* A translators' table: a row for each text, with its name, the source that it was translated from, and a column for
 * each language. */
#pragma once

#include "load/table/table.h"
#include "model/decl.h"

#define TM_OUTDATED_HEADER "outdated "

typedef struct TmLanguageColumn {
    const char *language;
    TmColumn wording;
    TmColumn outdated; /* an earlier source, which the wording is still a translation of */
} TmLanguageColumn;

typedef struct TmTranslatedRow {
    const struct TmTranslations *table;
    const TmRow *row;
    TmCell name;
    /* From the checker: */
    const TmDecl *decl;           /* NULL if the map has no such text or unit type */
    struct TmTranslatedRow *next; /* for the same declaration, in a later table */
} TmTranslatedRow;

typedef struct TmTranslations {
    TmTable *table;
    TmColumn name, note, source;
    TmLanguageColumn *languages;
    uint32_t language_count;
    TmTranslatedRow *rows;
    uint32_t row_count;
    struct TmTranslations *next;
} TmTranslations;

TmTranslations *tm_read_translations(TmArena *arena, TmDiagnostics *diagnostics, TmSource *source);
/* A language tag in its usual letter case, as in "zh-Hant-TW"; NULL if it is none. */
const char *tm_language_tag(TmArena *arena, const char *text);
/* Whether a wording in one language is what a reader of the other gets. */
bool tm_language_serves(const char *wording, const char *reader);
/* Whether one of these tables has a column for such a reader. */
bool tm_tables_serve(const TmTranslations *tables, const char *reader);
/* NULL if the table has no column for it. */
TmLanguageColumn *tm_language_column(const TmTranslations *table, const char *language);
/* A cell's text as the map would have it. */
const char *tm_wording_in(TmArena *arena, const TmRow *row, const TmColumn *column);
