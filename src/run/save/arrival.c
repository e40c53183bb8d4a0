/* Tries a player's save out, decides whether the world can take it, and brings it in. */
#include "run/save/arrival.h"

#include "run/api/world.h"
#include "run/engine/behaviors.h"
#include "run/engine/cascade.h"
#include "run/engine/units.h"
#include "run/save/read-travel.h"
#include "run/save/save.h"
#include "run/save/scan.h"
#include "run/store/journal-hooks.h"
#include "run/store/players.h"
#include "run/store/unit-table.h"

/* == The trial == */

/* It has the map's players and the places of its units, which the map's constants name. */
static TmWorld *make_trial_world(const TmWorld *world, TmDiagnostics *errors) {
    const trigmap_world_options options = {.size = sizeof options, .limits = &world->limits};
    TmWorld *trial = tm_world_empty(world->host, &options, errors);
    trial->stage = TM_PLAYING;
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_PLAYERS); id++) {
        const TmPlayerDecl *player = tm_map_get(world->map, TRIGMAP_PLAYERS, id);
        tm_player_add(trial, player->decl.name, &player->initial_setup);
    }
    while (trial->units.count <= tm_map_count(world->map, TRIGMAP_UNITS))
        tm_units_extend(trial);
    return trial;
}

static void keep_distinct(GArray *serials) {
    g_array_sort(serials, tm_compare_serials);
    guint count = 0;
    for (guint i = 0; i < serials->len; i++)
        if (count == 0 || g_array_index(serials, uint64_t, i) != g_array_index(serials, uint64_t, count - 1))
            g_array_index(serials, uint64_t, count++) = g_array_index(serials, uint64_t, i);
    g_array_set_size(serials, count);
}

static bool try_out(const TmWorld *world, TmArrival *arrival, TmDiagnostics *errors) {
    TmWorld *trial = make_trial_world(world, errors);
    size_t bytes_before = trial->memory.bytes;
    TmDiagnostics *found = tm_diagnostics_new();
    TmResumption *resumption = tm_read_traveller(trial, arrival, found);
    bool is_right = resumption != NULL;
    if (is_right) {
        const TmPlayer *player = tm_player(trial, arrival->player);
        arrival->name = g_strdup(player->name);
        for (const TmInstance *instance = player->instances; instance != NULL; instance = instance->next)
            g_ptr_array_add(arrival->behaviors, (void *)instance->behavior);
        arrival->bytes_needed = trial->memory.bytes - MIN(bytes_before, trial->memory.bytes);
        arrival->runs_needed = trial->run_count;
        arrival->units_needed = trial->units.living;
        keep_distinct(arrival->travel.serials);
    } else {
        const trigmap_diagnostic *error = trigmap_diagnostics_get(found, 0);
        tm_file_error(errors, arrival->text.path, error->rule, "%s", error->message);
    }
    arrival->player = 0;
    arrival->travel.trial_for = NULL;
    tm_resumption_free(resumption);
    trigmap_diagnostics_free(found);
    trigmap_world_free(trial);
    return is_right;
}

static void clear(void *data) {
    TmArrival *arrival = data;
    g_bytes_unref(arrival->bytes);
    g_free((char *)arrival->text.path);
    g_array_unref(arrival->travel.serials);
    g_free(arrival->name);
    g_ptr_array_unref(arrival->behaviors);
    g_array_unref(arrival->units);
    trigmap_diagnostics_free(arrival->report);
}

void tm_arrival_release(TmArrival *arrival) {
    g_rc_box_release_full(arrival, clear);
}

TmArrival *tm_arrival_new(TmWorld *world, const trigmap_save *save, int64_t elapsed, const TmSlot *place,
                          TmDiagnostics *errors) {
    TmSaveText text;
    if (!tm_save_text(save, TM_PLAYER_SAVE, &text, errors))
        return NULL;
    size_t size = 0;
    const void *bytes = trigmap_save_bytes(save, &size);
    TmArrival *arrival = g_rc_box_new(TmArrival);
    *arrival = (TmArrival){.bytes = g_bytes_new(bytes, size),
                           .text = text,
                           .travel = {.serials = g_array_new(FALSE, FALSE, sizeof(uint64_t)), .trial_for = world},
                           .elapsed = elapsed,
                           .has_place = place != NULL,
                           .behaviors = g_ptr_array_new(),
                           .units = g_array_new(FALSE, FALSE, sizeof(trigmap_unit)),
                           .report = tm_diagnostics_new()};
    arrival->text.bytes = g_bytes_get_data(arrival->bytes, NULL);
    arrival->text.path = g_strdup(text.path);
    if (place != NULL)
        tm_copy_slots(arrival->place, place, TM_POINT_WIDTH);
    if (!try_out(world, arrival, errors))
        tm_arrival_release(g_steal_pointer(&arrival));
    return arrival;
}

