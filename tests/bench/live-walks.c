/* The live zone from C, by a game that reports each walk once. */
#include "bench/live.h"
#include "trigmap.h"

enum { SPAWNS_PER_ADVANCE = 1000 };

typedef struct Guard {
    trigmap_unit unit, foe;
    trigmap_ticket move;
    int ready;
    bool is_striking;
} Guard;

static trigmap_world *world;
static Guard *guards; /* a unit's id is its place here, counted from 1 */
static trigmap_unit *heroes;
static GPtrArray *striking;
static int hero_count;
static int64_t fights;

static void must(trigmap_status status) {
    if (status != TRIGMAP_OK)
        give_up(trigmap_world_error(world));
}

static Guard *guard_of(trigmap_unit unit) {
    return &guards[trigmap_unit_id(world, unit)];
}

static void start_attack(G_GNUC_UNUSED void *context, const trigmap_call *call, const trigmap_order *order) {
    guard_of(order->unit)->foe = call->args[0].as.unit;
    must(trigmap_unit_follows(world, order->unit, call->args[0].as.unit, GUARD_SPEED, REACH));
    fights++;
}

static void start_move(G_GNUC_UNUSED void *context, const trigmap_call *call, const trigmap_order *order) {
    guard_of(order->unit)->move = order->ticket;
    must(trigmap_unit_walks(world, order->unit, &call->args[0].as.point, 1, GUARD_SPEED));
}

static void stop(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *in, const trigmap_order *order,
                 G_GNUC_UNUSED trigmap_stop_reason reason) {
    Guard *guard = guard_of(order->unit);
    guard->foe = guard->move = 0;
    must(trigmap_unit_walks(world, order->unit, NULL, 0, 0));
}

static void on_error(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *in, const trigmap_diagnostic *error) {
    give_up(error->message);
}

static trigmap_unit spawn(const char *type, const char *owner, int id) {
    trigmap_unit unit = 0;
    Spot at = live_place();
    must(trigmap_unit_spawned(world, trigmap_map_find(trigmap_world_map(world), TRIGMAP_UNIT_TYPES, type),
                              trigmap_find_player(world, owner), (trigmap_point){at.x, at.y, 0}, (uint64_t)id, &unit));
    if (id % SPAWNS_PER_ADVANCE == 0)
        must(trigmap_advance(world, 0));
    return unit;
}

void live_begin(const Task *task, G_GNUC_UNUSED double side) {
    trigmap_diagnostics *errors = NULL;
    trigmap_map *map = trigmap_load_file("live.xml", NULL, &errors);
    if (map == NULL)
        give_up(trigmap_diagnostics_text(errors));
    trigmap_host *host = trigmap_host_new(map);
    trigmap_bind_order(host, "attack", start_attack, stop, NULL);
    trigmap_bind_order(host, "move", start_move, stop, NULL);
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.on_error = on_error;
    world = trigmap_world_new(host, &options, &errors);
    if (world == NULL)
        give_up(trigmap_diagnostics_text(errors));
    trigmap_host_free(host);
    trigmap_map_free(map);
    guards = g_new0(Guard, task->size + 1);
    for (int id = 1; id <= task->size; id++)
        guards[id].unit = spawn("wolf", "wild", id);
    hero_count = task->others;
    heroes = g_new(trigmap_unit, hero_count);
    for (int i = 0; i < hero_count; i++)
        heroes[i] = spawn("hero", "heroes", 0);
    striking = g_ptr_array_new();
}

static Spot spot_of(trigmap_unit unit) {
    trigmap_point at;
    must(trigmap_unit_position(world, unit, &at));
    return (Spot){at.x, at.y, 0};
}

/* Returns whether it may strike again without arriving again. */
static bool strike(Guard *guard, int now) {
    if (guard->foe == 0 || now < guard->ready)
        return guard->foe != 0;
    Spot at = spot_of(guard->unit);
    Spot foe = spot_of(guard->foe);
    if ((at.x - foe.x) * (at.x - foe.x) + (at.y - foe.y) * (at.y - foe.y) > REACH * REACH)
        return false;
    guard->ready = now + COOLDOWN_MS;
    must(trigmap_unit_damaged(world, guard->foe, guard->unit, 1, 99));
    return true;
}

void live_tick(int tick, int first, int gap) {
    for (int i = first; i < hero_count; i += gap) {
        Spot to;
        live_turn(spot_of(heroes[i]), &to);
        must(trigmap_unit_walks(world, heroes[i], &(trigmap_point){to.x, to.y, 0}, 1, HERO_SPEED));
    }
    must(trigmap_advance(world, (trigmap_time)tick * STEP_MS));
    trigmap_value arrivals;
    must(trigmap_take_arrivals(world, &arrivals));
    for (size_t i = 0; i < arrivals.as.list.count; i++) {
        Guard *guard = guard_of(arrivals.as.list.items[i].as.unit);
        if (guard->foe != 0 && !guard->is_striking)
            g_ptr_array_add(striking, guard);
        guard->is_striking |= guard->foe != 0;
        if (guard->move != 0)
            must(trigmap_order_ended(world, guard->move, TRIGMAP_DONE));
        guard->move = 0;
    }
    for (guint i = striking->len; i-- > 0;) {
        Guard *guard = striking->pdata[i];
        guard->is_striking = strike(guard, tick * STEP_MS);
        if (!guard->is_striking)
            g_ptr_array_remove_index_fast(striking, i);
    }
}

int64_t live_fights(void) {
    return fights;
}
