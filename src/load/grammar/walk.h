/* What the parts of the shape check share while it walks one file. */
#pragma once

#include "load/grammar/grammar.h"
#include "load/grammar/words.h"

/* What tm_child_rule() said. */
typedef struct TmKnownChild {
    const TmElementRule *parent, *rule;
    const char *name;
    uint32_t place;
} TmKnownChild;

typedef struct TmShapeWalk {
    TmLoad *load;
    const TmElementRule *root;
    bool in_unit_behavior;
    bool has_namespace;      /* one has been reported, so prefixes follow from that */
    GHashTable *declared;    /* the names of the map's events, actions and triggers to their elements; made on demand */
    TmKnownChild known[128]; /* in this file, by address: most elements share their names */
} TmShapeWalk;
