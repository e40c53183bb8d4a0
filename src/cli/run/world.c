/* The options that say what world to make, and for how long to play it. */
#include "cli/common/numbers.h"
#include "cli/run/session.h"

typedef struct WorldOptions {
    char *until, *seed, *tick, *budget, *start_time;
    gboolean unoptimised;
} WorldOptions;

static void add_options(TmSession *session, void *state) {
    WorldOptions *options = state;
    const GOptionEntry entries[] = {
        {"until", 0, 0, G_OPTION_ARG_FILENAME, &options->until, "Stop after this game time (default: 10min)", "TIME"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options->seed, "Seed the random numbers (default: 0)", "N"},
        {"start-time", 0, 0, G_OPTION_ARG_FILENAME, &options->start_time,
         "Start at this local date and time (default: 2024-01-01T00:00, a Monday)", "DATE"},
        {"tick", 0, 0, G_OPTION_ARG_FILENAME, &options->tick, "Advance in ticks of this length, as a game would",
         "TIME"},
        {"budget", 0, 0, G_OPTION_ARG_FILENAME, &options->budget,
         "Steps that a run or loop may take (default: 1000000)", "N"},
        {"unoptimised", 0, 0, G_OPTION_ARG_NONE, &options->unoptimised, "Use plain graphs and no event index", NULL},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    const WorldOptions *options = state;
    const TmCommand *command = &session->command;
    *wanted = true;
    session->until = TM_DEFAULT_UNTIL;
    session->until_given = options->until != NULL;
    session->command.load.unoptimised = session->world_options.unindexed = options->unoptimised;
    bool fine =
        tm_option_duration(command, "until", options->until, 0, &session->until) &&
        tm_option_duration(command, "tick", options->tick, 1, &session->tick) &&
        tm_option_start_time(command, options->start_time, &session->local_start) &&
        tm_option_count(command, "seed", options->seed, 0, UINT64_MAX, &session->world_options.seed) &&
        tm_option_count(command, "budget", options->budget, 1, INT64_MAX, &session->command.limits.cascade_steps);
    return fine ? TM_EXIT_FINE : TM_EXIT_USAGE;
}

static void clear(void *state) {
    WorldOptions *options = state;
    g_free(options->until);
    g_free(options->seed);
    g_free(options->start_time);
    g_free(options->tick);
    g_free(options->budget);
}

const TmFeature tm_world_feature = {
    .state_size = sizeof(WorldOptions), .add_options = add_options, .configure = configure, .clear = clear};
