/* An editor's question to the checker: what could stand in the place of one made-up name? */
#pragma once

#include "model/map.h"

typedef struct TmCompletion {
    const char *name;
    const TmDecl *decl; /* NULL for a word of the language */
    const TmType *type; /* of its value or its result, or NULL */
} TmCompletion;

typedef struct TmCompletionQuery {
    const char *name;     /* that the editor has put into the text, and nothing declares */
    GArray *completions;  /* of TmCompletion; of two with one name, the first hides the second */
    bool is_value;        /* it starts an operand */
    const TmType *wanted; /* of that operand, or NULL */
    const TmType *key;    /* of the table whose item it starts, or NULL */
} TmCompletionQuery;
