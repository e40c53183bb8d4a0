/* --profile: the triggers by what they cost. */
#include "cli/run/session.h"

#include "base/diagnostics.h"

#include <stdio.h>

typedef struct ProfileRow {
    char *name, *place;
    trigmap_counters counters;
} ProfileRow;

typedef struct Profile {
    gboolean wanted;
    GPtrArray *rows;
    GHashTable *row_by_name; /* a session may use many worlds, and a reload changes the triggers' ids */
} Profile;

static void free_row(void *item) {
    ProfileRow *row = item;
    g_free(row->name);
    g_free(row->place);
    g_free(row);
}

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
    Profile *profile = state;
    *wanted = profile->wanted;
    profile->rows = g_ptr_array_new_with_free_func(free_row);
    profile->row_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    return TM_EXIT_FINE;
}

static void open_world(TmSession *session, void *state) {
    (void)state;
    trigmap_set_profiling(session->world, true);
}

static ProfileRow *row_of(Profile *profile, const char *name) {
    ProfileRow *row = g_hash_table_lookup(profile->row_by_name, name);
    if (!row) {
        row = g_new0(ProfileRow, 1);
        row->name = g_strdup(name);
        g_ptr_array_add(profile->rows, row);
        g_hash_table_insert(profile->row_by_name, row->name, row);
    }
    return row;
}

static void close_world(TmSession *session, void *state) {
    const trigmap_map *map = trigmap_world_map(session->world);
    for (trigmap_id id = 1; id <= trigmap_map_count(map, TRIGMAP_TRIGGERS); id++) {
        const trigmap_counters *counters = trigmap_trigger_counters(session->world, id);
        if (!counters)
            return;
        const trigmap_info *trigger = trigmap_map_info(map, TRIGMAP_TRIGGERS, id);
        ProfileRow *row = row_of(state, trigger->name);
        g_free(row->place);
        row->place = g_strdup_printf("%s:%u", trigger->place.file, trigger->place.line);
        row->counters.events += counters->events;
        row->counters.starts += counters->starts;
        row->counters.steps += counters->steps;
        row->counters.nanoseconds += counters->nanoseconds;
    }
    trigmap_set_profiling(session->world, false);
}

static gint by_time(gconstpointer a, gconstpointer b) {
    uint64_t left = (*(const ProfileRow *const *)a)->counters.nanoseconds;
    uint64_t right = (*(const ProfileRow *const *)b)->counters.nanoseconds;
    return (left < right) - (left > right);
}

static int end(TmSession *session, void *state) {
    Profile *profile = state;
    close_world(session, state);
    g_ptr_array_sort(profile->rows, by_time);
    g_autoptr(GString) table = g_string_new(NULL);
    g_string_append_printf(table, "%12s %12s %12s %12s  trigger\n", "microseconds", "events", "starts", "steps");
    unsigned idle = 0;
    for (guint i = 0; i < profile->rows->len; i++) {
        const ProfileRow *row = profile->rows->pdata[i];
        if (row->counters.events + row->counters.starts + row->counters.nanoseconds == 0) {
            idle++;
            continue;
        }
        g_string_append_printf(table,
                               "%12" G_GUINT64_FORMAT " %12" G_GUINT64_FORMAT " %12" G_GUINT64_FORMAT
                               " %12" G_GUINT64_FORMAT "  %s  (",
                               row->counters.nanoseconds / 1000, row->counters.events, row->counters.starts,
                               row->counters.steps, row->name);
        tm_append_printable(table, row->place);
        g_string_append(table, ")\n");
    }
    if (idle > 0)
        g_string_append_printf(table, "%u more cost nothing\n", idle);
    g_hash_table_remove_all(profile->row_by_name);
    g_ptr_array_set_size(profile->rows, 0);
    tm_printer_flush(&session->printer);
    fputs(table->str, stdout);
    return TM_EXIT_FINE;
}

static void clear(void *state) {
    Profile *profile = state;
    g_clear_pointer(&profile->row_by_name, g_hash_table_unref);
    g_clear_pointer(&profile->rows, g_ptr_array_unref);
}

const TmFeature tm_profile_feature = {.state_size = sizeof(Profile),
                                      .add_options = add_options,
                                      .configure = configure,
                                      .open_world = open_world,
                                      .close_world = close_world,
                                      .end = end,
                                      .clear = clear};
