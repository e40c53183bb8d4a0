/* A world's life: making it, starting its map, advancing its time, and freeing it. */
#include "run/world.h"

#include "base/limits.h"
#include "base/names.h"
#include "run/arms.h"
#include "run/behaviors.h"
#include "run/facts.h"
#include "run/heap.h"
#include "run/host.h"
#include "run/orders.h"
#include "run/players.h"
#include "run/record/record.h"
#include "run/report.h"
#include "run/runs.h"
#include "run/save/resume.h"
#include "run/units.h"

enum { FIRST_COLLECTION_BYTES = 128 * 1024 };

static const char *player_name(void *world, int64_t player) {
    return tm_player(world, player)->name;
}

static trigmap_unit unit_handle(void *world, int64_t unit) {
    return tm_unit_handle(world, unit);
}

static void *take_by_id(TmWorld *world, trigmap_category category, size_t size) {
    return tm_take(world, (tm_map_count(world->map, category) + 1) * size);
}

static guint hash_pair(gconstpointer pair) {
    return (guint)((*(const uint64_t *)pair * UINT64_C(0x9e3779b97f4a7c15)) >> 32);
}

static TmWorld *make_empty(trigmap_host *host, const trigmap_world_options *options, trigmap_limits limits) {
    TmWorld *world = g_new0(TmWorld, 1);
    const TmMap *map = world->map = host->map;
    g_atomic_int_inc(&host->owners);
    world->host = host;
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
    world->seed = options->seed;
    tm_random_seed(&world->random, options->seed);
    world->text = g_string_new(NULL);
    world->wheel = tm_wheel_new(0);
    world->points = tm_points_new();
    world->circles = tm_circles_new();
    world->regions = tm_boxes_new();
    world->made_regions = g_hash_table_new(NULL, NULL);
    world->players = g_ptr_array_new();
    world->player_ids = tm_name_table_new();
    world->stances = g_hash_table_new_full(hash_pair, g_int64_equal, g_free, NULL);
    world->globals = tm_take(world, (map->globals.width + 1) * sizeof(TmSlot));
    world->labels = tm_take(world, (world->program->label_count + 1) * sizeof(TmLabel));
    world->routes = tm_take(world, (world->program->route_count + 1) * sizeof(TmPlan *));
    world->triggers = take_by_id(world, TRIGMAP_TRIGGERS, sizeof(TmTriggerState));
    world->timers = take_by_id(world, TRIGMAP_TIMERS, sizeof(TmArm *));
    world->objectives = take_by_id(world, TRIGMAP_OBJECTIVES, sizeof(uint8_t));
    world->type_rosters = take_by_id(world, TRIGMAP_UNIT_TYPES, sizeof(TmList *));
    world->tag_rosters = take_by_id(world, TRIGMAP_TAGS, sizeof(TmList *));
    world->retest.kind = TM_RETEST_ALARM;
    world->heap.collect_at = (size_t)MIN((uint64_t)FIRST_COLLECTION_BYTES, limits.memory_bytes / 8);
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_TRIGGERS); id++)
        world->triggers[id].enabled = ((const TmTrigger *)tm_map_get(map, TRIGMAP_TRIGGERS, id))->enabled;
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_REGIONS); id++) {
        TmRegion *region = ((const TmRegionDecl *)tm_map_get(map, TRIGMAP_REGIONS, id))->region;
        tm_boxes_add(world->regions, region->box, region);
    }
    tm_stack_climb(world, 0);
    tm_units_open(world);
    tm_refuel(world);
    return world;
}

bool tm_reserve_placed(TmWorld *world, const TmPlacedUnit *placed) {
    const TmSlot *at = placed->at->constant != NULL ? placed->at->constant : placed->at->type->zero;
    int64_t place = tm_unit_reserve(world, placed->type->constant->i, placed->owner->constant->i, at);
    for (const TmFirstValue *first = placed->outfit.values; first != NULL && place != 0; first = first->next) {
        TmSlot *value = tm_stack_push(world, first->field->type->width);
        if (!tm_assign(world, first->field->type, value, first->value->constant))
            return false;
        tm_unit_preset(tm_unit(world, place), first->field, value);
        tm_stack_pop(world, value);
    }
    if (place != 0)
        tm_unit_complete(world, place);
    return place != 0;
}

