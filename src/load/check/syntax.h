/* The text of an attribute as a tree, before its names mean anything. */
#ifndef TM_LOAD_CHECK_SYNTAX_H
#define TM_LOAD_CHECK_SYNTAX_H

#include "base/arena.h"
#include "base/diagnostics.h"
#include "load/xml/element.h"

/* An attribute's value or an element's text. */
typedef struct TmPhrase {
    const TmElement *element;
    const TmAttribute *attribute; /* NULL for the element's text */
    const char *text;
    size_t start, end; /* the part of the text that counts */
    uint32_t origin;   /* where the text starts in the source, if its bytes run in step with those there; else 0 */
} TmPhrase;

TmPhrase tm_phrase_of_attribute(const TmElement *element, const TmAttribute *attribute);
/* Without the white space round it. */
TmPhrase tm_phrase_of_text(const TmElement *element);
TmPhrase tm_phrase_trimmed(TmPhrase phrase);
/* For tm_phrase_span(), where references or line ends have been replaced. */
TmSpan tm_phrase_search(const TmPhrase *phrase, size_t start, size_t end);

static inline TmSpan tm_phrase_span(const TmPhrase *phrase, size_t start, size_t end) {
    if (phrase->origin == 0)
        return tm_phrase_search(phrase, start, end);
    return (TmSpan){phrase->element->source, phrase->origin + (uint32_t)start, phrase->origin + (uint32_t)end};
}

static inline TmSpan tm_span_join(TmSpan first, TmSpan last) {
    return (TmSpan){first.source, first.start, last.end};
}

/* Where the name that starts at `start` ends; `start` if none starts there. */
size_t tm_name_end(const char *text, size_t start, size_t end);
/* A copy in NFC. */
const char *tm_name_copy(TmArena *arena, const char *text, size_t length);
bool tm_is_keyword(const char *name);

typedef enum TmSyntaxKind {
    TM_SYNTAX_BROKEN,
    TM_SYNTAX_INT, /* these three have a number */
    TM_SYNTAX_REAL,
    TM_SYNTAX_DURATION,
    TM_SYNTAX_TEXT,  /* the text is its name */
    TM_SYNTAX_NAME,  /* also `true`, `none`, `self` and the like */
    TM_SYNTAX_FIELD, /* first.name */
    TM_SYNTAX_INDEX,
    TM_SYNTAX_CALL, /* name(parts), also `if` */
    TM_SYNTAX_LIST,
    TM_SYNTAX_NEGATE,
    TM_SYNTAX_NOT,
    TM_SYNTAX_AND,
    TM_SYNTAX_OR,
    TM_SYNTAX_ARITHMETIC, /* op is a TmArithmetic */
    TM_SYNTAX_COMPARE,    /* op is a TmComparison */
    TM_SYNTAX_IN,
    TM_SYNTAX_WHERE,
    TM_SYNTAX_TEMPLATE
} TmSyntaxKind;

typedef struct TmSyntax {
    TmSyntaxKind kind;
    uint8_t op;
    bool grouped; /* it stands in parentheses, which its span takes in */
    uint32_t height;
    uint32_t count; /* of its parts */
    struct TmSyntax *first, *next;
    int64_t number;
    const char *name;
    const char *label; /* of `label: value` in a call or a table, or NULL */
    TmSpan span;
    TmSpan name_span; /* of its name or its operator */
    TmSpan label_span;
} TmSyntax;

/* What all parses of one load share. */
typedef struct TmParsing {
    TmArena *arena;
    TmDiagnostics *diagnostics;
    uint64_t max_depth;
    struct TmToken *tokens; /* of the latest expression */
    size_t token_count, token_room;
} TmParsing;

/* These never give NULL. A slip whose meaning is plain, such as `=` for `==`, is reported and read as it was meant;
 * after any other fault the expression is one TM_SYNTAX_BROKEN. */
TmSyntax *tm_parse_expression(TmParsing *parsing, const TmPhrase *phrase);
/* A TM_SYNTAX_TEXT if it has no braces to fill. */
TmSyntax *tm_parse_template(TmParsing *parsing, const TmPhrase *phrase);
void tm_parsing_clear(TmParsing *parsing);

#endif
