/* A map as its saves know it: tables of names, and the places where a run can stop. A save holds the entries that it
 * uses and refers to those, so it doesn't depend on ids, slots or nodes. */
#pragma once

#include "model/graph.h"
#include "model/sketch.h"

typedef struct TmName {
    const char *name;      /* a built-in's starts with '.', and that of a game's which the map hides with ':' */
    const char *signature; /* what must be the same too for two of this name to be one, such as a type */
    const TmDecl *decl; /* that gives it its name: for `event.unit` the event's parameter; NULL for a loop's counter */
    TmDigests digests;  /* of a trigger or an action */
    /* Of what holds a value: */
    const TmType *type;
    uint32_t offset;
    const TmExpr *value; /* its initial value or default, or NULL */
    /* Of what a trigger or action keeps: */
    const TmVariable *variable; /* a local, or what is taken from an event; or NULL */
    uint32_t statement;         /* the number of the loop or wait that it belongs to, or 0 */
} TmName;

/* Its entries are counted from 1. In a category's table, that is their id. */
typedef struct TmNames {
    const char *title; /* "variable", or for members "trigger 'opening'" */
    uint32_t number;   /* its place among the outline's tables */
    uint32_t count;
    TmName *at;
    const TmDecl *owner; /* of members; else NULL */
    GHashTable *numbers; /* of a category's entries, by name; else NULL */
    /* Of the values that a trigger or action keeps. Statements are counted from 1 in the order of the source, and 0 is
     * the start of a run that waits for its turn. */
    uint32_t *stop_of_node;
    uint32_t *node_of_stop; /* TM_NO_NODE where a run can't stop */
    uint32_t stop_count;
} TmNames;

typedef struct TmOutline {
    TmArena arena;
    uint64_t fingerprint;     /* of the map's own part */
    uint64_t libraries, data; /* the fingerprints of those parts */
    GPtrArray *tables;
    const TmNames *decls[TM_CATEGORY_COUNT];    /* NULL for a category that no save mentions */
    const TmNames **members[TM_CATEGORY_COUNT]; /* by id: fields, options, parameters, variables or kept values */
    const TmNames *labels;
    GPtrArray *regions;         /* the nameless ones among the map's constants */
    GHashTable *region_numbers; /* from each of those to its place, from 1 */
} TmOutline;

/* Made when it is first asked for, on any thread. */
const TmOutline *tm_outline(const TmMap *map);
/* A type as a save names it. A record and a preset of one name are written differently, so the name isn't enough. */
const char *tm_signature(TmArena *arena, const TmType *type);
/* NULL is fine. */
void tm_outline_free(TmOutline *outline);

static inline const TmNames *tm_members(const TmOutline *outline, const TmDecl *decl) {
    return outline->members[decl->category][decl->id];
}
