/* A set of ids in ascending order. */
#pragma once

#include "base/memory.h"

/* All zero is empty. */
typedef struct TmIdSet {
    uint32_t *at;
    uint32_t count, capacity;
} TmIdSet;

/* How many of its ids are lower. */
uint32_t tm_id_set_rank(const TmIdSet *set, uint32_t id);
/* Adds the id or takes it out. Neither minds if it is so already. */
void tm_id_set_put(TmIdSet *set, TmMemory *memory, uint32_t id, bool is_member);
