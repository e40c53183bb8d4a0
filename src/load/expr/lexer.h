/* An expression's text as tokens. */
#pragma once

#include "load/expr/syntax.h"

#define TM_SYNTAX_RULE "expression-syntax"

typedef enum TmExprTokenKind {
    TM_TOKEN_END,
    TM_TOKEN_VALUE,    /* a number, a duration or a text */
    TM_TOKEN_NAME,     /* any word that isn't an operator */
    TM_TOKEN_OPERATOR, /* a word or a sign; a minus is TM_SYNTAX_ARITHMETIC */
    TM_TOKEN_MARK      /* one of ( ) [ ] , . : */
} TmExprTokenKind;

typedef struct TmExprToken {
    TmExprTokenKind kind;
    TmSyntaxKind makes; /* of a value or an operator */
    uint8_t op;         /* of an operator; of a mark, its character */
    int64_t number;
    const char *word; /* a name, an operator that is a word, or a text's content; else NULL */
    size_t start, end;
} TmExprToken;

/* Fills parsing->tokens from `start` on. The last is a TM_TOKEN_END, which in a template is the closing brace, or has
 * no length if that is missing. False after a fault that leaves the meaning unknown. */
bool tm_lex(TmParsing *parsing, const TmPhrase *phrase, size_t start, bool in_template);
/* Makes the token that operator, if the word is one. */
bool tm_operator_word(const char *word, TmExprToken *token);
