/* Takes one use of map-run from its options to its exit status. */
#include "cli/run/session.h"

#include <stdio.h>

#include "base/diagnostics.h"
#include "base/names.h"
#include "run/debug/debug.h"

typedef struct RunError {
    char *key, *place, *message;
    uint64_t count;
} RunError;

static void clear_run_error(void *item) {
    RunError *error = item;
    g_free(error->key);
    g_free(error->place);
    g_free(error->message);
}

static char *key_of(const trigmap_diagnostic *error) {
    return g_strdup_printf("%u %u %s %s %s", error->place.line, error->place.column, error->rule,
                           error->trigger ? error->trigger : "", error->place.file ? error->place.file : "");
}

static RunError *find_run_error(const TmSession *session, const trigmap_diagnostic *error) {
    g_autofree char *key = key_of(error);
    for (guint i = 0; i < session->run_errors->len; i++)
        if (strcmp(g_array_index(session->run_errors, RunError, i).key, key) == 0)
            return &g_array_index(session->run_errors, RunError, i);
    return NULL;
}

static TmFeatureInUse *feature_at(const TmSession *session, guint index) {
    return &g_array_index(session->features, TmFeatureInUse, index);
}

void tm_session_add_options(TmSession *session, const GOptionEntry *entries) {
    for (; entries->long_name; entries++)
        g_array_append_vals(session->entries, entries, 1);
}

static bool is_given(const GOptionEntry *entry) {
    if (entry->arg == G_OPTION_ARG_FILENAME_ARRAY)
        return *(char ***)entry->arg_data != NULL;
    return entry->arg == G_OPTION_ARG_NONE ? *(gboolean *)entry->arg_data : *(char **)entry->arg_data != NULL;
}

bool tm_session_has_option(const TmSession *session, const char *name) {
    for (const GOptionEntry *entry = session->command.entries; entry->long_name; entry++)
        if (strcmp(entry->long_name, name) == 0)
            return is_given(entry);
    return false;
}

int tm_session_refuse_options(const TmSession *session, const char *option, const char *const *conflicting) {
    for (const GOptionEntry *entry = session->command.entries; entry->long_name; entry++)
        if (g_strv_contains(conflicting, entry->long_name) && is_given(entry))
            return tm_usage_error(&session->command, "--%s can't be used with --%s", option, entry->long_name);
    return TM_EXIT_FINE;
}

void tm_session_report(TmSession *session, trigmap_diagnostics *diagnostics) {
    if (diagnostics)
        tm_printer_flush(&session->printer);
    tm_print_diagnostics(&session->command, diagnostics);
    trigmap_diagnostics_free(diagnostics);
}

void tm_session_on_output(void *context, trigmap_world *world, const trigmap_sandbox_output *output) {
    tm_printer_output(&((TmSession *)context)->printer, world, output);
}

static void on_error(void *context, trigmap_world *world, const trigmap_diagnostic *error) {
    (void)world;
    TmSession *session = context;
    session->had_run_error = true;
    if (find_run_error(session, error))
        return;
    tm_printer_flush(&session->printer);
    tm_print_diagnostic(&session->command, error);
}

static void on_trace(void *context, trigmap_world *world, const trigmap_trace *trace) {
    (void)world;
    TmSession *session = context;
    trigmap_trace line = *trace;
    session->last_line = line.number += session->lines_before;
    line.cause += line.cause ? session->lines_before : 0;
    for (guint i = 0; i < session->features->len; i++) {
        const TmFeatureInUse *use = feature_at(session, i);
        if (use->wanted && use->feature->trace)
            use->feature->trace(session, use->state, &line);
    }
}

static void set_world_open(TmSession *session, bool open) {
    for (guint i = 0; i < session->features->len && session->world_is_open != open; i++) {
        const TmFeatureInUse *use = feature_at(session, i);
        void (*hook)(TmSession *, void *) = open ? use->feature->open_world : use->feature->close_world;
        if (use->wanted && hook)
            hook(session, use->state);
    }
    session->world_is_open = open;
}

void tm_session_release_world(TmSession *session) {
    set_world_open(session, false);
    session->world = NULL;
}

void tm_session_close_world(TmSession *session) {
    set_world_open(session, false);
    trigmap_world_free(g_steal_pointer(&session->world));
    trigmap_sandbox_free(g_steal_pointer(&session->sandbox));
}

trigmap_sandbox *tm_session_make_sandbox(TmSession *session, trigmap_map *map) {
    return trigmap_sandbox_new(map, tm_session_on_output, session);
}

void tm_session_new_sandbox(TmSession *session) {
    tm_session_close_world(session);
    session->sandbox = tm_session_make_sandbox(session, session->map);
}

int tm_session_new_world(TmSession *session) {
    trigmap_diagnostics *errors = NULL;
    session->world_options.utc_offset = tm_calendar_offset(session->map, session->local_start);
    session->world = trigmap_world_new(trigmap_sandbox_host(session->sandbox), &session->world_options, &errors);
    tm_session_report(session, errors);
    return session->world ? TM_EXIT_FINE : TM_EXIT_FAULTS;
}

