/* Grows a sparse table. */
#include "base/sparse.h"

void tm_sparse_set(TmSparse *table, TmMemory *memory, uint32_t id, void *value) {
    uint32_t stretch = id / TM_SPARSE_STRETCH;
    if (stretch >= table->count) {
        table->stretches = tm_memory_resize(memory, (void *)table->stretches, table->count * sizeof(void **),
                                            (stretch + 1) * sizeof(void **));
        table->count = stretch + 1;
    }
    if (table->stretches[stretch] == NULL)
        table->stretches[stretch] = tm_memory_alloc(memory, TM_SPARSE_STRETCH * sizeof(void *));
    table->stretches[stretch][id % TM_SPARSE_STRETCH] = value;
}
