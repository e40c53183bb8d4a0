/* Makes, copies and frees a world's texts, lists and regions. */
#include "run/store/heap.h"

#include "model/texts.h"
#include "run/store/budget.h"
#include "run/store/faults.h"
#include "run/store/list-cache.h"
#include "run/store/shade.h"
#include "run/store/sides.h"

#include <string.h>

void tm_group_close_gaps(TmList *group) {
    TmMembers *members = group->members;
    uint32_t count = 0;
    for (uint32_t i = 0; i < members->used; i++) {
        if (group->items[i].i != 0) {
            members->ranks[count] = members->ranks[i];
            group->items[count++] = group->items[i];
        }
    }
    members->used = count;
    if (members->extras != NULL) {
        members->extras->is_counted = false;
        members->extras->selections = members->extras->shifts = 0;
    }
}

TmGroupExtras *tm_group_extras(TmWorld *world, const TmList *group) {
    if (group->members->extras == NULL)
        group->members->extras = tm_alloc(world, sizeof(TmGroupExtras));
    return group->members->extras;
}

enum { FORCED_COLLECTION_PERIOD = 1000 };

typedef struct MadeRegion {
    TmRegion region;
    TmShape shape;
} MadeRegion;

void tm_group_space_drop(TmWorld *world, const TmList *group) {
    TmGroupExtras *extras = group->members->extras;
    if (extras == NULL || extras->points == NULL)
        return;
    g_clear_pointer(&extras->points, tm_points_free);
    extras->scans = 0;
    TmList **spaced = world->caches.spaced;
    while (*spaced != group)
        spaced++;
    *spaced = world->caches.spaced[--world->caches.spaced_count];
}

static size_t group_spaces_bytes(const TmWorld *world) {
    size_t bytes = 0;
    for (uint32_t i = 0; i < world->caches.spaced_count; i++)
        bytes += tm_points_bytes(world->caches.spaced[i]->members->extras->points);
    return bytes;
}

size_t tm_world_bytes(const TmWorld *world) {
    return sizeof *world + world->memory.bytes + tm_wheel_bytes(world->wheel) + tm_points_bytes(world->points) +
           tm_circles_bytes(world->circles) + tm_sides_bytes(world) + tm_boxes_bytes(world->regions) +
           group_spaces_bytes(world);
}

bool tm_lacks_room(TmWorld *world, size_t bytes) {
    /* A collection may make room, but one after every failure would stall a world that is truly full. */
    world->heap.garbage_bound += bytes;
    if (world->now >= world->heap.next_forced_collection) {
        world->heap.next_forced_collection = world->now + FORCED_COLLECTION_PERIOD;
        world->heap.collect_at = world->heap.urgent_at = 0;
    }
    return tm_fail(world, "limit-passed", "the world would use more than its %" G_GUINT64_FORMAT " bytes of memory",
                   (guint64)world->limits.memory_bytes);
}

void tm_may_be_garbage(TmWorld *world, size_t bytes) {
    world->heap.garbage_bound += bytes;
    if (tm_needs_collection_now(world))
        tm_interrupt(world);
}

static void *object_new(TmWorld *world, TmObjectKind kind, size_t size) {
    TmObject *object = tm_alloc(world, size);
    *object =
        (TmObject){.next = world->heap.objects, .kind = (uint8_t)kind, .in_world = true, .epoch = world->heap.epoch};
    world->heap.objects = object;
    tm_may_be_garbage(world, size);
    return object;
}

bool tm_text_new(TmWorld *world, const char *bytes, size_t size, TmSlot *text) {
    if (G_UNLIKELY(size > MIN(world->limits.text_bytes, (uint64_t)INT32_MAX)) &&
        (size >= INT32_MAX || !tm_wordings_fit(bytes, size, world->limits.text_bytes))) {
        return tm_fail(world, "limit-passed", "a text would be longer than %" G_GUINT64_FORMAT " bytes",
                       (guint64)world->limits.text_bytes);
    }
    if (!tm_has_room(world, size) || !tm_spend(world, size / sizeof(TmSlot)))
        return false;
    text->i = 0;
    if (size > 0) {
        text->text = object_new(world, TM_OBJECT_TEXT, sizeof(TmText) + size + 1);
        tm_text_fill(text->text, bytes, size);
    }
    return true;
}

TmRegion *tm_region_new(TmWorld *world, TmShape shape) {
    if (!tm_has_room(world, sizeof(MadeRegion)))
        return NULL;
    MadeRegion *made = object_new(world, TM_OBJECT_REGION, sizeof *made);
    made->shape = shape;
    made->region.serial = ++world->heap.regions_made;
    made->region.box = shape.box;
    made->region.shape_count = 1;
    made->region.shapes = &made->shape;
    return &made->region;
}

static size_t items_size(const TmList *list, size_t capacity) {
    return MAX(capacity * list->element->width, 1) * sizeof(TmSlot);
}

