/* An XML file as a compact tree, which is all that the later passes see of it. It owns the way from a part of an
 * element back to its exact place in the source. */
#pragma once

#include "base/source.h"

typedef struct TmAttribute {
    const char *name;
    const char *value; /* with references resolved and line ends as spaces, but not trimmed */
    uint32_t name_start, name_end;
    uint32_t value_start, value_end; /* between the quotes */
    const struct TmValueCheckpoints
        *checkpoints; /* for tm_value_span(); NULL if the value and its source run in step */
} TmAttribute;

typedef struct TmElement {
    const char *name;
    TmSource *source;
    uint32_t start;   /* at its '<' */
    uint32_t tag_end; /* after its start tag */
    uint32_t end;     /* after its end tag */
    uint32_t name_start, name_end;
    uint32_t attribute_count;
    TmAttribute *attributes; /* without those that namespaces.h drops */
    const char *text;        /* the characters directly in it, trimmed, or NULL if they are all white space */
    uint32_t text_start;     /* at the first that isn't */
    /* Set by the shape check, which has reported it. It renames what is misspelt, and drops attributes that it can't
     * place, so that later passes see what was meant. */
    bool unknown;    /* it means nothing here: skip it, but trust any name that it seems to declare */
    bool incomplete; /* an attribute or child that it needs is missing or malformed */
    struct TmElement *parent, *children, *next;
} TmElement;

/* Elements lie in memory in the order of their file, with their attributes between. A pass over a file that is too
 * large for the caches calls this for each, so that the later ones arrive in time. */
static inline void tm_prefetch_elements(const TmElement *element) {
    for (uintptr_t ahead = 2048; ahead < 2048 + 3 * 64; ahead += 64)
        __builtin_prefetch((const void *)((uintptr_t)element + ahead));
}

/* NULL if it has none. */
const TmAttribute *tm_attribute(const TmElement *element, const char *name);
TmElement *tm_child(const TmElement *element, const char *name);

TmSpan tm_element_name_span(const TmElement *element);
TmSpan tm_element_tag_span(const TmElement *element);
TmSpan tm_element_span(const TmElement *element);
TmSpan tm_attribute_name_span(const TmElement *element, const TmAttribute *attribute);
/* Where the bytes from start to end of an attribute's value, or of an element's text, stand in the source. */
TmSpan tm_value_span(const TmElement *element, const TmAttribute *attribute, size_t start, size_t end);
TmSpan tm_text_span(const TmElement *element, size_t start, size_t end);
