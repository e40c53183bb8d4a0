/* --account: tells the events of a game as a story. A terminal is told how it ended even without that. */
#include "cli/run/account.h"

#include <string.h>

#include "base/platform.h"

typedef struct Account {
    gboolean wanted;
    trigmap_time time;
    GHashTable *starts; /* the lines of that instant that tell of a new order */
} Account;

static void add_options(TmSession *session, void *state) {
    Account *account = state;
    const GOptionEntry entries[] = {
        {"account", 0, 0, G_OPTION_ARG_NONE, &account->wanted, "Tell what happens: orders, fights, deaths and the end",
         NULL},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    (void)session;
    Account *account = state;
    *wanted = account->wanted;
    account->starts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return TM_EXIT_FINE;
}

static void clear(void *state) {
    Account *account = state;
    if (account->starts)
        g_hash_table_unref(account->starts);
}

static bool same_place(trigmap_point a, trigmap_point b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* A point that the map has a name for goes by that name. */
static char *describe(const TmSession *session, const trigmap_type *type, trigmap_value value) {
    size_t points = value.kind == TRIGMAP_POINT ? trigmap_map_count(session->map, TRIGMAP_POINTS) : 0;
    for (trigmap_id id = 1; id <= points; id++) {
        const trigmap_info *point = trigmap_map_info(session->map, TRIGMAP_POINTS, id);
        if (same_place(point->value->as.point, value.as.point))
            return g_strdup(point->name);
    }
    const char *text = trigmap_format(session->world, type, value);
    return g_strdup(text ? text : "none");
}

char *tm_account_field(const TmSession *session, trigmap_unit unit, const char *field) {
    trigmap_value value = trigmap_none_value();
    trigmap_get_field(session->world, unit, trigmap_map_find(session->map, TRIGMAP_UNIT_FIELDS, field), &value);
    return describe(session, NULL, value);
}

char *tm_account_order(const TmSession *session, trigmap_unit unit, const char *kind) {
    trigmap_value orders;
    if (trigmap_unit_orders(session->world, unit, &orders) != TRIGMAP_OK || orders.as.list.count == 0)
        return NULL;
    const trigmap_value *fields = orders.as.list.items[0].as.list.items;
    const trigmap_info *order = trigmap_map_info(session->map, TRIGMAP_ORDERS, (trigmap_id)fields[0].as.integer);
    if (kind && strcmp(kind, order->name) != 0)
        return NULL;
    GString *text = g_string_new(order->name);
    for (size_t i = 0; i < order->member_count; i++) {
        const trigmap_info *param = order->members[i];
        if (fields[i + 1].kind == TRIGMAP_NONE)
            continue;
        /* "attack captain" reads better than "attack target captain". */
        if (order->member_count > 1 || (strcmp(param->name, "target") != 0 && strcmp(param->name, "path") != 0))
            g_string_append_printf(text, " %s", param->name);
        g_autofree char *value = describe(session, param->type, fields[i + 1]);
        g_string_append_printf(text, " %s", value);
    }
    return g_string_free(text, false);
}

/* A built-in event, with each of its arguments as text. The first is the unit or player that it is about. */
typedef struct EventText {
    TmSession *session;
    const trigmap_value *args;
    char **words;
} EventText;

static bool has_source(const EventText *event) {
    return event->args[1].kind == TRIGMAP_UNIT && event->args[1].as.unit;
}

static char *field_of(const EventText *event, const char *field) {
    return tm_account_field(event->session, event->args[0].as.unit, field);
}

static char *created(const EventText *event) {
    g_autofree char *owner = field_of(event, "owner");
    g_autofree char *position = field_of(event, "position");
    return g_strdup_printf("%s of %s appears at %s", event->words[0], owner, position);
}

static char *damaged(const EventText *event) {
    g_autofree char *life = field_of(event, "life");
    if (has_source(event))
        return g_strdup_printf("%s hits %s for %s, leaving %s", event->words[1], event->words[0], event->words[2],
                               life);
    return g_strdup_printf("%s takes %s damage, leaving %s", event->words[0], event->words[2], life);
}

static char *died(const EventText *event) {
    return has_source(event) ? g_strdup_printf("%s kills %s", event->words[1], event->words[0])
                             : g_strdup_printf("%s dies", event->words[0]);
}

static char *entered(const EventText *event) {
    return g_strdup_printf("%s enters %s", event->words[0], event->words[1]);
}

static char *left(const EventText *event) {
    return strcmp(event->words[2], "died") == 0 ? NULL
                                                : g_strdup_printf("%s leaves %s", event->words[0], event->words[1]);
}

static char *order_started(const EventText *event) {
    g_autofree char *order = tm_account_order(event->session, event->args[0].as.unit, event->words[1]);
    return g_strdup_printf("%s starts to %s", event->words[0], order ? order : event->words[1]);
}

/* Whatever follows an order tells that it is over, so only an arrival or a failure needs a line. */
static char *order_ended(const EventText *event) {
    if (strcmp(event->words[2], "failed") == 0)
        return g_strdup_printf("%s fails to %s", event->words[0], event->words[1]);
    if (strcmp(event->words[2], "done") != 0 || !strstr(event->words[1], "move"))
        return NULL;
    g_autofree char *position = field_of(event, "position");
    return g_strdup_printf("%s reaches %s", event->words[0], position);
}

static char *chatted(const EventText *event) {
    return g_strdup_printf("%s says: %s", event->words[0], event->words[1]);
}

static char *pressed(const EventText *event) {
    return g_strdup_printf("%s presses %s", event->words[0], event->words[1]);
}

static const struct {
    const char *event;
    char *(*tell)(const EventText *event);
} describers[] = {
    {"unit_created", created},   {"unit_damaged", damaged}, {"unit_dies", died},
    {"unit_enters", entered},    {"unit_leaves", left},     {"order_starts", order_started},
    {"order_ends", order_ended}, {"chat", chatted},         {"button_pressed", pressed},
};

/* Of orders that a unit is given in one go, only the last can still be seen when their events' turns come. */
static bool is_new(Account *account, trigmap_time time, const char *line) {
    if (account->time != time)
        g_hash_table_remove_all(account->starts);
    account->time = time;
    return g_hash_table_add(account->starts, g_strdup(line));
}

static void tell(TmSession *session, void *state, const trigmap_trace *trace) {
    const trigmap_info *event = trigmap_map_info(session->map, TRIGMAP_EVENTS, trace->event);
    if (trace->kind != TRIGMAP_TRACE_EVENT || !event || event->origin != TRIGMAP_BUILT_IN)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(describers); i++) {
        if (strcmp(describers[i].event, event->name) != 0)
            continue;
        g_auto(GStrv) words = g_new0(char *, trace->arg_count + 1);
        for (size_t k = 0; k < trace->arg_count; k++)
            words[k] = describe(session, event->members[k]->type, trace->args[k]);
        g_autofree char *line = describers[i].tell(&(EventText){session, trace->args, words});
        if (line && (describers[i].tell != order_started || is_new(state, trace->time, line)))
            tm_printer_note(&session->printer, trace->time, "%s", line);
    }
}

void tm_account_ending(TmSession *session) {
    trigmap_time now = trigmap_now(session->world);
    trigmap_id winner = 0;
    if (trigmap_game_over(session->world, &winner))
        tm_printer_note(&session->printer, now, "the game ends: %s wins",
                        winner ? trigmap_player_name(session->world, winner) : "nobody");
    else if (tm_session_next_due(session) == TRIGMAP_NEVER)
        tm_printer_note(&session->printer, now, "nothing is left to happen");
    else
        tm_printer_note(&session->printer, now, "stopped, with more to happen");
}

/* Another driver tells of the end itself. */
static int end(TmSession *session, void *state) {
    (void)state;
    if (session->drive == tm_session_fast_forward)
        tm_account_ending(session);
    return TM_EXIT_FINE;
}

const TmFeature tm_account_feature = {.state_size = sizeof(Account),
                                      .add_options = add_options,
                                      .configure = configure,
                                      .trace = tell,
                                      .end = end,
                                      .clear = clear};

/* This is a feature of its own, since one with a `trace` makes the whole game slower. */
static int configure_ending(TmSession *session, void *state, bool *wanted) {
    (void)state;
    *wanted = tm_is_terminal(stdout) && !tm_session_has_option(session, "account");
    return TM_EXIT_FINE;
}

static int end_unless_tested(TmSession *session, void *state) {
    return session->map->tests ? TM_EXIT_FINE : end(session, state);
}

const TmFeature tm_ending_feature = {.configure = configure_ending, .end = end_unless_tested};
