/* map-view: writes a map as a page, or its diagrams as DOT. */
#include "base/platform.h"
#include "cli/common/loading.h"
#include "cli/common/numbers.h"
#include "cli/common/outputs.h"
#include "cli/common/render.h"
#include "cli/common/scenario.h"
#include "tools/view/game.h"
#include "tools/view/layout.h"
#include "tools/view/page.h"

#include <stdio.h>

typedef struct ViewOptions {
    char *output, *run, *replay, *test, *seed, *start_time, *language, *dot, *graphviz;
    char **keep;
    gboolean no_graphs;
} ViewOptions;

typedef struct GameReport {
    TmCommand *command;
    bool had_fault; /* a run error, a failed test, or a replay that diverged */
} GameReport;

static void print_game_diagnostic(void *context, const trigmap_world *world, const trigmap_diagnostic *diagnostic) {
    GameReport *report = context;
    report->had_fault |= diagnostic->severity == TRIGMAP_SEVERITY_ERROR;
    report->command->world_start = tm_start_of(world);
    tm_print_diagnostic(report->command, diagnostic);
}

static bool is_standard_output(const char *path) {
    return path == NULL || g_str_equal(path, "-");
}

static int check_options(const TmCommand *command, const ViewOptions *options, TmGameOptions *game) {
    if (command->file_count != 1)
        return tm_usage_error(command, command->file_count ? "name one map only" : "name a map");
    if (options->language && !g_str_equal(options->language, "en") && !g_str_equal(options->language, "zh"))
        return tm_usage_error(command, "--language takes en or zh, not '%s'", options->language);
    if (options->seed && options->replay)
        return tm_usage_error(command, "a recording has its own seed");
    if (options->start_time && options->replay)
        return tm_usage_error(command, "a recording has its own clock");
    if (options->dot &&
        (options->run || options->test || options->replay || options->keep || options->no_graphs || options->graphviz))
        return tm_usage_error(command, "--dot writes no page, so it goes only with --language and --output");
    if (!options->dot && !options->output && tm_is_terminal(stdout))
        return tm_usage_error(command, "name the page to write, as in -o page.html");
    bool fine = tm_option_duration(command, "run", options->run, 0, &game->until) &&
                tm_option_start_time(command, options->start_time, &game->local_start) &&
                tm_option_count(command, "seed", options->seed, 0, UINT64_MAX, &game->seed);
    return fine ? TM_EXIT_FINE : TM_EXIT_USAGE;
}

/* These depend on whether the file holds a map or tests. */
static int choose_game(const TmCommand *command, const ViewOptions *options, const TmMap *map, const TmTest **test) {
    if (map->tests && options->replay)
        return tm_usage_error(command, "--replay takes a map, and not its tests");
    if (map->tests && !options->dot) {
        *test = tm_choose_scenario(command, map->tests, options->test);
        return *test ? TM_EXIT_FINE : TM_EXIT_USAGE;
    }
    if (options->test)
        return tm_usage_error(command, "--test needs a tests file, not a map");
    if (options->keep && !options->run && !options->replay)
        return tm_usage_error(command, "--keep needs --run or --replay");
    if (!options->run && (options->seed || options->start_time))
        return tm_usage_error(command, "--%s needs --run", options->seed ? "seed" : "start-time");
    return TM_EXIT_FINE;
}

static int write_output(const TmCommand *command, const char *path, const GString *text) {
    if (!is_standard_output(path))
        return tm_write_output(command, path, text);
    fwrite(text->str, 1, text->len, stdout);
    return TM_EXIT_FINE;
}

static int make_dot(GString *out, const TmCommand *command, const ViewOptions *options, const TmView *view) {
    TmLanguage language = g_strcmp0(options->language, "zh") == 0 ? TM_CHINESE : TM_ENGLISH;
    const char *name = *options->dot != '\0' ? options->dot : NULL;
    if (tm_write_dot(out, view, language, name) > 0 || name == NULL || g_str_equal(name, "links"))
        return TM_EXIT_FINE;
    return tm_usage_error(command, "no trigger, action or behavior with phases is called '%s'", name);
}