int tm_session_advance(TmSession *session, trigmap_time time) {
    return session->advance ? session->advance(session, session->saves_state, time) : tm_session_step(session, time);
}

int tm_session_step(TmSession *session, trigmap_time time) {
    set_world_open(session, true);
    if (session->scenario ? tm_test_runner_go_on(session->scenario, time)
                          : trigmap_sandbox_advance(session->sandbox, session->world, time) == TRIGMAP_OK)
        return TM_EXIT_FINE;
    tm_printer_flush(&session->printer);
    tm_command_say(&session->command, "the world can't go on: %s", trigmap_world_error(session->world));
    return TM_EXIT_FAULTS;
}

trigmap_time tm_session_next_due(const TmSession *session) {
    return session->scenario ? tm_test_runner_next_due(session->scenario)
                             : trigmap_sandbox_next_due(session->sandbox, session->world);
}

int tm_session_fast_forward(TmSession *session, void *unused) {
    (void)unused;
    trigmap_time until = tm_on_host_clock(session->world, session->until);
    for (;;) {
        trigmap_time due = tm_session_next_due(session);
        if (due == TRIGMAP_NEVER)
            return TM_EXIT_FINE;
        trigmap_time tick = MAX(session->tick, 1);
        trigmap_time time = MIN((due + tick - 1) / tick * tick, until);
        int status = tm_session_advance(session, time);
        if (status != TM_EXIT_FINE || time == until || ferror(stdout))
            return status;
        tm_progress_show(&session->printer.progress, tm_game_now(session->world), session->until);
    }
}

trigmap_id tm_session_find_trigger(const TmSession *session, const char *name, bool report) {
    trigmap_id found = trigmap_map_find(session->map, TRIGMAP_TRIGGERS, name);
    if (found)
        return found;
    TmGuess guess = {.wrong = name};
    g_autoptr(GString) fitting = g_string_new(NULL);
    unsigned count = 0;
    for (trigmap_id id = 1; id <= trigmap_map_count(session->map, TRIGMAP_TRIGGERS); id++) {
        const char *full = trigmap_map_info(session->map, TRIGMAP_TRIGGERS, id)->name;
        const char *own = strchr(full, '.') ? strchr(full, '.') + 1 : full;
        if (strcmp(own, name) == 0) {
            found = id;
            g_string_append_printf(fitting, "%s'%s'", count++ > 0 ? " or " : "", full);
        } else if (report) {
            tm_guess_offer(&guess, strchr(name, '.') ? full : own);
        }
    }
    if (count != 1 && report) {
        if (guess.best && count == 0)
            g_string_printf(fitting, "'%s'", guess.best);
        tm_usage_error(&session->command, "the map has no trigger '%s'%s%s%s", name,
                       fitting->len ? "; did you mean " : "", fitting->str, fitting->len ? "?" : "");
    }
    return count == 1 ? found : 0;
}

bool tm_session_is_present(const TmSession *session, trigmap_id player) {
    return tm_debug_player_field(session->world, player, TM_PLAYER_PRESENT).i != 0;
}

trigmap_value tm_session_players(const TmSession *session) {
    trigmap_value players = trigmap_list_value(NULL, 0);
    trigmap_players(session->world, &players);
    return players;
}

char *tm_session_player_names(const TmSession *session) {
    trigmap_value players = tm_session_players(session);
    GString *names = g_string_new(players.as.list.count > 0 ? "" : "none");
    for (size_t i = 0; i < players.as.list.count; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "",
                               trigmap_player_name(session->world, players.as.list.items[i].as.id));
    return g_string_free(names, false);
}

static void gather_run_errors(TmSession *session) {
    const trigmap_diagnostics *errors = trigmap_run_errors(session->world);
    for (size_t i = 0; i < trigmap_diagnostics_count(errors); i++) {
        const trigmap_diagnostic *error = trigmap_diagnostics_get(errors, i);
        RunError *known = find_run_error(session, error);
        if (known) {
            known->count += error->count;
            continue;
        }
        RunError added = {key_of(error),
                          error->place.file
                              ? g_strdup_printf("%s:%u:%u", error->place.file, error->place.line, error->place.column)
                              : g_strdup(session->command.name),
                          g_strdup(error->message), error->count};
        g_array_append_val(session->run_errors, added);
    }
}

/* Each error was printed when it first happened. */
static void count_repeats(TmSession *session) {
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < session->run_errors->len; i++) {
        const RunError *error = &g_array_index(session->run_errors, RunError, i);
        if (error->count < 2)
            continue;
        g_autofree char *line = g_strdup_printf("%s: note: happened %" G_GUINT64_FORMAT " times: %s", error->place,
                                                error->count, error->message);
        tm_append_printable(lines, line);
        g_string_append_c(lines, '\n');
    }
    fputs(lines->str, stderr);
    g_array_set_size(session->run_errors, 0);
}

