/* Groups: ordered sets of living units, with links back from each unit. */
#include "run/heap.h"

#include "run/arms.h"
#include "run/cascade.h"

#include <string.h>

enum { SMALL_GROUP = 16 };

static size_t seats_size(uint32_t capacity) {
    return sizeof(TmSeats) + capacity * sizeof(TmSeat);
}

static void move_to_bound(TmSeats *seats, TmSeat *seat) {
    TmSeat moved = *seat;
    *seat = seats->at[seats->bound];
    seats->at[seats->bound++] = moved;
}

static void add_seat(TmWorld *world, TmUnit *unit, TmList *group, uint64_t rank) {
    TmSeats *seats = unit->seats;
    if (seats == NULL || seats->count == seats->capacity) {
        uint32_t capacity = seats != NULL ? seats->capacity : 0;
        seats = tm_memory_resize(&world->memory, seats, seats_size(capacity), seats_size(capacity * 2 + 1));
        seats->capacity = capacity * 2 + 1;
        unit->seats = seats;
    }
    seats->at[seats->count++] = (TmSeat){group, rank};
    if (group->membership->bound)
        move_to_bound(seats, &seats->at[seats->count - 1]);
}

/* The newest seats are looked at first, as the older ones are often in garbage. */
static TmSeat *find_seat(TmWorld *world, const TmUnit *unit, const TmList *group) {
    TmSeats *seats = unit->seats;
    if (seats == NULL || group == NULL || group->membership == NULL)
        return NULL;
    uint32_t count = group->membership->bound ? seats->bound : seats->count;
    uint32_t end = count;
    while (end > 0 && seats->at[end - 1].group != group)
        end--;
    tm_spend(world, count - end);
    return end > 0 ? &seats->at[end - 1] : NULL;
}

static void changed(TmWorld *world, const TmList *group) {
    if (group->membership->observed)
        tm_touch(world, tm_key_at(TM_ON_GROUP, group, 0));
}

void tm_group_close_gaps(TmList *group) {
    TmMembership *membership = group->membership;
    uint32_t count = 0;
    for (uint32_t i = 0; i < membership->used; i++) {
        if (group->items[i].i != 0) {
            membership->ranks[count] = membership->ranks[i];
            group->items[count++] = group->items[i];
        }
    }
    membership->used = count;
}

void tm_group_enrol(TmWorld *world, TmList *list, bool is_roster) {
    TmMembership *membership = tm_take(world, sizeof *membership);
    membership->ranks = tm_take(world, list->capacity * sizeof(uint64_t));
    membership->is_roster = is_roster;
    list->membership = membership;
    for (uint32_t i = 0; i < list->count; i++) {
        TmUnit *unit = tm_unit(world, list->items[i].i);
        bool is_repeat =
            unit->seats != NULL && unit->seats->count > 0 && unit->seats->at[unit->seats->count - 1].group == list;
        if (unit->fields[TM_UNIT_ALIVE].i != 0 && !is_repeat) {
            membership->last_rank = is_roster ? unit->serial : membership->last_rank + 1;
            membership->ranks[membership->used] = membership->last_rank;
            list->items[membership->used++] = list->items[i];
            add_seat(world, unit, list, membership->last_rank);
        }
    }
    list->count = membership->used;
    tm_may_be_garbage(world, list->capacity * (sizeof(uint64_t) + sizeof(TmSeat)));
}

bool tm_group_has(TmWorld *world, const TmList *group, int64_t unit) {
    if (group == NULL || !tm_is_alive(world, unit))
        return false;
    uint32_t used = group->membership != NULL ? group->membership->used : group->count;
    const TmUnit *member = tm_unit(world, unit);
    if (group->membership != NULL && used > SMALL_GROUP && (member->seats == NULL || member->seats->count < used))
        return find_seat(world, member, group) != NULL;
    tm_spend(world, used / 2);
    for (uint32_t i = 0; i < used; i++)
        if (group->items[i].i == unit)
            return true;
    return false;
}

bool tm_group_had(TmWorld *world, const TmList *group, int64_t unit) {
    return !tm_is_alive(world, unit) && find_seat(world, tm_unit(world, unit), group) != NULL &&
           !group->membership->is_roster;
}

