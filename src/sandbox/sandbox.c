/* Makes a sandbox, and takes it and its world through time. */
#include "sandbox/sandbox.h"

#include <string.h>

/* A game's or a map's name may hide the built-in one, so trigmap_map_find() won't do. */
static trigmap_id find_built_in(const trigmap_map *map, trigmap_category category, const char *name) {
    for (trigmap_id id = 1; id <= trigmap_map_count(map, category); id++) {
        const trigmap_info *info = trigmap_map_info(map, category, id);
        if (info->origin == TRIGMAP_BUILT_IN && strcmp(info->name, name) == 0)
            return id;
    }
    return 0;
}

static TmSandboxIds find_ids(const trigmap_map *map) {
    return (TmSandboxIds){
        .position = find_built_in(map, TRIGMAP_UNIT_FIELDS, "position"),
        .owner = find_built_in(map, TRIGMAP_UNIT_FIELDS, "owner"),
        .life = find_built_in(map, TRIGMAP_UNIT_FIELDS, "life"),
        .min_life = find_built_in(map, TRIGMAP_UNIT_FIELDS, "min_life"),
        .speed = find_built_in(map, TRIGMAP_UNIT_FIELDS, "speed"),
        .damage = find_built_in(map, TRIGMAP_UNIT_FIELDS, "damage"),
        .range = find_built_in(map, TRIGMAP_UNIT_FIELDS, "range"),
        .cooldown = find_built_in(map, TRIGMAP_UNIT_FIELDS, "cooldown"),
        .hidden = find_built_in(map, TRIGMAP_UNIT_FIELDS, "hidden"),
        .unit_attacked = find_built_in(map, TRIGMAP_EVENTS, "unit_attacked"),
    };
}

trigmap_sandbox *trigmap_sandbox_new(trigmap_map *map, trigmap_sandbox_output_fn on_output, void *context) {
    trigmap_host *host = trigmap_host_new(map);
    if (!host)
        return NULL;
    trigmap_sandbox *sandbox = g_new(trigmap_sandbox, 1);
    *sandbox = (trigmap_sandbox){
        .map = map,
        .host = host,
        .on_output = on_output,
        .output_context = context,
        .ids = find_ids(map),
        .ground = tm_ground_of_map(map),
        .buttons = tm_sandbox_buttons_new(),
        .actors = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, tm_actor_free),
        .saved = g_byte_array_new(),
    };
    tm_sandbox_bind_requests(sandbox);
    tm_sandbox_bind_orders(sandbox);
    return sandbox;
}

void trigmap_sandbox_free(trigmap_sandbox *sandbox) {
    if (!sandbox)
        return;
    g_byte_array_unref(sandbox->saved);
    g_hash_table_unref(sandbox->actors);
    g_tree_unref(sandbox->buttons);
    tm_ground_free(sandbox->ground);
    g_free(sandbox->actions);
    g_free(sandbox->tasks);
    trigmap_host_free(sandbox->host);
    g_free(sandbox);
}

trigmap_host *trigmap_sandbox_host(trigmap_sandbox *sandbox) {
    return sandbox ? sandbox->host : NULL;
}

/* Each unit's facts are applied before the next unit acts, so two never kill the same foe. */
static void step(trigmap_sandbox *sandbox, trigmap_world *world, trigmap_time now) {
    tm_actors_sweep(sandbox, now);
    while (!trigmap_game_over(world, NULL)) {
        GList *link = sandbox->latest ? sandbox->latest->next : sandbox->acting.head;
        if (!link)
            break;
        sandbox->latest = link;
        TmActor *actor = link->data;
        if (actor->since < now)
            tm_turn_take(&(TmTurn){sandbox, world, actor, actor->ticket, now, 0});
    }
    sandbox->latest = NULL;
}

/* A save that is carried over to an edited map may lose orders. */
static void drop_unresumed(trigmap_sandbox *sandbox, trigmap_time now) {
    for (GList *link = sandbox->acting.head; link;) {
        TmActor *actor = link->data;
        link = link->next;
        if (actor->ticket == 0)
            tm_actors_stop(sandbox, actor, now);
    }
    sandbox->resuming = false;
}

trigmap_time trigmap_sandbox_next_due(trigmap_sandbox *sandbox, trigmap_world *world) {
    if (!sandbox || !world || trigmap_game_over(world, NULL))
        return TRIGMAP_NEVER;
    trigmap_time due = trigmap_next_due(world);
    if (!sandbox->acting.head)
        return due;
    return MIN(due, (trigmap_now(world) / TRIGMAP_SANDBOX_STEP + 1) * TRIGMAP_SANDBOX_STEP);
}

trigmap_status trigmap_sandbox_advance(trigmap_sandbox *sandbox, trigmap_world *world, trigmap_time time) {
    if (!sandbox || !world || trigmap_world_map(world) != sandbox->map)
        return TRIGMAP_ERROR_ARGUMENT;
    trigmap_time now = trigmap_now(world);
    /* The engine refuses a wrong time, and says why. */
    if (time < now || time > TRIGMAP_TIME_MAX)
        return trigmap_advance(world, time);
    if (sandbox->has_saved_handles)
        tm_actors_carry_over(sandbox, world);
    sandbox->has_saved_handles = false;
    trigmap_status status = trigmap_advance(world, now);
    if (status != TRIGMAP_OK)
        return status;
    if (sandbox->resuming)
        drop_unresumed(sandbox, now);
    while (now < time && status == TRIGMAP_OK && !trigmap_game_over(world, NULL)) {
        /* Whatever falls due may give an order, whose first step mustn't be passed. */
        trigmap_time due = trigmap_sandbox_next_due(sandbox, world);
        now = CLAMP(due, now + 1, time);
        status = trigmap_advance(world, now);
        if (status == TRIGMAP_OK && now % TRIGMAP_SANDBOX_STEP == 0)
            step(sandbox, world, now);
    }
    return status;
}
