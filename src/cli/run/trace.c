/* --trace: a line for each event, each start of a trigger and each action, as text or as JSON Lines. */
#include "cli/run/session.h"

#include "base/replace.h"
#include "run/debug/debug.h"

#include <stdio.h>

typedef struct Trace {
    gboolean as_text;
    char *json_path;
    char **triggers, **units;
    FILE *json;
    /* The numbers of the lines that concern the units, and the players, since the world was opened. */
    GHashTable *of_units, *of_players;
    /* The last event, if it wasn't chosen: it is shown after all once it reaches a trigger that is. */
    uint64_t held_number;
    char *held_text, *held_json;
} Trace;

static void add_options(TmSession *session, void *state) {
    Trace *trace = state;
    const GOptionEntry entries[] = {
        {"trace", 0, 0, G_OPTION_ARG_NONE, &trace->as_text, "Show each event, trigger and action, with its line", NULL},
        {"trace-json", 0, 0, G_OPTION_ARG_FILENAME, (void *)&trace->json_path,
         "Write the trace to a file as JSON Lines", "FILE"},
        {"trace-trigger", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&trace->triggers, "Trace only this trigger",
         "NAME"},
        {"trace-unit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&trace->units, "Trace only what concerns this unit",
         "NAME"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    Trace *trace = state;
    tm_declare_output(&session->command, "trace-json", trace->json_path, TM_CONTENT_OTHER);
    bool traces_players =
        session->traced_players && !tm_session_has_option(session, "why") && !tm_session_has_option(session, "profile");
    trace->as_text = trace->as_text || (!trace->json_path && (trace->triggers || trace->units || traces_players));
    trace->of_units = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    trace->of_players = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    *wanted = trace->as_text || trace->json_path;
    return TM_EXIT_FINE;
}

static void open_world(TmSession *session, void *state) {
    (void)session;
    g_hash_table_remove_all(((Trace *)state)->of_units);
    g_hash_table_remove_all(((Trace *)state)->of_players);
}

static bool is_unit_name(const TmSession *session, const char *name) {
    const char *mark = strchr(name, '#');
    g_autofree char *type = mark ? g_strndup(name, (gsize)(mark - name)) : NULL;
    return trigmap_map_find(session->map, mark ? TRIGMAP_UNIT_TYPES : TRIGMAP_UNITS, mark ? type : name) != 0;
}

static int say_unwritable(const TmSession *session, const Trace *trace, const char *cause) {
    tm_command_say(&session->command, "can't write %s: %s", trace->json_path, cause);
    return TM_EXIT_USAGE;
}

static int begin(TmSession *session, void *state) {
    Trace *trace = state;
    for (char **name = trace->triggers; name && *name; name++)
        if (!tm_session_find_trigger(session, *name, true))
            return TM_EXIT_USAGE;
    for (char **name = trace->units; name && *name; name++)
        if (!is_unit_name(session, *name))
            return tm_usage_error(&session->command, "'%s' is neither a placed unit nor like TYPE#NUMBER", *name);
    const char *cause = trace->json_path ? tm_open_stream(trace->json_path, &trace->json) : NULL;
    return cause ? say_unwritable(session, trace, cause) : TM_EXIT_FINE;
}

static bool names_unit(const TmSession *session, const Trace *trace, trigmap_unit unit) {
    return unit && g_strv_contains((const char *const *)trace->units, trigmap_unit_name(session->world, unit));
}

/* A line concerns a unit if it names it, or is part of a run that such a line started. */
static bool concerns_unit(const TmSession *session, Trace *trace, const trigmap_trace *line) {
    bool concerns = names_unit(session, trace, line->self) || names_unit(session, trace, line->unit) ||
                    (line->kind != TRIGMAP_TRACE_EVENT && g_hash_table_contains(trace->of_units, &line->cause));
    for (size_t i = 0; i < line->arg_count; i++)
        concerns =
            concerns || (line->args[i].kind == TRIGMAP_UNIT && names_unit(session, trace, line->args[i].as.unit));
    if (concerns)
        g_hash_table_add(trace->of_units, g_memdup2(&line->number, sizeof line->number));
    return concerns;
}

static bool names_player(const TmSession *session, trigmap_id player) {
    const char *name = player ? trigmap_player_name(session->world, player) : NULL;
    return name && g_strv_contains((const char *const *)session->traced_players, name);
}

static bool names_owner(const TmSession *session, trigmap_unit unit) {
    return unit &&
           names_player(session, (trigmap_id)tm_debug_unit_field(session->world, tm_debug_unit(unit), TM_UNIT_OWNER).i);
}

/* The same for a player and its units, except that another player's behavior never concerns it. */
static bool concerns_player(const TmSession *session, Trace *trace, const trigmap_trace *line) {
    if (line->player && !names_player(session, line->player))
        return false;
    bool concerns = line->player || names_owner(session, line->self) || names_owner(session, line->unit) ||
                    (line->kind != TRIGMAP_TRACE_EVENT && g_hash_table_contains(trace->of_players, &line->cause));
    for (const trigmap_value *arg = line->args; line->arg_count > 0 && arg < line->args + line->arg_count; arg++)
        concerns = concerns || (arg->kind == TRIGMAP_PLAYER && names_player(session, arg->as.id)) ||
                   (arg->kind == TRIGMAP_UNIT && names_owner(session, arg->as.unit));
    if (concerns)
        g_hash_table_add(trace->of_players, g_memdup2(&line->number, sizeof line->number));
    return concerns;
}

static bool concerns_trigger(TmSession *session, const Trace *trace, const trigmap_trace *line) {
    for (char **name = trace->triggers; *name; name++)
        if (line->trigger && tm_session_find_trigger(session, *name, false) == line->trigger)
            return true;
    return false;
}

static void write_held(TmSession *session, Trace *trace, trigmap_time time) {
    if (trace->held_text)
        tm_printer_note(&session->printer, time, "%s", trace->held_text);
    if (trace->held_json)
        fprintf(trace->json, "%s\n", trace->held_json);
    trace->held_number = 0;
}

static void hold(const TmSession *session, Trace *trace, const trigmap_trace *line) {
    g_clear_pointer(&trace->held_text, g_free);
    g_clear_pointer(&trace->held_json, g_free);
    if (trace->as_text) {
        GString *text = g_string_new(NULL);
        tm_append_trace(text, session->world, line);
        trace->held_text = g_string_free(text, false);
    }
    if (trace->json) {
        GString *json = g_string_new(NULL);
        tm_append_trace_json(json, session->world, line);
        trace->held_json = g_string_free(json, false);
    }
    trace->held_number = line->number;
}

static void show(TmSession *session, void *state, const trigmap_trace *line) {
    Trace *trace = state;
    bool of_player = !session->traced_players || concerns_player(session, trace, line);
    bool chosen = (!trace->units || concerns_unit(session, trace, line)) && of_player &&
                  (!trace->triggers || concerns_trigger(session, trace, line));
    if (chosen && line->cause != 0 && line->cause == trace->held_number)
        write_held(session, trace, line->time);
    if (chosen || (line->kind == TRIGMAP_TRACE_EVENT && (trace->triggers || session->traced_players)))
        hold(session, trace, line);
    if (chosen)
        write_held(session, trace, line->time);
}

static int end(TmSession *session, void *state) {
    Trace *trace = state;
    const char *cause = trace->json ? tm_close_stream(g_steal_pointer(&trace->json)) : NULL;
    return cause ? say_unwritable(session, trace, cause) : TM_EXIT_FINE;
}

static void clear(void *state) {
    Trace *trace = state;
    if (trace->json)
        tm_close_stream(trace->json);
    g_clear_pointer(&trace->of_units, g_hash_table_unref);
    g_clear_pointer(&trace->of_players, g_hash_table_unref);
    g_strfreev(trace->triggers);
    g_strfreev(trace->units);
    g_free(trace->json_path);
    g_free(trace->held_text);
    g_free(trace->held_json);
}

const TmFeature tm_trace_feature = {.state_size = sizeof(Trace),
                                    .add_options = add_options,
                                    .configure = configure,
                                    .open_world = open_world,
                                    .begin = begin,
                                    .trace = show,
                                    .end = end,
                                    .clear = clear};
