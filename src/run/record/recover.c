/* Recovers a live world from a recording: replays it up to a whole state, saves that, and restores the save for the
 * host with the handles that the recorded game had. */
#include "base/limits.h"
#include "run/record/journal.h"
#include "run/record/replay.h"
#include "run/save/save.h"
#include "run/store/unit-table.h"

typedef struct HandlePair {
    trigmap_unit replayed, recorded;
} HandlePair;

typedef struct Recovery {
    trigmap_host *host;
    trigmap_recovery_options options;
    trigmap_world_options world_options;
    TmDiagnostics *diagnostics;
    trigmap_replay *replay;
    /* By the recorded game's place, the HandlePair of the last unit there. The replay may not have collected an earlier
     * one yet, but the game had, so no save has it. */
    GHashTable *pairs;
    /* By the replay's place, as it was at the point of recovery: */
    trigmap_unit *replayed, *recovered;
    uint32_t place_count;
    TmWorld *world; /* NULL until that point */
} Recovery;

static void note_handle(void *context, trigmap_unit replayed, trigmap_unit recorded) {
    Recovery *recovery = context;
    if ((uint32_t)recorded > tm_map_count(recovery->host->map, TRIGMAP_UNITS)) {
        g_hash_table_insert(recovery->pairs, GUINT_TO_POINTER((uint32_t)recorded),
                            g_memdup2(&(HandlePair){replayed, recorded}, sizeof(HandlePair)));
    }
}

/* The units of a save that the recording starts from have the game's handles already. */
static void note_first_handles(Recovery *recovery) {
    const TmWorld *world = recovery->replay->world;
    for (uint32_t place = 1; place < world->units.count; place++)
        if (tm_unit(world, place)->state != TM_FREE)
            note_handle(recovery, tm_unit_handle(world, place), tm_unit_handle(world, place));
}

static void choose_handles(Recovery *recovery) {
    const TmWorld *world = recovery->replay->world;
    uint32_t placed = tm_map_count(world->map, TRIGMAP_UNITS);
    uint32_t last = placed;
    recovery->place_count = world->units.count;
    recovery->replayed = g_new0(trigmap_unit, world->units.count);
    recovery->recovered = g_new0(trigmap_unit, world->units.count);
    GHashTableIter pairs;
    g_hash_table_iter_init(&pairs, recovery->pairs);
    for (void *value = NULL; g_hash_table_iter_next(&pairs, NULL, &value);) {
        const HandlePair *pair = value;
        int64_t place = 0;
        if (tm_unit_place(world, pair->replayed, &place)) {
            recovery->recovered[place] = pair->recorded;
            last = MAX(last, (uint32_t)pair->recorded);
        }
    }
    /* Version 1 has no handles. Its units get a generation of their own, so that the game's old handles are stale. */
    GRand *random = g_rand_new();
    uint64_t generation = g_rand_int(random) & TM_LAST_GENERATION;
    g_rand_free(random);
    for (uint32_t place = 1; place < world->units.count; place++) {
        if (tm_unit(world, place)->state != TM_FREE) {
            recovery->replayed[place] = tm_unit_handle(world, place);
            if (recovery->recovered[place] == 0)
                recovery->recovered[place] = place <= placed ? place : generation << 32 | ++last;
        }
    }
}

/* Turns a value that the replay has lent into one of the recovered world. */
static void translate(const Recovery *recovery, trigmap_value *value) {
    if (value->kind == TRIGMAP_UNIT) {
        uint32_t place = (uint32_t)value->as.unit;
        bool is_known = place < recovery->place_count && recovery->replayed[place] == value->as.unit;
        *value = trigmap_unit_value(is_known ? recovery->recovered[place] : 0);
    } else if (value->kind == TRIGMAP_PLAYER &&
               (value->as.id > recovery->world->players.last_id || !tm_player_exists(recovery->world, value->as.id))) {
        *value = trigmap_id_value(TRIGMAP_PLAYER, 0);
    } else if (value->kind == TRIGMAP_LIST || value->kind == TRIGMAP_RECORD) {
        for (size_t i = 0; i < value->as.list.count; i++)
            translate(recovery, (trigmap_value *)&value->as.list.items[i]);
    }
}

