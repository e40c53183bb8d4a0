/* The rolling hash. A large world is cut into slices, and each advance hashes only those whose time has come.
 *
 * A unit belongs to a slice by its number and a player by its id, so a replay cuts its world the same way wherever its
 * units lie and whenever its collector runs. The last slice also has all that is neither a unit's nor a player's. */
#pragma once

#include "run/store/state.h"

enum { TM_SLICE_COUNT = 1024 };

/* The units of each slice, so that finding them needs no walk through the world. */
typedef struct TmSlices TmSlices;

/* Slices in a row, in which the first follows the last. */
typedef struct TmSliceRange {
    uint32_t first, count;
} TmSliceRange;

TmSlices *tm_slices_new(const TmWorld *world);
/* NULL is fine. */
void tm_slices_free(TmSlices *slices);
/* The unit has just got its number. */
void tm_slices_add(TmSlices *slices, const TmWorld *world, int64_t unit);
/* Those whose time comes after `from` and no later than `to`, if each has its turn once in a period. */
TmSliceRange tm_slices_due(trigmap_time from, trigmap_time to, trigmap_time period);
uint64_t tm_hash_slices(TmSlices *slices, TmWorld *world, TmSliceRange range);
