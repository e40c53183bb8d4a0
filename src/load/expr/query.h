/* An editor's question to the checker: what could stand in the place of one made-up name? */
#ifndef TM_LOAD_EXPR_QUERY_H
#define TM_LOAD_EXPR_QUERY_H

#include "model/map.h"

typedef struct TmOffer {
    const char *name;
    const TmDecl *decl; /* NULL for a word of the language */
    const TmType *type; /* of its value or its result, or NULL */
} TmOffer;

typedef struct TmProbe {
    const char *name;     /* that the editor has put into the text, and nothing declares */
    GArray *offers;       /* of TmOffer; of two with one name, the first hides the second */
    bool is_value;        /* it starts an operand */
    const TmType *wanted; /* of that operand, or NULL */
    const TmType *key;    /* of the table whose item it starts, or NULL */
} TmProbe;

#endif
