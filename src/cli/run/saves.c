/* --save, --restore, --carry-over and --reload-every. */
#include "cli/run/saves.h"

#include "base/replace.h"
#include "cli/common/numbers.h"

typedef struct Saves {
    char *save_path, *restore_path, *every_text;
    gboolean carries;
    trigmap_time every;
    trigmap_time next; /* TRIGMAP_NEVER while nothing has fallen due since the last reload */
} Saves;

trigmap_save *tm_session_save(TmSession *session) {
    size_t size = 0;
    const void *blob = trigmap_sandbox_save(session->sandbox, session->world, &size);
    trigmap_save *save = trigmap_save_world(session->world, blob, size);
    if (!save) {
        tm_printer_flush(&session->printer);
        tm_command_say(&session->command, "the world can't be saved: %s", trigmap_world_error(session->world));
    }
    return save;
}

bool tm_session_restore(TmSession *session, trigmap_map *map, const trigmap_save *save, bool carries) {
    trigmap_sandbox *sandbox = tm_session_make_sandbox(session, map);
    trigmap_diagnostics *diagnostics = NULL;
    /* This is for a save without a clock, whose map may have come to need one. */
    session->world_options.utc_offset = tm_calendar_offset(map, session->local_start);
    trigmap_world *world = (carries ? trigmap_world_carry_over : trigmap_world_restore)(
        trigmap_sandbox_host(sandbox), &session->world_options, save, &diagnostics);
    tm_session_report(session, diagnostics);
    if (!world) {
        trigmap_sandbox_free(sandbox);
        return false;
    }
    size_t size = 0;
    const void *blob = trigmap_save_blob(save, &size);
    if (trigmap_sandbox_load(sandbox, blob, size) != TRIGMAP_OK)
        tm_command_say(&session->command, "another game made this save, so only the engine's part of it is restored");
    tm_session_replace_world(session, map, sandbox, world);
    return true;
}

static int reload(TmSession *session) {
    uint64_t hash = trigmap_world_hash(session->world);
    trigmap_save *save = tm_session_save(session);
    bool restored = save && tm_session_restore(session, session->map, save, false);
    trigmap_save_free(save);
    if (restored && trigmap_world_hash(session->world) != hash) {
        tm_printer_flush(&session->printer);
        tm_command_say(&session->command, "the restored world's state hash differs: this is a fault of the engine");
        return TM_EXIT_FAULTS;
    }
    return restored ? tm_session_step(session, trigmap_now(session->world)) : TM_EXIT_FAULTS;
}

/* A stretch in which nothing happens takes one reload, however long it is. */
static int advance(TmSession *session, void *state, trigmap_time time) {
    Saves *saves = state;
    int status = TM_EXIT_FINE;
    while (status == TM_EXIT_FINE) {
        trigmap_time due = trigmap_sandbox_next_due(session->sandbox, session->world);
        if (due != TRIGMAP_NEVER)
            saves->next = MIN(saves->next, (due + saves->every - 1) / saves->every * saves->every);
        if (saves->next > time)
            return tm_session_step(session, time);
        status = tm_session_step(session, saves->next);
        saves->next = TRIGMAP_NEVER;
        if (status == TM_EXIT_FINE)
            status = reload(session);
    }
    return status;
}

static int make_world(TmSession *session, void *state) {
    const Saves *saves = state;
    trigmap_diagnostics *diagnostics = NULL;
    trigmap_save *save = trigmap_save_read_file(saves->restore_path, &diagnostics);
    int status = save ? TM_EXIT_FAULTS : tm_load_status(diagnostics);
    tm_session_report(session, diagnostics);
    if (save && tm_session_restore(session, session->map, save, saves->carries))
        status = TM_EXIT_FINE;
    trigmap_save_free(save);
    if (status != TM_EXIT_FINE)
        return status;
    trigmap_time now = tm_game_now(session->world);
    if (!session->until_given)
        session->until = MIN(now + session->until, TRIGMAP_TIME_MAX);
    if (session->until >= now)
        return TM_EXIT_FINE;
    g_autoptr(GString) time = g_string_new(NULL);
    tm_append_time(time, now);
    return tm_usage_error(&session->command, "--until is before the save's own time, %ss", time->str);
}