bool tm_group_inherit(TmWorld *world, const TmList *old, TmList **next) {
    if (old == NULL || old->membership == NULL || !old->membership->has_lost)
        return true;
    const TmTape *fallen = &world->cascade.fallen;
    size_t effort = 0;
    for (size_t i = fallen->head; i < fallen->tail; i++) {
        if (!tm_group_had(world, old, fallen->slots[i].i))
            continue;
        if (*next == NULL) {
            *next = tm_list_new(world, old->element, 1);
            if (*next == NULL)
                return false;
            tm_group_enrol(world, *next, false);
        }
        find_seat(world, tm_unit(world, fallen->slots[i].i), old)->group = *next;
        (*next)->membership->has_lost = true;
        effort = fallen->tail - fallen->head;
    }
    return tm_spend(world, effort);
}

/* The first place whose rank isn't lower. */
static uint32_t place_of_rank(const TmMembership *membership, uint64_t rank) {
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
    TmMembership *membership = group->membership;
    TmUnit *member = tm_unit(world, unit);
    uint64_t rank = membership->is_roster ? member->serial : membership->last_rank + 1;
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
    add_seat(world, member, group, rank);
    changed(world, group);
    return true;
}

static void vacate(TmWorld *world, TmSeat seat) {
    TmMembership *membership = seat.group->membership;
    /* The first gap makes the next reader go through all the items. */
    tm_spend(world, membership->used == seat.group->count ? membership->used / 4 : 1);
    seat.group->items[place_of_rank(membership, seat.rank)].i = 0;
    if (--seat.group->count < membership->used / 2)
        tm_group_close_gaps(seat.group);
    changed(world, seat.group);
}

void tm_group_remove(TmWorld *world, TmList *group, int64_t unit) {
    TmSeat *seat = tm_group_has(world, group, unit) ? find_seat(world, tm_unit(world, unit), group) : NULL;
    if (seat == NULL)
        return;
    TmSeat left = *seat;
    TmSeats *seats = tm_unit(world, unit)->seats;
    if (group->membership->bound) {
        *seat = seats->at[--seats->bound];
        seat = &seats->at[seats->bound];
    }
    *seat = seats->at[--seats->count];
    vacate(world, left);
}

void tm_group_bind(TmWorld *world, TmList *group) {
    if (group->membership->bound)
        return;
    const TmSlot *items = tm_list_items(group);
    for (uint32_t i = 0; i < group->count; i++) {
        TmUnit *unit = tm_unit(world, items[i].i);
        move_to_bound(unit->seats, find_seat(world, unit, group));
    }
    /* So do those that went in this cascade. */
    const TmTape *fallen = &world->cascade.fallen;
    for (size_t i = fallen->head; i < fallen->tail; i++) {
        TmUnit *unit = tm_unit(world, fallen->slots[i].i);
        TmSeat *seat = unit->fields[TM_UNIT_ALIVE].i == 0 ? find_seat(world, unit, group) : NULL;
        if (seat != NULL && seat >= &unit->seats->at[unit->seats->bound])
            move_to_bound(unit->seats, seat);
    }
    tm_spend(world, fallen->tail - fallen->head);
    group->membership->bound = true;
}

void tm_leave_groups(TmWorld *world, int64_t unit) {
    const TmSeats *seats = tm_unit(world, unit)->seats;
    if (seats != NULL) {
        for (uint32_t i = 0; i < seats->count; i++) {
            vacate(world, seats->at[i]);
            seats->at[i].group->membership->has_lost = true;
        }
        tm_tape_add(&world->memory, &world->cascade.fallen, 1)->i = unit;
    }
}

void tm_forget_seats(TmWorld *world, TmUnit *unit) {
    if (unit->seats != NULL) {
        tm_give(world, unit->seats, seats_size(unit->seats->capacity));
        unit->seats = NULL;
    }
}

void tm_sweep_seats(TmWorld *world, TmUnit *unit) {
    TmSeats *seats = unit->seats;
    uint32_t count = 0;
    uint32_t bound = 0;
    for (uint32_t i = 0; i < seats->count; i++) {
        if (seats->at[i].group->object.reached) {
            seats->at[count++] = seats->at[i];
            bound += i < seats->bound;
        }
    }
    seats->count = count;
    seats->bound = bound;
    if (count == 0)
        tm_forget_seats(world, unit);
}
