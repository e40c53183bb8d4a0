/* Plays the game that a page's timeline shows. */
#include "cli/view/game.h"

static void on_error(void *context, trigmap_world *world, const trigmap_diagnostic *error) {
    (void)world;
    TmGame *game = context;
    game->had_fault = true;
    tm_print_diagnostic(game->command, error);
}

static void on_output(void *context, trigmap_world *world, const trigmap_sandbox_output *output) {
    const TmGame *game = context;
    if (output->kind == TRIGMAP_SANDBOX_LOG) {
        tm_timeline_add_output(game->timeline, output->time, output->text);
    } else if (output->player != 0 && *output->text != '\0') {
        g_autofree char *text = g_strdup_printf("%s ← %s", trigmap_player_name(world, output->player), output->text);
        tm_timeline_add_output(game->timeline, output->time, text);
    }
}

static void on_action(void *context, const trigmap_call *call) {
    const TmGame *game = context;
    bool built_in = trigmap_map_info(game->timeline->view->map, TRIGMAP_ACTIONS, call->id)->origin == TRIGMAP_BUILT_IN;
    bool blocks = g_str_equal(call->name, "block_ground");
    if (built_in && (blocks || g_str_equal(call->name, "clear_ground")) && call->args[0].kind == TRIGMAP_REGION)
        tm_timeline_edit_ground(game->timeline, trigmap_now(call->world), call->args[0].as.region, blocks);
    trigmap_sandbox_on_action(game->sandbox, call);
}

static trigmap_world_options world_options(TmGame *game) {
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.seed = game->seed;
    options.limits = &game->command->limits;
    options.on_error = on_error;
    options.error_context = game;
    options.on_trace = tm_timeline_on_trace;
    options.trace_context = game->timeline;
    return options;
}

static int play(TmGame *game, trigmap_sandbox *sandbox, trigmap_world *world) {
    for (trigmap_time time = 0; time != TRIGMAP_NEVER;) {
        if (trigmap_sandbox_advance(sandbox, world, time) != TRIGMAP_OK) {
            tm_command_say(game->command, "the world can't go on: %s", trigmap_world_error(world));
            return TM_EXIT_FAULTS;
        }
        trigmap_time due = trigmap_sandbox_next_due(sandbox, world);
        time = time == game->until || due == TRIGMAP_NEVER ? TRIGMAP_NEVER : MIN(due, game->until);
        tm_timeline_watch(game->timeline, world, time);
    }
    return TM_EXIT_FINE;
}

int tm_play_in_sandbox(TmGame *game) {
    trigmap_sandbox *sandbox = game->sandbox = trigmap_sandbox_new(game->timeline->view->map, on_output, game);
    trigmap_bind(trigmap_sandbox_host(sandbox), "block_ground", on_action, game);
    trigmap_bind(trigmap_sandbox_host(sandbox), "clear_ground", on_action, game);
    trigmap_world_options options = world_options(game);
    trigmap_diagnostics *errors = NULL;
    trigmap_world *world = trigmap_world_new(trigmap_sandbox_host(sandbox), &options, &errors);
    if (world == NULL)
        tm_print_diagnostics(game->command, errors);
    int status = world != NULL ? play(game, sandbox, world) : TM_EXIT_FAULTS;
    trigmap_diagnostics_free(errors);
    trigmap_world_free(world);
    trigmap_sandbox_free(sandbox);
    return status;
}

static void replay_all(TmGame *game, trigmap_replay *replay) {
    while (trigmap_replay_next(replay) <= game->until) {
        trigmap_replay_step(replay);
        trigmap_time next = trigmap_replay_next(replay);
        tm_timeline_watch(game->timeline, trigmap_replay_world(replay), next <= game->until ? next : TRIGMAP_NEVER);
    }
    const trigmap_diagnostic *report = trigmap_replay_report(replay);
    if (report != NULL) {
        tm_print_diagnostic(game->command, report);
        game->had_fault = game->had_fault || report->severity == TRIGMAP_SEVERITY_ERROR;
    }
}

/* The sandbox only words what the map says. */
int tm_play_recording(TmGame *game, const char *path) {
    trigmap_map *map = game->timeline->view->map;
    trigmap_sandbox *sandbox = game->sandbox = trigmap_sandbox_new(map, on_output, game);
    trigmap_world_options world = world_options(game);
    trigmap_replay_options options = TRIGMAP_REPLAY_OPTIONS_INIT;
    options.world = &world;
    options.on_action = on_action;
    options.context = game;
    trigmap_diagnostics *errors = NULL;
    trigmap_replay *replay = trigmap_replay_open(map, path, &options, &errors);
    int status = replay != NULL ? TM_EXIT_FINE : tm_load_status(errors);
    if (replay != NULL)
        replay_all(game, replay);
    else
        tm_print_diagnostics(game->command, errors);
    trigmap_diagnostics_free(errors);
    trigmap_replay_free(replay);
    trigmap_sandbox_free(sandbox);
    return status;
}
