/* The command line of any command, and loading as its options ask. */
#include "cli/common/command.h"

#include "base/names.h"
#include "base/platform.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct CommonOptions {
    gboolean help, version;
    char *color;
    char **allowed_folders, **limits;
} CommonOptions;

G_GNUC_PRINTF(2, 0)
static void say(const TmCommand *command, const char *format, va_list arguments) {
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autoptr(GString) line = g_string_new(NULL);
    tm_append_printable(line, message);
    fprintf(stderr, "%s: %s\n", command->name, line->str);
}

void tm_command_say(const TmCommand *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(command, format, arguments);
    va_end(arguments);
}

int tm_usage_error(const TmCommand *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(command, format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help'.\n", command->name);
    return TM_EXIT_USAGE;
}

static void print_options(const GOptionEntry *entries) {
    for (const GOptionEntry *entry = entries; entry && entry->long_name; entry++) {
        if (!entry->description || entry->flags & G_OPTION_FLAG_HIDDEN)
            continue;
        g_autoptr(GString) option = g_string_new(NULL);
        g_string_printf(option, "--%s", entry->long_name);
        if (entry->arg_description)
            g_string_append_printf(option, "=%s", entry->arg_description);
        if (entry->short_name)
            g_string_append_printf(option, ", -%c", entry->short_name);
        printf("  %-24s %s\n", option->str, entry->description);
    }
}

static void print_help(const TmCommand *command, const GOptionEntry *common) {
    printf("Usage: %s [OPTION...] %s\n\n%s\n\nOptions:\n", command->name, command->arguments, command->summary);
    print_options(command->entries);
    print_options(common);
    printf("\nExit status: 0 if all is fine, 1 for a fault in a map, 2 for wrong usage or an unreadable file.\n");
}

/* False if the option is one of the entries. */
static bool add_candidates(TmGuess *guess, const GOptionEntry *entries) {
    for (; entries && entries->long_name; entries++) {
        if (strcmp(entries->long_name, guess->wrong) == 0)
            return false;
        tm_guess_offer(guess, entries->long_name);
    }
    return true;
}

static int report_bad_option(const TmCommand *command, const GOptionEntry *common, const GError *error) {
    const char *option = strstr(error->message, " --");
    if (option && g_error_matches(error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION)) {
        g_autofree char *name = g_strndup(option + 3, strcspn(option + 3, "="));
        TmGuess guess = {.wrong = name};
        if (add_candidates(&guess, command->entries) && add_candidates(&guess, common) && guess.best)
            return tm_usage_error(command, "unknown option --%s; did you mean --%s?", name, guess.best);
    }
    return tm_usage_error(command, "%c%s", g_ascii_tolower(error->message[0]), error->message + 1);
}

/* GLib would take the next argument, which may be a file, as the value of an option that needs none. */
static void complete_bare_options(char **arguments, const char *const *meanings) {
    for (char **argument = arguments; *argument && strcmp(*argument, "--") != 0; argument++) {
        for (const char *const *meaning = meanings; meaning && *meaning; meaning++) {
            if (g_str_has_prefix(*meaning, *argument) && (*meaning)[strlen(*argument)] == '=') {
                g_free(*argument);
                *argument = g_strdup(*meaning);
            }
        }
    }
}

static int choose_color(TmCommand *command, const char *when) {
    const char *no_color = g_getenv("NO_COLOR");
    bool takes_escapes = tm_takes_escapes(stderr);
    if (!when || strcmp(when, "auto") == 0)
        command->color = !(no_color && *no_color) && takes_escapes;
    else if (strcmp(when, "always") == 0)
        command->color = true;
    else if (strcmp(when, "never") != 0)
        return tm_usage_error(command, "--color is auto, always or never, not '%s'", when);
    return TM_EXIT_FINE;
}

static int set_limit(TmCommand *command, const char *setting) {
    trigmap_limits *limits = &command->limits;
#define LIMIT(name) \
    { #name "=", &limits->name }
    const struct {
        const char *prefix;
        uint64_t *value;
    } known[] = {LIMIT(file_bytes), LIMIT(nesting),     LIMIT(includes),    LIMIT(expression_depth),
                 LIMIT(text_bytes), LIMIT(list_length), LIMIT(call_depth),  LIMIT(memory_bytes),
                 LIMIT(units),      LIMIT(runs),        LIMIT(cascade_work)};
#undef LIMIT
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        guint64 value = 0;
        g_string_append_printf(names, "%s%.*s", i ? ", " : "", (int)strlen(known[i].prefix) - 1, known[i].prefix);
        if (!g_str_has_prefix(setting, known[i].prefix))
            continue;
        if (!g_ascii_string_to_unsigned(setting + strlen(known[i].prefix), 10, 1, G_MAXINT64, &value, NULL))
            return tm_usage_error(command, "a limit is a whole number from 1 up, unlike '%s'", setting);
        *known[i].value = value;
        return TM_EXIT_FINE;
    }
    return tm_usage_error(command, "--limit takes NAME=NUMBER, not '%s'; the names are %s", setting, names->str);
}

void tm_command_allow_folder(TmCommand *command, const char *folder) {
    g_ptr_array_insert(command->allowed_folders, 0, g_strdup(folder));
    command->load.allowed_folders = (const char *const *)command->allowed_folders->pdata;
}

static int check_folders(const TmCommand *command, char *const *folders) {
    for (; folders && *folders; folders++)
        if (!g_file_test(*folders, G_FILE_TEST_IS_DIR))
            return tm_usage_error(command, "there is no folder '%s'", *folders);
    return TM_EXIT_FINE;
}

static int apply_options(TmCommand *command, const CommonOptions *given) {
    command->files = command->files ? command->files : g_new0(char *, 1);
    command->file_count = g_strv_length(command->files);
    command->limits = (trigmap_limits)TRIGMAP_LIMITS_INIT;
    command->load = (trigmap_load_options)TRIGMAP_LOAD_OPTIONS_INIT;
    command->load.limits = &command->limits;
    command->load.library_folders = (const char *const *)command->library_folders;
    tm_command_allow_folder(command, ".");
    for (char **folder = given->allowed_folders; folder && *folder; folder++)
        tm_command_allow_folder(command, *folder);
    for (char **limit = given->limits; limit && *limit; limit++)
        if (set_limit(command, *limit))
            return TM_EXIT_USAGE;
    bool wrong = choose_color(command, given->color) || check_folders(command, given->allowed_folders) ||
                 check_folders(command, command->library_folders);
    return wrong ? TM_EXIT_USAGE : TM_EXIT_FINE;
}

/* The locale is never set: all text is UTF-8, and paths are as platform.h has them. */
bool tm_command_start(TmCommand *command, char **argv, int *status) {
    CommonOptions given = {0};
    const GOptionEntry common[] = {
        {"allow-folder", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.allowed_folders,
         "Let maps read files from this folder too", "DIR"},
        {"library-folder", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &command->library_folders,
         "Look here first for <include library=\"\"/>", "DIR"},
        {"limit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.limits, "Set a limit as the game does: nesting=50",
         "NAME=N"},
        {"color", 0, 0, G_OPTION_ARG_FILENAME, &given.color, "Color diagnostics: auto, always or never", "WHEN"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &given.version, "Print the version", NULL},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &given.help, "Print this help", NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &command->files, NULL, NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, common, NULL);
    if (command->entries)
        g_option_context_add_main_entries(context, command->entries, NULL);
    g_auto(GStrv) arguments = tm_start_process(argv);
    complete_bare_options(arguments, (const char *const[]){"--color=always", NULL});
    complete_bare_options(arguments, command->bare_options);
    command->allowed_folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(command->allowed_folders, NULL);

    g_autoptr(GError) error = NULL;
    *status = TM_EXIT_FINE;
    if (!g_option_context_parse_strv(context, &arguments, &error)) {
        *status = report_bad_option(command, common, error);
        return false;
    }
    if (given.help)
        print_help(command, common);
    else if (given.version)
        printf("%s %s\n", command->name, trigmap_version());
    else
        *status = apply_options(command, &given);
    g_free(given.color);
    g_strfreev(given.allowed_folders);
    g_strfreev(given.limits);
    return *status == TM_EXIT_FINE && !given.help && !given.version;
}

int tm_command_finish(TmCommand *command, int status) {
    g_clear_pointer(&command->files, g_strfreev);
    g_clear_pointer(&command->library_folders, g_strfreev);
    g_clear_pointer(&command->allowed_folders, g_ptr_array_unref);
    g_clear_pointer(&command->named_files, g_array_unref);
    g_clear_pointer(&command->input, g_bytes_unref);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    tm_command_say(command, "the output couldn't be written: %s", g_strerror(errno));
    return TM_EXIT_USAGE;
}