static void on_action(void *context, const trigmap_call *call) {
    Recovery *recovery = context;
    const trigmap_replay *replay = recovery->replay;
    if (recovery->world == NULL)
        return;
    trigmap_lost_action lost = {trigmap_now(replay->world), call->id, call->name, call->args, call->arg_count, true};
    for (guint i = 0; i < replay->index.open_calls->len; i++)
        if (g_array_index(replay->index.open_calls, size_t, i) == replay->world->journal->line)
            lost.returned = false;
    for (size_t i = 0; i < call->arg_count; i++)
        translate(recovery, (trigmap_value *)&call->args[i]);
    recovery->world->advancing = recovery->world->reporting = true;
    recovery->options.on_lost_action(recovery->options.context, recovery->world, &lost);
    recovery->world->advancing = recovery->world->reporting = false;
}

static TmDiagnostic *warn(const Recovery *recovery, const char *rule, const char *message) {
    TmDiagnostic *warning = tm_file_error(recovery->diagnostics, recovery->replay->name, rule, "%s", message);
    warning->shown.severity = TRIGMAP_SEVERITY_WARNING;
    warning->shown.time = trigmap_now(recovery->world);
    return warning;
}

static void report_loss(const Recovery *recovery) {
    trigmap_replay *replay = recovery->replay;
    size_t advances = 0;
    size_t actions = 0;
    TmItems rest = replay->rest;
    for (TmItems line; tm_next_line(&rest, &line); tm_arena_reset(&replay->arena)) {
        advances += tm_item_is(&line, "advance");
        if (tm_item_is(&line, "call")) {
            tm_item_word(&line);
            actions += tm_item_is(&line, "action");
        }
    }
    if (advances > 0) {
        warn(recovery, "lost-advances",
             tm_arena_printf(&replay->arena,
                             "the world is recovered at %s, before the recording's last %zu advance%s, in which the "
                             "game was asked for %zu action%s that the map may ask for again",
                             tm_replay_seconds(replay, recovery->world->now), advances, advances == 1 ? "" : "s",
                             actions, actions == 1 ? "" : "s"));
    }
}

static void report_divergence(const Recovery *recovery, trigmap_severity severity) {
    const trigmap_diagnostic *report = trigmap_replay_report(recovery->replay);
    TmDiagnostic *copy =
        tm_file_error(recovery->diagnostics, recovery->replay->name, report->rule, "%s", report->message);
    copy->shown.severity = severity;
    copy->shown.time = report->time;
    for (size_t i = 0; i < report->note_count; i++)
        tm_note(copy, (TmSpan){0}, "%s", report->notes[i].message);
}

static void tell_lost_actions(Recovery *recovery) {
    trigmap_replay *replay = recovery->replay;
    replay->on_handle = NULL;
    while (trigmap_replay_step(replay) == TRIGMAP_REPLAY_GOING)
        continue;
    if (replay->state == TRIGMAP_REPLAY_DIVERGED)
        report_divergence(recovery, TRIGMAP_SEVERITY_WARNING);
}

/* False after adding an error. */
static bool play_to_whole_state(Recovery *recovery) {
    trigmap_replay *replay = recovery->replay;
    const TmLineIndex *index = &replay->index;
    /* Another engine may take another fingerprint of the same map. */
    if (replay->same_engine && !replay->same_map) {
        tm_help(tm_file_error(recovery->diagnostics, replay->name, "map-changed",
                              "the map has been edited since this was recorded"),
                "recover on the map that was recorded, and carry the save over");
        return false;
    }
    if (index->last_whole == 0) {
        tm_help(tm_file_error(recovery->diagnostics, replay->name, "bad-recording",
                              "the recording can't be read: it is cut off inside its head"),
                "recover from the recording or save before it");
        return false;
    }
    replay->on_handle = note_handle;
    note_first_handles(recovery);
    tm_replay_to_line(replay,
                      index->last_blob != 0 && !recovery->options.latest ? index->last_blob : index->last_whole);
    if (replay->state == TRIGMAP_REPLAY_DIVERGED)
        report_divergence(recovery, TRIGMAP_SEVERITY_ERROR);
    return replay->state != TRIGMAP_REPLAY_DIVERGED;
}

/* NULL after adding an error. */
static trigmap_save *save_or_report(const Recovery *recovery, TmWorld *world, const void *blob, size_t size) {
    trigmap_save *save = trigmap_save_world(world, blob, size);
    if (save == NULL) {
        tm_file_error(recovery->diagnostics, recovery->replay->name, "limit-passed",
                      "the recovered world can't be saved: %s", trigmap_world_error(world));
    }
    return save;
}

