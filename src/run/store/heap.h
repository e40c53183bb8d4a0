/* A world's texts, lists and regions. What returns a bool or a pointer here may fail at a limit, and has then called
 * tm_fail(). */
#pragma once

#include "run/store/state.h"

size_t tm_world_bytes(const TmWorld *world);
bool tm_lacks_room(TmWorld *world, size_t bytes);

static inline bool tm_has_room(TmWorld *world, size_t bytes) {
    return G_LIKELY(world->memory.bytes + bytes <= world->limits.memory_bytes) || tm_lacks_room(world, bytes);
}

/* Notes memory that the collector may be able to free. */
void tm_may_be_garbage(TmWorld *world, size_t bytes);
/* The bytes may hold translations: see model/texts.h. */
bool tm_text_new(TmWorld *world, const char *bytes, size_t size, TmSlot *text);
TmRegion *tm_region_new(TmWorld *world, TmShape shape);
/* Empty, with room for that many elements. */
TmList *tm_list_new(TmWorld *world, const TmType *element, size_t capacity);
/* The same elements, as a plain list. The list isn't empty. */
TmList *tm_list_copy(TmWorld *world, TmList *list);
bool tm_list_reserve(TmWorld *world, TmList *list, size_t capacity);
/* Lets go of room that it no longer needs. Its items may move. */
void tm_list_shrink(TmWorld *world, TmList *list);
/* Frees the items of a plain list that will never be read again, which spares a collection. */
void tm_list_release(TmWorld *world, TmList *list);
/* Adds to a plain list, which is made if it is NULL. */
bool tm_list_push(TmWorld *world, TmList **list, const TmType *element, const TmSlot *value);
void tm_object_free(TmWorld *world, TmObject *object);
/* For a world that is being freed: frees what the heap holds outside the world's pools. */
void tm_heap_free(TmWorld *world);

/* What only a large group that is much used needs. */
typedef struct TmGroupExtras {
    uint32_t *counts; /* see group-order.h */
    uint32_t count_blocks;
    bool is_counted;
    uint32_t selections, shifts; /* since its gaps were last closed */

    TmList *twin;           /* see twins.h; or NULL */
    uint32_t holders, lost; /* of a twin */

    TmPoints *points; /* see group-spaces.h; or NULL */
    uint32_t scans;
    uint64_t moves; /* since the last search */
} TmGroupExtras;

/* What a list has beside its items if it is a group in a variable, or a unit index. See groups.h. */
typedef struct TmMembers {
    uint64_t *ranks; /* one for each item, never falling */
    uint64_t last_rank;
    TmGroupExtras *extras;  /* or NULL */
    uint32_t used;          /* items, with the gaps */
    bool is_unit_index : 1; /* it is in no variable, and ranks its units by creation */
    bool is_derived : 1;    /* a query group or a view's result: watches depend on what it is made from */
    bool is_frozen : 1;     /* a derived group that is no longer kept up, and stays as it is for whoever has it */
    bool is_twin : 1;
    bool observed; /* a watch has read it */
    bool bound;    /* a filter has been bound to it */
    bool has_lost; /* a unit has gone while in it */
} TmMembers;

/* Makes them if the group has none yet. */
TmGroupExtras *tm_group_extras(TmWorld *world, const TmList *group);
/* Frees the spatial index of a group, if it has one. */
void tm_group_space_drop(TmWorld *world, const TmList *group);
void tm_group_close_gaps(TmList *group);

/* The items, with no gaps. The list isn't NULL. */
static inline TmSlot *tm_list_items(TmList *list) {
    if (G_UNLIKELY(list->members != NULL) && list->members->used != list->count)
        tm_group_close_gaps(list);
    return list->items;
}

static inline bool tm_wants_collection(const TmWorld *world) {
    return world->heap.garbage_bound >= world->heap.collect_at;
}

static inline bool tm_needs_collection_now(const TmWorld *world) {
    return world->heap.garbage_bound >= world->heap.urgent_at;
}
