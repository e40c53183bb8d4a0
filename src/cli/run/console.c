/* Turns the lines that a player types into chat, presses of buttons, orders and other facts. */
#include "cli/run/console.h"

#include <stdio.h>
#include <string.h>

#include "cli/common/numbers.h"
#include "cli/run/account.h"

void tm_console_say(const TmConsole *console, const char *format, ...) {
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    tm_printer_flush(&console->session->printer);
    tm_command_say(&console->session->command, "%s", text);
}

static trigmap_id me(const TmConsole *console) {
    return trigmap_find_player(console->session->world, console->session->printer.only_player);
}

static void check(const TmConsole *console, trigmap_status status) {
    if (status != TRIGMAP_OK)
        tm_console_say(console, "%s", trigmap_world_error(console->session->world));
}

static void raise_mine(const TmConsole *console, const char *event, trigmap_value what) {
    const TmSession *session = console->session;
    const trigmap_value args[] = {trigmap_id_value(TRIGMAP_PLAYER, me(console)), what};
    check(console, trigmap_raise(session->world, trigmap_map_find(session->map, TRIGMAP_EVENTS, event), args, 2));
}

static trigmap_value all_units(const TmConsole *console) {
    trigmap_value units = trigmap_list_value(NULL, 0);
    trigmap_units(console->session->world, &units);
    return units;
}

static trigmap_unit find_unit(const TmConsole *console, const char *name) {
    trigmap_value units = all_units(console);
    for (size_t i = 0; i < units.as.list.count; i++)
        if (g_strcmp0(trigmap_unit_name(console->session->world, units.as.list.items[i].as.unit), name) == 0)
            return units.as.list.items[i].as.unit;
    return 0;
}

static bool read_declared(const TmConsole *console, trigmap_category category, const char *name, trigmap_value *value) {
    const trigmap_map *map = console->session->map;
    const trigmap_info *info = trigmap_map_info(map, category, trigmap_map_find(map, category, name));
    if (info)
        *value = info->value ? *info->value : trigmap_id_value(value->kind, info->id);
    return info != NULL;
}

static bool read_point(const TmConsole *console, const char *word, trigmap_value *value) {
    const TmSession *session = console->session;
    if (read_declared(console, TRIGMAP_POINTS, word, value))
        return true;
    trigmap_unit unit = find_unit(console, word);
    trigmap_id position = trigmap_map_find(session->map, TRIGMAP_UNIT_FIELDS, "position");
    if (unit)
        return trigmap_get_field(session->world, unit, position, value) == TRIGMAP_OK;
    g_auto(GStrv) parts = g_strsplit(word, ",", 0);
    value->as.point.z = 0;
    return g_strv_length(parts) == 2 && tm_parse_typed_real(g_strstrip(parts[0]), &value->as.point.x) &&
           tm_parse_typed_real(g_strstrip(parts[1]), &value->as.point.y);
}

static bool read_option(const trigmap_type *preset, const char *word, trigmap_value *value) {
    for (size_t i = 0; i < preset->member_count; i++) {
        if (strcmp(preset->members[i]->name, word) == 0) {
            value->as.integer = preset->members[i]->value->as.integer;
            return true;
        }
    }
    return false;
}

/* Returns NULL, or else what the word should have been. */
static const char *read_argument(const TmConsole *console, const trigmap_type *type, const char *word,
                                 trigmap_value *value) {
    *value = trigmap_integer_value(type->kind, 0);
    switch (type->kind) {
    case TRIGMAP_BOOL:
        value->as.boolean = strcmp(word, "true") == 0;
        return value->as.boolean || strcmp(word, "false") == 0 ? NULL : "true or false";
    case TRIGMAP_INT:
    case TRIGMAP_GAME_ID:
        return g_ascii_string_to_signed(word, 10, INT64_MIN, INT64_MAX, &value->as.integer, NULL) ? NULL
                                                                                                  : "a whole number";
    case TRIGMAP_REAL:
        return tm_parse_typed_real(word, &value->as.real) ? NULL : "a number";
    case TRIGMAP_DURATION:
        return tm_parse_typed_duration(word, &value->as.duration) ? NULL : "a time such as 1.5s";
    case TRIGMAP_TEXT:
        value->as.text = word;
        return NULL;
    case TRIGMAP_POINT:
        return read_point(console, word, value) ? NULL : "X,Y, or the name of a point or unit";
    case TRIGMAP_UNIT:
        value->as.unit = find_unit(console, word);
        return value->as.unit ? NULL : "a living unit; /units lists them";
    case TRIGMAP_OPTION:
        return read_option(type, word, value) ? NULL : "one of its preset's options";
    case TRIGMAP_PLAYER:
        value->as.id = trigmap_find_player(console->session->world, word);
        return value->as.id ? NULL : "a player";
    case TRIGMAP_UNIT_TYPE:
        return read_declared(console, TRIGMAP_UNIT_TYPES, word, value) ? NULL : "a unit type";
    case TRIGMAP_REGION:
        return read_declared(console, TRIGMAP_REGIONS, word, value) ? NULL : "a region";
    case TRIGMAP_OBJECTIVE:
        return read_declared(console, TRIGMAP_OBJECTIVES, word, value) ? NULL : "an objective";
    case TRIGMAP_BUTTON:
        return read_declared(console, TRIGMAP_BUTTONS, word, value) ? NULL : "a button";
    case TRIGMAP_LIST:
        return read_declared(console, TRIGMAP_PATHS, word, value) ? NULL : "the name of a path";
    default:
        return "of a type that can't be typed in";
    }
}

