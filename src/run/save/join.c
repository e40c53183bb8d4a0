/* Joins what has been read to the world's wheel and index, in the order in which it was there. */
#include "run/save/join.h"

#include "run/engine/approaches.h"
#include "run/engine/host.h"
#include "run/engine/listeners.h"
#include "run/engine/subscriptions.h"
#include "run/save/libraries.h"
#include "run/save/match-names.h"
#include "run/save/read-modifiers.h"
#include "run/save/read-runs.h"
#include "run/save/scan.h"
#include "run/store/links.h"
#include "run/store/subscription.h"

static int by_due(gconstpointer a, gconstpointer b) {
    const TmDue *left = a;
    const TmDue *right = b;
    if (left->due != right->due)
        return left->due < right->due ? -1 : 1;
    return (left->rank > right->rank) - (left->rank < right->rank);
}

static void set_alarms(TmReader *reader) {
    g_array_sort(reader->dues, by_due);
    for (guint i = 0; i < reader->dues->len; i++) {
        const TmDue *due = &g_array_index(reader->dues, TmDue, i);
        TmWorld *world = reader->world;
        /* What a traveller has missed comes just after its arrival, so that the host can have it join first. */
        tm_wheel_set(world->wheel, due->alarm,
                     reader->travel != NULL ? tm_due_after(world, due->due - world->now) : due->due);
    }
}

/* A run's links were written newest first. */
static int by_serial(gconstpointer a, gconstpointer b) {
    const TmPendingLink *left = a;
    const TmPendingLink *right = b;
    if (left->serial != right->serial)
        return left->serial < right->serial ? -1 : 1;
    return (left->place < right->place) - (left->place > right->place);
}

static void join_orders(TmReader *reader, TmOrders *orders) {
    TmWorld *world = reader->world;
    const TmBinding *binding = &world->host->orders[orders->first->entry->decl.id];
    int64_t target = binding->target != NULL ? orders->first->args[binding->target->offset].i : 0;
    if (orders->serial != 0 && target != 0 && tm_is_alive(world, target)) {
        tm_link(world, tm_key(TM_AS_TARGET, (uint64_t)target, 0), orders, &orders->target);
    } else if (orders->serial != 0 && binding->target != NULL && (target != 0 || binding->target->value == NULL)) {
        /* Its target was dropped. Starting it again finds that out. */
        tm_require(reader, reader->carries, "an order goes on, though its target is gone");
        orders->serial = 0;
    }
    if (orders->serial != 0 ? !binding->is_hold : reader->adapts)
        tm_note_orders(reader->resumption, orders);
}

static bool has_block(const TmWorld *world, TmKey key) {
    const TmOrders *orders = tm_unit_orders(tm_unit(world, (int64_t)key.object));
    const TmOrder *order = orders != NULL ? orders->first : NULL;
    while (order != NULL && order->block != key.topic >> 8)
        order = order->next;
    return order != NULL;
}

static void join_run(TmReader *reader, TmRun *run, TmKey key) {
    TmWorld *world = reader->world;
    TmTopic topic = tm_key_topic(key);
    if (topic == TM_FOR_BLOCK && !has_block(world, key)) {
        run->alarm.flags |= TM_WAIT_CANCELLED;
        return;
    }
    if (topic == TM_FOR_BLOCK || topic == TM_FOR_ANSWER)
        tm_require(reader, tm_index_first(&world->index, key) == NULL, "two runs wait for one thing");
    if (!tm_link(world, key, run, &run->wait->links))
        return;
    if (topic == TM_FOR_ANSWER)
        g_array_append_val(reader->resumption->requests, key.object);
    else if (topic == TM_FOR_BLOCK || topic == TM_FOR_ORDERS)
        run->wait->busy += tm_unit_orders(tm_unit(world, (int64_t)key.object)) != NULL;
}

static void join_index(TmReader *reader) {
    g_array_sort(reader->pending_links, by_serial);
    tm_join_givers(reader);
    for (guint i = 0; i < reader->pending_links->len; i++) {
        const TmPendingLink *pending = &g_array_index(reader->pending_links, TmPendingLink, i);
        if (pending->lasts != NULL)
            continue;
        if (pending->orders != NULL)
            join_orders(reader, pending->orders);
        else if (pending->run != NULL)
            join_run(reader, pending->run, pending->key);
        else if (tm_plan_is_approach(pending->sub->plan))
            tm_approach_restore(reader->world, pending->sub);
        else
            tm_bind(reader->world, pending->sub);
    }
}

void tm_join_parts(TmReader *reader) {
    set_alarms(reader);
    join_index(reader);
    tm_settle_runs(reader);
}

void tm_subscribe_instances(TmReader *reader) {
    for (guint i = 0; i < reader->instances->len; i++) {
        TmInstance *instance = reader->instances->pdata[i];
        for (uint32_t j = 0; j < instance->behavior->trigger_count; j++)
            tm_subscribe_trigger(reader->world, instance->behavior->triggers[j], instance, TM_SUBSCRIBE_LISTENERS);
    }
}

static void note_new_variables(TmReader *reader, const TmNames *table, uint32_t first, TmInstance *instance) {
    const TmMatch *match = tm_match(reader, table);
    for (uint32_t i = first; i < table->count; i++)
        if (match->from[i + 1] == 0 &&
            (instance == NULL || !tm_is_converted(reader, instance, instance->behavior->variables.at[i])))
            tm_note_new_variable(reader->resumption, instance, i);
}

void tm_note_new_variables(TmReader *reader) {
    if (reader->travel == NULL)
        note_new_variables(reader, reader->outline->decls[TRIGMAP_VARIABLES], 0, NULL);
    /* A new parameter has its default already. */
    for (guint i = 0; i < reader->instances->len; i++) {
        TmInstance *instance = reader->instances->pdata[i];
        note_new_variables(reader, tm_members(reader->outline, &instance->behavior->decl),
                           instance->behavior->param_count, instance);
    }
}
