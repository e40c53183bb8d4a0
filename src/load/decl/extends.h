/* `extends`. A behavior declares all the parts of the one that it extends over again, as its own, so the rest of the
 * loader and the engine see an ordinary behavior. Each part has a `base`, for reading it from outside by the other's
 * name. */
#pragma once

#include "load/expr/scope.h"

/* The <behavior> elements whose parts one has: the farthest first, and its own last. */
typedef struct TmLineage {
    GPtrArray *behaviors;
    GHashTable *first, *last; /* from a part's name to its declaration in the farthest and the nearest that has one */
} TmLineage;

/* From the name of each <behavior> to its element. */
GHashTable *tm_index_behaviors(const TmChecker *checker);
/* Of the scope's behavior. A fault in `extends` cuts it short, and is reported. */
TmLineage tm_lineage_of(const TmScope *scope, GHashTable *behaviors);
void tm_lineage_clear(TmLineage *lineage);
/* What is declared where this part stands: itself, one that replaces it, or NULL for nothing. */
const TmElement *tm_part_to_declare(const TmScope *scope, const TmLineage *lineage, const TmElement *part);
/* The <phase> of a farther behavior that this one adds to, or NULL. */
const TmElement *tm_extended_phase(const TmScope *scope, const TmLineage *lineage, const TmElement *part);

/* Sets each `base`, once everything is declared. */
void tm_link_bases(TmChecker *checker);
/* Reports a part that doesn't fit its base. */
void tm_check_base(const TmScope *scope, const TmDecl *part);