/* Only a built-in order, hold, has a parameter that is optional without a default. */
static bool is_optional(const trigmap_info *order, size_t index) {
    return order->members[index]->value || (order->origin == TRIGMAP_BUILT_IN && strcmp(order->name, "hold") == 0);
}

static bool takes_arguments(const trigmap_info *order, size_t count) {
    for (size_t i = count; i < order->member_count; i++)
        if (!is_optional(order, i))
            return false;
    return count <= order->member_count;
}

static char *usage_of(const trigmap_info *entry, bool is_order) {
    GString *usage = g_string_new(NULL);
    g_string_printf(usage, is_order ? "/%s UNIT" : "/raise %s", entry->name);
    for (size_t i = 0; i < entry->member_count; i++) {
        g_autofree char *name = g_utf8_strup(entry->members[i]->name, -1);
        g_string_append_printf(usage, is_optional(entry, i) ? " [%s]" : " %s", name);
    }
    return g_string_free(usage, false);
}

/* Reads one argument from each word, or says which is wrong. */
static bool read_arguments(const TmConsole *console, const trigmap_info *entry, char **words, trigmap_value *args) {
    for (size_t i = 0; words[i]; i++) {
        const char *wanted = read_argument(console, entry->members[i]->type, words[i], &args[i]);
        if (wanted) {
            tm_console_say(console, "'%s' won't do for %s, which is %s", words[i], entry->members[i]->name, wanted);
            return false;
        }
    }
    return true;
}

static trigmap_unit find_my_unit(const TmConsole *console, const char *name) {
    trigmap_unit unit = find_unit(console, name);
    if (!unit) {
        tm_console_say(console, "no living unit is named '%s'; /units lists them", name);
        return 0;
    }
    g_autofree char *owner = tm_account_field(console->session, unit, "owner");
    if (strcmp(owner, console->session->printer.only_player) == 0)
        return unit;
    tm_console_say(console, "%s belongs to %s, and you are %s", name, owner, console->session->printer.only_player);
    return 0;
}

/* The words are the order's name, the unit's, and the arguments. */
static void give_order(const TmConsole *console, char **words, trigmap_order_mode mode) {
    const TmSession *session = console->session;
    trigmap_id id = trigmap_map_find(session->map, TRIGMAP_ORDERS, words[0]);
    const trigmap_info *order = trigmap_map_info(session->map, TRIGMAP_ORDERS, id);
    if (!order) {
        tm_console_say(console, "there is no command or order '%s'; /help lists them", words[0]);
        return;
    }
    if (!words[1] || !takes_arguments(order, g_strv_length(words + 2))) {
        g_autofree char *usage = usage_of(order, true);
        tm_console_say(console, "write %s", usage);
        return;
    }
    trigmap_unit unit = find_my_unit(console, words[1]);
    if (!unit)
        return;
    size_t count = g_strv_length(words + 2);
    trigmap_value *args = g_newa(trigmap_value, count + 1);
    if (read_arguments(console, order, words + 2, args))
        check(console, trigmap_give_orders(session->world, unit, mode, NULL, &(trigmap_new_order){id, args, count}, 1));
}

static void then(TmConsole *console, char **words) {
    give_order(console, words, TRIGMAP_APPEND);
}

static void stop(TmConsole *console, char **words) {
    trigmap_unit unit = find_my_unit(console, words[0]);
    if (unit)
        check(console, trigmap_give_orders(console->session->world, unit, TRIGMAP_REPLACE, NULL, NULL, 0));
}

