/* The collector: frees the texts, lists, regions and gone units that nothing refers to. Counting references would leak
 * two gone units that name each other, and would cost every assignment. */
#include "run/store/collect.h"

#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/journal-hooks.h"
#include "run/store/queue.h"
#include "run/store/stack.h"
#include "run/store/subscription.h"
#include "run/store/unit-table.h"

enum { LEAST_GARBAGE = 128 * 1024 };

typedef struct Collection {
    TmWorld *world;
    GArray *units;           /* reached, but not yet looked into */
    TmVariables unit_fields; /* those that can refer to something */
} Collection;

static void reach_unit(Collection *collection, int64_t place) {
    TmUnit *unit = tm_unit(collection->world, place);
    if (!unit->reached && unit->state != TM_FREE) {
        unit->reached = true;
        g_array_append_val(collection->units, place);
    }
}

static void reach_value(void *context, const TmType *type, const TmSlot *value);

static void reach_object(Collection *collection, TmObject *object) {
    if (object == NULL || !object->in_world || object->reached)
        return;
    object->reached = true;
    TmList *list = (TmList *)object;
    /* An adopted group holds only living units, which are roots. */
    if (object->kind == TM_OBJECT_LIST && list->members == NULL &&
        (list->element->has_objects || list->element->has_units))
        for (size_t i = 0; i < list->count; i++)
            reach_value(collection, list->element, list->items + i * list->element->width);
}

static void reach_variables(Collection *collection, const TmVariables *variables, const TmSlot *slots) {
    for (uint32_t i = 0; i < variables->count; i++) {
        const TmVariable *variable = variables->at[i];
        if (variable->type->has_objects || variable->type->has_units)
            reach_value(collection, variable->type, slots + variable->offset);
    }
}

static void reach_value(void *context, const TmType *type, const TmSlot *value) {
    if (type->kind == TM_UNIT)
        reach_unit(context, value->i);
    else if (type->kind == TM_RECORD)
        reach_variables(context, &type->fields, value);
    else if (type->has_objects)
        reach_object(context, value->object);
}

static void reach_frame(Collection *collection, const TmGraph *graph, const TmSlot *slots) {
    for (uint32_t i = 0; i < graph->kept_count; i++)
        reach_value(collection, graph->kept[i].type, slots + graph->kept[i].slot);
}

static void reach_subscriptions(Collection *collection, const TmSubscription *sub) {
    for (; sub != NULL; sub = sub->next)
        if (sub->plan != NULL && sub->plan->kind == TM_VALUE_CHANGES)
            reach_value(collection, tm_watched_type(sub->plan), sub->slots + TM_SUBSCRIPTION_LAST_VALUE);
}

static void reach_wait(Collection *collection, const TmWait *wait) {
    reach_subscriptions(collection, wait->subscriptions);
    for (const TmSavedFrame *frame = wait->frames; frame != NULL; frame = frame->caller)
        reach_frame(collection, frame->graph, frame->slots);
    for (const TmLink *link = wait->links; link != NULL; link = link->sibling)
        if (tm_key_topic(link->key) == TM_FOR_ORDERS)
            reach_unit(collection, (int64_t)link->key.object);
}

static void reach_activity(Collection *collection, const TmActivity *activity) {
    reach_subscriptions(collection, activity->subscriptions);
    for (const TmRun *run = activity->runs; run != NULL; run = run->next) {
        /* A running one's values are on the stack. */
        if (run->alarm.state != TM_RUNNING) {
            reach_frame(collection, run->trigger->graph, run->slots);
            if (run->wait != NULL)
                reach_wait(collection, run->wait);
        }
    }
}

static void reach_instances(Collection *collection, const TmInstance *instance) {
    for (; instance != NULL; instance = instance->next) {
        const TmVariables *variables = &instance->behavior->variables;
        reach_activity(collection, &instance->activity);
        reach_variables(collection, variables, instance->slots + TM_INSTANCE_VARIABLES);
        const TmSlot *first = instance->slots + instance->behavior->plan->initial_values_slot;
        for (uint32_t i = 0; i < variables->count; i++) {
            if (variables->at[i]->assigned) {
                reach_value(collection, variables->at[i]->type, first);
                first += variables->at[i]->type->width;
            }
        }
    }
}

static void look_into(Collection *collection, const TmUnit *unit) {
    reach_variables(collection, &collection->unit_fields, unit->fields);
    reach_instances(collection, unit->instances);
    const TmOrders *orders = tm_unit_orders(unit);
    for (const TmOrder *order = orders != NULL ? orders->first : NULL; order != NULL; order = order->next) {
        reach_object(collection, order->name.object);
        reach_variables(collection, &order->entry->params, order->args);
    }
}

static void look_into_units(Collection *collection) {
    while (collection->units->len > 0) {
        int64_t place = g_array_index(collection->units, int64_t, collection->units->len - 1);
        g_array_set_size(collection->units, collection->units->len - 1);
        look_into(collection, tm_unit(collection->world, place));
    }
}