/* What the host can read before the start: the players, the placed units, and variables that are empty. */
static bool furnish(TmWorld *world) {
    const TmMap *map = world->map;
    bool fits = true;
    for (uint32_t id = 1; fits && id <= tm_map_count(map, TRIGMAP_PLAYERS); id++) {
        const TmPlayerDecl *player = tm_map_get(map, TRIGMAP_PLAYERS, id);
        fits = tm_player_add(world, player->decl.name, &player->outfit) != 0;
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
    } else {
        tm_check_bindings(host, errors);
        world = tm_error_count(errors) == 0 ? make_empty(host, &full, limits) : NULL;
    }
    return world;
}

void tm_freeze_host(TmWorld *world) {
    g_atomic_int_set(&world->host->frozen, true);
}

trigmap_world *trigmap_world_new(trigmap_host *host, const trigmap_world_options *options,
                                 trigmap_diagnostics **diagnostics) {
    TmDiagnostics *errors = tm_diagnostics_new();
    TmWorld *world = tm_world_empty(host, options, errors);
    if (world != NULL && !furnish(world)) {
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
    TM_RECORD(world, tm_journal_free(world->journal));
    tm_resumption_free(world->resumption);
    tm_wheel_free(world->wheel);
    tm_points_free(world->points);
    tm_circles_free(world->circles);
    tm_boxes_free(world->regions);
    g_hash_table_unref(world->made_regions);
    g_ptr_array_unref(world->players);
    g_hash_table_unref(world->player_ids);
    g_hash_table_unref(world->stances);
    trigmap_diagnostics_free(world->reports.errors);
    g_hash_table_unref(world->reports.error_at);
    tm_causes_free(world->reports.causes);
    g_free(world->reports.profile);
    g_string_free(world->reports.fault, TRUE);
    g_string_free(world->reports.wrong_call, TRUE);
    g_string_free(world->text, TRUE);
    g_free(world->hits.at);
    tm_arena_free(&world->lent);
    tm_memory_free(&world->memory);
    trigmap_host_free(world->host);
    g_free(world);
    return TRIGMAP_OK;
}

void tm_place_unit(TmWorld *world, uint32_t id) {
    const TmPlacedUnit *placed = tm_map_get(world->map, TRIGMAP_UNITS, id);
    bool accepted = false;
    tm_cascade_begin(world);
    if (placed->at_graph != NULL)
        tm_evaluate(world, &(TmScene){.graph = placed->at_graph}, 0, tm_unit(world, id)->fields + TM_UNIT_XY);
    if (!tm_offer_unit(world, id, true, &accepted))
        tm_report_fault(world, placed->decl.span);
}

static void set_variables(TmWorld *world) {
    const TmVariables *globals = &world->map->globals;
    world->inbox.preset = g_new0(bool, globals->count + 1);
    tm_apply_first_values(world);
    for (uint32_t i = 0; i < globals->count; i++) {
        if (!world->inbox.preset[globals->at[i]->decl.id]) {
            tm_cascade_begin(world);
            tm_give_first_value(world, &(TmScene){.graph = world->program->globals}, globals, i, world->globals);
        }
        /* A unit that the host spawned while the others were placed has its behaviors already. */
        tm_touch(world, tm_key(TM_ON_GLOBAL, globals->at[i]->offset, 0));
    }
    g_clear_pointer(&world->inbox.preset, g_free);
}

static void arm_triggers(TmWorld *world, TmArming which) {
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(world->map, TRIGMAP_TRIGGERS, id);
        if (trigger->behavior == NULL)
            tm_arm_listeners(world, trigger, NULL, which);
    }
}

void tm_start_behaviors(TmWorld *world, const TmDecl *decl) {
    if (decl->category == TRIGMAP_PLAYERS) {
        tm_attach_outfit(world, decl->id, &((const TmPlayerDecl *)decl)->outfit, NULL, true);
        return;
    }
    const TmPlacedUnit *placed = (const TmPlacedUnit *)decl;
    const TmUnitType *type = tm_map_get(world->map, TRIGMAP_UNIT_TYPES, placed->type->constant->i);
    tm_attach_outfit(world, decl->id, &type->outfit, &placed->outfit, true);
    tm_attach_outfit(world, decl->id, &placed->outfit, NULL, true);
}

static void start(TmWorld *world) {
    /* Whatever the host reports while the units are placed has its turn once the triggers listen. */
    world->stage = TM_PLACING;
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_UNITS); id++)
        tm_place_unit(world, id);
    set_variables(world);
    tm_cascade_begin(world);
    world->stage = TM_STARTING;
    arm_triggers(world, TM_ARM_LISTENERS);
    tm_cascade_finish(world);
    for (uint32_t i = 0; i < world->program->outfitted_count; i++)
        tm_start_behaviors(world, world->program->outfitted[i]);
    if (world->stage != TM_OVER) {
        tm_cascade_begin(world);
        arm_triggers(world, TM_ARM_THE_REST);
        world->stage = TM_PLAYING;
        tm_raise(world, TM_MAP_STARTS, NULL);
        tm_cascade_finish(world);
    }
}