static void press(TmConsole *console, char **words) {
    const TmSession *session = console->session;
    trigmap_id button = trigmap_map_find(session->map, TRIGMAP_BUTTONS, words[0]);
    if (button && trigmap_sandbox_button(session->sandbox, session->world, button, me(console)))
        raise_mine(console, "button_pressed", trigmap_id_value(TRIGMAP_BUTTON, button));
    else
        tm_console_say(console, "you have no button '%s'; /buttons lists yours", words[0]);
}

static void list_buttons(TmConsole *console, char **words) {
    (void)words;
    TmSession *session = console->session;
    bool any = false;
    for (trigmap_id id = 1; id <= trigmap_map_count(session->map, TRIGMAP_BUTTONS); id++) {
        const char *text = trigmap_sandbox_button(session->sandbox, session->world, id, me(console));
        if (text)
            tm_printer_note(&session->printer, trigmap_now(session->world), "/press %s: %s",
                            trigmap_map_info(session->map, TRIGMAP_BUTTONS, id)->name, text);
        any |= text != NULL;
    }
    if (!any)
        tm_printer_note(&session->printer, trigmap_now(session->world), "you have no buttons");
}

static void list_units(TmConsole *console, char **words) {
    (void)words;
    TmSession *session = console->session;
    trigmap_value units = all_units(console);
    for (size_t i = 0; i < units.as.list.count; i++) {
        trigmap_unit unit = units.as.list.items[i].as.unit;
        g_autofree char *owner = tm_account_field(session, unit, "owner");
        g_autofree char *position = tm_account_field(session, unit, "position");
        g_autofree char *life = tm_account_field(session, unit, "life");
        g_autofree char *order = tm_account_order(session, unit, NULL);
        tm_printer_note(&session->printer, trigmap_now(session->world), "%s of %s at %s, life %s: %s",
                        trigmap_unit_name(session->world, unit), owner, position, life, order ? order : "idle");
    }
    if (units.as.list.count == 0)
        tm_printer_note(&session->printer, trigmap_now(session->world), "there are no units");
}

static trigmap_id find_player(const TmConsole *console, const char *name) {
    trigmap_id player = trigmap_find_player(console->session->world, name);
    if (!player) {
        g_autofree char *names = tm_session_player_names(console->session);
        tm_console_say(console, "there is no player '%s'; the players: %s", name, names);
    }
    return player;
}

static void become(TmConsole *console, char **words) {
    TmPrinter *printer = &console->session->printer;
    if (find_player(console, words[0])) {
        g_free(printer->only_player);
        printer->only_player = g_strdup(words[0]);
    }
}

/* You become the one who joins, or you wouldn't see how the map greets it. */
static void join(TmConsole *console, char **words) {
    const TmSession *session = console->session;
    const char *name = words[0] ? words[0] : session->printer.only_player;
    trigmap_id player = 0;
    trigmap_status status = trigmap_add_player(session->world, name, &player);
    if (status != TRIGMAP_OK) {
        check(console, status);
    } else if (tm_session_is_present(session, player)) {
        tm_console_say(console, "%s is in the game already", name);
    } else {
        check(console, trigmap_player_joined(session->world, player));
        if (player != me(console)) {
            become(console, words);
            tm_console_say(console, "you are %s", words[0]);
        }
    }
}

static void leave(TmConsole *console, char **words) {
    const TmSession *session = console->session;
    const char *name = words[0] ? words[0] : session->printer.only_player;
    trigmap_id player = find_player(console, name);
    if (player && tm_session_is_present(session, player))
        check(console, trigmap_player_left(session->world, player));
    else if (player)
        tm_console_say(console, "%s isn't in the game", name);
}

/* A text that comes last takes the rest of the line. The caller frees the words. */
static char **group_words(const trigmap_info *event, char **words) {
    size_t last = event->member_count - 1;
    char **grouped = g_strdupv(words);
    if (event->member_count > 0 && g_strv_length(words) > last && event->members[last]->type->kind == TRIGMAP_TEXT) {
        for (char **word = grouped + last; *word; word++)
            g_free(g_steal_pointer(word));
        grouped[last] = g_strjoinv(" ", words + last);
    }
    return grouped;
}

