/* What a stretch of XML source stands for. Values and their places both come from here, so they always agree. */
#ifndef TM_LOAD_XML_MARKUP_H
#define TM_LOAD_XML_MARKUP_H

#include "load/xml/element.h"

#include <glib.h>

/* One step through the source: a byte, a line end or a reference. */
typedef struct TmPiece {
    uint32_t start, end;
    uint32_t length;
    char bytes[8];
} TmPiece;

static inline bool tm_is_blank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

/* The length of the sound reference that starts at an '&', or 0. */
uint32_t tm_reference_length(const char *text, gunichar *character);
/* Whether XML lets a file hold this character. */
bool tm_is_xml_character(gunichar character);

/* The piece of an attribute's value at an offset. */
TmPiece tm_value_piece(const char *text, uint32_t at);

/* Where every 256th byte of a value came from, so that finding the place of each word in a long value stays linear. */
enum { TM_MILESTONE_BYTES = 256 };

typedef struct TmMilestone {
    uint32_t at;     /* the start of the piece that holds the byte */
    uint32_t passed; /* the value's bytes before that piece */
} TmMilestone;

typedef struct TmMilestones {
    uint32_t count;
    TmMilestone items[];
} TmMilestones;

/* Goes through the characters directly in an element, past its children, comments and the marks of CDATA. */
typedef struct TmTextWalk {
    const TmElement *element, *child;
    uint32_t at;
    bool in_cdata;
} TmTextWalk;

TmTextWalk tm_text_walk(const TmElement *element);
/* False at the end. */
bool tm_text_next(TmTextWalk *walk, TmPiece *piece);
/* Passes some bytes that stand for themselves, perhaps none, and returns their number. */
uint32_t tm_text_skip_plain(TmTextWalk *walk);

/* The offset after the next `mark` from `at` on, or the source's length if there is none. */
uint32_t tm_skip_past(const TmSource *source, uint32_t at, const char *mark);
/* Unlike g_str_has_prefix(), it never measures the text, which may be the rest of a large file. */
bool tm_starts_with(const char *text, const char *prefix);

#endif
