/* Where a cursor stands in XML that is half typed, and a draft of that XML which the loader can check. */
#pragma once

#include "tools/lsp/tags.h"

/* Stands in the draft for the word that is being typed. */
#define TM_PROBE_NAME "the_cursor_stands_here_"

typedef enum TmCursorContext {
    TM_NOWHERE,
    TM_IN_CONTENT,
    TM_AT_ELEMENT,
    TM_AT_END_TAG,
    TM_AT_ATTRIBUTE,
    TM_IN_VALUE
} TmCursorContext;

typedef struct TmCursor {
    TmCursorContext spot;
    uint32_t offset;
    TmSpan word;              /* that a completion replaces; it may be empty */
    GPtrArray *parents;       /* the names of the open elements, from the root down */
    TmTag tag;                /* that it is in, or in content the one before */
    TmTagAttribute attribute; /* that it is in, or all zero */
    GString *draft;           /* the same as the text up to the word */
    /* In a value or in content: */
    TmSpan callee;     /* the name before the innermost open parenthesis, or no place */
    TmSpan label;      /* of the argument that it is in, or no place */
    uint32_t argument; /* counted from 0 */
    bool starts_argument;
} TmCursor;

TmCursor tm_cursor_at(TmSource *source, uint32_t offset);
void tm_cursor_clear(TmCursor *cursor);

/* The name in an expression that ends at, or goes through, an offset. It may be empty. */
TmSpan tm_word_at(TmSource *source, uint32_t offset);

static inline bool tm_follows_dot(TmSpan word) {
    return word.start > 0 && word.source->text[word.start - 1] == '.';
}
