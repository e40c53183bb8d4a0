/* Keeps groups and the memberships of their units in step. */
#include "run/store/groups.h"

#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/heap.h"

#include <string.h>

enum { SMALL_GROUP = 16 };

static size_t memberships_size(uint32_t capacity) {
    return sizeof(TmMemberships) + capacity * sizeof(TmMembership);
}

static void move_to_bound(TmMemberships *memberships, TmMembership *joined) {
    TmMembership moved = *joined;
    *joined = memberships->at[memberships->bound];
    memberships->at[memberships->bound++] = moved;
}

static void add_membership(TmWorld *world, TmUnit *unit, TmList *group, uint64_t rank) {
    TmMemberships *memberships = unit->memberships;
    if (memberships == NULL || memberships->count == memberships->capacity) {
        uint32_t capacity = memberships != NULL ? memberships->capacity : 0;
        memberships = tm_memory_resize(&world->memory, memberships, memberships_size(capacity),
                                       memberships_size(capacity * 2 + 1));
        memberships->capacity = capacity * 2 + 1;
        unit->memberships = memberships;
    }
    memberships->at[memberships->count++] = (TmMembership){group, rank};
    if (group->membership->bound)
        move_to_bound(memberships, &memberships->at[memberships->count - 1]);
}

/* The newest memberships are looked at first, as the older ones are often in garbage. */
static TmMembership *find_membership(TmWorld *world, const TmUnit *unit, const TmList *group) {
    TmMemberships *memberships = unit->memberships;
    if (memberships == NULL || group == NULL || group->membership == NULL)
        return NULL;
    uint32_t count = group->membership->bound ? memberships->bound : memberships->count;
    uint32_t end = count;
    while (end > 0 && memberships->at[end - 1].group != group)
        end--;
    tm_spend(world, count - end);
    return end > 0 ? &memberships->at[end - 1] : NULL;
}

static void changed(TmWorld *world, const TmList *group) {
    if (group->membership->observed)
        tm_invalidate(world, tm_key_at(TM_ON_GROUP, group, 0));
}

void tm_group_adopt(TmWorld *world, TmList *list, bool is_unit_index) {
    TmMembers *membership = tm_alloc(world, sizeof *membership);
    membership->ranks = tm_alloc(world, list->capacity * sizeof(uint64_t));
    membership->is_unit_index = is_unit_index;
    list->membership = membership;
    for (uint32_t i = 0; i < list->count; i++) {
        TmUnit *unit = tm_unit(world, list->items[i].i);
        bool is_repeat = unit->memberships != NULL && unit->memberships->count > 0 &&
                         unit->memberships->at[unit->memberships->count - 1].group == list;
        if (unit->fields[TM_UNIT_ALIVE].i != 0 && !is_repeat) {
            membership->last_rank = is_unit_index ? unit->serial : membership->last_rank + 1;
            membership->ranks[membership->used] = membership->last_rank;
            list->items[membership->used++] = list->items[i];
            add_membership(world, unit, list, membership->last_rank);
        }
    }
    list->count = membership->used;
    tm_may_be_garbage(world, list->capacity * (sizeof(uint64_t) + sizeof(TmMembership)));
}

bool tm_group_has(TmWorld *world, const TmList *group, int64_t unit) {
    if (group == NULL || !tm_is_alive(world, unit))
        return false;
    uint32_t used = group->membership != NULL ? group->membership->used : group->count;
    const TmUnit *member = tm_unit(world, unit);
    if (group->membership != NULL && used > SMALL_GROUP &&
        (member->memberships == NULL || member->memberships->count < used))
        return find_membership(world, member, group) != NULL;
    tm_spend(world, used / 2);
    for (uint32_t i = 0; i < used; i++)
        if (group->items[i].i == unit)
            return true;
    return false;
}

bool tm_group_had(TmWorld *world, const TmList *group, int64_t unit) {
    return !tm_is_alive(world, unit) && find_membership(world, tm_unit(world, unit), group) != NULL &&
           !group->membership->is_unit_index;
}

bool tm_group_inherit(TmWorld *world, const TmList *old, TmList **next) {
    if (old == NULL || old->membership == NULL || !old->membership->has_lost)
        return true;
    const TmSlotBuffer *departed = &world->cascade.departed;
    size_t work = 0;
    for (size_t i = departed->head; i < departed->tail; i++) {
        if (!tm_group_had(world, old, departed->slots[i].i))
            continue;
        if (*next == NULL) {
            *next = tm_list_new(world, old->element, 1);
            if (*next == NULL)
                return false;
            tm_group_adopt(world, *next, false);
        }
        find_membership(world, tm_unit(world, departed->slots[i].i), old)->group = *next;
        (*next)->membership->has_lost = true;
        work = departed->tail - departed->head;
    }
    return tm_spend(world, work);
}

