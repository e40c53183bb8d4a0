/* The few long lists that a world remembers, which the heap must tell before it moves their items. See long-lists.h. */
#pragma once

#include "run/store/state.h"

typedef struct TmOccurrences {
    TmSlot value;
    uint32_t count; /* at 0 the value may have been freed */
    bool is_taken;
} TmOccurrences;

/* Open addressing, in the world's own memory. */
typedef struct TmListTable {
    TmOccurrences *at;
    size_t taken, capacity;
} TmListTable;

typedef struct TmLongList {
    TmList *list;
    uint64_t used_at;
    TmListTable table;
    uint32_t hashed;  /* how many of the first elements are in the table */
    uint32_t scans;   /* that were left to the caller */
    uint32_t skipped; /* elements' room in front of the items */
    bool is_shaded;
    TmList *copy; /* or NULL */
    uint32_t holders;
} TmLongList;

void tm_list_table_free(TmWorld *world, TmListTable *table);
/* NULL if the list isn't remembered. */
TmLongList *tm_long_list_find(const TmWorld *world, const TmList *list);
/* The same, but remembers it, and may forget another for it. */
TmLongList *tm_long_list_use(TmWorld *world, TmList *list);

/* Before a list grows: adds the room in front to its capacity, and tells whether that was much. */
bool tm_long_list_reclaim(TmWorld *world, const TmList *list);
void tm_long_lists_clear(TmWorld *world);
void tm_long_lists_remove(TmWorld *world, const TmList *list);

/* Before a list is changed in any other way, or its items are moved or freed. */
static inline void tm_long_list_forget(TmWorld *world, const TmList *list) {
    if (G_UNLIKELY(world->caches.list_count > 0))
        tm_long_lists_remove(world, list);
}
