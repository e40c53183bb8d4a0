/* A trigger or an action as a list of digests, one for each line of its text. A save holds these in place of the text,
 * and a reload compares them with the edited map's to find what corresponds.
 *
 * Unlike a fingerprint, a sketch leaves out types and conversions, and can be made under the names from before a
 * rename. Saves hold the digests, so a later release must work out the same ones. */
#pragma once

#include "model/map.h"

typedef enum TmLineKind { TM_HEAD_LINE, TM_EVENT_LINE, TM_ACTION_LINE, TM_LINE_KIND_COUNT } TmLineKind;

typedef struct TmLine {
    TmLineKind kind;  /* the head is a trigger's attributes and conditions */
    uint32_t depth;   /* how many statements it stands in */
    const char *word; /* its element, and for a <call> the action too */
    uint32_t form;    /* without its numbers and texts */
    uint32_t text;    /* with them; neither takes in the statements inside it */
    /* From tm_sketch_number(): */
    uint32_t parent; /* the number of the statement that it stands in, or 0 */
    /* Only in a sketch of the map at hand: */
    const TmStmt *stmt;
    const TmListener *listener;
} TmLine;

typedef struct TmDigests {
    uint64_t text, form;
    uint64_t events; /* the text of a trigger's events alone */
} TmDigests;

typedef struct TmSketch {
    TmDigests digests;
    TmLine *lines; /* in the order of the source */
    uint32_t count;
    const TmLine **statements; /* by their number, from 1 */
    uint32_t statement_count;
} TmSketch;

/* A set of the `was` pointers of the declarations that go by their old names. NULL is the empty set. */
typedef GHashTable TmOldNames;

static inline const char *tm_old_name(TmOldNames *old, const TmDecl *decl) {
    return decl->was != NULL && old != NULL && g_hash_table_contains(old, decl->was) ? decl->was : decl->name;
}

/* Of a trigger or an action. With no arena it has only its digests. */
TmSketch tm_sketch(TmArena *arena, const TmDecl *decl, TmOldNames *old);
/* Fills in the statements and the lines' parents, from the lines' kinds and depths. */
void tm_sketch_number(TmArena *arena, TmSketch *sketch);
/* Of an argument of a <behave>. The values of the constants in it count. */
uint32_t tm_sketch_argument(const TmMap *map, const TmExpr *argument, TmOldNames *old);
/* Tells one rename from another, so that a save can say which ones it has behind it. */
uint32_t tm_rename_digest(const TmDecl *decl);
