/* --play: keeps the world in step with the clock, and hands it the lines of standard input. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/platform.h"
#include "cli/common/numbers.h"
#include "cli/run/account.h"
#include "cli/run/console.h"
#include "cli/run/saves.h"

#define LONGEST_LINE 65536
#define FASTEST 10000
#define LONGEST_SLEEP_MS 60000

typedef struct Play {
    gboolean wanted, watches;
    char *speed_text;
    uint64_t speed;

    TmConsole console;
    TmFileWatch *watch; /* or NULL */
    GString *input;     /* read, and not yet taken */
    bool input_ended;
    bool skipping; /* the rest of a line that is too long */
    gint64 clock_start;
    trigmap_time game_start;
} Play;

static void add_options(TmSession *session, void *state) {
    Play *play = state;
    const GOptionEntry entries[] = {
        {"play", 0, 0, G_OPTION_ARG_NONE, &play->wanted,
         "Play in real time, taking chat and orders from standard input", NULL},
        {"watch", 0, 0, G_OPTION_ARG_NONE, &play->watches, "With --play, reload the map whenever it is saved", NULL},
        {"speed", 0, 0, G_OPTION_ARG_FILENAME, &play->speed_text, "With --play, go this many times as fast", "N"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static trigmap_time clock_time(const Play *play) {
    return play->game_start + (g_get_monotonic_time() - play->clock_start) * (gint64)play->speed / 1000;
}

static bool is_listening(const Play *play) {
    return trigmap_now(play->console.session->world) >= play->console.paused_until;
}

/* Waits for input for up to so long, and returns whether it read any. */
static bool await_input(Play *play, int milliseconds) {
    if (play->input_ended || !is_listening(play)) {
        tm_pause(milliseconds);
        return false;
    }
    TmInputResult result = tm_read_input(play->input, milliseconds);
    if (result == TM_FAILED_INPUT)
        tm_console_say(&play->console, "can't read standard input: %s", g_strerror(errno));
    if (result == TM_FAILED_INPUT || result == TM_END_OF_INPUT) {
        play->input_ended = true;
        g_string_append_c(play->input, '\n');
        /* At a terminal that was Ctrl-D, or Ctrl-Z on Windows. A script's game goes on after its last line. */
        play->console.quit = tm_is_terminal(stdin);
    }
    return result != TM_NO_INPUT_YET;
}

static void take_line(Play *play, const char *line, size_t length) {
    length -= length > 0 && line[length - 1] == '\r';
    g_autofree char *text = g_strndup(line, length);
    if (play->skipping || length > LONGEST_LINE)
        tm_console_say(&play->console, "a line may have at most %d bytes", LONGEST_LINE);
    else if (!g_utf8_validate_len(line, length, NULL))
        tm_console_say(&play->console, "that line isn't UTF-8 text");
    else
        tm_console_line(&play->console, text);
    play->skipping = false;
}

static bool is_over(const Play *play) {
    return play->console.quit || tm_was_interrupted() || trigmap_game_over(play->console.session->world, NULL) ||
           ferror(stdout);
}

/* Lines that are waiting all count as typed in this instant, so a script plays the same way each time. */
static int take_lines(Play *play) {
    TmSession *session = play->console.session;
    int status = TM_EXIT_FINE;
    while (status == TM_EXIT_FINE && is_listening(play) && !is_over(play)) {
        const char *end = memchr(play->input->str, '\n', play->input->len);
        if (end) {
            take_line(play, play->input->str, (size_t)(end - play->input->str));
            g_string_erase(play->input, 0, end + 1 - play->input->str);
            status = tm_session_advance(session, trigmap_now(session->world));
            continue;
        }
        if (play->input->len > LONGEST_LINE) {
            play->skipping = true;
            g_string_truncate(play->input, 0);
        }
        if (!await_input(play, 0))
            break;
    }
    return status;
}

/* When there is next something to do, unless a line comes first. */
static trigmap_time next_due(const Play *play) {
    TmSession *session = play->console.session;
    trigmap_time due = tm_session_next_due(session);
    return is_listening(play) ? due : MIN(due, play->console.paused_until);
}

/* The first that is present, or else the first; or 0. */
static trigmap_id first_player(const TmSession *session) {
    trigmap_value players = tm_session_players(session);
    for (size_t i = 0; i < players.as.list.count; i++)
        if (tm_session_is_present(session, players.as.list.items[i].as.id))
            return players.as.list.items[i].as.id;
    return players.as.list.count > 0 ? players.as.list.items[0].as.id : 0;
}

static void choose_player(const Play *play) {
    TmSession *session = play->console.session;
    trigmap_id player = first_player(session);
    if (!player && trigmap_add_player(session->world, "guest", &player) == TRIGMAP_OK)
        trigmap_player_joined(session->world, player);
    if (!session->printer.only_player)
        session->printer.only_player = g_strdup(player ? trigmap_player_name(session->world, player) : "guest");
    tm_console_say(&play->console, "you are %s. " TM_CONSOLE_HINT, session->printer.only_player);
}

static int drive(TmSession *session, void *state) {
    Play *play = state;
    if (session->scenario)
        choose_player(play);
    play->clock_start = g_get_monotonic_time();
    play->game_start = trigmap_now(session->world);
    trigmap_time until = tm_on_host_clock(session->world, session->until);
    int status = tm_session_advance(session, play->game_start);
    while (status == TM_EXIT_FINE && (status = take_lines(play)) == TM_EXIT_FINE) {
        trigmap_time due = next_due(play);
        if (is_over(play) || trigmap_now(session->world) >= until ||
            (play->input_ended && due == TRIGMAP_NEVER && !play->watch))
            break;
        tm_printer_flush(&session->printer);
        due = MIN(due, until);
        gint64 speed = (gint64)play->speed;
        int longest = play->watch ? TM_WATCH_PERIOD_MS : LONGEST_SLEEP_MS;
        await_input(play, (int)CLAMP((due - clock_time(play) + speed - 1) / speed, 0, longest));
        status = tm_session_advance(session, MIN(clock_time(play), due));
        if (status == TM_EXIT_FINE && play->watch)
            status = tm_file_watch_poll(play->watch, session);
    }
    if (!play->console.quit && !tm_was_interrupted())
        tm_account_ending(session);
    return status;
}

static int configure(TmSession *session, void *state, bool *wanted) {
    Play *play = state;
    *wanted = play->wanted;
    if (!play->wanted && play->watches)
        return tm_usage_error(&session->command, "--watch needs --play");
    if (!play->wanted)
        return play->speed_text ? tm_usage_error(&session->command, "--speed needs --play") : TM_EXIT_FINE;
    if (strcmp(session->command.files[0], "-") == 0)
        return tm_usage_error(&session->command, "--play reads standard input, so the map must be a file");
    play->speed = 1;
    if (!tm_option_count(&session->command, "speed", play->speed_text, 1, FASTEST, &play->speed))
        return TM_EXIT_USAGE;
    if (!session->until_given)
        session->until = TRIGMAP_TIME_MAX;
    session->drive = drive;
    session->drive_state = play;
    play->console.session = session;
    play->input = g_string_new(NULL);
    return TM_EXIT_FINE;
}

static int begin(TmSession *session, void *state) {
    Play *play = state;
    if (tm_has_outputs(&session->command))
        tm_note_interrupts();
    play->watch = play->watches ? tm_file_watch_new(session->map) : NULL;
    /* A scenario brings in its own players first. */
    if (!session->scenario)
        choose_player(play);
    return TM_EXIT_FINE;
}

static void clear(void *state) {
    Play *play = state;
    g_free(play->speed_text);
    tm_file_watch_free(play->watch);
    if (play->input)
        g_string_free(play->input, true);
}

const TmFeature tm_play_feature = {
    .state_size = sizeof(Play), .add_options = add_options, .configure = configure, .begin = begin, .clear = clear};
