/* A stretch of an attribute's value or an element's text, with its place in the source; and the spelling of names. */
#pragma once

#include "base/arena.h"
#include "load/xml/element.h"

/* An attribute's value or an element's text. */
typedef struct TmPhrase {
    const TmElement *element;
    const TmAttribute *attribute; /* NULL for the element's text */
    const char *text;
    size_t start, end; /* the part of the text that counts */
    uint32_t origin;   /* where the text starts in the source, if its bytes run in step with those there; else 0 */
    const uint32_t *offsets; /* for a table's cell: where each byte stands in the element's source; else NULL */
} TmPhrase;

TmPhrase tm_phrase_of_attribute(const TmElement *element, const TmAttribute *attribute);
/* Without the white space round it. */
TmPhrase tm_phrase_of_text(const TmElement *element);
TmPhrase tm_phrase_trimmed(TmPhrase phrase);
/* For tm_phrase_span(), where references or line ends have been replaced. */
TmSpan tm_phrase_search(const TmPhrase *phrase, size_t start, size_t end);
/* Where the name that starts at `start` ends; `start` if none starts there. */
size_t tm_name_end(const char *text, size_t start, size_t end);
/* A copy in NFC. */
const char *tm_name_copy(TmArena *arena, const char *text, size_t length);
bool tm_is_keyword(const char *name);

static inline TmSpan tm_phrase_span(const TmPhrase *phrase, size_t start, size_t end) {
    if (phrase->origin == 0)
        return tm_phrase_search(phrase, start, end);
    return (TmSpan){phrase->element->source, phrase->origin + (uint32_t)start, phrase->origin + (uint32_t)end};
}

static inline TmSpan tm_span_join(TmSpan first, TmSpan last) {
    return (TmSpan){first.source, first.start, last.end};
}