static void add_options(TmSession *session, void *state) {
    Saves *saves = state;
    const GOptionEntry entries[] = {
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &saves->save_path, "Save the world when it stops", "FILE"},
        {"restore", 0, 0, G_OPTION_ARG_FILENAME, &saves->restore_path, "Go on from a save", "FILE"},
        {"carry-over", 0, 0, G_OPTION_ARG_NONE, &saves->carries,
         "With --restore or --bank, accept an edited map, and list what is dropped", NULL},
        {"reload-every", 0, 0, G_OPTION_ARG_FILENAME, &saves->every_text,
         "Save and go on in a fresh world this often, as a check", "TIME"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    Saves *saves = state;
    *wanted = saves->save_path || saves->restore_path || saves->every_text;
    if (saves->carries && !saves->restore_path && !tm_session_has_option(session, "bank"))
        return tm_usage_error(&session->command, "--carry-over needs --restore or --bank");
    if (!tm_option_duration(&session->command, "reload-every", saves->every_text, 1, &saves->every))
        return TM_EXIT_USAGE;
    tm_declare_input(&session->command, "restore", saves->restore_path, TM_CONTENT_SAVE);
    tm_declare_output(&session->command, "save", saves->save_path, TM_CONTENT_SAVE);
    saves->next = TRIGMAP_NEVER;
    session->saves_state = saves;
    session->advance = saves->every_text ? advance : NULL;
    session->make_world = saves->restore_path ? make_world : NULL;
    /* A save has its own clock. */
    static const char *const conflicting[] = {"start-time", NULL};
    return saves->restore_path ? tm_session_refuse_options(session, "restore", conflicting) : TM_EXIT_FINE;
}

static bool refuse_tests(TmSession *session, G_GNUC_UNUSED void *state, int *status) {
    if (session->map->tests)
        *status = tm_usage_error(&session->command, "--save, --restore and --reload-every need a map, not tests");
    return session->map->tests != NULL;
}

static int report_unwritable(TmSession *session, const char *path, const char *cause) {
    if (cause)
        tm_command_say(&session->command, "can't write the save '%s': %s", path, cause);
    return cause ? TM_EXIT_USAGE : TM_EXIT_FINE;
}

/* A wrong path is better found now than after an hour of play. */
static int begin(TmSession *session, void *state) {
    const char *path = ((const Saves *)state)->save_path;
    return report_unwritable(session, path, path ? tm_why_unwritable(path) : NULL);
}

static int end(TmSession *session, void *state) {
    const Saves *saves = state;
    if (!saves->save_path)
        return TM_EXIT_FINE;
    /* A game may last for hours, and under --watch its map may have gained files meanwhile. */
    if (tm_check_outputs(&session->command, session->map) != TM_EXIT_FINE)
        return TM_EXIT_USAGE;
    trigmap_save *save = tm_session_save(session);
    if (!save)
        return TM_EXIT_FAULTS;
    size_t size = 0;
    const void *bytes = trigmap_save_bytes(save, &size);
    tm_printer_flush(&session->printer);
    const char *cause = tm_replace_file(saves->save_path, bytes, size);
    trigmap_save_free(save);
    return report_unwritable(session, saves->save_path, cause);
}

static void clear(void *state) {
    Saves *saves = state;
    g_free(saves->save_path);
    g_free(saves->restore_path);
    g_free(saves->every_text);
}

const TmFeature tm_saves_feature = {.state_size = sizeof(Saves),
                                    .add_options = add_options,
                                    .configure = configure,
                                    .take_over = refuse_tests,
                                    .begin = begin,
                                    .end = end,
                                    .clear = clear};
