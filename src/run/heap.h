/* A world's texts, lists, groups and regions. What returns a bool or a pointer here may fail at a limit, and has then
 * called tm_fail(). */
#ifndef TM_RUN_HEAP_H
#define TM_RUN_HEAP_H

#include "run/state.h"

/* heap.c */
size_t tm_world_bytes(const TmWorld *world);
bool tm_lacks_room(TmWorld *world, size_t bytes);

static inline bool tm_has_room(TmWorld *world, size_t bytes) {
    return G_LIKELY(world->memory.bytes + bytes <= world->limits.memory_bytes) || tm_lacks_room(world, bytes);
}

/* Notes memory that the collector may be able to free. */
void tm_may_be_garbage(TmWorld *world, size_t bytes);
bool tm_text_new(TmWorld *world, const char *bytes, size_t length, TmSlot *text);
TmRegion *tm_region_new(TmWorld *world, TmShape shape);
/* Empty, with room for that many elements. */
TmList *tm_list_new(TmWorld *world, const TmType *element, size_t capacity);
/* The same elements, with no membership. The list isn't empty. */
TmList *tm_list_copy(TmWorld *world, TmList *list);
bool tm_list_reserve(TmWorld *world, TmList *list, size_t capacity);
/* Frees the items of a list with no membership that will never be read again, which spares a collection. */
void tm_list_release(TmWorld *world, TmList *list);
/* Adds to a list with no membership, which is made if it is NULL. */
bool tm_list_push(TmWorld *world, TmList **list, const TmType *element, const TmSlot *value);
/* Gives a value its own copies of its lists, and its groups their memberships. If this fails, the value must not be
 * stored. With `is_new`, the value is a list that nothing else has. */
bool tm_own(TmWorld *world, const TmType *type, TmSlot *value, bool is_new);
/* Copies and owns. If it fails, `to` is as it was. */
bool tm_assign(TmWorld *world, const TmType *type, TmSlot *to, const TmSlot *from);
void tm_object_free(TmWorld *world, TmObject *object);

/* groups.c
 *
 * A group in a variable has a membership, and each of its units a seat that points back, so a unit that goes leaves its
 * groups without a search. It leaves a gap (a 0) in the items until they are next read in order. */
typedef struct TmMembership {
    uint64_t *ranks; /* one for each item, rising */
    uint32_t used;   /* items, with the gaps */
    uint64_t last_rank;
    bool is_roster; /* it is in no variable, and ranks its units by creation */
    bool observed;  /* a watch has read it */
    bool bound;     /* a filter has been bound to it */
    bool has_lost;  /* a unit has gone while in it */
} TmMembership;

typedef struct TmSeat {
    TmList *group;
    uint64_t rank;
} TmSeat;

typedef struct TmSeats {
    uint32_t count, capacity;
    uint32_t bound; /* the seats in bound groups come first */
    TmSeat at[];
} TmSeats;

void tm_group_close_gaps(TmList *group);

/* The items, with no gaps. The list isn't NULL. */
static inline TmSlot *tm_list_items(TmList *list) {
    if (G_UNLIKELY(list->membership != NULL) && list->membership->used != list->count)
        tm_group_close_gaps(list);
    return list->items;
}

/* Gives a list of units a membership, dropping those that are gone or there twice. */
void tm_group_enrol(TmWorld *world, TmList *list, bool is_roster);
bool tm_group_has(TmWorld *world, const TmList *group, int64_t unit);
/* Whether a unit that went in this cascade was in this variable's group. */
bool tm_group_had(TmWorld *world, const TmList *group, int64_t unit);
/* Makes a variable's next group, which is new and may be NULL, one that had the units that its old one had. */
bool tm_group_inherit(TmWorld *world, const TmList *old, TmList **next);
/* Does nothing for a unit that is gone or there already. The group has a membership. */
bool tm_group_add(TmWorld *world, TmList *group, int64_t unit);
void tm_group_remove(TmWorld *world, TmList *group, int64_t unit);
void tm_group_bind(TmWorld *world, TmList *group);
/* A unit that goes leaves all its groups, but keeps its seats until they are forgotten. */
void tm_leave_groups(TmWorld *world, int64_t unit);
void tm_forget_seats(TmWorld *world, TmUnit *unit);
/* For the collector: drops the seats in groups that it didn't reach. */
void tm_sweep_seats(TmWorld *world, TmUnit *unit);

/* collect.c */
static inline bool tm_wants_collection(const TmWorld *world) {
    return world->heap.garbage_bound >= world->heap.collect_at;
}
/* Frees what nothing refers to. Within a cascade it frees no unit, and needs every value in use to be on the world's
 * stack. */
void tm_collect(TmWorld *world, bool between_cascades);
/* There is no garbage now: sets when the next collection comes. */
void tm_expect_garbage(TmWorld *world);

#endif
