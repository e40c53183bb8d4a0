/* Remembers and forgets long lists. */
#include "run/store/list-cache.h"

#include <string.h>

enum { MOST_LISTS = 16 };

void tm_list_table_free(TmWorld *world, TmListTable *table) {
    tm_dealloc(world, table->at, table->capacity * sizeof(TmOccurrences));
    *table = (TmListTable){0};
}

static void unskip(TmLongList *known) {
    TmList *list = known->list;
    if (known->skipped > 0) {
        list->items = memmove(list->items - known->skipped, list->items, list->count * sizeof(TmSlot));
        list->capacity += known->skipped;
        known->skipped = 0;
    }
}

static void drop(TmWorld *world, TmLongList *known) {
    unskip(known);
    tm_list_table_free(world, &known->table);
    *known = world->caches.lists[--world->caches.list_count];
}

TmLongList *tm_long_list_find(const TmWorld *world, const TmList *list) {
    for (uint32_t i = 0; i < world->caches.list_count; i++)
        if (world->caches.lists[i].list == list)
            return &world->caches.lists[i];
    return NULL;
}

TmLongList *tm_long_list_use(TmWorld *world, TmList *list) {
    TmCaches *caches = &world->caches;
    TmLongList *known = tm_long_list_find(world, list);
    if (known == NULL) {
        if (caches->lists == NULL)
            caches->lists = tm_alloc(world, MOST_LISTS * sizeof(TmLongList));
        if (caches->list_count == MOST_LISTS) {
            TmLongList *oldest = caches->lists;
            for (uint32_t i = 1; i < MOST_LISTS; i++)
                oldest = caches->lists[i].used_at < oldest->used_at ? &caches->lists[i] : oldest;
            drop(world, oldest);
        }
        known = &caches->lists[caches->list_count++];
        *known = (TmLongList){.list = list};
    }
    known->used_at = ++caches->clock;
    return known;
}

bool tm_long_list_reclaim(TmWorld *world, const TmList *list) {
    TmLongList *known = tm_long_list_find(world, list);
    if (known == NULL)
        return false;
    bool is_much = known->skipped > list->count / 4;
    unskip(known);
    return is_much;
}

void tm_long_lists_remove(TmWorld *world, const TmList *list) {
    TmLongList *known = tm_long_list_find(world, list);
    if (known != NULL)
        drop(world, known);
}

void tm_long_lists_clear(TmWorld *world) {
    while (world->caches.list_count > 0)
        drop(world, world->caches.lists);
}
