/* --why: prints a verdict for each event that reaches the named triggers. */
#include "debug/why.h"
#include "cli/run/session.h"

typedef struct WhyOptions {
    char **names;
    TmWhy *why;
} WhyOptions;

static void add_options(TmSession *session, void *state) {
    const GOptionEntry entries[] = {
        {"why", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&((WhyOptions *)state)->names,
         "Tell why this trigger starts or doesn't, at each of its events", "TRIGGER"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static void print_line(void *printer, G_GNUC_UNUSED trigmap_id trigger, trigmap_time time, const char *line) {
    tm_printer_note(printer, time, "%s", line);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    WhyOptions *options = state;
    *wanted = session->command.explain = options->names != NULL;
    if (*wanted)
        options->why = tm_why_new(g_strv_length(options->names), (const char *const *)session->traced_players,
                                  print_line, &session->printer);
    return TM_EXIT_FINE;
}

/* The map may be another after a reload, so the names are looked up for each world. */
static void open_world(TmSession *session, void *state) {
    const WhyOptions *options = state;
    trigmap_id *triggers = g_new(trigmap_id, g_strv_length(options->names));
    for (size_t i = 0; options->names[i]; i++)
        triggers[i] = tm_session_find_trigger(session, options->names[i], false);
    tm_why_attach(options->why, session->world, triggers);
    g_free(triggers);
}

static void close_world(G_GNUC_UNUSED TmSession *session, void *state) {
    tm_why_detach(((WhyOptions *)state)->why);
}

static int begin(TmSession *session, void *state) {
    for (char **name = ((WhyOptions *)state)->names; *name; name++)
        if (!tm_session_find_trigger(session, *name, true))
            return TM_EXIT_USAGE;
    return TM_EXIT_FINE;
}

static int end(G_GNUC_UNUSED TmSession *session, void *state) {
    tm_why_summarize(((WhyOptions *)state)->why);
    return TM_EXIT_FINE;
}

/* An explainer works only in a world that has a trace. */
static void ignore_line(G_GNUC_UNUSED TmSession *session, G_GNUC_UNUSED void *state,
                        G_GNUC_UNUSED const trigmap_trace *trace) {
}

static void clear(void *state) {
    WhyOptions *options = state;
    g_strfreev(options->names);
    tm_why_free(options->why);
}

const TmFeature tm_why_feature = {.state_size = sizeof(WhyOptions),
                                  .add_options = add_options,
                                  .configure = configure,
                                  .open_world = open_world,
                                  .close_world = close_world,
                                  .begin = begin,
                                  .trace = ignore_line,
                                  .end = end,
                                  .clear = clear};
