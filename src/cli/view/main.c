/* map-view: writes a map as a page, or its diagrams as DOT. */
#include "cli/run/words.h"
#include "cli/view/game.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

typedef struct Options {
    char *output, *run, *replay, *seed, *language, *dot, *graphviz;
    gboolean no_graphs;
} Options;

static bool is_standard_output(const char *path) {
    return path == NULL || g_str_equal(path, "-");
}

static int check_options(const Options *options, TmGame *game) {
    const TmCommand *command = game->command;
    if (command->file_count != 1)
        return tm_usage_error(command, command->file_count ? "name one map only" : "name a map");
    if (options->language && !g_str_equal(options->language, "en") && !g_str_equal(options->language, "zh"))
        return tm_usage_error(command, "--language takes en or zh, not '%s'", options->language);
    if (options->seed && options->replay)
        return tm_usage_error(command, "a recording has its own seed");
    if (options->seed && !options->run)
        return tm_usage_error(command, "--seed needs --run");
    if (options->dot && (options->run || options->replay || options->no_graphs || options->graphviz))
        return tm_usage_error(command, "--dot writes no page, so it goes only with --language and --output");
    if (!options->dot && !options->output && isatty(STDOUT_FILENO))
        return tm_usage_error(command, "name the page to write, as in -o page.html");
    bool fine = tm_option_duration(command, "run", options->run, 0, &game->until) &&
                tm_option_count(command, "seed", options->seed, 0, UINT64_MAX, &game->seed);
    return fine ? TM_EXIT_FINE : TM_EXIT_USAGE;
}

static bool is_same_file(const char *path, const char *other) {
    GStatBuf one;
    GStatBuf two;
    return g_stat(path, &one) == 0 && g_stat(other, &two) == 0 && one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

static int check_output(const TmCommand *command, const Options *options, const trigmap_map *map) {
    const char *path = options->output;
    if (!is_standard_output(path) && options->replay && is_same_file(path, options->replay))
        return tm_usage_error(command, "the output '%s' is the recording", path);
    for (size_t i = 0; !is_standard_output(path) && trigmap_map_file(map, i) != NULL; i++)
        if (is_same_file(path, trigmap_map_file(map, i)))
            return tm_usage_error(command, "the output '%s' is one of the map's own files", path);
    return TM_EXIT_FINE;
}

static int write_output(const TmCommand *command, const char *path, const GString *text) {
    if (is_standard_output(path)) {
        fwrite(text->str, 1, text->len, stdout);
        return TM_EXIT_FINE;
    }
    FILE *file = g_fopen(path, "wb");
    bool written = file != NULL && fwrite(text->str, 1, text->len, file) == text->len;
    if (file != NULL && fclose(file) == 0 && written)
        return TM_EXIT_FINE;
    tm_command_say(command, "can't write '%s': %s", path, g_strerror(errno));
    return TM_EXIT_USAGE;
}

static int make_dot(GString *out, const TmCommand *command, const Options *options, const TmView *view) {
    TmLanguage language = g_strcmp0(options->language, "zh") == 0 ? TM_CHINESE : TM_ENGLISH;
    const char *name = *options->dot != '\0' ? options->dot : NULL;
    if (tm_write_dot(out, view, language, name) > 0 || name == NULL || g_str_equal(name, "links"))
        return TM_EXIT_FINE;
    return tm_usage_error(command, "no trigger, action or behavior with phases is called '%s'", name);
}

static int lay_out(const TmCommand *command, const Options *options, TmView *view) {
    const char *program = options->graphviz ? options->graphviz : "dot";
    g_autoptr(GError) error = NULL;
    /* A program that stops reading is to be reported, not to end this one. */
    void (*on_broken_pipe)(int) = signal(SIGPIPE, SIG_IGN);
    bool done = options->no_graphs || tm_view_lay_out(view, program, &error);
    signal(SIGPIPE, on_broken_pipe);
    if (done)
        return TM_EXIT_FINE;
    if (g_error_matches(error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
        tm_command_say(command,
                       "can't find Graphviz's '%s', which lays out the graphs: install the package graphviz, name the "
                       "program with --graphviz, or do without with --no-graphs",
                       program);
    else
        tm_command_say(command, "'%s' didn't lay out the graphs: %s", program, error->message);
    return TM_EXIT_USAGE;
}

static int make_page(GString *out, TmGame *game, const Options *options, TmView *view) {
    int status = lay_out(game->command, options, view);
    if (status == TM_EXIT_FINE && (options->run || options->replay)) {
        game->timeline = tm_timeline_new(view);
        status = options->replay ? tm_play_recording(game, options->replay) : tm_play_in_sandbox(game);
    }
    if (status == TM_EXIT_FINE)
        tm_write_page(out, view, game->timeline, options->language);
    tm_timeline_free(game->timeline);
    return status;
}

static int run(TmCommand *command, const Options *options) {
    TmGame game = {.command = command, .until = TRIGMAP_TIME_MAX};
    int status = check_options(options, &game);
    trigmap_map *map = status == TM_EXIT_FINE ? tm_command_load(command, command->files[0], &status) : NULL;
    if (map == NULL)
        return status;
    TmView *view = tm_view_new(map);
    g_autoptr(GString) out = g_string_new(NULL);
    status = check_output(command, options, map);
    if (status == TM_EXIT_FINE)
        status = options->dot ? make_dot(out, command, options, view) : make_page(out, &game, options, view);
    if (status == TM_EXIT_FINE)
        status = write_output(command, options->output, out);
    tm_view_free(view);
    trigmap_map_free(map);
    return status == TM_EXIT_FINE && game.had_fault ? TM_EXIT_FAULTS : status;
}

int main(int argc, char **argv) {
    (void)argc;
    Options options = {0};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, "Write to this file, not standard output", "FILE"},
        {"run", 0, 0, G_OPTION_ARG_FILENAME, &options.run, "Add a timeline: play this long in the sandbox", "TIME"},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &options.replay,
         "Add a timeline of this recording, up to the time of --run if that is given", "FILE"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed, "With --run, seed the random numbers (0)", "N"},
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
        .arguments = "MAP",
        .summary = "Writes a map as one web page: sentences, graphs, the ground and a timeline.",
        .entries = entries,
        .bare_options = (const char *const[]){"--dot=", NULL},
    };
    int status = TM_EXIT_FINE;
    if (tm_command_start(&command, argv, &status))
        status = run(&command, &options);
    for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
        if (entry->arg == G_OPTION_ARG_FILENAME)
            g_free(*(char **)entry->arg_data);
    return tm_command_finish(&command, status);
}
