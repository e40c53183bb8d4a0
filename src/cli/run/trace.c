/* --trace: a line for each event, each start of a trigger and each action. */
#include "cli/run/session.h"

static void add_options(TmSession *session, void *state) {
    const GOptionEntry entries[] = {
        {"trace", 0, 0, G_OPTION_ARG_NONE, state, "Show each event, trigger and action, with its line", NULL},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    (void)session;
    *wanted = *(gboolean *)state;
    return TM_EXIT_FINE;
}

/* Indented so that an event holds its runs, and a run its actions. */
static const char *const labels[] = {
    [TRIGMAP_TRACE_EVENT] = "event",     [TRIGMAP_TRACE_START] = "  start", [TRIGMAP_TRACE_SKIP] = "  skip",
    [TRIGMAP_TRACE_ACTION] = "    do",   [TRIGMAP_TRACE_EFFECT] = "    =>", [TRIGMAP_TRACE_WAIT] = "    wait",
    [TRIGMAP_TRACE_RESUME] = "  resume", [TRIGMAP_TRACE_END] = "  end",     [TRIGMAP_TRACE_ERROR] = "    error",
};

void tm_append_trace(GString *line, const TmSession *session, const trigmap_trace *trace) {
    g_string_append_printf(line, "%-9s", trace->kind < G_N_ELEMENTS(labels) ? labels[trace->kind] : "");
    const trigmap_info *trigger = trigmap_map_info(session->map, TRIGMAP_TRIGGERS, trace->trigger);
    if (trigger)
        g_string_append_printf(line, " %s", trigger->name);
    if (trigger && trace->self)
        g_string_append_printf(line, " of %s", trigmap_unit_name(session->world, trace->self));
    if (*trace->text)
        g_string_append_printf(line, "%s %s", trigger ? ":" : "", trace->text);
    if (trace->place.file)
        g_string_append_printf(line, "  (%s:%u)", trace->place.file, trace->place.line);
}

static void show(TmSession *session, void *state, const trigmap_trace *trace) {
    (void)state;
    g_autoptr(GString) line = g_string_new(NULL);
    tm_append_trace(line, session, trace);
    tm_printer_note(&session->printer, trace->time, "%s", line->str);
}

const TmPart tm_trace_part = {
    .state_size = sizeof(gboolean), .add_options = add_options, .configure = configure, .trace = show};
