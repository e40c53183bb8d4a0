/* Reads the <in> elements of texts and unit types. */
#include "load/decl/texts.h"

#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/expr.h"
#include "load/expr/parser.h"
#include "model/texts.h"

#include <string.h>

typedef void (*FillFn)(TmScope *scope, TmWording *wording, const TmPhrase *phrase);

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
    text->value = text->translations != NULL ? text->translations->value : tm_broken(scope, text->decl.span);
}

static void fill_name(TmScope *scope, TmWording *wording, const TmPhrase *phrase) {
    wording->text =
        tm_arena_strndup(&scope->checker->map->arena, phrase->text + phrase->start, phrase->end - phrase->start);
}

void tm_read_type_names(TmScope *scope, TmUnitType *type) {
    type->names = read_languages(scope, fill_name);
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
