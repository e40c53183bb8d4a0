/* One use of map-run: a map, its sandbox and its world, and the features that the options switch on. */
#pragma once

#include "cli/common/loading.h"
#include "cli/common/outputs.h"
#include "cli/common/render.h"
#include "cli/run/printer.h"
#include "tools/common/clock.h"
#include "tools/test/runner.h"

typedef struct TmSession TmSession;

/* Something that options switch on, such as --trace. To add one, define a TmFeature in a new file and list it in
 * main.c. Any hook may be NULL. Those that return an int return an exit status, and any but TM_EXIT_FINE ends the
 * session. */
typedef struct TmFeature {
    size_t state_size; /* the state starts as zeros */
    void (*add_options)(TmSession *session, void *state);
    /* True if this feature has done the whole session, with no map named, and stored its status. */
    bool (*serve)(TmSession *session, void *state, int *status);
    /* Checks the options, and tells whether they ask for this feature. If not, only `clear` is called after this. */
    int (*configure)(TmSession *session, void *state, bool *wanted);
    /* The map has loaded. True if this feature has done the rest of the session, and stored its status. */
    bool (*take_over)(TmSession *session, void *state, int *status);
    /* Each world, before it first advances; and before it is freed. */
    void (*open_world)(TmSession *session, void *state);
    void (*close_world)(TmSession *session, void *state);
    /* The first world has been made or restored, and hasn't advanced. */
    int (*begin)(TmSession *session, void *state);
    void (*trace)(TmSession *session, void *state, const trigmap_trace *trace);
    /* The game has stopped, and the world is still there. */
    int (*end)(TmSession *session, void *state);
    void (*clear)(void *state);
} TmFeature;

typedef struct TmFeatureInUse {
    const TmFeature *feature;
    void *state;
    bool wanted;
} TmFeatureInUse;

struct TmSession {
    TmCommand command;
    GArray *entries;  /* of GOptionEntry */
    GArray *features; /* of TmFeatureInUse */

    /* What the features configure: */
    trigmap_time until; /* from the world's start */
    bool until_given;
    trigmap_time tick;        /* 0 to go straight from one thing to the next */
    trigmap_time local_start; /* the date and time at which the world starts, or 0 for the default */
    trigmap_world_options world_options;
    /* Takes the world through time; tm_session_fast_forward() unless a feature sets another. */
    int (*drive)(TmSession *session, void *state);
    void *drive_state;
    /* If set, these stand in for tm_session_new_world() at the start, and for tm_session_step(). */
    int (*make_world)(TmSession *session, void *state);
    int (*advance)(TmSession *session, void *state, trigmap_time time);
    void *saves_state;
    char **traced_players; /* of --trace-player, or NULL */

    trigmap_map *map;
    trigmap_sandbox *sandbox;
    trigmap_world *world;
    TmTestRunner *scenario; /* under --play, the test that has made the world and moves it on; or NULL */
    TmPrinter printer;
    bool world_is_open; /* the features have been told of it */
    bool had_run_error;
    uint64_t lines_before, last_line; /* of the trace, which is numbered on through reloads */
    GArray *run_errors;               /* those of the map's earlier worlds, which aren't printed again */
};

extern const TmFeature tm_world_feature, tm_player_feature, tm_trace_feature, tm_account_feature, tm_play_feature,
    tm_tests_feature, tm_why_feature, tm_profile_feature;
extern const TmFeature tm_saves_feature, tm_bank_feature, tm_record_feature, tm_replay_feature, tm_dap_feature;

/* The features end with NULL, and their hooks are called in this order. Returns the exit status. */
int tm_session_main(TmCommand command, const TmFeature *const *features, char **argv);
/* Copies entries, which end with an empty one. */
void tm_session_add_options(TmSession *session, const GOptionEntry *entries);
bool tm_session_has_option(const TmSession *session, const char *name);
/* A usage error if any of the conflicting options, which end with NULL, was given too. */
int tm_session_refuse_options(const TmSession *session, const char *option, const char *const *conflicting);

/* Makes the session's sandbox and world, in place of any earlier ones. The world is made in a step of its own, so
 * that the sandbox's bindings can be replaced first. */
void tm_session_new_sandbox(TmSession *session);
int tm_session_new_world(TmSession *session);
void tm_session_close_world(TmSession *session);
/* Closes a world that the session has only borrowed, and doesn't free it. */
void tm_session_release_world(TmSession *session);
/* For a world that goes on from the session's: a sandbox that isn't the session's yet, and the change to it. */
trigmap_sandbox *tm_session_make_sandbox(TmSession *session, trigmap_map *map);
void tm_session_replace_world(TmSession *session, trigmap_map *map, trigmap_sandbox *sandbox, trigmap_world *world);
/* These call the features' `begin` and `end`. */
int tm_session_begin_features(TmSession *session);
int tm_session_end_features(TmSession *session);
/* Drives the world, ends the features, and returns the exit status. */
int tm_session_play(TmSession *session);

int tm_session_advance(TmSession *session, trigmap_time time);
/* The same, without the reloads of --reload-every. */
int tm_session_step(TmSession *session, trigmap_time time);
trigmap_time tm_session_next_due(const TmSession *session);
int tm_session_fast_forward(TmSession *session, void *unused);
/* By its name, or for a behavior's also without the behavior's if that is clear. 0 if there is none, which may be
 * reported as wrong usage. */
trigmap_id tm_session_find_trigger(const TmSession *session, const char *name, bool report);
/* Prints a list, which may be NULL, and frees it. */
void tm_session_report(TmSession *session, trigmap_diagnostics *diagnostics);
/* A trigmap_sandbox_output_fn, with the session as its context. */
void tm_session_on_output(void *context, trigmap_world *world, const trigmap_sandbox_output *output);

bool tm_session_is_present(const TmSession *session, trigmap_id player);
/* Those that haven't been removed. The list lasts until the next call on the world. */
trigmap_value tm_session_players(const TmSession *session);
/* The players' names, with commas between. The caller frees it. */
char *tm_session_player_names(const TmSession *session);
