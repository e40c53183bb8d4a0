/* Keeps groups and the memberships of their units in step. */
#include "run/store/groups.h"

#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/group-order.h"
#include "run/store/group-spaces.h"
#include "run/store/heap.h"
#include "run/store/twins.h"

#include <string.h>

enum { SMALL_GROUP = 16 };

static size_t memberships_size(uint32_t capacity) {
    return sizeof(TmMemberships) + capacity * sizeof(TmMembership);
}

static void move_to_bound(TmMemberships *memberships, TmMembership *membership) {
    TmMembership moved = *membership;
    *membership = memberships->at[memberships->bound];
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
    if (group->members->bound)
        move_to_bound(memberships, &memberships->at[memberships->count - 1]);
}

/* The newest memberships are looked at first, as the older ones are often in garbage. */
static TmMembership *find_membership(TmWorld *world, const TmUnit *unit, const TmList *group) {
    TmMemberships *memberships = unit->memberships;
    if (memberships == NULL || group == NULL || group->members == NULL)
        return NULL;
    uint32_t count = group->members->bound ? memberships->bound : memberships->count;
    uint32_t end = count;
    while (end > 0 && memberships->at[end - 1].group != group)
        end--;
    tm_spend(world, count - end);
    return end > 0 ? &memberships->at[end - 1] : NULL;
}

static void changed(TmWorld *world, const TmList *group, int64_t unit, bool has_joined) {
    const TmMembers *members = group->members;
    if (G_UNLIKELY(members->extras != NULL))
        tm_group_space_note(world, group, unit, has_joined);
    if (members->observed)
        tm_invalidate_member(world, tm_key_at(TM_ON_GROUP, group, 0), unit);
}

void tm_group_adopt(TmWorld *world, TmList *list, bool is_unit_index) {
    TmMembers *members = tm_alloc(world, sizeof *members);
    members->ranks = tm_alloc(world, list->capacity * sizeof(uint64_t));
    members->is_unit_index = is_unit_index;
    list->members = members;
    world->heap.groups++;
    for (uint32_t i = 0; i < list->count; i++) {
        TmUnit *unit = tm_unit(world, list->items[i].i);
        bool is_repeat = unit->memberships != NULL && unit->memberships->count > 0 &&
                         unit->memberships->at[unit->memberships->count - 1].group == list;
        if (unit->fields[TM_UNIT_ALIVE].i != 0 && !is_repeat) {
            members->last_rank = is_unit_index ? unit->serial : members->last_rank + 1;
            members->ranks[members->used] = members->last_rank;
            list->items[members->used++] = list->items[i];
            add_membership(world, unit, list, members->last_rank);
        }
    }
    list->count = members->used;
    tm_may_be_garbage(world, list->capacity * (sizeof(uint64_t) + sizeof(TmMembership)));
}

bool tm_group_has(TmWorld *world, const TmList *group, int64_t unit) {
    if (group == NULL || !tm_is_alive(world, unit))
        return false;
    uint32_t used = group->members != NULL ? group->members->used : group->count;
    const TmUnit *member = tm_unit(world, unit);
    if (group->members != NULL && used > SMALL_GROUP &&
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
           !group->members->is_unit_index;
}

bool tm_group_inherit(TmWorld *world, const TmList *old, TmList **next) {
    if (old == NULL || old->members == NULL || !old->members->has_lost)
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
        (*next)->members->has_lost = true;
        work = departed->tail - departed->head;
    }
    return tm_spend(world, work);
}

uint64_t tm_group_rank(TmWorld *world, const TmList *group, int64_t unit) {
    const TmMembership *membership =
        tm_is_alive(world, unit) ? find_membership(world, tm_unit(world, unit), group) : NULL;
    return membership != NULL ? membership->rank : 0;
}