static int lay_out(const TmCommand *command, const ViewOptions *options, TmView *view) {
    const char *program = options->graphviz ? options->graphviz : "dot";
    g_autoptr(GError) error = NULL;
    if (options->no_graphs || tm_view_lay_out(view, program, &error))
        return TM_EXIT_FINE;
    if (g_error_matches(error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
        tm_command_say(
            command,
            "can't find Graphviz's '%s', which lays out the graphs: %s, name the program with --graphviz, or "
            "do without the graphs with --no-graphs",
            program,
            TM_ON_WINDOWS ? "install Graphviz from graphviz.org and let it add itself to PATH"
                          : "install the package graphviz");
    else
        tm_command_say(command, "'%s' didn't lay out the graphs: %s", program, error->message);
    return TM_EXIT_USAGE;
}

static int play(const TmCommand *command, const char *recording, const TmGameOptions *game, TmTimeline *timeline) {
    TmDiagnostics *errors = NULL;
    g_autofree char *failure = NULL;
    bool played = recording ? tm_play_recording(timeline, game, recording, &errors)
                            : tm_play_in_sandbox(timeline, game, &errors, &failure);
    if (failure)
        tm_command_say(command, "the world can't go on: %s", failure);
    else if (!played)
        tm_print_diagnostics(command, errors);
    int status = played ? TM_EXIT_FINE : failure ? TM_EXIT_FAULTS : tm_load_status(errors);
    trigmap_diagnostics_free(errors);
    return status;
}

static int play_scenario(const TmGameOptions *game, const TmTest *test, TmTimeline *timeline) {
    GameReport *report = game->context;
    TmDiagnostics *errors = NULL;
    TmVerdict verdict = {0};
    bool played = tm_play_scenario(timeline, game, test, &verdict, &errors);
    tm_print_diagnostics(report->command, errors);
    report->had_fault |= tm_report_scenario(report->command, &verdict) != TM_EXIT_FINE;
    trigmap_diagnostics_free(errors);
    tm_verdict_clear(&verdict);
    return played ? TM_EXIT_FINE : TM_EXIT_FAULTS;
}

static int make_page(GString *out, const TmCommand *command, const ViewOptions *options, const TmGameOptions *game,
                     const TmTest *test, TmView *view) {
    int status = lay_out(command, options, view);
    TmTimeline *timeline = status == TM_EXIT_FINE && (options->run || options->replay || test)
                               ? tm_timeline_new(view, (const char *const *)options->keep)
                               : NULL;
    if (timeline)
        status = test ? play_scenario(game, test, timeline) : play(command, options->replay, game, timeline);
    const char *unknown = timeline && status == TM_EXIT_FINE ? tm_timeline_unknown_name(timeline) : NULL;
    if (unknown)
        status = tm_usage_error(command, "--keep: no trigger, unit or player of this game is called '%s'", unknown);
    if (status == TM_EXIT_FINE)
        tm_write_page(out, view, timeline, options->language);
    tm_timeline_free(timeline);
    return status;
}

static int run(TmCommand *command, const ViewOptions *options) {
    GameReport report = {.command = command};
    TmGameOptions game = {.until = TRIGMAP_TIME_MAX,
                          .limits = &command->limits,
                          .on_diagnostic = print_game_diagnostic,
                          .context = &report};
    int status = check_options(command, options, &game);
    command->explain = options->run || options->replay;
    trigmap_map *map = status == TM_EXIT_FINE ? tm_command_load(command, command->files[0], &status) : NULL;
    if (map == NULL)
        return status;
    tm_declare_input(command, "replay", options->replay, TM_CONTENT_RECORDING);
    tm_declare_input(command, "graphviz", options->graphviz, TM_CONTENT_OTHER);
    tm_declare_output(command, "output", is_standard_output(options->output) ? NULL : options->output,
                      TM_CONTENT_OTHER);
    TmView *view = tm_view_new(map);
    g_autoptr(GString) out = g_string_new(NULL);
    const TmTest *test = NULL;
    status = choose_game(command, options, map, &test);
    if (status == TM_EXIT_FINE)
        status = tm_check_outputs(command, map);
    if (status == TM_EXIT_FINE)
        status =
            options->dot ? make_dot(out, command, options, view) : make_page(out, command, options, &game, test, view);
    if (status == TM_EXIT_FINE)
        status = write_output(command, options->output, out);
    tm_view_free(view);
    trigmap_map_free(map);
    return status == TM_EXIT_FINE && report.had_fault ? TM_EXIT_FAULTS : status;
}

int main(int argc, char **argv) {
    (void)argc;
    ViewOptions options = {0};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, "Write to this file, not standard output", "FILE"},
        {"run", 0, 0, G_OPTION_ARG_FILENAME, &options.run, "Add a timeline: play this long in the sandbox", "TIME"},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &options.replay,
         "Add a timeline of this recording, up to the time of --run if that is given", "FILE"},
        {"test", 0, 0, G_OPTION_ARG_FILENAME, &options.test, "Of a tests file, add a timeline of this test", "NAME"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed, "With --run, seed the random numbers (0)", "N"},
        {"start-time", 0, 0, G_OPTION_ARG_FILENAME, &options.start_time,
         "With --run, start at this local date and time (2024-01-01T00:00)", "DATE"},
        {"keep", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.keep,
         "In a long game, leave out no line of this trigger, unit or player", "NAME"},
        {"language", 0, 0, G_OPTION_ARG_FILENAME, &options.language, "Start in this language: en or zh", "LANG"},
        {"dot", 0, 0, G_OPTION_ARG_FILENAME, &options.dot,
         "Write graphs as DOT, not a page: all with a bare --dot, else one by its name, or 'links'", "NAME"},
        {"graphviz", 0, 0, G_OPTION_ARG_FILENAME, &options.graphviz, "Lay out the graphs with this program (dot)",
         "PROGRAM"},
        {"no-graphs", 0, 0, G_OPTION_ARG_NONE, &options.no_graphs, "Leave out the graphs, and need no Graphviz", NULL},
        {0},
    };
    TmCommand command = {
        .name = "map-view",
        .arguments = "MAP|TESTS",
        .summary = "Writes a map as one web page: sentences, graphs, the ground and a timeline.",
        .entries = entries,
        .takes_tests = true,
        .bare_options = (const char *const[]){"--dot=", NULL},
    };
    int status = TM_EXIT_FINE;
    if (tm_command_start(&command, argv, &status))
        status = run(&command, &options);
    for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
        if (entry->arg == G_OPTION_ARG_FILENAME)
            g_free(*(char **)entry->arg_data);
    g_strfreev(options.keep);
    return tm_command_finish(&command, status);
}
