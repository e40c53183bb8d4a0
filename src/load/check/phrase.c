/* Stretches of an attribute's value, and the spelling of names. */
#include "load/check/syntax.h"

#include "base/names.h"

TmPhrase tm_phrase_of_attribute(const TmElement *element, const TmAttribute *attribute) {
    return (TmPhrase){
        .element = element, .attribute = attribute, .text = attribute->value, .end = strlen(attribute->value)};
}

TmPhrase tm_phrase_of_text(const TmElement *element) {
    const char *text = element->text != NULL ? element->text : "";
    size_t length = strlen(text);
    bool verbatim = length > 0 && strchr(text, '&') == NULL &&
                    strncmp(element->source->text + element->text_start, text, length) == 0;
    return tm_phrase_trimmed((TmPhrase){.element = element, .text = text, .end = length, .verbatim = verbatim});
}

TmPhrase tm_phrase_trimmed(TmPhrase phrase) {
    while (phrase.start < phrase.end && g_ascii_isspace(phrase.text[phrase.start])) {
        phrase.start++;
    }
    while (phrase.start < phrase.end && g_ascii_isspace(phrase.text[phrase.end - 1])) {
        phrase.end--;
    }
    return phrase;
}

TmSpan tm_phrase_span(const TmPhrase *phrase, size_t start, size_t end) {
    if (phrase->verbatim) {
        uint32_t base = phrase->element->text_start;
        return (TmSpan){phrase->element->source, base + (uint32_t)start, base + (uint32_t)end};
    }
    if (phrase->attribute != NULL) {
        return tm_value_span(phrase->element, phrase->attribute, start, end);
    }
    return phrase->element->text != NULL ? tm_text_span(phrase->element, start, end)
                                         : tm_element_name_span(phrase->element);
}

static bool is_name_character(const char *at, bool first) {
    if ((guchar)*at < 0x80) {
        return g_ascii_isalpha(*at) || *at == '_' || (!first && g_ascii_isdigit(*at));
    }
    gunichar c = g_utf8_get_char(at);
    if (g_unichar_isalpha(c) || g_unichar_type(c) == G_UNICODE_LETTER_NUMBER) {
        return true;
    }
    return !first && (g_unichar_isdigit(c) || g_unichar_ismark(c));
}

size_t tm_name_end(const char *text, size_t start, size_t end) {
    size_t at = start;
    while (at < end && is_name_character(text + at, at == start)) {
        at = (guchar)text[at] < 0x80 ? at + 1 : (size_t)(g_utf8_next_char(text + at) - text);
    }
    return at;
}

const char *tm_name_copy(TmArena *arena, const char *text, size_t length) {
    char *copy = tm_arena_take(arena, length + 1);
    unsigned bits = 0;
    for (size_t i = 0; i < length; i++) {
        copy[i] = text[i];
        bits |= (guchar)text[i];
    }
    copy[length] = '\0';
    if (bits < 0x80) {
        return copy;
    }
    char *composed = g_utf8_normalize(copy, -1, G_NORMALIZE_NFC);
    if (composed != NULL && strcmp(composed, copy) != 0) {
        copy = tm_arena_strdup(arena, composed);
    }
    g_free(composed);
    return copy;
}

bool tm_is_keyword(const char *name) {
    static const char *const keywords[] = {"and", "or",   "not",   "in",   "lt",   "le",  "gt",    "ge", "where",
                                           "if",  "true", "false", "none", "self", "now", "event", "it", NULL};
    return tm_name_among(name, keywords);
}