static void make_world(Recovery *recovery) {
    trigmap_save *save = save_or_report(recovery, recovery->replay->world, NULL, 0);
    if (save == NULL)
        return;
    choose_handles(recovery);
    TmDiagnostics *errors = NULL;
    recovery->world =
        tm_restore_with_handles(recovery->host, &recovery->world_options, save, recovery->recovered, &errors);
    trigmap_save_free(save);
    if (errors != NULL) {
        trigmap_diagnostics_free(recovery->diagnostics);
        recovery->diagnostics = errors;
    }
}

static trigmap_save *save_with_blob(const Recovery *recovery) {
    const TmItems *encoded = &recovery->replay->index.blob;
    size_t length = encoded->at != NULL ? (size_t)(encoded->end - encoded->at) : 0;
    guchar *blob = g_malloc(length / 4 * 3 + 3);
    size_t size = length > 0 ? g_base64_decode_step(encoded->at, length, blob, &(gint){0}, &(guint){0}) : 0;
    trigmap_save *save = save_or_report(recovery, recovery->world, blob, size);
    g_free(blob);
    return save;
}

static void recover(Recovery *recovery, trigmap_save **save) {
    if (play_to_whole_state(recovery))
        make_world(recovery);
    if (recovery->world != NULL && save != NULL && (*save = save_with_blob(recovery)) == NULL)
        trigmap_world_free(g_steal_pointer(&recovery->world));
    if (recovery->world == NULL)
        return;
    if (!recovery->replay->same_engine) {
        warn(recovery, "engine-changed",
             "another version of the engine made this recording, so only its calls were compared");
    }
    report_loss(recovery);
    if (recovery->options.on_lost_action != NULL)
        tell_lost_actions(recovery);
}

/* Where a recording is: in memory, or else in the file of this name. */
typedef struct Source {
    const char *name;
    const void *bytes;
    size_t size;
    bool is_file;
} Source;

static void open_replay(Recovery *recovery, const Source *source) {
    /* The host's callbacks are for the live world, and hear nothing of the replay. */
    const trigmap_world_options world = {.size = sizeof world, .limits = recovery->world_options.limits};
    const trigmap_replay_options options = {sizeof options, &world, on_action, recovery};
    trigmap_map *map = recovery->host->map;
    recovery->replay = source->is_file ? trigmap_replay_open(map, source->name, &options, &recovery->diagnostics)
                                       : trigmap_replay_new(map, source->name, source->bytes, source->size, &options,
                                                            &recovery->diagnostics);
}

static TmWorld *recover_from(trigmap_host *host, const trigmap_recovery_options *options, const Source *source,
                             trigmap_save **save, TmDiagnostics **diagnostics) {
    Recovery recovery = {.host = host, .pairs = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    bool is_right = host != NULL && tm_options_copy(&recovery.options, sizeof recovery.options, options) &&
                    tm_options_copy(&recovery.world_options, sizeof recovery.world_options, recovery.options.world);
    if (save != NULL)
        *save = NULL;
    if (is_right)
        open_replay(&recovery, source);
    if (recovery.diagnostics == NULL)
        recovery.diagnostics = tm_diagnostics_new();
    if (!is_right) {
        tm_file_error(recovery.diagnostics, "", "wrong-call",
                      host == NULL ? "there is no host"
                                   : "the options have a wrong size: start from their _INIT macro");
    } else if (recovery.replay != NULL) {
        recover(&recovery, save);
    }
    if (diagnostics != NULL)
        *diagnostics =
            trigmap_diagnostics_count(recovery.diagnostics) > 0 ? g_steal_pointer(&recovery.diagnostics) : NULL;
    trigmap_diagnostics_free(recovery.diagnostics);
    trigmap_replay_free(recovery.replay);
    g_hash_table_unref(recovery.pairs);
    g_free(recovery.replayed);
    g_free(recovery.recovered);
    return recovery.world;
}

trigmap_world *trigmap_world_recover(trigmap_host *host, const trigmap_recovery_options *options, const char *name,
                                     const void *bytes, size_t size, trigmap_save **save,
                                     trigmap_diagnostics **diagnostics) {
    return recover_from(host, options, &(Source){name, bytes, size, false}, save, diagnostics);
}

trigmap_world *trigmap_world_recover_file(trigmap_host *host, const trigmap_recovery_options *options, const char *path,
                                          trigmap_save **save, trigmap_diagnostics **diagnostics) {
    return recover_from(host, options, &(Source){.name = path, .is_file = true}, save, diagnostics);
}
