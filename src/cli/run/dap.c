/* --dap: a debug adapter on standard input and output. The client's `launch` takes the place of the command line. */
#include "base/paths.h"
#include "cli/common/numbers.h"
#include "cli/common/scenario.h"
#include "cli/run/session.h"
#include "debug/files.h"
#include "tools/dap/player.h"

#include <errno.h>
#include <glib/gstdio.h>

typedef struct Dap {
    gboolean wanted;
    TmSession *session;
    TmGamePlayer *player;
    TmAdapter *adapter;
} Dap;

static void add_options(TmSession *session, void *state) {
    const GOptionEntry entries[] = {
        {"dap", 0, 0, G_OPTION_ARG_NONE, &((Dap *)state)->wanted,
         "Be an editor's debug adapter, on standard input and output", NULL},
        {0},
    };
    tm_session_add_options(session, entries);
}

/* == Streams == */

static void send_bytes(G_GNUC_UNUSED void *context, const char *bytes, size_t size) {
    fwrite(bytes, 1, size, stdout);
    fflush(stdout);
}

static bool receive(G_GNUC_UNUSED void *context, GString *input, bool may_wait) {
    TmInputResult result = tm_read_input(input, may_wait ? -1 : 0);
    return (result == TM_SOME_INPUT || result == TM_NO_INPUT_YET) && !ferror(stdout);
}

static void print_line(void *context, const char *line) {
    tm_send_output(((Dap *)context)->adapter, "stdout", line, (TmSpan){0});
}

static void flush(void *context) {
    tm_printer_release(&((Dap *)context)->session->printer);
}

static void on_output(void *context, trigmap_world *world, const trigmap_sandbox_output *output) {
    const Dap *dap = context;
    if (!dap->adapter->is_silent)
        tm_printer_output(&dap->session->printer, world, output);
}

static void on_error(void *context, G_GNUC_UNUSED trigmap_world *world, const trigmap_diagnostic *error) {
    Dap *dap = context;
    g_autoptr(GString) text = g_string_new(NULL);
    tm_diagnostic_format(text, error);
    flush(dap);
    tm_send_output(dap->adapter, "stderr", text->str, ((const TmDiagnostic *)error)->span);
    tm_game_player_note_error(dap->player);
}

/* == The arguments of `launch` == */

/* NULL if it is left out. */
static char *path_in(const Dap *dap, json_t *arguments, const char *name, bool is_needed) {
    const char *given = tm_text_member(dap->adapter, arguments, name, is_needed);
    return given && (*given || is_needed) ? tm_path_from_client(dap->adapter, given) : NULL;
}

/* Adds to a list of folders that ends with NULL, and returns that. */
static const char *const *add_folders(const Dap *dap, json_t *arguments, const char *name, const char *const *known,
                                      GPtrArray *folders) {
    json_t *given = tm_member(dap->adapter, arguments, name, JSON_ARRAY, false);
    for (; known && *known; known++)
        g_ptr_array_add(folders, g_strdup(*known));
    for (size_t i = 0; i < json_array_size(given); i++) {
        const char *folder = json_string_value(json_array_get(given, i));
        if (folder)
            g_ptr_array_add(folders, tm_path_from_client(dap->adapter, folder));
        else
            tm_fail_request(dap->adapter, "'%s' must be an array of strings", name);
    }
    g_ptr_array_add(folders, NULL);
    return (const char *const *)folders->pdata;
}

static char *take_errors(TmDiagnostics *errors) {
    char *text = g_strchomp(g_strdup(trigmap_diagnostics_text(errors)));
    trigmap_diagnostics_free(errors);
    return text;
}

static char *load_program(const Dap *dap, json_t *arguments, trigmap_map **map) {
    trigmap_load_options options = dap->session->command.load;
    g_autofree char *program = path_in(dap, arguments, "program", true);
    g_autoptr(GPtrArray) allowed = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) libraries = g_ptr_array_new_with_free_func(g_free);
    options.allowed_folders = add_folders(dap, arguments, "allowFolders", options.allowed_folders, allowed);
    options.library_folders = add_folders(dap, arguments, "libraryFolders", options.library_folders, libraries);
    if (dap->adapter->failure)
        return NULL;
    /* Messages name the files as a user would, from the folder that the editor has open. */
    g_autofree char *folder = tm_absolute_path(".", NULL);
    g_autofree char *absolute = tm_absolute_path(program, NULL);
    const char *below = tm_path_below(absolute, folder);
    TmLoad *load =
        tm_load(&(TmRequest){.path = below ? below : absolute, .options = &options, .or_tests = true, .explain = true});
    *map = tm_error_count(load->diagnostics) == 0 ? g_steal_pointer(&load->map) : NULL;
    char *problem = *map ? NULL : take_errors(g_steal_pointer(&load->diagnostics));
    tm_load_free(load);
    return problem;
}

static char *choose_test(const TmTests *tests, const char *name, const TmTest **chosen) {
    g_autoptr(GString) names = g_string_new(tests->first ? "" : "none");
    for (const TmTest *test = tests->first; test; test = test->next) {
        if (name ? tm_test_is_named(test, name) : !tests->first->next) {
            *chosen = test;
            return NULL;
        }
        g_string_append_printf(names, "%s'%s'", test != tests->first ? ", " : "", test->name);
    }
    return name ? g_strdup_printf("there is no test '%s'; the file has %s", name, names->str)
                : g_strdup_printf("choose one test with 'test'; the file has %s", names->str);
}

