/* The characters that the source of a value or a text stands for. It owns XML's references and line ends. Values and
 * their places both come from here, so they always agree. */
#pragma once

#include "load/xml/element.h"
#include "load/xml/scanner.h"

#include <glib.h>

/* One step through the source: a byte, a line end or a reference. */
typedef struct TmPiece {
    uint32_t start, end;
    uint32_t length;
    char bytes[8];
} TmPiece;

/* The length of the valid reference that starts at an '&', or 0. */
uint32_t tm_reference_length(const char *text, gunichar *character);
/* Whether XML lets a file hold this character. */
bool tm_is_xml_character(gunichar character);

/* The piece of an attribute's value at an offset. */
TmPiece tm_value_piece(const char *text, uint32_t at);

/* Where every 256th byte of a value came from, so that finding the place of each word in a long value stays linear. */
enum { TM_CHECKPOINT_BYTES = 256 };

typedef struct TmValueCheckpoint {
    uint32_t at;     /* the start of the piece that holds the byte */
    uint32_t passed; /* the value's bytes before that piece */
} TmValueCheckpoint;

typedef struct TmValueCheckpoints {
    uint32_t count;
    TmValueCheckpoint items[];
} TmValueCheckpoints;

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