void tm_session_replace_world(TmSession *session, trigmap_map *map, trigmap_sandbox *sandbox, trigmap_world *world) {
    gather_run_errors(session);
    tm_session_close_world(session);
    if (map != session->map) {
        count_repeats(session);
        trigmap_map_free(session->map);
        session->map = trigmap_map_retain(map);
    }
    session->lines_before = session->last_line;
    session->sandbox = sandbox;
    session->world = world;
}

static int configure(TmSession *session) {
    if (session->command.file_count != 1)
        return tm_usage_error(&session->command, session->command.file_count ? "name one map only" : "name a map");
    int status = TM_EXIT_FINE;
    for (guint i = 0; i < session->features->len && status == TM_EXIT_FINE; i++) {
        TmFeatureInUse *use = feature_at(session, i);
        if (use->feature->configure)
            status = use->feature->configure(session, use->state, &use->wanted);
        if (use->wanted && use->feature->trace)
            session->world_options.on_trace = on_trace;
    }
    return status;
}

int tm_session_begin_features(TmSession *session) {
    session->printer.world_start = session->command.world_start = tm_start_of(session->world);
    set_world_open(session, true);
    int status = TM_EXIT_FINE;
    for (guint i = 0; i < session->features->len && status == TM_EXIT_FINE; i++) {
        const TmFeatureInUse *use = feature_at(session, i);
        if (use->wanted && use->feature->begin)
            status = use->feature->begin(session, use->state);
    }
    return status;
}

int tm_session_end_features(TmSession *session) {
    int status = TM_EXIT_FINE;
    /* One output that fails must not cost the others. */
    for (guint i = 0; i < session->features->len; i++) {
        const TmFeatureInUse *use = feature_at(session, i);
        int own = use->wanted && use->feature->end ? use->feature->end(session, use->state) : TM_EXIT_FINE;
        status = MAX(status, own);
    }
    return status;
}

int tm_session_play(TmSession *session) {
    int status = session->drive(session, session->drive_state);
    if (status == TM_EXIT_FINE)
        status = tm_session_end_features(session);
    tm_printer_flush(&session->printer);
    gather_run_errors(session);
    count_repeats(session);
    return status == TM_EXIT_FINE && session->had_run_error ? TM_EXIT_FAULTS : status;
}

static int run(TmSession *session) {
    int status = TM_EXIT_FINE;
    for (guint i = 0; i < session->features->len; i++) {
        const TmFeatureInUse *use = feature_at(session, i);
        if (use->feature->serve && use->feature->serve(session, use->state, &status))
            return status;
    }
    status = configure(session);
    if (status != TM_EXIT_FINE)
        return status;
    session->map = tm_command_load(&session->command, session->command.files[0], &status);
    if (session->map)
        status = tm_check_outputs(&session->command, session->map);
    if (status != TM_EXIT_FINE)
        return status;
    for (guint i = 0; i < session->features->len; i++) {
        const TmFeatureInUse *use = feature_at(session, i);
        if (use->wanted && use->feature->take_over && use->feature->take_over(session, use->state, &status))
            return status;
    }
    tm_session_new_sandbox(session);
    status = session->make_world ? session->make_world(session, session->saves_state) : tm_session_new_world(session);
    if (status == TM_EXIT_FINE)
        status = tm_session_begin_features(session);
    return status == TM_EXIT_FINE ? tm_session_play(session) : status;
}

static void clear_feature(void *item) {
    TmFeatureInUse *use = item;
    if (use->feature->clear)
        use->feature->clear(use->state);
    g_free(use->state);
}

int tm_session_main(TmCommand command, const TmFeature *const *features, char **argv) {
    TmSession session = {
        .command = command,
        .entries = g_array_new(true, true, sizeof(GOptionEntry)),
        .features = g_array_new(false, false, sizeof(TmFeatureInUse)),
        .world_options = TRIGMAP_WORLD_OPTIONS_INIT,
        .run_errors = g_array_new(false, false, sizeof(RunError)),
        .drive = tm_session_fast_forward,
        .printer = tm_printer_new(),
    };
    session.world_options.limits = &session.command.limits;
    session.world_options.on_error = on_error;
    session.world_options.error_context = session.world_options.trace_context = &session;
    g_array_set_clear_func(session.features, clear_feature);
    g_array_set_clear_func(session.run_errors, clear_run_error);
    for (; *features; features++) {
        TmFeatureInUse use = {*features, g_malloc0((*features)->state_size), false};
        g_array_append_val(session.features, use);
        if (use.feature->add_options)
            use.feature->add_options(&session, use.state);
    }
    session.command.entries = (const GOptionEntry *)session.entries->data;

    int status = TM_EXIT_FINE;
    if (tm_command_start(&session.command, argv, &status))
        status = run(&session);

    tm_session_close_world(&session);
    trigmap_map_free(session.map);
    tm_printer_free(&session.printer);
    g_strfreev(session.traced_players);
    g_array_unref(session.run_errors);
    g_array_unref(session.features);
    g_array_unref(session.entries);
    return tm_command_finish(&session.command, status);
}
