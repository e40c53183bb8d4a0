/* Walks a world's roots and what they lead to, a little at a time. */
#include "run/store/mark.h"

#include "run/store/journal-hooks.h"
#include "run/store/list-cache.h"
#include "run/store/query-groups.h"
#include "run/store/queue.h"
#include "run/store/shade.h"
#include "run/store/stack.h"
#include "run/store/subscription.h"
#include "run/store/unit-index.h"
#include "run/store/unit-table.h"
#include "run/store/views.h"

/* One unit of the collector's work is a unit, an instance, a run, an object, or this many elements of a list. */
enum { ELEMENTS_PER_WORK = 4, ELEMENTS_AT_ONCE = 256 };

static void mark_subscriptions(TmWorld *world, const TmSubscription *sub) {
    for (; sub != NULL; sub = sub->next)
        if (sub->plan != NULL && sub->plan->kind == TM_VALUE_CHANGES)
            tm_shade_value(world, tm_watched_type(sub->plan), sub->slots + TM_SUBSCRIPTION_LAST_VALUE);
}

static void mark_run(TmWorld *world, const TmRun *run) {
    world->heap.credit--;
    /* A running one's values are on the stack. */
    if (run->alarm.state == TM_RUNNING)
        return;
    tm_shade_run(world, run);
    if (run->wait == NULL)
        return;
    mark_subscriptions(world, run->wait->subscriptions);
    for (const TmLink *link = run->wait->links; link != NULL; link = link->sibling)
        if (tm_key_topic(link->key) == TM_FOR_ORDERS)
            tm_shade_unit(world, (int64_t)link->key.object);
}

static void mark_instances(TmWorld *world, const TmInstance *instance) {
    for (; instance != NULL; instance = instance->next) {
        world->heap.credit--;
        tm_shade_instance(world, instance);
        mark_subscriptions(world, instance->activity.subscriptions);
        for (const TmRun *run = instance->activity.runs; run != NULL; run = run->next)
            mark_run(world, run);
    }
}

static void mark_unit(TmWorld *world, const TmUnit *unit) {
    /* No built-in field holds a reference. */
    TmVariables fields = world->map->unit_fields;
    uint32_t built_in = tm_unit_field(world->map, TM_BUILT_IN_UNIT_SLOTS - 1)->decl.id;
    fields.at += built_in;
    fields.count -= built_in;
    tm_shade_variables(world, &fields, unit->fields);
    mark_instances(world, unit->instances);
    const TmOrders *orders = tm_unit_orders(unit);
    for (const TmOrder *order = orders != NULL ? orders->first : NULL; order != NULL; order = order->next) {
        tm_shade_object(world, order->name.object);
        tm_shade_variables(world, &order->entry->params, order->args);
    }
}

static void mark_place(TmWorld *world, uint32_t place) {
    const TmUnit *unit = tm_unit(world, place);
    if ((tm_page_bits(world, place)->unreached & tm_place_bit(place)) == 0) {
        if (unit->state != TM_FREE)
            mark_unit(world, unit);
    } else if (unit->kept || tm_unit_is_root(world, place) ||
               (world->journal != NULL && world->journal_hooks->needs(world, place))) {
        tm_shade_unit(world, place);
    }
}

static void mark_player(TmWorld *world, const TmPlayer *player) {
    tm_shade_variables(world, &world->map->player_fields, player->fields);
    tm_shade_object(world, (TmObject *)player->unit_index);
    for (const TmGoal *goal = player->goals; goal != NULL; goal = goal->next)
        tm_shade_object(world, goal->text.object);
    mark_instances(world, player->instances);
}

static void mark_trigger(TmWorld *world, const TmActivity *activity) {
    mark_subscriptions(world, activity->subscriptions);
    world->heap.next_run = activity->runs;
}

static void mark_shaded(TmWorld *world) {
    GArray *stack = world->heap.shaded;
    TmShaded shaded = g_array_index(stack, TmShaded, stack->len - 1);
    g_array_set_size(stack, stack->len - 1);
    if (shaded.list == NULL) {
        mark_unit(world, tm_unit(world, shaded.at));
        return;
    }
    uint32_t end = MAX(MIN(shaded.list->count, shaded.at + ELEMENTS_AT_ONCE), shaded.at);
    if (end < shaded.list->count)
        g_array_append_vals(stack, &(TmShaded){shaded.list, end}, 1);
    tm_shade_elements(world, shaded.list, shaded.at, end);
    world->heap.credit -= (end - shaded.at) / ELEMENTS_PER_WORK;
}

static void shade_unit_indexes(TmWorld *world, TmKind kind, trigmap_category category) {
    for (uint32_t id = 1; id <= tm_map_count(world->map, category); id++)
        tm_shade_object(world, (TmObject *)tm_made_unit_index(world, kind, id));
}

void tm_mark_begin(TmWorld *world, bool frees_units) {
    TmHeap *heap = &world->heap;
    heap->shaded =
        heap->shaded != NULL ? g_array_set_size(heap->shaded, 0) : g_array_new(FALSE, FALSE, sizeof(TmShaded));
    heap->epoch++;
    heap->unreached_groups = heap->groups;
    heap->next_trigger = heap->next_player = 0;
    heap->next_place = 1;
    heap->next_run = NULL;
    world->slow_reasons |= TM_IS_MARKING;
    for (uint32_t page = 0; page < tm_page_count(&world->units); page++)
        world->units.bits[page].unreached = frees_units ? world->units.bits[page].gone : 0;

    tm_shade_variables(world, &world->map->globals, world->globals);
    tm_shade_object(world, (TmObject *)world->all_units);
    shade_unit_indexes(world, TM_UNIT_TYPE, TRIGMAP_UNIT_TYPES);
    shade_unit_indexes(world, TM_TAG, TRIGMAP_TAGS);
    tm_long_lists_clear(world);
    tm_query_groups_shade(world);
    tm_views_shade(world);
    GHashTableIter regions;
    g_hash_table_iter_init(&regions, world->made_regions);
    for (void *region = NULL; g_hash_table_iter_next(&regions, &region, NULL);)
        tm_shade_object(world, region);
    world->hooks->each_inbox_value(world, tm_shade_value, world);
}

static void note_slot(void *seen, TmSlot slot) {
    g_hash_table_add(seen, slot.object);
}

void tm_mark_cascade(TmWorld *world) {
    mark_instances(world, world->cascade.detached); /* a run of one may be going on */
    tm_queue_each_value(world, tm_shade_value, world);
    /* The stack's slots have no types, so whatever one of them looks like the address of is kept. */
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    tm_stack_each(world, note_slot, seen);
    for (TmObject *object = world->heap.objects; object != NULL; object = object->next)
        if (g_hash_table_contains(seen, object))
            tm_shade_object(world, object);
}

bool tm_mark_some(TmWorld *world) {
    for (TmHeap *heap = &world->heap; heap->credit > 0; heap->credit--) {
        if (heap->shaded->len > 0) {
            mark_shaded(world);
        } else if (heap->next_run != NULL) {
            mark_run(world, heap->next_run);
            heap->next_run = heap->next_run->next;
        } else if (heap->next_trigger < world->map->own_trigger_count) {
            mark_trigger(world, &world->own_triggers[heap->next_trigger++].activity);
        } else if (heap->next_player < world->players.at->len) {
            mark_player(world, world->players.at->pdata[heap->next_player++]);
        } else if (heap->next_place < world->units.count) {
            mark_place(world, heap->next_place++);
        } else {
            world->slow_reasons &= ~(uintptr_t)TM_IS_MARKING;
            return true;
        }
    }
    return false;
}
