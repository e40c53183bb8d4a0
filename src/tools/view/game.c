/* Plays the game that a page's timeline shows. */
#include "tools/view/game.h"

#include "sandbox/trigmap-sandbox.h"
#include "tools/view/notices.h"

typedef struct Game {
    TmTimeline *timeline;
    const TmGameOptions *options;
    trigmap_sandbox *sandbox;
} Game;

static void on_error(void *context, trigmap_world *world, const trigmap_diagnostic *error) {
    const Game *game = context;
    game->options->on_diagnostic(game->options->context, world, error);
}

static void on_output(void *context, trigmap_world *world, const trigmap_sandbox_output *output) {
    const Game *game = context;
    const char *player = output->player != 0 ? trigmap_player_name(world, output->player) : NULL;
    trigmap_time time = tm_since_start(world, output->time);
    if (output->kind == TRIGMAP_SANDBOX_LOG) {
        tm_timeline_add_output(game->timeline, time, output->text);
    } else if (player != NULL && *output->text != '\0') {
        bool is_progress = output->kind == TRIGMAP_SANDBOX_PROGRESS;
        g_autofree char *text =
            g_strconcat(player, " ← ", is_progress ? output->name : "", is_progress ? ": " : "", output->text, NULL);
        tm_timeline_add_output(game->timeline, time, text);
    }
}

static void on_action(void *context, const trigmap_call *call) {
    const Game *game = context;
    bool built_in = trigmap_map_info(game->timeline->view->map, TRIGMAP_ACTIONS, call->id)->origin == TRIGMAP_BUILT_IN;
    bool blocks = g_str_equal(call->name, "block_ground");
    if (built_in && (blocks || g_str_equal(call->name, "clear_ground")) && call->args[0].kind == TRIGMAP_REGION)
        tm_timeline_edit_ground(game->timeline, tm_game_now(call->world), call->args[0].as.region, blocks);
    trigmap_sandbox_on_action(game->sandbox, call);
}

static void watch_ground(void *context, trigmap_sandbox *sandbox) {
    Game *game = context;
    game->sandbox = sandbox;
    trigmap_bind(trigmap_sandbox_host(sandbox), "block_ground", on_action, game);
    trigmap_bind(trigmap_sandbox_host(sandbox), "clear_ground", on_action, game);
}

static trigmap_world_options world_options(Game *game) {
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.seed = game->options->seed;
    options.utc_offset = tm_calendar_offset(game->timeline->view->map, game->options->local_start);
    options.limits = game->options->limits;
    options.on_error = on_error;
    options.error_context = game;
    options.on_trace = tm_timeline_on_trace;
    options.trace_context = game->timeline;
    return options;
}

static bool play(const Game *game, trigmap_world *world, char **failure) {
    trigmap_time until = game->options->until;
    for (trigmap_time time = 0; time != TRIGMAP_NEVER;) {
        if (trigmap_sandbox_advance(game->sandbox, world, time) != TRIGMAP_OK) {
            *failure = g_strdup(trigmap_world_error(world));
            return false;
        }
        trigmap_time due = trigmap_sandbox_next_due(game->sandbox, world);
        time = time == until || due == TRIGMAP_NEVER ? TRIGMAP_NEVER : MIN(due, until);
        tm_timeline_watch(game->timeline, world, time);
    }
    return true;
}

bool tm_play_in_sandbox(TmTimeline *timeline, const TmGameOptions *options, TmDiagnostics **errors, char **failure) {
    Game game = {timeline, options, trigmap_sandbox_new(timeline->view->map, on_output, &game)};
    watch_ground(&game, game.sandbox);
    trigmap_world_options for_world = world_options(&game);
    trigmap_world *world = trigmap_world_new(trigmap_sandbox_host(game.sandbox), &for_world, errors);
    bool played = false;
    if (world != NULL) {
        tm_timeline_attach(timeline, world);
        played = play(&game, world, failure);
        tm_timeline_detach(timeline, world);
        tm_notice_sandbox(timeline, world, options->seed);
    }
    trigmap_world_free(world);
    trigmap_sandbox_free(game.sandbox);
    return played;
}

static void look(void *context, trigmap_world *world, trigmap_time next_due) {
    tm_timeline_watch(((const Game *)context)->timeline, world, next_due);
}

bool tm_play_scenario(TmTimeline *timeline, const TmGameOptions *options, const TmTest *test, TmVerdict *verdict,
                      TmDiagnostics **errors) {
    Game game = {timeline, options, NULL};
    bool goes_on = options->until != TRIGMAP_TIME_MAX;
    trigmap_world_options for_world = world_options(&game);
    TmTestOptions for_test = {.map = timeline->view->map,
                              .world = &for_world,
                              .until = MAX(goes_on ? options->until : 0, TM_DEFAULT_UNTIL),
                              .local_start = options->local_start,
                              .spectator = &(TmSpectator){&game, on_output, watch_ground, look}};
    TmTestRunner *runner = tm_test_runner_new(&for_test, test, tm_first_seed(test, options->seed), errors);
    if (runner == NULL)
        return false;
    trigmap_world *world = tm_test_runner_world(runner);
    tm_timeline_attach(timeline, world);
    tm_test_runner_play(runner);
    trigmap_time test_end = tm_game_now(world);
    if (goes_on && options->until > trigmap_now(world) && tm_test_runner_next_due(runner) != TRIGMAP_NEVER)
        tm_test_runner_go_on(runner, options->until);
    tm_timeline_detach(timeline, world);
    tm_notice_test(timeline, world, tm_test_runner_verdict(runner), test_end);
    *verdict = tm_test_runner_finish(runner);
    return true;
}

static void replay_all(const Game *game, trigmap_replay *replay, const char *path) {
    trigmap_time until = game->options->until;
    trigmap_world *world = trigmap_replay_world(replay);
    trigmap_replay_state state = TRIGMAP_REPLAY_GOING;
    tm_timeline_attach(game->timeline, world);
    while (tm_since_start(world, trigmap_replay_next(replay)) <= until) {
        state = trigmap_replay_step(replay);
        trigmap_time next = tm_since_start(world, trigmap_replay_next(replay));
        tm_timeline_watch(game->timeline, world, next <= until ? next : TRIGMAP_NEVER);
    }
    tm_timeline_detach(game->timeline, world);
    tm_notice_replay(game->timeline, replay, path, state);
    const trigmap_diagnostic *report = trigmap_replay_report(replay);
    if (report != NULL)
        game->options->on_diagnostic(game->options->context, world, report);
}

/* The sandbox only words what the map says. */
bool tm_play_recording(TmTimeline *timeline, const TmGameOptions *options, const char *path, TmDiagnostics **errors) {
    Game game = {timeline, options, trigmap_sandbox_new(timeline->view->map, on_output, &game)};
    trigmap_world_options for_world = world_options(&game);
    trigmap_replay_options for_replay = TRIGMAP_REPLAY_OPTIONS_INIT;
    for_replay.world = &for_world;
    for_replay.on_action = on_action;
    for_replay.context = &game;
    trigmap_replay *replay = trigmap_replay_open(timeline->view->map, path, &for_replay, errors);
    bool opened = replay != NULL;
    if (opened)
        replay_all(&game, replay, path);
    trigmap_replay_free(replay);
    trigmap_sandbox_free(game.sandbox);
    return opened;
}