bool tm_group_insert(TmWorld *world, TmList *group, int64_t unit, uint64_t rank) {
    if (!tm_order_insert(world, group, unit, rank))
        return false;
    add_membership(world, tm_unit(world, unit), group, rank);
    changed(world, group, unit, true);
    TmList *twin = tm_twin_to_change(group);
    if (twin != NULL && !tm_group_insert(world, twin, unit, rank))
        group->members->extras->twin = NULL;
    return true;
}

bool tm_group_add(TmWorld *world, TmList *group, int64_t unit) {
    if (!tm_is_alive(world, unit) || tm_group_has(world, group, unit))
        return true;
    const TmMembers *members = group->members;
    return tm_group_insert(world, group, unit,
                           members->is_unit_index ? tm_unit(world, unit)->serial : members->last_rank + 1);
}

static void remove_member(TmWorld *world, TmMembership membership) {
    changed(world, membership.group, tm_order_remove(world, membership.group, membership.rank), false);
}

static void drop_membership(TmMemberships *memberships, TmMembership *membership) {
    if (membership->group->members->bound) {
        *membership = memberships->at[--memberships->bound];
        membership = &memberships->at[memberships->bound];
    }
    *membership = memberships->at[--memberships->count];
}

void tm_group_remove(TmWorld *world, TmList *group, int64_t unit) {
    TmMembership *membership =
        tm_group_has(world, group, unit) ? find_membership(world, tm_unit(world, unit), group) : NULL;
    if (membership == NULL)
        return;
    TmMembership left = *membership;
    drop_membership(tm_unit(world, unit)->memberships, membership);
    remove_member(world, left);
    TmList *twin = tm_twin_to_change(group);
    if (twin != NULL)
        tm_group_remove(world, twin, unit);
}

void tm_group_disown(TmWorld *world, const TmList *group, int64_t unit) {
    TmUnit *gone = tm_unit(world, unit);
    drop_membership(gone->memberships, find_membership(world, gone, group));
}

TmList *tm_group_copy(TmWorld *world, TmList *group) {
    TmList *copy = tm_list_new(world, group->element, group->count);
    if (copy == NULL)
        return NULL;
    tm_group_adopt(world, copy, false);
    memcpy(copy->items, tm_list_items(group), group->count * sizeof(TmSlot));
    memcpy(copy->members->ranks, group->members->ranks, group->count * sizeof(uint64_t));
    copy->count = copy->members->used = group->count;
    copy->members->last_rank = group->members->last_rank;
    for (uint32_t i = 0; i < copy->count; i++)
        add_membership(world, tm_unit(world, copy->items[i].i), copy, copy->members->ranks[i]);
    return copy;
}

void tm_group_freeze(TmWorld *world, TmList *group) {
    tm_group_space_drop(world, group);
    group->members->is_frozen = true;
    tm_may_be_garbage(world, group->capacity * (sizeof(TmSlot) + sizeof(uint64_t) + sizeof(TmMembership)));
}

void tm_group_bind(TmWorld *world, TmList *group) {
    if (group->members->bound)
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
        TmMembership *membership = unit->fields[TM_UNIT_ALIVE].i == 0 ? find_membership(world, unit, group) : NULL;
        if (membership != NULL && membership >= &unit->memberships->at[unit->memberships->bound])
            move_to_bound(unit->memberships, membership);
    }
    tm_spend(world, departed->tail - departed->head);
    group->members->bound = true;
}

void tm_leave_groups(TmWorld *world, int64_t unit) {
    const TmMemberships *memberships = tm_unit(world, unit)->memberships;
    if (memberships != NULL) {
        for (uint32_t i = 0; i < memberships->count; i++) {
            TmMembers *members = memberships->at[i].group->members;
            if (members->is_frozen)
                continue;
            remove_member(world, memberships->at[i]);
            members->has_lost = true;
            if (members->is_twin)
                members->extras->lost++;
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
        if (memberships->at[i].group->object.epoch == world->heap.epoch) {
            memberships->at[count++] = memberships->at[i];
            bound += i < memberships->bound;
        }
    }
    memberships->count = count;
    memberships->bound = bound;
    if (count == 0)
        tm_forget_memberships(world, unit);
}
