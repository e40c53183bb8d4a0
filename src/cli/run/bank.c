/* --bank: takes the variables that outlast a game from a file, and puts them back at its end. */
#include "base/platform.h"
#include "base/replace.h"
#include "cli/run/session.h"

typedef struct Bank {
    char *path;
} Bank;

static void add_options(TmSession *session, void *state) {
    const GOptionEntry entries[] = {
        {"bank", 0, 0, G_OPTION_ARG_FILENAME, &((Bank *)state)->path,
         "Read the bank's variables from this file if it is there, and write them at the end", "FILE"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    const Bank *bank = state;
    *wanted = bank->path != NULL;
    tm_declare_output(&session->command, "bank", bank->path, TM_CONTENT_BANK);
    /* A recording has what its game took from the bank. */
    static const char *const conflicting[] = {"replay", NULL};
    return *wanted ? tm_session_refuse_options(session, "bank", conflicting) : TM_EXIT_FINE;
}

static bool has_bank(const TmMap *map) {
    for (uint32_t i = 0; i < map->globals.count; i++)
        if (map->globals.at[i]->in_bank)
            return true;
    return false;
}

static bool refuse_input(TmSession *session, G_GNUC_UNUSED void *state, int *status) {
    if (session->map->tests)
        *status = tm_usage_error(&session->command, "--bank needs a map; a test sets such variables with <given>");
    else if (!has_bank(session->map))
        *status = tm_usage_error(&session->command, "--bank needs a map that has a variable with bank=\"true\"");
    return *status != TM_EXIT_FINE;
}

static int report_unwritable(TmSession *session, const char *path, const char *cause) {
    if (cause)
        tm_command_say(&session->command, "can't write the bank '%s': %s", path, cause);
    return cause ? TM_EXIT_USAGE : TM_EXIT_FINE;
}

/* What the map can't take in would be lost when the file is written, so that needs the user's word. */
static int take_in(TmSession *session, const char *path, const trigmap_save *save) {
    trigmap_diagnostics *diagnostics = NULL;
    bool taken = trigmap_import_bank(session->world, save, &diagnostics);
    bool drops = trigmap_diagnostics_count(diagnostics) > 0;
    tm_session_report(session, diagnostics);
    if (taken && drops && !tm_session_has_option(session, "carry-over"))
        return tm_usage_error(&session->command,
                              "'%s' would lose what this map can't hold; to accept that, add --carry-over", path);
    return taken ? TM_EXIT_FINE : TM_EXIT_FAULTS;
}

static int begin(TmSession *session, void *state) {
    const char *path = ((const Bank *)state)->path;
    TmFileStatus file;
    int status = report_unwritable(session, path, tm_why_unwritable(path));
    if (status != TM_EXIT_FINE || !tm_file_status(path, &file) || file.size == 0)
        return status;
    trigmap_diagnostics *errors = NULL;
    trigmap_save *save = trigmap_save_read_file(path, &errors);
    status = save ? take_in(session, path, save) : tm_load_status(errors);
    tm_session_report(session, errors);
    trigmap_save_free(save);
    return status;
}

static int end(TmSession *session, void *state) {
    const char *path = ((const Bank *)state)->path;
    /* A game may last for hours, in which the file may have become something else. */
    if (tm_check_outputs(&session->command, session->map) != TM_EXIT_FINE)
        return TM_EXIT_USAGE;
    trigmap_save *save = trigmap_export_bank(session->world);
    tm_printer_flush(&session->printer);
    if (!save)
        return report_unwritable(session, path, trigmap_world_error(session->world));
    size_t size = 0;
    const void *bytes = trigmap_save_bytes(save, &size);
    const char *cause = tm_replace_file(path, bytes, size);
    trigmap_save_free(save);
    return report_unwritable(session, path, cause);
}

static void clear(void *state) {
    g_free(((Bank *)state)->path);
}

const TmFeature tm_bank_feature = {.state_size = sizeof(Bank),
                                   .add_options = add_options,
                                   .configure = configure,
                                   .take_over = refuse_input,
                                   .begin = begin,
                                   .end = end,
                                   .clear = clear};