static void ring(TmWorld *world, TmAlarm *alarm) {
    switch ((TmAlarmKind)alarm->kind) {
    case TM_RUN_ALARM:
        tm_run_due(world, (TmRun *)alarm);
        break;
    case TM_ARM_ALARM:
        tm_arm_due(world, (TmArm *)alarm);
        break;
    case TM_HOLD_ALARM:
        tm_hold_due(world, (TmOrders *)alarm);
        break;
    case TM_RETEST_ALARM:
        tm_touch(world, tm_key(TM_ON_RETEST, 0, 0));
    }
}

static trigmap_status may_advance(TmWorld *world, trigmap_time time) {
    if (world->advancing || world->inbox.in_batch) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a world can't advance %s",
                         world->advancing ? "from inside its own callback" : "while a batch is open");
    }
    if (world->reporting)
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a replay's world is advanced by trigmap_replay_step()");
    if (time < world->now || time > TRIGMAP_TIME_MAX) {
        return tm_refuse(world, TRIGMAP_ERROR_TIME,
                         "time can't go from %" G_GINT64_FORMAT " ms to %" G_GINT64_FORMAT " ms", (gint64)world->now,
                         (gint64)time);
    }
    return TRIGMAP_OK;
}

trigmap_status trigmap_advance(trigmap_world *world, trigmap_time time) {
    trigmap_status status = world != NULL ? may_advance(world, time) : TRIGMAP_ERROR_ARGUMENT;
    if (status != TRIGMAP_OK)
        return status;
    TM_RECORD(world, tm_record_advance(world, time));
    world->advancing = true;
    tm_arena_reset(&world->lent);
    if (world->stage == TM_UNSTARTED)
        start(world);
    else if (world->resumption != NULL)
        tm_resume(world);
    while (world->stage != TM_OVER) {
        TmAlarm *alarm = tm_wheel_pop(world->wheel, time);
        if (alarm == NULL) {
            world->now = time;
            break;
        }
        world->now = alarm->due;
        tm_cascade_begin(world);
        ring(world, alarm);
        tm_cascade_finish(world);
    }
    tm_inbox_apply(world);
    if (tm_wants_collection(world))
        tm_collect(world, true);
    /* What the host asks between advances isn't part of any cascade. */
    tm_cascade_begin(world);
    world->advancing = false;
    TM_RECORD(world, tm_record_advanced(world));
    return TRIGMAP_OK;
}

trigmap_time trigmap_now(const trigmap_world *world) {
    return world != NULL ? world->now : 0;
}

trigmap_time trigmap_next_due(trigmap_world *world) {
    if (world == NULL || world->stage == TM_OVER)
        return TRIGMAP_NEVER;
    bool has_facts = world->inbox.waiting.head < world->inbox.waiting.tail;
    bool has_to_begin = world->stage == TM_UNSTARTED || world->resumption != NULL;
    return has_to_begin || has_facts ? world->now : tm_wheel_next_due(world->wheel);
}

bool trigmap_game_over(const trigmap_world *world, trigmap_id *winner) {
    bool over = world != NULL && world->ending;
    if (over && winner != NULL)
        *winner = (trigmap_id)world->winner;
    return over;
}

const char *trigmap_world_error(const trigmap_world *world) {
    return world != NULL ? world->reports.wrong_call->str : "there is no world";
}

void *trigmap_world_data(const trigmap_world *world) {
    return world != NULL ? world->data : NULL;
}

trigmap_map *trigmap_world_map(const trigmap_world *world) {
    return world != NULL ? world->host->map : NULL;
}

size_t trigmap_world_memory(const trigmap_world *world) {
    return world != NULL ? tm_world_bytes(world) : 0;
}

const trigmap_diagnostics *trigmap_run_errors(trigmap_world *world) {
    return world != NULL ? world->reports.errors : NULL;
}

trigmap_status trigmap_set_trace(trigmap_world *world, trigmap_trace_fn on_trace, void *context) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (world->advancing)
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "the trace can't be changed from inside a callback");
    world->reports.on_trace = on_trace;
    world->reports.trace_context = context;
    return TRIGMAP_OK;
}