/* == Arriving == */

/* The trial has shown that it fits, and a limit that stopped the reading now would leave half a player. */
static TmResumption *read_whole(TmWorld *world, TmArrival *arrival) {
    trigmap_limits limits = world->limits;
    world->limits.memory_bytes = world->limits.list_length = world->limits.runs = world->limits.units = UINT64_MAX / 2;
    TmResumption *resumption = tm_read_traveller(world, arrival, arrival->report);
    world->limits = limits;
    return resumption;
}

static void show_units(TmWorld *world, const TmArrival *arrival) {
    for (guint i = 0; i < arrival->units->len; i++) {
        uint32_t place = (uint32_t)g_array_index(arrival->units, trigmap_unit, i);
        if (arrival->has_place)
            tm_copy_slots(tm_unit(world, place)->fields + TM_UNIT_XY, arrival->place, TM_POINT_WIDTH);
        if (tm_is_alive(world, place))
            tm_unit_appear(world, place);
    }
}

static void free_pending(TmResumption *pending) {
    tm_arrival_release(pending->arrival);
    tm_resumption_free(pending);
}

static void arrive(TmWorld *world) {
    TmResumption *pending = g_steal_pointer(&world->pending.state);
    TmArrival *arrival = pending->arrival;
    uint32_t player = tm_player_named(world, arrival->name);
    tm_cascade_begin(world);
    for (guint i = 0; player != 0 && i < arrival->behaviors->len; i++)
        tm_detach(world, player, arrival->behaviors->pdata[i]);
    TmResumption *resumption = read_whole(world, arrival);
    g_assert(resumption != NULL);
    tm_cascade_begin(world);
    show_units(world, arrival);
    world->pending = (TmPendingResume){tm_resume, tm_resumption_free, resumption};
    tm_resume(world);
    free_pending(pending);
}

/* Why the world can't take the player now, or NULL. One that the map declares is always there, and takes what comes. */
static const char *find_obstacle(TmWorld *world, const TmArrival *arrival, const char **rule) {
    uint32_t id = tm_player_named(world, arrival->name);
    const TmPlayer *namesake = id > tm_map_count(world->map, TRIGMAP_PLAYERS) ? tm_player(world, id) : NULL;
    *rule = "wrong-call";
    if (world->stage != TM_PLAYING || world->advancing || world->pending.state != NULL)
        return world->stage == TM_OVER ? "the game is over" : "the world isn't between two advances";
    *rule = "player-is-here";
    if (namesake != NULL && namesake->fields[TM_PLAYER_PRESENT].i != 0)
        return "it is present already";
    if (namesake != NULL && namesake->living_units > 0 && arrival->units->len > 0)
        return "it brings units, and has some here already";
    *rule = "limit-passed";
    if (world->run_count + arrival->runs_needed > world->limits.runs)
        return "there would be too many runs";
    if (world->units.living + arrival->units_needed > MIN(world->limits.units, (uint64_t)INT32_MAX / 4))
        return "there would be too many units";
    if (world->players.last_id == TM_LAST_PLAYER_ID)
        return "the world has had too many players";
    return tm_has_room(world, arrival->bytes_needed) ? NULL : world->reports.fault->str;
}

bool tm_admit(TmWorld *world, TmArrival *arrival, TmDiagnostics *errors) {
    const char *rule = NULL;
    const char *obstacle = find_obstacle(world, arrival, &rule);
    if (obstacle != NULL) {
        tm_file_error(errors, arrival->text.path, rule, "the player '%s' can't come in: %s", arrival->name, obstacle);
        return false;
    }
    TmResumption *pending = tm_resumption_new();
    pending->arrival = g_rc_box_acquire(arrival);
    pending->is_edited = true;
    world->pending = (TmPendingResume){arrive, free_pending, pending};
    size_t size = 0;
    const void *bytes = g_bytes_get_data(arrival->bytes, &size);
    TM_RECORD(world, arrival, world, bytes, size, arrival->elapsed, arrival->has_place ? arrival->place : NULL);
    return true;
}
