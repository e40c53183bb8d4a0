/* The built-in functions that make a list of another, or look into one. */
#include "model/operations.h"
#include "run/builtins/natives.h"
#include "run/store/budget.h"
#include "run/store/heap.h"
#include "run/store/stack.h"

/* Gives a list of the call's type with room for `count` elements, or the empty one. */
static bool give_room(TmWorld *world, size_t count, TmSlot *result) {
    *result = (TmSlot){0};
    return count == 0 || (result->list = tm_list_new(world, tm_origin(world)->type->element, count)) != NULL;
}

static void add_elements(TmList *to, TmList *from, uint32_t count) {
    if (count == 0)
        return;
    size_t width = to->element->width;
    memcpy(to->items + to->count * width, tm_list_items(from), count * width * sizeof(TmSlot));
    to->count += count;
}

static bool give_first(TmWorld *world, TmList *list, uint32_t count, TmSlot *result) {
    if (!give_room(world, count, result))
        return false;
    add_elements(result->list, list, count);
    return true;
}

static bool take(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return give_first(world, args[0].list, (uint32_t)CLAMP(args[1].i, 0, tm_list_count(args[0].list)), result);
}

static bool joined(TmWorld *world, const TmSlot *args, TmSlot *result) {
    TmList *first = args[0].list;
    TmList *second = args[1].list;
    if (!give_room(world, (size_t)tm_list_count(first) + tm_list_count(second), result))
        return false;
    add_elements(result->list, first, tm_list_count(first));
    add_elements(result->list, second, tm_list_count(second));
    return true;
}

/* Each place but the last draws its member from those that are left. */
static bool shuffled(TmWorld *world, const TmSlot *args, TmSlot *result) {
    uint32_t count = tm_list_count(args[0].list);
    if (!give_first(world, args[0].list, count, result) || !tm_spend(world, (size_t)count * TM_WORK_OF_UNIT))
        return false;
    for (size_t place = 0; place + 1 < count; place++) {
        size_t width = result->list->element->width;
        TmSlot *here = result->list->items + place * width;
        TmSlot *drawn =
            result->list->items + (size_t)tm_random_between(&world->random, (int64_t)place, count - 1) * width;
        for (size_t i = 0; i < width; i++) {
            TmSlot slot = here[i];
            here[i] = drawn[i];
            drawn[i] = slot;
        }
    }
    return true;
}

/* The call's graph has collected the members and their keys. */
static bool sorted(TmWorld *world, const TmSlot *args, TmSlot *result) {
    const TmList *keys = args[1].list;
    uint32_t count = tm_list_count(keys);
    size_t size = count;
    for (uint32_t i = 0; i < count && keys->element->kind == TM_TEXT; i++)
        size += keys->items[i].text != NULL ? keys->items[i].text->length / sizeof(TmSlot) : 0;
    if (!tm_spend(world, size * g_bit_storage(count)) || !give_room(world, count, result))
        return false;
    if (count > 0) {
        tm_list_sort(args[0].list, keys, result->list->items);
        result->list->count = count;
    }
    return true;
}

static bool index_of(TmWorld *world, const TmSlot *args, TmSlot *result) {
    if (!tm_spend_on_value(world, tm_origin(world)->expr->args[0]->type, args))
        return false;
    if (args[0].list != NULL)
        tm_list_items(args[0].list);
    result->i = tm_list_find(&world->values, args[0].list, args + 1);
    return true;
}

static bool tags_of(TmWorld *world, const TmSlot *args, TmSlot *result) {
    const TmUnitType *type = args[0].i != 0 ? tm_map_get(world->map, TRIGMAP_UNIT_TYPES, args[0].i) : NULL;
    *result = (TmSlot){0};
    result->list = type != NULL ? type->tag_list : NULL;
    return true;
}

const TmNative tm_list_natives[] = {
    {"take", take},         {"joined", joined},   {"shuffled", shuffled}, {"sorted", sorted},
    {"index_of", index_of}, {"tags_of", tags_of}, {NULL, NULL},
};
