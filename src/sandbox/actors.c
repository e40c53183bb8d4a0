/* The list of the units that act. A trigger can start and stop orders in the middle of a step. */
#include "sandbox/sandbox.h"

TmActor *tm_actor_new(trigmap_unit unit) {
    TmActor *actor = g_new0(TmActor, 1);
    actor->link.data = actor;
    actor->unit = unit;
    actor->points = g_array_new(false, false, sizeof(trigmap_point));
    actor->route = tm_route_new();
    return actor;
}

void tm_actor_free(void *actor) {
    TmActor *freed = actor;
    g_array_unref(freed->points);
    tm_route_free(&freed->route);
    g_free(freed);
}

static void unlink_actor(trigmap_sandbox *sandbox, TmActor *actor) {
    if (sandbox->latest == &actor->link)
        sandbox->latest = actor->link.prev;
    g_queue_unlink(actor->acting ? &sandbox->acting : &sandbox->stopped, &actor->link);
}

void tm_actors_add(trigmap_sandbox *sandbox, TmActor *actor, bool acting) {
    if (g_hash_table_contains(sandbox->actors, &actor->unit))
        unlink_actor(sandbox, actor);
    else
        g_hash_table_insert(sandbox->actors, &actor->unit, actor);
    actor->acting = acting;
    g_queue_push_tail_link(acting ? &sandbox->acting : &sandbox->stopped, &actor->link);
}

void tm_actors_stop(trigmap_sandbox *sandbox, TmActor *actor, trigmap_time now) {
    tm_actors_sweep(sandbox, now);
    actor->ticket = 0;
    actor->target = 0;
    tm_actors_add(sandbox, actor, false);
}

void tm_actors_sweep(trigmap_sandbox *sandbox, trigmap_time now) {
    while (sandbox->stopped_at != now && sandbox->stopped.head) {
        TmActor *actor = g_queue_pop_head_link(&sandbox->stopped)->data;
        g_hash_table_remove(sandbox->actors, &actor->unit);
    }
    sandbox->stopped_at = now;
}

static void carry_over(trigmap_sandbox *sandbox, const trigmap_world *world, GQueue *actors) {
    for (GList *link = actors->head; link;) {
        TmActor *actor = link->data;
        link = link->next;
        actor->unit = trigmap_unit_carried(world, actor->unit);
        if (actor->unit) {
            g_hash_table_insert(sandbox->actors, &actor->unit, actor);
        } else {
            unlink_actor(sandbox, actor);
            tm_actor_free(actor);
        }
    }
}

void tm_actors_carry_over(trigmap_sandbox *sandbox, const trigmap_world *world) {
    g_hash_table_steal_all(sandbox->actors);
    carry_over(sandbox, world, &sandbox->acting);
    carry_over(sandbox, world, &sandbox->stopped);
}

void tm_actors_clear(trigmap_sandbox *sandbox) {
    g_queue_init(&sandbox->acting);
    g_queue_init(&sandbox->stopped);
    sandbox->latest = NULL;
    g_hash_table_remove_all(sandbox->actors);
}
