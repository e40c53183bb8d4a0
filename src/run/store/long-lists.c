/* Searches, shortens and lends long lists without going through them each time. */
#include "run/store/long-lists.h"

#include "run/store/budget.h"
#include "run/store/heap.h"
#include "run/store/shade.h"

enum { SCANS_BEFORE_HASHING = 8 };

static bool is_equal(const TmWorld *world, const TmType *type, TmSlot a, TmSlot b) {
    return a.i == b.i || (type->has_objects && tm_value_equal(&world->values, type, &a, &b));
}

/* The value's entry, or the free one that it would get. */
static TmOccurrences *look_up(TmWorld *world, const TmListTable *table, const TmType *type, TmSlot value) {
    uint64_t key = (uint64_t)value.i;
    if (type->has_objects) {
        tm_spend_on_value(world, type, &value);
        key = g_str_hash(tm_text_bytes(value.text));
    }
    for (size_t at = (size_t)((key ^ key >> 32) * UINT64_C(0x9e3779b97f4a7c15) >> 32);; at++) {
        TmOccurrences *entry = &table->at[at & (table->capacity - 1)];
        tm_spend(world, 1);
        if (!entry->is_taken || (entry->count > 0 && is_equal(world, type, entry->value, value)))
            return entry;
    }
}

static void make_table(TmWorld *world, TmListTable *table, size_t count) {
    table->capacity = (size_t)2 << g_bit_storage(count);
    table->at = tm_alloc(world, table->capacity * sizeof(TmOccurrences));
}

static void add_to_table(TmWorld *world, TmListTable *table, const TmType *type, TmSlot value) {
    TmOccurrences *entry = look_up(world, table, type, value);
    table->taken += !entry->is_taken;
    *entry = (TmOccurrences){value, entry->count + 1, true};
}

/* NULL unless the list's table is worth having, and now holds all its elements. */
static TmLongList *use_table(TmWorld *world, TmList *list) {
    TmLongList *known = tm_is_many(world, list->count) ? tm_long_list_use(world, list) : NULL;
    if (known == NULL || (known->table.at == NULL && known->scans++ < SCANS_BEFORE_HASHING))
        return NULL;
    TmListTable *table = &known->table;
    if (table->at == NULL || table->taken + (list->count - known->hashed) >= table->capacity / 4 * 3) {
        tm_list_table_free(world, table);
        known->hashed = 0;
        if (!tm_has_room_for_cache(world, 4 * sizeof(TmOccurrences) * list->count))
            return NULL;
        make_table(world, table, list->count);
    }
    for (; known->hashed < list->count; known->hashed++)
        add_to_table(world, table, list->element, list->items[known->hashed]);
    return known;
}

bool tm_long_list_has(TmWorld *world, TmList *list, const TmSlot *value, bool *found) {
    const TmLongList *known = use_table(world, list);
    if (known != NULL)
        *found = look_up(world, &known->table, list->element, *value)->count > 0;
    return known != NULL;
}

/* Removes that many occurrences, from whichever end has them all sooner. */
static void remove_occurrences(TmWorld *world, TmLongList *known, TmSlot value, uint32_t count) {
    TmList *list = known->list;
    TmSlot *items = list->items;
    uint32_t depth = 0;
    uint32_t in_front = 0;
    for (uint32_t at_back = 0; in_front < count && at_back < count; depth++) {
        in_front += is_equal(world, list->element, items[depth], value);
        at_back += is_equal(world, list->element, items[list->count - 1 - depth], value);
    }
    tm_spend(world, depth);
    if (in_front == count) {
        for (uint32_t from = depth, to = depth; from-- > 0;)
            if (!is_equal(world, list->element, items[from], value))
                items[--to] = items[from];
        list->items += count;
        list->capacity -= count;
        known->skipped += count;
    } else {
        for (uint32_t from = list->count - depth, to = from; from < list->count; from++)
            if (!is_equal(world, list->element, items[from], value))
                items[to++] = items[from];
    }
    known->hashed = list->count -= count;
}

bool tm_long_list_discard(TmWorld *world, TmList *list, const TmSlot *value) {
    TmLongList *known = use_table(world, list);
    if (known == NULL) {
        known = tm_long_list_find(world, list);
        if (known != NULL) {
            tm_list_table_free(world, &known->table);
            known->hashed = 0;
            known->copy = NULL;
        }
        return false;
    }
    TmOccurrences *entry = look_up(world, &known->table, list->element, *value);
    if (entry->count == 0)
        return true;
    /* Once in a collection is enough, since what is appended later was reached some other way. */
    if (!known->is_shaded)
        tm_list_barrier(world, list);
    known->is_shaded = true;
    known->copy = NULL;
    remove_occurrences(world, known, *value, entry->count);
    entry->count = 0;
    return true;
}

void tm_list_discard_all(TmWorld *world, TmList *list, TmList *values) {
    tm_long_list_forget(world, list);
    tm_list_barrier(world, list);
    TmListTable table = {0};
    make_table(world, &table, values->count);
    for (uint32_t i = 0; i < values->count; i++)
        add_to_table(world, &table, list->element, tm_list_items(values)[i]);
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (look_up(world, &table, list->element, list->items[i])->count == 0)
            list->items[count++] = list->items[i];
    list->count = count;
    tm_list_table_free(world, &table);
}

TmList *tm_long_list_borrow(TmWorld *world, TmList *list) {
    TmLongList *known = tm_long_list_use(world, list);
    TmList *copy = known->copy;
    if (copy == NULL || (copy->count < list->count && known->holders > 0)) {
        known->holders = 0;
        copy = known->copy = tm_list_copy(world, list);
    }
    while (copy != NULL && copy->count < list->count)
        if (!tm_list_push(world, &copy, list->element, list->items + (size_t)copy->count * list->element->width))
            return NULL;
    known->holders++;
    return copy;
}

void tm_long_list_give_back(TmWorld *world, const TmList *copy) {
    for (uint32_t i = 0; i < world->caches.list_count; i++)
        if (world->caches.lists[i].copy == copy)
            world->caches.lists[i].holders--;
}