static void reach_units(Collection *collection, bool all) {
    TmWorld *world = collection->world;
    for (uint32_t place = 1; place < world->units.count; place++) {
        TmUnit *unit = tm_unit(world, place);
        if (!unit->reached && unit->state != TM_FREE &&
            (all || unit->kept || unit->fields[TM_UNIT_ALIVE].i != 0 || tm_unit_is_root(world, place) ||
             (world->journal != NULL && world->journal_hooks->needs(world, place)))) {
            unit->reached = true;
            if (collection->unit_fields.count > 0 || unit->instances != NULL || tm_unit_orders(unit) != NULL)
                look_into(collection, unit);
        }
    }
    look_into_units(collection);
}

static void reach_unit_indexes(Collection *collection, TmList *const *indexes, trigmap_category category) {
    for (uint32_t id = 1; id <= tm_map_count(collection->world->map, category); id++)
        reach_object(collection, (TmObject *)indexes[id]);
}

static void reach_world(Collection *collection) {
    TmWorld *world = collection->world;
    reach_variables(collection, &world->map->globals, world->globals);
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TRIGGERS); id++)
        reach_activity(collection, &world->triggers[id].activity);
    for (uint32_t id = 1; id <= world->players->len; id++) {
        const TmPlayer *player = tm_player(world, id);
        reach_variables(collection, &world->map->player_fields, player->fields);
        reach_instances(collection, player->instances);
        reach_object(collection, (TmObject *)player->unit_index);
    }
    reach_instances(collection, world->cascade.detached); /* a run of one may be going on */
    reach_object(collection, (TmObject *)world->all_units);
    reach_unit_indexes(collection, world->units_by_type, TRIGMAP_UNIT_TYPES);
    reach_unit_indexes(collection, world->units_by_tag, TRIGMAP_TAGS);
    GHashTableIter regions;
    g_hash_table_iter_init(&regions, world->made_regions);
    for (void *region = NULL; g_hash_table_iter_next(&regions, &region, NULL);)
        reach_object(collection, region);
    world->hooks->each_inbox_value(world, reach_value, collection);
    tm_queue_each_value(world, reach_value, collection);
}

static void note_slot(void *seen, TmSlot slot) {
    g_hash_table_add(seen, slot.object);
}

/* The stack's slots have no types, so whatever one of them looks like the address of is kept. */
static void reach_stack(Collection *collection) {
    GHashTable *seen = g_hash_table_new(NULL, NULL);
    tm_stack_each(collection->world, note_slot, seen);
    for (TmObject *object = collection->world->heap.objects; object != NULL; object = object->next)
        if (g_hash_table_contains(seen, object))
            reach_object(collection, object);
    g_hash_table_unref(seen);
}

static bool has_unreached_group(const TmWorld *world) {
    const TmObject *object = world->heap.objects;
    while (object != NULL &&
           (object->reached || object->kind != TM_OBJECT_LIST || ((const TmList *)object)->members == NULL))
        object = object->next;
    return object != NULL;
}

static void sweep(TmWorld *world) {
    bool frees_groups = has_unreached_group(world);
    for (uint32_t place = world->units.count; place-- > 1;) {
        TmUnit *unit = tm_unit(world, place);
        if (frees_groups && unit->memberships != NULL)
            tm_sweep_memberships(world, unit);
        if (!unit->reached && unit->state != TM_FREE)
            tm_unit_free(world, place);
        unit->reached = false;
    }
    for (TmObject **link = &world->heap.objects; *link != NULL;) {
        TmObject *object = *link;
        if (object->reached) {
            object->reached = false;
            link = &object->next;
        } else {
            *link = object->next;
            tm_object_free(world, object);
        }
    }
}

static TmVariables referring_fields(const TmMap *map) {
    TmVariables fields = {.at = g_new(TmVariable *, map->unit_fields.count)};
    for (uint32_t i = 0; i < map->unit_fields.count; i++) {
        TmVariable *field = map->unit_fields.at[i];
        if (field->type->has_objects || field->type->has_units)
            fields.at[fields.count++] = field;
    }
    return fields;
}

void tm_collect(TmWorld *world, bool between_cascades) {
    Collection collection = {world, g_array_new(FALSE, FALSE, sizeof(int64_t)), referring_fields(world->map)};
    reach_world(&collection);
    if (!between_cascades)
        reach_stack(&collection);
    reach_units(&collection, !between_cascades);
    g_array_unref(collection.units);
    g_free((void *)collection.unit_fields.at);
    sweep(world);
    tm_expect_garbage(world);
    world->heap.has_unswept_units = !between_cascades;
}

void tm_expect_garbage(TmWorld *world) {
    /* The work is in proportion to what is kept, so it is done once for that much garbage, or sooner near the limit. */
    size_t bytes = world->memory.bytes;
    size_t room = world->limits.memory_bytes > bytes ? (size_t)(world->limits.memory_bytes - bytes) : 0;
    world->heap.collect_at = MAX(MIN(MAX(bytes / 4, (size_t)LEAST_GARBAGE), room / 2), bytes / 64);
    if (world->heap.eager)
        world->heap.collect_at = 0;
    world->heap.garbage_bound = 0;
}
