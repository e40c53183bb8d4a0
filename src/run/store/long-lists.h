/* What a world remembers of the few long plain lists that it has lately searched or lent: a hash table of their
 * elements, the room that discards have left in front, and a copy for those who only read them.
 *
 * Appending needs no notice, as both catch up when they are next used. Any other change must go through here. All is
 * forgotten when a collection begins, so the collector needn't know of it. */
#pragma once

#include "run/store/list-cache.h"

/* Whether elements of this type can be in a hash table. */
static inline bool tm_is_hashable(const TmType *element) {
    return element->width == 1 && (!element->has_objects || element->kind == TM_TEXT);
}

/* These two take a list of hashable elements, and return false if the caller must go through it instead. */
bool tm_long_list_has(TmWorld *world, TmList *list, const TmSlot *value, bool *found);
bool tm_long_list_discard(TmWorld *world, TmList *list, const TmSlot *value);
/* Removes from a list of hashable elements all that are in another, in one pass. */
void tm_list_discard_all(TmWorld *world, TmList *list, TmList *values);

/* A copy that nobody will change, of a list that holds no lists. NULL after tm_fail(). */
TmList *tm_long_list_borrow(TmWorld *world, TmList *list);
void tm_long_list_give_back(TmWorld *world, const TmList *copy);
