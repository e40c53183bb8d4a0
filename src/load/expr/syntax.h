/* The text of an attribute as a tree, before its names mean anything. */
#pragma once

#include "base/diagnostics.h"
#include "load/expr/phrase.h"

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
    struct TmExprToken *tokens; /* of the latest expression */
    size_t token_count, token_room;
} TmParsing;
