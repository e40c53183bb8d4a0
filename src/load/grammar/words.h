/* Reads the words of the skeleton and the vocabularies: attributes, lists of names, docs and sentences. */
#pragma once

#include "base/names.h"
#include "load/xml/element.h"

static inline bool tm_is_named(const TmElement *element, const char *name) {
    return tm_same_name(element->name, name);
}

/* An attribute's value, or NULL. */
const char *tm_value_of(const TmElement *element, const char *name);
/* Whether an attribute is this word, perhaps with spaces round it. */
bool tm_value_is(const TmElement *element, const char *name, const char *word);

/* A list has spaces between its words, and NULL is an empty one. The vector is for g_strfreev(). */
bool tm_words_have(const char *list, const char *word);
char **tm_words_split(const char *list);

/* Whether a vocabulary's name can be that of an element, attribute or type in any XSD 1.0 validator. */
bool tm_is_xml_name(const char *name);

/* The text of a declaration's <doc> or <sentence> on one line, for g_free(); NULL if it has none. It takes the language
 * that is asked for, then another form of it ("zh" for "zh-TW"), then doc="", then the first. */
char *tm_wording(const TmElement *declaration, const char *tag, const char *language);
/* Text with each stretch of white space as one space, for g_free(). NULL gives "". */
char *tm_one_line(const char *text);

/* Appends the item at this index of a list of `count`, after ", " or the word that comes before the last. */
void tm_list_item(GString *out, size_t index, size_t count, const char *last_word, const char *format, ...)
    G_GNUC_PRINTF(5, 6);

/* In the engine's libraries <on_cancel> is the clause, even if a game has an order of that name. */
static inline bool tm_is_librarys_clause(const TmElement *element) {
    return element->source->embedded && tm_is_named(element, "on_cancel");
}
