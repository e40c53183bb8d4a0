/* --profile: the triggers, and the players, by what they cost. */
#include "cli/run/session.h"

#include "base/diagnostics.h"
#include "run/debug/debug.h"

#include <stdio.h>

enum { PLAYERS_LISTED = 10 };

typedef struct ProfileRow {
    char *name;
    char *place; /* or NULL */
    trigmap_counters counters;
} ProfileRow;

typedef struct ProfileTable {
    GPtrArray *rows;
    GHashTable *row_by_name; /* a session may use many worlds, and a reload changes the ids */
} ProfileTable;

typedef struct Profile {
    gboolean wanted;
    const TmSession *session;
    ProfileTable triggers, players;
    TmCostListener listener;
} Profile;

static void free_row(void *item) {
    ProfileRow *row = item;
    g_free(row->name);
    g_free(row->place);
    g_free(row);
}

static ProfileTable new_table(void) {
    return (ProfileTable){g_ptr_array_new_with_free_func(free_row), g_hash_table_new(g_str_hash, g_str_equal)};
}

static void clear_table(ProfileTable *table) {
    g_clear_pointer(&table->row_by_name, g_hash_table_unref);
    g_clear_pointer(&table->rows, g_ptr_array_unref);
}

static ProfileRow *add_to_row(ProfileTable *table, const char *name, const trigmap_counters *counters) {
    ProfileRow *row = g_hash_table_lookup(table->row_by_name, name);
    if (!row) {
        row = g_new0(ProfileRow, 1);
        row->name = g_strdup(name);
        g_ptr_array_add(table->rows, row);
        g_hash_table_insert(table->row_by_name, row->name, row);
    }
    row->counters.events += counters->events;
    row->counters.starts += counters->starts;
    row->counters.steps += counters->steps;
    row->counters.nanoseconds += counters->nanoseconds;
    return row;
}

static void set_place(ProfileRow *row, const trigmap_info *trigger) {
    g_free(row->place);
    row->place = g_strdup_printf("%s:%u", trigger->place.file, trigger->place.line);
}

static void on_cost(void *context, const TmTrigger *trigger, trigmap_id player, const trigmap_counters *cost) {
    Profile *profile = context;
    const TmSession *session = profile->session;
    const char *name = trigmap_player_name(session->world, player);
    if (!name || (session->traced_players && !g_strv_contains((const char *const *)session->traced_players, name)))
        return;
    add_to_row(&profile->players, name, cost);
    if (session->traced_players) {
        const trigmap_info *info = trigmap_map_info(session->map, TRIGMAP_TRIGGERS, trigger->decl.id);
        g_autofree char *title = g_strconcat(info->name, " of ", name, NULL);
        set_place(add_to_row(&profile->triggers, title, cost), info);
    }
}

static void add_options(TmSession *session, void *state) {
    const GOptionEntry entries[] = {
        {"profile", 0, 0, G_OPTION_ARG_NONE, &((Profile *)state)->wanted,
         "At the end, list the triggers and players by cost", NULL},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    Profile *profile = state;
    *wanted = profile->wanted;
    profile->session = session;
    profile->triggers = new_table();
    profile->players = new_table();
    profile->listener = (TmCostListener){on_cost, profile};
    return TM_EXIT_FINE;
}

static void open_world(TmSession *session, void *state) {
    if (trigmap_set_profiling(session->world, true) == TRIGMAP_OK)
        tm_debug_hear_costs(session->world, &((Profile *)state)->listener);
}

static void close_world(TmSession *session, void *state) {
    const trigmap_map *map = trigmap_world_map(session->world);
    for (trigmap_id id = 1; id <= trigmap_map_count(map, TRIGMAP_TRIGGERS) && !session->traced_players; id++) {
        const trigmap_counters *counters = trigmap_trigger_counters(session->world, id);
        if (!counters)
            return;
        const trigmap_info *trigger = trigmap_map_info(map, TRIGMAP_TRIGGERS, id);
        set_place(add_to_row(&((Profile *)state)->triggers, trigger->name, counters), trigger);
    }
    trigmap_set_profiling(session->world, false);
}

static gint by_time(gconstpointer a, gconstpointer b) {
    uint64_t left = (*(const ProfileRow *const *)a)->counters.nanoseconds;
    uint64_t right = (*(const ProfileRow *const *)b)->counters.nanoseconds;
    return (left < right) - (left > right);
}

/* Writes the costliest rows, and empties the table. */
static void write_table(GString *out, ProfileTable *table, const char *heading, guint most, const char *rest) {
    g_ptr_array_sort(table->rows, by_time);
    g_string_append_printf(out, "%12s %12s %12s %12s  %s\n", "microseconds", "events", "starts", "steps", heading);
    guint written = 0;
    for (guint i = 0; i < table->rows->len && written < most; i++) {
        const ProfileRow *row = table->rows->pdata[i];
        if (row->counters.events + row->counters.starts + row->counters.nanoseconds == 0)
            continue;
        written++;
        g_autofree char *line = g_strdup_printf(
            "%12" G_GUINT64_FORMAT " %12" G_GUINT64_FORMAT " %12" G_GUINT64_FORMAT " %12" G_GUINT64_FORMAT "  %s%s%s%s",
            row->counters.nanoseconds / 1000, row->counters.events, row->counters.starts, row->counters.steps,
            row->name, row->place ? "  (" : "", row->place ? row->place : "", row->place ? ")" : "");
        tm_append_printable(out, line);
        g_string_append_c(out, '\n');
    }
    if (written < table->rows->len)
        g_string_append_printf(out, "%u more %s\n", table->rows->len - written, rest);
    g_hash_table_remove_all(table->row_by_name);
    g_ptr_array_set_size(table->rows, 0);
}

static int end(TmSession *session, void *state) {
    Profile *profile = state;
    close_world(session, state);
    g_autoptr(GString) out = g_string_new(NULL);
    write_table(out, &profile->triggers, "trigger", G_MAXUINT, "cost nothing");
    if (profile->players.rows->len > 0)
        write_table(out, &profile->players, "player", PLAYERS_LISTED, "cost less");
    tm_printer_flush(&session->printer);
    fputs(out->str, stdout);
    return TM_EXIT_FINE;
}

static void clear(void *state) {
    Profile *profile = state;
    clear_table(&profile->triggers);
    clear_table(&profile->players);
}

const TmFeature tm_profile_feature = {.state_size = sizeof(Profile),
                                      .add_options = add_options,
                                      .configure = configure,
                                      .open_world = open_world,
                                      .close_world = close_world,
                                      .end = end,
                                      .clear = clear};
