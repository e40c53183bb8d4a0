/* Finds the tags of XML that is still being typed. Unlike the loader's reader, it never judges or mends. */
#ifndef TM_TOOLS_LSP_TAGS_H
#define TM_TOOLS_LSP_TAGS_H

#include "base/source.h"

#include <glib.h>

typedef enum TmTagKind {
    TM_START_TAG,
    TM_EMPTY_TAG,
    TM_UNFINISHED_TAG, /* a start tag with no '>' yet */
    TM_END_TAG,
    TM_ASIDE /* a comment, CDATA or an instruction */
} TmTagKind;

typedef struct TmTag {
    TmTagKind kind;
    TmSpan whole, name;
} TmTag;

typedef struct TmTagAttribute {
    TmSpan name;
    TmSpan value; /* no place if it has no opening quote */
    bool closed;
    uint32_t end;
} TmTagAttribute;

/* Each finds the next after the one that it is given. The first tag comes after all zero. False at the end. */
bool tm_next_tag(TmSource *source, TmTag *tag);
/* The first comes after {.end = tag->name.end}. */
bool tm_next_attribute(TmSource *source, TmTagAttribute *attribute);
/* False if the tag has none of this name. */
bool tm_find_attribute(const TmTag *tag, const char *name, TmTagAttribute *attribute);

/* Where the XML name that starts at an offset ends. */
uint32_t tm_markup_name_end(const TmSource *source, uint32_t at);
bool tm_span_is(TmSpan span, const char *text);
/* For g_free(). */
char *tm_span_text(TmSpan span);

/* Its end counts, since a cursor stands there after typing a word. */
static inline bool tm_span_touches(TmSpan span, uint32_t offset) {
    return span.source && span.start <= offset && offset <= span.end;
}

#endif
