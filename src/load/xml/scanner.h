/* The one scanner of XML: it finds where tags, names and values stand, for the parser, for error recovery and for the
 * editor. It is exact on well-formed XML. On any other text it finds what was probably meant, and reports nothing.
 *
 * All offsets are into a text that a NUL ends. */
#pragma once

#include "base/source.h"

#include <glib.h>

typedef enum TmTagKind {
    TM_START_TAG,
    TM_EMPTY_TAG,
    TM_UNFINISHED_TAG, /* a start tag with no '>' */
    TM_END_TAG,
    TM_OTHER_MARKUP /* a comment, CDATA, an instruction or a DOCTYPE; its name is empty */
} TmTagKind;

typedef struct TmTag {
    TmTagKind kind;
    TmSpan whole, name;
    uint32_t closer; /* where its '>' or '/>' stands, or is missing */
} TmTag;

typedef struct TmTagAttribute {
    TmSpan name;    /* empty for stray characters, which go on to `end` */
    TmSpan value;   /* without its quotes; no place if it has none */
    uint32_t quote; /* where the opening quote stands, or is missing */
    uint32_t end;
    bool closed; /* the value stands between a pair of straight quotes */
} TmTagAttribute;

/* Each finds the next after the one that it is given, and is false at the end. The first tag comes after all zero, and
 * its first attribute after {.end = tag->name.end}. */
bool tm_next_tag(TmSource *source, TmTag *tag);
bool tm_next_attribute(TmSource *source, TmTagAttribute *attribute);

/* A tag in two steps, so that its attributes can be read between them. The first reads as far as the name, and needs no
 * '<' at the offset. The second goes on from the end of the name, or of any attribute. */
TmTag tm_begin_tag(TmSource *source, uint32_t at);
void tm_finish_tag(TmTag *tag, uint32_t at);
/* The offset of the next start or end tag, or the source's length. */
uint32_t tm_find_tag(const TmSource *source, uint32_t at);
/* Whether the text at an offset would be a tag, if it had a '<' before it. */
bool tm_is_tag_without_bracket(const char *text, uint32_t at);

/* The ASCII character that a curly quote, a special space or a full-width form is taken for; else 0x7F. */
char tm_look_alike(const char *character);

/* The ASCII character at an offset, or the one that the character there looks like. */
static inline char tm_plain_at(const char *text, uint32_t at) {
    return (guchar)text[at] < 0x80 ? text[at] : tm_look_alike(text + at);
}

/* The offset after a character that isn't the NUL. It is safe on bytes that aren't UTF-8. */
static inline uint32_t tm_next_character(const char *text, uint32_t at) {
    while (((guchar)text[++at] & 0xC0U) == 0x80U) {
    }
    return at;
}

static inline bool tm_is_blank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

/* Passes blanks, and characters that look like them. */
static inline uint32_t tm_skip_spaces(const char *text, uint32_t at) {
    for (;;) {
        /* As signed bytes, both blanks and all that isn't ASCII are at most a space. */
        if ((signed char)text[at] > ' ')
            return at;
        if (tm_is_blank(text[at]))
            at++;
        else if (tm_plain_at(text, at) == ' ')
            at = tm_next_character(text, at);
        else
            return at;
    }
}

/* Where the name that starts at an offset ends; that offset, if none starts there. */
uint32_t tm_xml_name_end(const char *text, uint32_t at);
/* The length of the blank lines and spare byte order marks before a file's first tag. */
uint32_t tm_leading_blanks(const char *text);
/* The offset after the next `mark` from `at` on, or the source's length if there is none. */
uint32_t tm_skip_past(const TmSource *source, uint32_t at, const char *mark);
/* Unlike g_str_has_prefix(), it never measures the text, which may be the rest of a large file. */
bool tm_starts_with(const char *text, const char *prefix);
bool tm_span_is(TmSpan span, const char *text);
/* False if the tag has none of this name. */
bool tm_find_attribute(const TmTag *tag, const char *name, TmTagAttribute *attribute);
