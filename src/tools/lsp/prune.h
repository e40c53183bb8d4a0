/* Makes completion quick in a large map. Nearly all of such a map is the insides of triggers, which declare nothing
 * that can be seen from elsewhere, so a draft goes without them. */
#pragma once

#include "base/source.h"

typedef enum TmPruning {
    TM_KEEP_ALL,
    TM_EMPTY_TRIGGERS, /* their names stay */
    TM_DROP_TRIGGERS
} TmPruning;

/* A copy with its triggers and tests pruned, for the caller to release. The one round `*cursor` is left whole, and that
 * offset is moved to its place in the copy. It may be NULL. */
TmSource *tm_prune(TmSource *source, TmPruning pruning, uint32_t *cursor);
