/* --replay: takes the game's part from a recording. The sandbox only words what the map says. With --save, it
 * also recovers the recorded game. */
#include "base/replace.h"
#include "cli/run/session.h"
#include "model/map.h"

#include <stdio.h>
#include <string.h>

typedef struct Replay {
    char *path;
    const char *save_path; /* or NULL */
    trigmap_replay *replay;
} Replay;

static void add_options(TmSession *session, void *state) {
    Replay *replay = state;
    const GOptionEntry entries[] = {
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &replay->path, "Play this recording again, in place of the sandbox",
         "FILE"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static const char *find_save_path(const TmSession *session) {
    const GOptionEntry *entry = session->command.entries;
    while (strcmp(entry->long_name, "save") != 0)
        entry++;
    return *(char **)entry->arg_data;
}

/* What is saved is the recovered world, so the session's own is left alone. */
static void take_over_saving(TmSession *session) {
    for (guint i = 0; i < session->features->len; i++) {
        TmFeatureInUse *use = &g_array_index(session->features, TmFeatureInUse, i);
        use->wanted = use->wanted && use->feature != &tm_saves_feature;
    }
}

static int configure(TmSession *session, void *state, bool *wanted) {
    Replay *replay = state;
    *wanted = replay->path != NULL;
    replay->save_path = find_save_path(session);
    tm_declare_input(&session->command, "replay", replay->path, TM_CONTENT_RECORDING);
    if (*wanted && replay->save_path && session->until_given)
        return tm_usage_error(&session->command, "--replay with --save can't be used with --until");
    /* How to play is for the recording to say. */
    static const char *const conflicting[] = {"record", "seed",    "budget",       "tick",       "language",
                                              "play",   "restore", "reload-every", "start-time", NULL};
    return *wanted ? tm_session_refuse_options(session, "replay", conflicting) : TM_EXIT_FINE;
}

static int drive(TmSession *session, void *state) {
    trigmap_replay *replay = ((Replay *)state)->replay;
    trigmap_time until = session->until_given ? tm_on_host_clock(session->world, session->until) : TRIGMAP_TIME_MAX;
    while (trigmap_replay_next(replay) <= until && !ferror(stdout))
        trigmap_replay_step(replay);
    return TM_EXIT_FINE;
}

static int report(TmSession *session, trigmap_replay *replay, int status) {
    const trigmap_diagnostic *why = trigmap_replay_report(replay);
    if (why)
        tm_print_diagnostic(&session->command, why);
    if (!trigmap_replay_checks_hashes(replay))
        tm_command_say(&session->command,
                       "the map or the engine has changed since the recording, so only the calls were compared");
    return why && why->severity == TRIGMAP_SEVERITY_ERROR ? TM_EXIT_FAULTS : status;
}

static int open_replay(TmSession *session, Replay *replay) {
    tm_session_new_sandbox(session);
    const trigmap_replay_options options = {.size = sizeof options,
                                            .world = &session->world_options,
                                            .on_action = trigmap_sandbox_on_action,
                                            .context = session->sandbox};
    trigmap_diagnostics *errors = NULL;
    replay->replay = trigmap_replay_open(session->map, replay->path, &options, &errors);
    int status = replay->replay ? TM_EXIT_FINE : TM_EXIT_FAULTS;
    for (size_t i = 0; i < trigmap_diagnostics_count(errors); i++) {
        tm_print_diagnostic(&session->command, trigmap_diagnostics_get(errors, i));
        status = strcmp(trigmap_diagnostics_get(errors, i)->rule, "unreadable-file") == 0 ? TM_EXIT_USAGE : status;
    }
    trigmap_diagnostics_free(errors);
    return status;
}

static int write_save(TmSession *session, const char *path, const trigmap_save *save) {
    size_t size = 0;
    const void *bytes = trigmap_save_bytes(save, &size);
    const char *cause = tm_replace_file(path, bytes, size);
    if (cause) {
        tm_command_say(&session->command, "can't write the save '%s': %s", path, cause);
        return TM_EXIT_USAGE;
    }
    const void *blob = trigmap_save_blob(save, &size);
    if (trigmap_sandbox_load(session->sandbox, blob, size) != TRIGMAP_OK)
        tm_command_say(
            &session->command,
            "the recording has no state of the sandbox, so --restore gives only the engine's part of the save");
    return TM_EXIT_FINE;
}

static int save_recovered(TmSession *session, const Replay *replay) {
    const trigmap_world_options world = {.size = sizeof world, .limits = session->world_options.limits};
    const trigmap_recovery_options options = {.size = sizeof options, .world = &world};
    trigmap_save *save = NULL;
    trigmap_diagnostics *diagnostics = NULL;
    trigmap_world_free(trigmap_world_recover_file(trigmap_sandbox_host(session->sandbox), &options, replay->path, &save,
                                                  &diagnostics));
    for (size_t i = 0; i < trigmap_diagnostics_count(diagnostics); i++)
        tm_print_diagnostic(&session->command, trigmap_diagnostics_get(diagnostics, i));
    trigmap_diagnostics_free(diagnostics);
    int status = save ? write_save(session, replay->save_path, save) : TM_EXIT_FAULTS;
    trigmap_save_free(save);
    return status;
}

static int play(TmSession *session, const Replay *replay) {
    take_over_saving(session);
    int status = report(session, replay->replay, tm_session_play(session));
    const trigmap_diagnostic *why = trigmap_replay_report(replay->replay);
    if (!replay->save_path || (why && why->severity == TRIGMAP_SEVERITY_ERROR))
        return status;
    int saved = save_recovered(session, replay);
    return MAX(status, saved);
}

static bool take_over(TmSession *session, void *state, int *status) {
    Replay *replay = state;
    *status = session->map->tests ? tm_usage_error(&session->command, "--replay takes a map, and not its tests")
                                  : open_replay(session, replay);
    if (*status != TM_EXIT_FINE)
        return true;
    session->world = trigmap_replay_world(replay->replay);
    session->drive = drive;
    session->drive_state = replay;
    *status = tm_session_begin_features(session);
    if (*status == TM_EXIT_FINE)
        *status = play(session, replay);
    tm_session_release_world(session);
    return true;
}

static void clear(void *state) {
    Replay *replay = state;
    trigmap_replay_free(replay->replay);
    g_free(replay->path);
}

const TmFeature tm_replay_feature = {.state_size = sizeof(Replay),
                                     .add_options = add_options,
                                     .configure = configure,
                                     .take_over = take_over,
                                     .clear = clear};