/* The first place whose rank isn't lower. */
static uint32_t place_of_rank(const TmMembers *membership, uint64_t rank) {
    uint32_t low = 0;
    uint32_t high = membership->used;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (membership->ranks[middle] < rank)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool tm_group_add(TmWorld *world, TmList *group, int64_t unit) {
    if (!tm_is_alive(world, unit) || tm_group_has(world, group, unit))
        return true;
    TmMembers *membership = group->membership;
    TmUnit *member = tm_unit(world, unit);
    uint64_t rank = membership->is_unit_index ? member->serial : membership->last_rank + 1;
    uint32_t place = rank > membership->last_rank ? membership->used : place_of_rank(membership, rank);
    if (place == membership->used || group->items[place].i != 0) {
        if (!tm_list_reserve(world, group, (size_t)membership->used + 1))
            return false;
        uint32_t later = membership->used++ - place;
        tm_spend(world, later / 4);
        memmove(group->items + place + 1, group->items + place, later * sizeof(TmSlot));
        memmove(membership->ranks + place + 1, membership->ranks + place, later * sizeof(uint64_t));
    }
    group->items[place].i = unit;
    membership->ranks[place] = rank;
    membership->last_rank = MAX(membership->last_rank, rank);
    group->count++;
    add_membership(world, member, group, rank);
    changed(world, group);
    return true;
}

static void remove_member(TmWorld *world, TmMembership joined) {
    TmMembers *membership = joined.group->membership;
    /* The first gap makes the next reader go through all the items. */
    tm_spend(world, membership->used == joined.group->count ? membership->used / 4 : 1);
    joined.group->items[place_of_rank(membership, joined.rank)].i = 0;
    if (--joined.group->count < membership->used / 2)
        tm_group_close_gaps(joined.group);
    changed(world, joined.group);
}

void tm_group_remove(TmWorld *world, TmList *group, int64_t unit) {
    TmMembership *joined =
        tm_group_has(world, group, unit) ? find_membership(world, tm_unit(world, unit), group) : NULL;
    if (joined == NULL)
        return;
    TmMembership left = *joined;
    TmMemberships *memberships = tm_unit(world, unit)->memberships;
    if (group->membership->bound) {
        *joined = memberships->at[--memberships->bound];
        joined = &memberships->at[memberships->bound];
    }
    *joined = memberships->at[--memberships->count];
    remove_member(world, left);
}

void tm_group_bind(TmWorld *world, TmList *group) {
    if (group->membership->bound)
        return;
    const TmSlot *items = tm_list_items(group);
    for (uint32_t i = 0; i < group->count; i++) {
        TmUnit *unit = tm_unit(world, items[i].i);
        move_to_bound(unit->memberships, find_membership(world, unit, group));
    }
    /* So do those that went in this cascade. */
    const TmSlotBuffer *departed = &world->cascade.departed;
    for (size_t i = departed->head; i < departed->tail; i++) {
        TmUnit *unit = tm_unit(world, departed->slots[i].i);
        TmMembership *joined = unit->fields[TM_UNIT_ALIVE].i == 0 ? find_membership(world, unit, group) : NULL;
        if (joined != NULL && joined >= &unit->memberships->at[unit->memberships->bound])
            move_to_bound(unit->memberships, joined);
    }
    tm_spend(world, departed->tail - departed->head);
    group->membership->bound = true;
}

void tm_leave_groups(TmWorld *world, int64_t unit) {
    const TmMemberships *memberships = tm_unit(world, unit)->memberships;
    if (memberships != NULL) {
        for (uint32_t i = 0; i < memberships->count; i++) {
            remove_member(world, memberships->at[i]);
            memberships->at[i].group->membership->has_lost = true;
        }
        tm_buffer_add(&world->memory, &world->cascade.departed, 1)->i = unit;
    }
}

void tm_forget_memberships(TmWorld *world, TmUnit *unit) {
    if (unit->memberships != NULL) {
        tm_dealloc(world, unit->memberships, memberships_size(unit->memberships->capacity));
        unit->memberships = NULL;
    }
}

void tm_sweep_memberships(TmWorld *world, TmUnit *unit) {
    TmMemberships *memberships = unit->memberships;
    uint32_t count = 0;
    uint32_t bound = 0;
    for (uint32_t i = 0; i < memberships->count; i++) {
        if (memberships->at[i].group->object.reached) {
            memberships->at[count++] = memberships->at[i];
            bound += i < memberships->bound;
        }
    }
    memberships->count = count;
    memberships->bound = bound;
    if (count == 0)
        tm_forget_memberships(world, unit);
}
