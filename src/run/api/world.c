/* The public calls that make and free a world. */
#include "run/api/world.h"

#include "base/limits.h"
#include "base/names.h"
#include "run/api/host.h"
#include "run/api/inbox.h"
#include "run/engine/host.h"
#include "run/engine/listeners.h"
#include "run/engine/start.h"
#include "run/store/causes.h"
#include "run/store/clearance.h"
#include "run/store/collect.h"
#include "run/store/heap.h"
#include "run/store/journal-hooks.h"
#include "run/store/ledger.h"
#include "run/store/ownership.h"
#include "run/store/players.h"
#include "run/store/sides.h"
#include "run/store/stack.h"
#include "run/store/unit-table.h"

#include <stdlib.h>

static const char *player_name(void *world, int64_t player) {
    return tm_player(world, player)->name;
}

static trigmap_unit unit_handle(void *world, int64_t unit) {
    return tm_unit_handle(world, unit);
}

static void *alloc_by_id(TmWorld *world, trigmap_category category, size_t size) {
    return tm_alloc(world, (tm_map_count(world->map, category) + 1) * size);
}

static guint hash_pair(gconstpointer pair) {
    return (guint)((*(const uint64_t *)pair * UINT64_C(0x9e3779b97f4a7c15)) >> 32);
}

static const TmHooks hooks = {
    .rebind = tm_rebind, .each_inbox_value = tm_inbox_each_value, .apply_initial_values = tm_apply_initial_values};

static TmWorld *make_empty(trigmap_host *host, const trigmap_world_options *options, trigmap_limits limits) {
    TmWorld *world = g_new0(TmWorld, 1);
    const TmMap *map = world->map = host->map;
    g_atomic_int_inc(&host->owners);
    world->host = host;
    world->hooks = &hooks;
    world->program = map->program;
    world->limits = limits;
    world->data = options->data;
    world->host_reports_approaches = options->host_reports_approaches;
    world->unindexed = options->unindexed;
    world->reports = (TmReports){.on_error = options->on_error,
                                 .error_context = options->error_context,
                                 .on_trace = options->on_trace,
                                 .trace_context = options->trace_context,
                                 .errors = tm_diagnostics_new(),
                                 .error_at = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                 .fault = g_string_new(NULL),
                                 .wrong_call = g_string_new(NULL)};
    world->values = (TmValueContext){.map = map,
                                     .world = world,
                                     .format_unit = tm_format_unit,
                                     .player_name = player_name,
                                     .unit_handle = unit_handle,
                                     .settle = tm_group_close_gaps};
    world->start_time = options->start_time;
    world->utc_offset = options->utc_offset;
    world->seed = options->seed;
    tm_random_seed(&world->random, options->seed);
    world->text = g_string_new(NULL);
    world->wheel = tm_wheel_new(0);
    world->walks.due = TRIGMAP_NEVER;
    world->points = tm_points_new();
    tm_points_on_settle(world->points, tm_settle_unit, world);
    world->circles = tm_circles_new();
    world->regions = tm_boxes_new();
    world->made_regions = g_hash_table_new(NULL, NULL);
    world->players.at = g_ptr_array_new();
    world->players.by_name = tm_name_table_new();
    world->stances = g_hash_table_new_full(hash_pair, g_int64_equal, g_free, NULL);
    world->globals = tm_alloc(world, (map->globals.width + 1) * sizeof(TmSlot));

    world->routes = tm_alloc(world, (world->program->route_count + 1) * sizeof(TmPlan *));
    world->trigger_flags = alloc_by_id(world, TRIGMAP_TRIGGERS, sizeof(TmTriggerFlags));
    world->own_triggers = tm_alloc(world, (map->own_trigger_count + 1) * sizeof(TmTriggerState));
    world->timers = alloc_by_id(world, TRIGMAP_TIMERS, sizeof(TmSubscription *));
    world->objectives = alloc_by_id(world, TRIGMAP_OBJECTIVES, sizeof(TmObjective));

    tm_expect_garbage(world);
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_TRIGGERS); id++)
        world->trigger_flags[id].enabled = ((const TmTrigger *)tm_map_get(map, TRIGMAP_TRIGGERS, id))->enabled;
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_REGIONS); id++) {
        TmRegion *region = ((const TmRegionDecl *)tm_map_get(map, TRIGMAP_REGIONS, id))->region;
        tm_boxes_add(world->regions, region->box, region);
    }
    tm_stack_climb(world, 0);
    tm_units_open(world);
    tm_budget_init(world);
    tm_budget_begin_whole(world);
    return world;
}

/* What the host can read before the start: the players, the placed units, and variables that are empty. */
static bool populate(TmWorld *world) {
    const TmMap *map = world->map;
    bool fits = true;
    for (uint32_t id = 1; fits && id <= tm_map_count(map, TRIGMAP_PLAYERS); id++) {
        const TmPlayerDecl *player = tm_map_get(map, TRIGMAP_PLAYERS, id);
        fits = tm_player_add(world, player->decl.name, &player->initial_setup) != 0;
    }
    for (uint32_t id = 1; fits && id <= tm_map_count(map, TRIGMAP_UNITS); id++)
        fits = tm_reserve_placed(world, tm_map_get(map, TRIGMAP_UNITS, id));
    for (uint32_t i = 0; fits && i < map->globals.count; i++) {
        const TmVariable *variable = map->globals.at[i];
        fits = tm_assign(world, variable->type, world->globals + variable->offset, variable->type->zero);
    }
    return fits;
}

