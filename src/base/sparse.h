/* A table of pointers by id, which takes memory only for the stretches of ids that are in use. */
#pragma once

#include "base/memory.h"

enum { TM_SPARSE_STRETCH = 64 };

/* All zero is empty. */
typedef struct TmSparse {
    void ***stretches;
    uint32_t count; /* of those */
} TmSparse;

static inline void *tm_sparse_get(const TmSparse *table, uint32_t id) {
    void **stretch = id / TM_SPARSE_STRETCH < table->count ? table->stretches[id / TM_SPARSE_STRETCH] : NULL;
    return stretch != NULL ? stretch[id % TM_SPARSE_STRETCH] : NULL;
}

void tm_sparse_set(TmSparse *table, TmMemory *memory, uint32_t id, void *value);
