/* --profile: the triggers by what they cost. */
#include "cli/run/session.h"

#include "base/diagnostics.h"

#include <stdio.h>

typedef struct Row {
    trigmap_id trigger;
    trigmap_counters counters;
} Row;

typedef struct Profile {
    gboolean wanted;
    GArray *rows; /* by id - 1; a session may use many worlds */
} Profile;

static void add_options(TmSession *session, void *state) {
    const GOptionEntry entries[] = {
        {"profile", 0, 0, G_OPTION_ARG_NONE, &((Profile *)state)->wanted, "At the end, list the triggers by cost",
         NULL},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    (void)session;
    *wanted = ((Profile *)state)->wanted;
    return TM_EXIT_FINE;
}

static void open_world(TmSession *session, void *state) {
    (void)state;
    trigmap_set_profiling(session->world, true);
}

static void close_world(TmSession *session, void *state) {
    Profile *profile = state;
    if (!profile->rows)
        profile->rows = g_array_new(false, true, sizeof(Row));
    g_array_set_size(profile->rows, (guint)trigmap_map_count(trigmap_world_map(session->world), TRIGMAP_TRIGGERS));
    for (trigmap_id id = 1; id <= profile->rows->len; id++) {
        Row *row = &g_array_index(profile->rows, Row, id - 1);
        const trigmap_counters *counters = trigmap_trigger_counters(session->world, id);
        row->trigger = id;
        if (counters) {
            row->counters.events += counters->events;
            row->counters.starts += counters->starts;
            row->counters.steps += counters->steps;
            row->counters.nanoseconds += counters->nanoseconds;
        }
    }
    trigmap_set_profiling(session->world, false);
}

static gint by_time(gconstpointer a, gconstpointer b) {
    uint64_t left = ((const Row *)a)->counters.nanoseconds;
    uint64_t right = ((const Row *)b)->counters.nanoseconds;
    return (left < right) - (left > right);
}

static int end(TmSession *session, void *state) {
    Profile *profile = state;
    close_world(session, state);
    g_array_sort(profile->rows, by_time);
    g_autoptr(GString) table = g_string_new(NULL);
    g_string_append_printf(table, "%12s %12s %12s %12s  trigger\n", "microseconds", "events", "starts", "steps");
    unsigned idle = 0;
    for (guint i = 0; i < profile->rows->len; i++) {
        const Row *row = &g_array_index(profile->rows, Row, i);
        const trigmap_info *trigger = trigmap_map_info(session->map, TRIGMAP_TRIGGERS, row->trigger);
        if (row->counters.events + row->counters.starts + row->counters.nanoseconds == 0) {
            idle++;
            continue;
        }
        g_string_append_printf(table,
                               "%12" G_GUINT64_FORMAT " %12" G_GUINT64_FORMAT " %12" G_GUINT64_FORMAT
                               " %12" G_GUINT64_FORMAT "  %s  (",
                               row->counters.nanoseconds / 1000, row->counters.events, row->counters.starts,
                               row->counters.steps, trigger->name);
        tm_append_printable(table, trigger->place.file);
        g_string_append_printf(table, ":%u)\n", trigger->place.line);
    }
    if (idle > 0)
        g_string_append_printf(table, "%u more cost nothing\n", idle);
    g_array_set_size(profile->rows, 0);
    tm_printer_flush(&session->printer);
    fputs(table->str, stdout);
    return TM_EXIT_FINE;
}

static void clear(void *state) {
    g_clear_pointer(&((Profile *)state)->rows, g_array_unref);
}

const TmPart tm_profile_part = {.state_size = sizeof(Profile),
                                .add_options = add_options,
                                .configure = configure,
                                .open_world = open_world,
                                .close_world = close_world,
                                .end = end,
                                .clear = clear};
