/* Digests of what a map's parts mean, whatever their layout, comments, docs and files. */
#pragma once

#include "model/map.h"

typedef enum TmMapPart {
    TM_WHOLE_MAP, /* which saves of version 1 go by */
    TM_OWN_PART,  /* all but the engine's libraries; for a map that includes none, the same as the whole */
    TM_LIBRARY_PART,
    TM_DATA_PART /* all but the texts of triggers and actions: what a watch's test can depend on */
} TmMapPart;

/* Also adds to `regions`, unless that is NULL, each nameless region among the part's constants, in file order and
 * perhaps more than once. */
uint64_t tm_fingerprint_map(const TmMap *map, TmMapPart part, GPtrArray *regions);
/* As saves of version 1 have it, of a trigger or an action. What it names counts only by its name and type, except for
 * a constant in a listener's setting. */
uint64_t tm_fingerprint_decl(const TmMap *map, const TmDecl *decl);
uint64_t tm_fingerprint_value(const TmMap *map, const TmType *type, const TmSlot *value);
/* What stands for an expression's kind in a digest. */
const char *tm_expr_word(const TmExpr *expr);
bool tm_map_has_library(const TmMap *map);
