/* The order of a group's items, which has gaps. A unit that joins in the middle takes a gap near its place, and the
 * gaps are spread anew where they run out: a packed-memory array. A Fenwick tree of the members in each block of items
 * finds the nth member without closing the gaps. */
#pragma once

#include "run/store/heap.h"

/* These two change only the items, their ranks and the count. */
bool tm_order_insert(TmWorld *world, TmList *group, int64_t unit, uint64_t rank);
/* Returns the unit. */
int64_t tm_order_remove(TmWorld *world, TmList *group, uint64_t rank);

const TmSlot *tm_order_select(TmWorld *world, TmList *group, size_t index);

/* An element of any list, for one who may want only a few of them. */
TM_INLINE const TmSlot *tm_list_element(TmWorld *world, TmList *list, size_t index, uint32_t width) {
    if (G_UNLIKELY(list->members != NULL) && list->members->used != list->count)
        return tm_order_select(world, list, index);
    return list->items + index * width;
}
