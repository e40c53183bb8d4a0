/* Keeps a sorted array of ids. */
#include "run/store/id-set.h"

#include <string.h>

uint32_t tm_id_set_rank(const TmIdSet *set, uint32_t id) {
    uint32_t low = 0;
    uint32_t high = set->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (set->at[middle] < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void tm_id_set_put(TmIdSet *set, TmMemory *memory, uint32_t id, bool is_member) {
    uint32_t rank = tm_id_set_rank(set, id);
    if (is_member == (rank < set->count && set->at[rank] == id))
        return;
    if (!is_member) {
        memmove(set->at + rank, set->at + rank + 1, (--set->count - rank) * sizeof id);
        return;
    }
    if (set->count == set->capacity) {
        set->capacity = MAX(set->count * 2, 4);
        set->at = tm_memory_resize(memory, set->at, set->count * sizeof id, set->capacity * sizeof id);
    }
    memmove(set->at + rank + 1, set->at + rank, (set->count++ - rank) * sizeof id);
    set->at[rank] = id;
}
