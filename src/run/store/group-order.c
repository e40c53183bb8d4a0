/* Inserts, removes and finds a group's items among its gaps. */
#include "run/store/group-order.h"

#include "run/store/budget.h"

#include <string.h>

/* Spreading gaps and counting blocks pay only if no reader closes the gaps soon, so a few changes just shift the items,
 * and many selections close the gaps. */
enum { BLOCK = 32, SHIFTS_BEFORE_SPREADING = 8, ITEMS_PER_SELECTION = 16 };

/* The first place whose rank isn't lower. A member comes before any gap that has its rank. */
static uint32_t place_of_rank(const TmMembers *members, uint64_t rank) {
    uint32_t low = 0;
    uint32_t high = members->used;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (members->ranks[middle] < rank)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static uint32_t members_between(const TmList *group, size_t from, size_t to) {
    uint32_t count = 0;
    for (size_t i = from; i < MIN(to, group->members->used); i++)
        count += group->items[i].i != 0;
    return count;
}

static bool is_counted(const TmList *group) {
    TmGroupExtras *extras = group->members->extras;
    if (extras != NULL && extras->count_blocks != group->capacity / BLOCK + 1)
        extras->is_counted = false;
    return extras != NULL && extras->is_counted;
}

static void add_to_count(const TmList *group, size_t place, int32_t change) {
    if (!is_counted(group))
        return;
    const TmGroupExtras *extras = group->members->extras;
    for (size_t block = place / BLOCK; block < extras->count_blocks; block |= block + 1)
        extras->counts[block] += (uint32_t)change;
}

static void count_blocks(const TmList *group, size_t from, size_t to, int32_t sign) {
    for (size_t place = from; place < to && is_counted(group); place += BLOCK)
        add_to_count(group, place, sign * (int32_t)members_between(group, place, place + BLOCK));
}

/* Spreads the members of some whole blocks, and the new one, evenly over them. They may reach past the used items. */
static void spread(TmList *group, size_t from, size_t to, int64_t unit, uint64_t rank) {
    TmMembers *members = group->members;
    count_blocks(group, from, to, -1);
    size_t end = from;
    for (size_t i = from; i < MIN(to, members->used); i++) {
        if (group->items[i].i != 0) {
            members->ranks[end] = members->ranks[i];
            group->items[end++] = group->items[i];
        }
    }
    size_t place = end++;
    for (; place > from && members->ranks[place - 1] > rank; place--) {
        members->ranks[place] = members->ranks[place - 1];
        group->items[place] = group->items[place - 1];
    }
    members->ranks[place] = rank;
    group->items[place].i = unit;
    for (size_t i = end, next = to; i-- > from;) {
        TmSlot item = group->items[i];
        uint64_t item_rank = members->ranks[i];
        for (size_t own = from + (size_t)((uint64_t)(i - from) * (to - from) / (end - from)); next > own; next--) {
            members->ranks[next - 1] = item_rank;
            group->items[next - 1].i = 0;
        }
        group->items[next] = item;
    }
    members->used = (uint32_t)MAX(members->used, to);
    count_blocks(group, from, to, 1);
}

/* The larger a stretch, the more gaps it must have to be spread: up to a quarter of the whole group. */
static bool insert_by_spreading(TmWorld *world, TmList *group, size_t place, int64_t unit, uint64_t rank) {
    size_t used = group->members->used;
    uint64_t levels = g_bit_storage(used / BLOCK);
    for (uint64_t level = 0; level <= levels; level++) {
        size_t size = (size_t)BLOCK << level;
        size_t from = place - place % size;
        size_t to = MIN(from + size, used);
        tm_spend(world, to - from);
        if ((members_between(group, from, to) + 1) * (4 * levels) <= (to - from) * (4 * levels - level)) {
            spread(group, from, to, unit, rank);
            return true;
        }
    }
    size_t wanted = (size_t)MIN((uint64_t)group->count * 3 / 2, MIN(world->limits.list_length, (uint64_t)INT32_MAX));
    wanted = MAX(wanted, used + 1);
    if (!tm_list_reserve(world, group, wanted))
        return false;
    spread(group, 0, wanted, unit, rank);
    return true;
}

static bool insert_by_shifting(TmWorld *world, TmList *group, size_t place, int64_t unit, uint64_t rank) {
    TmMembers *members = group->members;
    if (!tm_list_reserve(world, group, (size_t)members->used + 1))
        return false;
    size_t later = members->used++ - place;
    if (later > 0) {
        tm_spend(world, later / 4);
        memmove(group->items + place + 1, group->items + place, later * sizeof(TmSlot));
        memmove(members->ranks + place + 1, members->ranks + place, later * sizeof(uint64_t));
        if (members->extras != NULL)
            members->extras->is_counted = false;
    }
    group->items[place].i = unit;
    members->ranks[place] = rank;
    add_to_count(group, place, 1);
    return true;
}

bool tm_order_insert(TmWorld *world, TmList *group, int64_t unit, uint64_t rank) {
    TmMembers *members = group->members;
    uint32_t place = rank > members->last_rank ? members->used : place_of_rank(members, rank);
    bool is_inside = place < members->used;
    if (is_inside && group->items[place].i != 0 && place > 0 && group->items[place - 1].i == 0)
        place--;
    if (is_inside && group->items[place].i == 0) {
        group->items[place].i = unit;
        members->ranks[place] = rank;
        add_to_count(group, place, 1);
    } else {
        bool spreads = is_inside && tm_is_many(world, members->used) && group->count < world->limits.list_length &&
                       tm_group_extras(world, group)->shifts++ >= SHIFTS_BEFORE_SPREADING;
        if (!(spreads ? insert_by_spreading : insert_by_shifting)(world, group, place, unit, rank))
            return false;
    }
    members->last_rank = MAX(members->last_rank, rank);
    group->count++;
    return true;
}

int64_t tm_order_remove(TmWorld *world, TmList *group, uint64_t rank) {
    TmMembers *members = group->members;
    /* The first gap makes the next reader of the whole group go through all the items. */
    tm_spend(world, members->used == group->count ? members->used / 4 : 1);
    uint32_t place = place_of_rank(members, rank);
    int64_t unit = group->items[place].i;
    group->items[place].i = 0;
    add_to_count(group, place, -1);
    if (--group->count < members->used / 2)
        tm_group_close_gaps(group);
    return unit;
}

static void count_all(TmWorld *world, const TmList *group) {
    TmGroupExtras *extras = group->members->extras;
    tm_dealloc(world, extras->counts, extras->count_blocks * sizeof(uint32_t));
    extras->count_blocks = group->capacity / BLOCK + 1;
    extras->counts = tm_alloc(world, extras->count_blocks * sizeof(uint32_t));
    extras->is_counted = true;
    count_blocks(group, 0, group->members->used, 1);
}

const TmSlot *tm_order_select(TmWorld *world, TmList *group, size_t index) {
    uint32_t used = group->members->used;
    TmGroupExtras *extras = tm_is_many(world, used) ? tm_group_extras(world, group) : NULL;
    if (extras == NULL || extras->selections++ > used / ITEMS_PER_SELECTION)
        return tm_list_items(group) + index;
    if (!is_counted(group))
        count_all(world, group);
    size_t block = 0;
    for (size_t step = (size_t)1 << (g_bit_storage(extras->count_blocks) - 1); step > 0; step /= 2) {
        if (block + step <= extras->count_blocks && extras->counts[block + step - 1] <= index) {
            block += step;
            index -= extras->counts[block - 1];
        }
    }
    const TmSlot *item = group->items + block * BLOCK;
    while (item->i == 0 || index-- > 0)
        item++;
    return item;
}
