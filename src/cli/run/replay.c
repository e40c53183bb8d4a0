/* --replay: takes the game's part from a recording. The sandbox only words what the map says. */
#include "cli/run/session.h"
#include "model/map.h"

#include <stdio.h>
#include <string.h>

typedef struct Replay {
    char *path;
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

static int configure(TmSession *session, void *state, bool *wanted) {
    const Replay *replay = state;
    *wanted = replay->path != NULL;
    tm_declare_input(&session->command, "replay", replay->path, TM_CONTENT_RECORDING);
    /* How to play is for the recording to say. */
    static const char *const conflicting[] = {"record", "seed",    "budget",       "tick", "language",
                                              "play",   "restore", "reload-every", "save", NULL};
    return *wanted ? tm_session_refuse_options(session, "replay", conflicting) : TM_EXIT_FINE;
}

static int drive(TmSession *session, void *state) {
    trigmap_replay *replay = ((Replay *)state)->replay;
    trigmap_time until = session->until_given ? session->until : TRIGMAP_TIME_MAX;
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
        *status = report(session, replay->replay, tm_session_play(session));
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