bool tm_list_reserve(TmWorld *world, TmList *list, size_t capacity) {
    if (capacity <= list->capacity)
        return true;
    uint64_t most = MIN(world->limits.list_length, (uint64_t)INT32_MAX);
    /* A group's gaps don't count. */
    size_t gaps = list->members != NULL ? list->members->used - list->count : 0;
    if (capacity - gaps > most) {
        return tm_fail(world, "limit-passed", "a list would have more than %" G_GUINT64_FORMAT " elements",
                       (guint64)most);
    }
    if (world->caches.list_count > 0 && tm_long_list_reclaim(world, list) && capacity <= list->capacity)
        return true;
    capacity = MAX(capacity, MIN((size_t)list->capacity * 2, most));
    size_t size = items_size(list, capacity);
    if (!tm_has_room(world, size) || !tm_spend(world, size / sizeof(TmSlot)))
        return false;
    list->items = tm_memory_resize(&world->memory, list->items, items_size(list, list->capacity), size);
    if (list->members != NULL) {
        list->members->ranks =
            tm_memory_resize(&world->memory, list->members->ranks, items_size(list, list->capacity), size);
    }
    size_t old_size = list->capacity > 0 ? items_size(list, list->capacity) : 0;
    list->capacity = (uint32_t)capacity;
    tm_may_be_garbage(world, size - old_size);
    return true;
}

void tm_list_shrink(TmWorld *world, TmList *list) {
    enum { LEAST_SHRUNK = 64 };
    uint32_t used = list->members != NULL ? list->members->used : list->count;
    if (list->capacity < LEAST_SHRUNK || used >= list->capacity / 4)
        return;
    tm_long_list_forget(world, list);
    size_t size = items_size(list, list->capacity);
    list->capacity = used * 2 + 1;
    list->items = tm_memory_resize(&world->memory, list->items, size, items_size(list, list->capacity));
    if (list->members != NULL)
        list->members->ranks =
            tm_memory_resize(&world->memory, list->members->ranks, size, items_size(list, list->capacity));
}

void tm_list_release(TmWorld *world, TmList *list) {
    tm_long_list_forget(world, list);
    tm_list_barrier(world, list);
    size_t size = items_size(list, list->capacity);
    tm_dealloc(world, list->items, size);
    world->heap.garbage_bound -= MIN(world->heap.garbage_bound, size);
    list->items = NULL;
    list->count = list->capacity = 0;
}

TmList *tm_list_new(TmWorld *world, const TmType *element, size_t capacity) {
    TmList *list = object_new(world, TM_OBJECT_LIST, sizeof *list);
    list->element = element;
    return tm_list_reserve(world, list, MAX(capacity, 1)) ? list : NULL;
}

TmList *tm_list_copy(TmWorld *world, TmList *list) {
    TmList *copy = tm_list_new(world, list->element, list->count);
    if (copy != NULL) {
        memcpy(copy->items, tm_list_items(list), (size_t)list->count * list->element->width * sizeof(TmSlot));
        copy->count = list->count;
    }
    return copy;
}

bool tm_list_push(TmWorld *world, TmList **list, const TmType *element, const TmSlot *value) {
    TmList *to = *list != NULL ? *list : tm_list_new(world, element, 1);
    if (to == NULL || !tm_list_reserve(world, to, (size_t)to->count + 1))
        return false;
    tm_copy_slots(to->items + (size_t)to->count++ * element->width, value, element->width);
    *list = to;
    return true;
}

static void free_extras(TmWorld *world, const TmList *group) {
    TmGroupExtras *extras = group->members->extras;
    if (extras != NULL) {
        tm_group_space_drop(world, group);
        tm_dealloc(world, extras->counts, extras->count_blocks * sizeof(uint32_t));
        tm_dealloc(world, extras, sizeof *extras);
    }
}

void tm_object_free(TmWorld *world, TmObject *object) {
    if (object->kind == TM_OBJECT_TEXT) {
        tm_dealloc(world, object, sizeof(TmText) + ((TmText *)object)->size + 1);
    } else if (object->kind == TM_OBJECT_REGION) {
        tm_dealloc(world, object, sizeof(MadeRegion));
    } else {
        TmList *list = (TmList *)object;
        if (list->members != NULL) {
            free_extras(world, list);
            tm_dealloc(world, list->members->ranks, items_size(list, list->capacity));
            tm_dealloc(world, list->members, sizeof(TmMembers));
            world->heap.groups--;
        }
        tm_dealloc(world, list->items, items_size(list, list->capacity));
        tm_dealloc(world, list, sizeof *list);
    }
}

void tm_heap_free(TmWorld *world) {
    while (world->caches.spaced_count > 0)
        tm_group_space_drop(world, world->caches.spaced[0]);
    g_clear_pointer(&world->heap.shaded, g_array_unref);
}
