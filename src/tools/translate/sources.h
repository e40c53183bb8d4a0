/* What a map has to be translated: its texts and the names of its unit types, as their author wrote them. */
#pragma once

#include "load/load.h"
#include "load/table/translations.h"

typedef struct TmSourceText {
    const TmDecl *decl;
    const TmElement *element;  /* NULL for a unit type from a table */
    const TmWording *wordings; /* with those of tables; NULL for a unit type that shows its own name */
    const char *source;        /* the first <in>, or else the name */
    GSList *rows;              /* of TmTranslatedRow, in file order */
} TmSourceText;

/* Of TmSourceText: the texts, then the unit types. The load has no errors, and owns them; the caller frees the array.
 */
GPtrArray *tm_source_texts(TmLoad *load);
/* Its <in> of this language, unless that is the first; or NULL. */
const TmElement *tm_inline_translation(const TmSourceText *text, const char *language);
bool tm_is_source_language(const TmSourceText *text, const char *language);
/* The source that a row's wording was translated from, if the text has another by now; else NULL. */
const char *tm_earlier_source(TmArena *arena, const TmSourceText *text, const TmTranslatedRow *row,
                              const TmLanguageColumn *column);
/* Whether two differ in more than the layout of their lines. */
bool tm_wordings_differ(const char *one, const char *other);
/* Whether a template has anything to translate, unlike "{done}/{total}". */
bool tm_template_has_words(const char *template);
/* Of TmSpan: the texts for players that are written where they are shown, and so have no name to be translated by. */
GArray *tm_nameless_texts(const TmLoad *load);