TmWorld *tm_world_empty(trigmap_host *host, const trigmap_world_options *options, TmDiagnostics *errors) {
    trigmap_world_options full;
    trigmap_limits limits;
    TmWorld *world = NULL;
    if (host == NULL || !tm_options_copy(&full, sizeof full, options) || !tm_limits_resolve(&limits, full.limits)) {
        tm_file_error(errors, "", "wrong-call",
                      host == NULL ? "there is no host"
                                   : "the options or limits have a wrong size: start from their _INIT macro");
    } else if (full.start_time < 0 || full.start_time > TRIGMAP_TIME_MAX || full.utc_offset < -TRIGMAP_TIME_MAX ||
               full.utc_offset > TRIGMAP_TIME_MAX) {
        tm_file_error(errors, "", "wrong-call",
                      "the start_time is negative, or it or the utc_offset is past TRIGMAP_TIME_MAX");
    } else {
        tm_check_bindings(host, errors);
        world = tm_error_count(errors) == 0 ? make_empty(host, &full, limits) : NULL;
    }
    return world;
}

bool tm_check_calendar(const TmWorld *world, TmDiagnostics *errors) {
    if (tm_has_calendar(world) || !tm_map_uses_calendar(world->map))
        return true;
    tm_help(tm_file_error(errors, trigmap_map_file(world->map, 0), "no-calendar",
                          "the map goes by the day or its time, and the world has no start_time"),
            "set the world's option start_time to the Unix time in milliseconds");
    return false;
}

void tm_freeze_host(TmWorld *world) {
    g_atomic_int_set(&world->host->frozen, true);
}

trigmap_world *trigmap_world_new(trigmap_host *host, const trigmap_world_options *options,
                                 trigmap_diagnostics **diagnostics) {
    TmDiagnostics *errors = tm_diagnostics_new();
    TmWorld *world = tm_world_empty(host, options, errors);
    if (world != NULL && !tm_check_calendar(world, errors))
        trigmap_world_free(g_steal_pointer(&world));
    if (world != NULL && !populate(world)) {
        tm_file_error(errors, trigmap_map_file(world->map, 0), world->reports.fault_rule, "%s",
                      world->reports.fault->str);
        trigmap_world_free(world);
        world = NULL;
    }
    if (world != NULL)
        tm_freeze_host(world);
    if (diagnostics != NULL)
        *diagnostics = world == NULL ? errors : NULL;
    if (diagnostics == NULL || world != NULL)
        trigmap_diagnostics_free(errors);
    return world;
}

trigmap_status trigmap_world_free(trigmap_world *world) {
    if (world == NULL)
        return TRIGMAP_OK;
    if (world->advancing)
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a world can't be freed from inside its own callback");
    if (world->reporting)
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a replay's world is freed by trigmap_replay_free()");
    if (world->debugger != NULL)
        world->free_debugger(world->debugger);
    if (world->journal != NULL)
        world->journal_hooks->free(world->journal);
    if (world->pending.state != NULL)
        world->pending.free(world->pending.state);
    tm_wheel_free(world->wheel);
    tm_points_free(world->points);
    tm_circles_free(world->circles);
    tm_sides_free(world);
    tm_boxes_free(world->regions);
    g_hash_table_unref(world->made_regions);
    g_ptr_array_unref(world->players.at);
    g_hash_table_unref(world->players.by_name);
    g_hash_table_unref(world->stances);
    trigmap_diagnostics_free(world->reports.errors);
    g_hash_table_unref(world->reports.error_at);
    tm_causes_free(world->reports.causes);
    g_free(world->reports.profile);
    g_string_free(world->reports.fault, TRUE);
    g_string_free(world->reports.wrong_call, TRUE);
    g_string_free(world->text, TRUE);
    g_free(world->hits.at);
    /* A game that is over may have left its last cascade unfinished. */
    if (world->cascade.ledger != NULL)
        tm_ledger_close(world);
    tm_heap_free(world);
    tm_arena_free(&world->lent);
    tm_memory_free(&world->memory);
    trigmap_host_free(world->host);
    g_free(world);
    return TRIGMAP_OK;
}

bool trigmap_game_over(const trigmap_world *world, trigmap_id *winner) {
    bool over = world != NULL && world->ending;
    if (over && winner != NULL)
        *winner = (trigmap_id)world->winner;
    return over;
}

void *trigmap_world_data(const trigmap_world *world) {
    return world != NULL ? world->data : NULL;
}

trigmap_map *trigmap_world_map(const trigmap_world *world) {
    return world != NULL ? world->host->map : NULL;
}
