/* Stretches of an attribute's value, and the spelling of names. */
#include "load/expr/phrase.h"

#include "base/names.h"

TmPhrase tm_phrase_of_attribute(const TmElement *element, const TmAttribute *attribute) {
    bool verbatim = attribute->checkpoints == NULL;
    return (TmPhrase){.element = element,
                      .attribute = attribute,
                      .text = attribute->value,
                      .end = verbatim ? attribute->value_end - attribute->value_start : strlen(attribute->value),
                      .origin = verbatim ? attribute->value_start : 0};
}

TmPhrase tm_phrase_of_text(const TmElement *element) {
    const char *text = element->text != NULL ? element->text : "";
    size_t length = strlen(text);
    bool verbatim = length > 0 && strchr(text, '&') == NULL &&
                    strncmp(element->source->text + element->text_start, text, length) == 0;
    return tm_phrase_trimmed(
        (TmPhrase){.element = element, .text = text, .end = length, .origin = verbatim ? element->text_start : 0});
}

TmPhrase tm_phrase_trimmed(TmPhrase phrase) {
    while (phrase.start < phrase.end && g_ascii_isspace(phrase.text[phrase.start]))
        phrase.start++;
    while (phrase.start < phrase.end && g_ascii_isspace(phrase.text[phrase.end - 1]))
        phrase.end--;
    return phrase;
}

TmSpan tm_phrase_search(const TmPhrase *phrase, size_t start, size_t end) {
    if (phrase->offsets != NULL)
        return (TmSpan){phrase->element->source, phrase->offsets[MIN(start, phrase->end)],
                        phrase->offsets[MIN(end, phrase->end)]};
    if (phrase->attribute != NULL)
        return tm_value_span(phrase->element, phrase->attribute, start, end);
    return phrase->element->text != NULL ? tm_text_span(phrase->element, start, end)
                                         : tm_element_name_span(phrase->element);
}

static bool is_wide_name_character(const char *at, bool first) {
    gunichar c = g_utf8_get_char(at);
    if (g_unichar_isalpha(c) || g_unichar_type(c) == G_UNICODE_LETTER_NUMBER)
        return true;
    return !first && (g_unichar_isdigit(c) || g_unichar_ismark(c));
}

size_t tm_name_end(const char *text, size_t start, size_t end) {
    if (start < end && g_ascii_isdigit(text[start]))
        return start;
    for (size_t at = start;; at = (size_t)(g_utf8_next_char(text + at) - text)) {
        while (at < end && (g_ascii_isalnum(text[at]) || text[at] == '_'))
            at++;
        if (at >= end || (guchar)text[at] < 0x80 || !is_wide_name_character(text + at, at == start))
            return at;
    }
}

const char *tm_name_copy(TmArena *arena, const char *text, size_t length) {
    char *copy = tm_arena_take(arena, length + 1);
    unsigned bits = 0;
    for (size_t i = 0; i < length; i++) {
        copy[i] = text[i];
        bits |= (guchar)text[i];
    }
    copy[length] = '\0';
    if (bits < 0x80)
        return copy;
    char *composed = g_utf8_normalize(copy, -1, G_NORMALIZE_NFC);
    if (composed != NULL && strcmp(composed, copy) != 0)
        copy = tm_arena_strdup(arena, composed);
    g_free(composed);
    return copy;
}

bool tm_is_keyword(const char *name) {
    static const char *const keywords[] = {"and", "or",   "not",   "in",   "lt",   "le",  "gt",    "ge", "where",
                                           "if",  "true", "false", "none", "self", "now", "event", "it", NULL};
    return tm_name_among(name, keywords);
}