static void read_world_arguments(const Dap *dap, json_t *arguments, TmDebuggeeOptions *options) {
    TmAdapter *adapter = dap->adapter;
    const char *until = tm_text_member(adapter, arguments, "until", false);
    const char *start = tm_text_member(adapter, arguments, "startTime", false);
    json_t *seed = tm_member(adapter, arguments, "seed", JSON_INTEGER, false);
    options->world.seed = (uint64_t)json_integer_value(seed);
    options->until = options->recording ? TRIGMAP_TIME_MAX : TM_DEFAULT_UNTIL;
    if (json_integer_value(seed) < 0)
        tm_fail_request(adapter, "'seed' can't be negative");
    if (until && !tm_parse_typed_duration(until, &options->until))
        tm_fail_request(adapter, "'until' takes whole milliseconds with a unit, such as 1.5s or 2min, not '%s'", until);
    if (start && !tm_parse_start_time(start, &options->local_start))
        tm_fail_request(adapter, "'startTime' takes " TM_START_TIME_FORMS ", not '%s'", start);
    if (options->recording && (seed || start))
        tm_fail_request(adapter, "a recording has its own seed and clock");
}

static char *open_game(Dap *dap, TmDebuggeeOptions *options, const char *test, TmAtEnd at_end) {
    char *problem = NULL;
    if (options->map->tests && options->recording)
        problem = g_strdup("a recording is replayed on a map, and not on its tests");
    else if (options->map->tests)
        problem = choose_test(options->map->tests, test, &options->test);
    else if (test)
        problem = g_strdup("'test' needs a tests file as the 'program', and not a map");
    if (problem) {
        trigmap_map_free(options->map);
        return problem;
    }
    TmDiagnostics *errors = NULL;
    TmDebuggee *debuggee = tm_debuggee_new(options, &errors);
    if (!debuggee)
        return take_errors(errors);
    dap->session->printer.world_start = tm_start_of(tm_debuggee_world(debuggee));
    dap->adapter->driver.allows_changes = dap->adapter->inspector.may_ask_host = !options->recording;
    tm_game_player_open(dap->player, debuggee, at_end);
    if (tm_debuggee_has_changed(debuggee))
        tm_send_output(
            dap->adapter, "important",
            "The map or the engine has changed since the recording, so this may not be the game that was played.",
            (TmSpan){0});
    if (options->recording)
        tm_send_event(
            dap->adapter, "capabilities",
            json_pack("{s{sb sb}}", "capabilities", "supportsSetVariable", false, "supportsSetExpression", false));
    return NULL;
}

static char *launch(void *context, json_t *arguments) {
    Dap *dap = context;
    g_autofree char *folder = path_in(dap, arguments, "cwd", false);
    g_autofree char *recording = path_in(dap, arguments, "recording", false);
    const char *test = tm_text_member(dap->adapter, arguments, "test", false);
    json_t *stops = tm_member(dap->adapter, arguments, "stopAtEnd", JSON_TRUE, false);
    TmDebuggeeOptions options = {.recording = recording,
                                 .world = {.size = sizeof options.world,
                                           .limits = &dap->session->command.limits,
                                           .on_error = on_error,
                                           .error_context = dap},
                                 .on_output = on_output,
                                 .context = dap};
    read_world_arguments(dap, arguments, &options);
    if (folder && g_chdir(folder) != 0)
        return g_strdup_printf("can't go to the folder '%s': %s", folder, g_strerror(errno));
    char *problem = load_program(dap, arguments, &options.map);
    if (!options.map)
        return problem;
    TmAtEnd usual = recording ? TM_STOPS : TM_STOPS_IF_FAILED;
    return open_game(dap, &options, test && *test ? test : NULL,
                     stops ? (json_is_true(stops) ? TM_STOPS : TM_ENDS) : usual);
}

/* == The feature == */

static bool serve(TmSession *session, void *state, int *status) {
    Dap *dap = state;
    if (!dap->wanted)
        return false;
    for (const GOptionEntry *entry = session->command.entries; entry->long_name && *status == TM_EXIT_FINE; entry++)
        if (entry->arg_data != &dap->wanted && tm_session_has_option(session, entry->long_name))
            *status = tm_usage_error(&session->command, "--dap can't be used with --%s", entry->long_name);
    if (*status == TM_EXIT_FINE && session->command.file_count > 0)
        *status = tm_usage_error(&session->command, "--dap takes no file: the editor names it when it launches");
    if (*status != TM_EXIT_FINE)
        return true;
    tm_ignore_closed_pipes();
    dap->session = session;
    dap->player = tm_game_player_new(&(TmClientLink){dap, send_bytes, receive, launch, flush});
    dap->adapter = tm_game_player_adapter(dap->player);
    session->printer.print = print_line;
    session->printer.context = dap;
    tm_game_player_serve(dap->player);
    flush(dap);
    if (dap->adapter->is_broken) {
        tm_command_say(&session->command, "standard input isn't the Debug Adapter Protocol");
        *status = TM_EXIT_USAGE;
    }
    tm_game_player_free(dap->player);
    return true;
}

const TmFeature tm_dap_feature = {.state_size = sizeof(Dap), .add_options = add_options, .serve = serve};
