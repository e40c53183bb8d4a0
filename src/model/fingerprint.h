/* Digests of what a map's parts mean, whatever their layout, comments, docs and files. */
#pragma once

#include "model/map.h"

/* Of its own text. What it names counts only by its name and type, except for a constant in a listener's setting, which
 * is worked out as the listener subscribes. */
uint64_t tm_fingerprint_decl(const TmMap *map, const TmDecl *decl);
/* Also adds to `regions` each nameless region among the map's constants, in file order and perhaps more than once. */
uint64_t tm_fingerprint_map(const TmMap *map, GPtrArray *regions);