static void raise_event(TmConsole *console, char **words) {
    const TmSession *session = console->session;
    trigmap_id id = trigmap_map_find(session->map, TRIGMAP_EVENTS, words[0]);
    const trigmap_info *event = trigmap_map_info(session->map, TRIGMAP_EVENTS, id);
    if (!event) {
        tm_console_say(console, "there is no event '%s'; /help lists them", words[0]);
        return;
    }
    g_auto(GStrv) grouped = group_words(event, words + 1);
    size_t count = g_strv_length(grouped);
    if (!takes_arguments(event, count)) {
        g_autofree char *usage = usage_of(event, false);
        tm_console_say(console, "write %s", usage);
        return;
    }
    trigmap_value *args = g_newa(trigmap_value, count + 1);
    if (read_arguments(console, event, grouped, args))
        check(console, trigmap_raise(session->world, id, args, count));
}

static void wait_for(TmConsole *console, char **words) {
    trigmap_time duration;
    if (tm_parse_typed_duration(words[0], &duration))
        console->paused_until = trigmap_now(console->session->world) + duration;
    else
        tm_console_say(console, "'%s' isn't a time such as 1.5s", words[0]);
}

static void quit(TmConsole *console, char **words) {
    (void)words;
    console->quit = true;
}

static void help(TmConsole *console, char **words);

static const struct Command {
    const char *name, *usage, *help;
    guint least, most; /* words after the name */
    void (*run)(TmConsole *console, char **words);
} commands[] = {
    {"press", "/press BUTTON", "press a button", 1, 1, press},
    {"buttons", "/buttons", "list your buttons", 0, 0, list_buttons},
    {"units", "/units", "list the living units", 0, 0, list_units},
    {"then", "/then ORDER UNIT ...", "add an order to the end of a unit's queue", 1, G_MAXUINT, then},
    {"stop", "/stop UNIT", "cancel a unit's orders", 1, 1, stop},
    {"player", "/player NAME", "become another player", 1, 1, become},
    {"join", "/join [NAME]", "come back, or join as this player, who may be new", 0, 1, join},
    {"leave", "/leave [NAME]", "log out, or log this player out", 0, 1, leave},
    {"raise", "/raise EVENT ...", "raise an event, as the game would", 1, G_MAXUINT, raise_event},
    {"wait", "/wait TIME", "let game time pass before the next line", 1, 1, wait_for},
    {"help", "/help", "show this", 0, 0, help},
    {"quit", "/quit", "stop playing", 0, 0, quit},
};

static void help(TmConsole *console, char **words) {
    (void)words;
    const trigmap_map *map = console->session->map;
    tm_printer_flush(&console->session->printer);
    printf("  %-22s%s\n", "TEXT", "chat; start with // to say something that starts with /");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        printf("  %-22s%s\n", commands[i].usage, commands[i].help);
    puts("Orders for your units, where a place is X,Y or the name of a point or unit:");
    for (trigmap_id id = 1; id <= trigmap_map_count(map, TRIGMAP_ORDERS); id++) {
        g_autofree char *usage = usage_of(trigmap_map_info(map, TRIGMAP_ORDERS, id), true);
        printf("  %s\n", usage);
    }
    const char *heading = "Events of the map and the game:\n";
    for (trigmap_id id = 1; id <= trigmap_map_count(map, TRIGMAP_EVENTS); id++) {
        const trigmap_info *event = trigmap_map_info(map, TRIGMAP_EVENTS, id);
        if (event->origin == TRIGMAP_BUILT_IN)
            continue;
        g_autofree char *usage = usage_of(event, false);
        printf("%s  %s\n", heading, usage);
        heading = "";
    }
}

/* Words are separated by spaces, but "3, 4" is one. */
static char **split_words(const char *line) {
    g_autoptr(GRegex) gap = g_regex_new("(?<![,\\s])\\s++(?!,)", 0, 0, NULL);
    g_autofree char *trimmed = g_strstrip(g_strdup(line));
    return g_regex_split(gap, trimmed, 0);
}

static void run_command(TmConsole *console, const char *line) {
    g_auto(GStrv) words = split_words(line);
    if (!words[0]) {
        tm_console_say(console, "%s", TM_CONSOLE_HINT);
        return;
    }
    guint count = g_strv_length(words + 1);
    for (const struct Command *command = commands; command < commands + G_N_ELEMENTS(commands); command++) {
        if (strcmp(command->name, words[0]) != 0)
            continue;
        if (count < command->least || count > command->most)
            tm_console_say(console, "write %s", command->usage);
        else
            command->run(console, words + 1);
        return;
    }
    give_order(console, words, TRIGMAP_REPLACE);
}

void tm_console_line(TmConsole *console, const char *line) {
    if (line[0] == '/' && line[1] != '/')
        run_command(console, line + 1);
    else if (line[0] != '\0')
        raise_mine(console, "chat", trigmap_text_value(line + (line[0] == '/')));
}
