/* --player, --trace-player and --language: whose side of the game to show, and in what language. */
#include "cli/run/session.h"

typedef struct PlayerOptions {
    char *player, *language;
} PlayerOptions;

static void add_options(TmSession *session, void *state) {
    PlayerOptions *options = state;
    const GOptionEntry entries[] = {
        {"player", 0, 0, G_OPTION_ARG_FILENAME, &options->player, "Be this player, and see only what it would", "NAME"},
        {"trace-player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&session->traced_players,
         "Trace, explain or profile only this player", "NAME"},
        {"language", 0, 0, G_OPTION_ARG_FILENAME, &options->language, "Give the players this language, such as zh",
         "LANGUAGE"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    const PlayerOptions *options = state;
    *wanted = options->player || options->language || session->traced_players;
    session->printer.only_player = g_strdup(options->player);
    return TM_EXIT_FINE;
}

static int refuse_name(const TmSession *session, const char *name) {
    g_autofree char *names = tm_session_player_names(session);
    return tm_usage_error(&session->command, "the map has no player '%s'; its players: %s", name, names);
}

static int begin(TmSession *session, void *state) {
    const PlayerOptions *options = state;
    trigmap_id chosen = options->player ? trigmap_find_player(session->world, options->player) : 0;
    if (options->player && !chosen)
        return refuse_name(session, options->player);
    /* Under --play and --replay, a player may be yet to come. */
    for (char **name = session->traced_players; name && *name && session->drive == tm_session_fast_forward; name++)
        if (!trigmap_find_player(session->world, *name))
            return refuse_name(session, *name);
    trigmap_id field = trigmap_map_find(session->map, TRIGMAP_PLAYER_FIELDS, "language");
    for (trigmap_id player = 1; options->language && player <= trigmap_player_count(session->world); player++)
        if ((chosen ? player == chosen : trigmap_player_name(session->world, player) != NULL) &&
            trigmap_player_changed(session->world, player, field, trigmap_text_value(options->language)) != TRIGMAP_OK)
            return tm_usage_error(&session->command, "--language: %s", trigmap_world_error(session->world));
    return TM_EXIT_FINE;
}

static void clear(void *state) {
    PlayerOptions *options = state;
    g_free(options->player);
    g_free(options->language);
}

const TmFeature tm_player_feature = {.state_size = sizeof(PlayerOptions),
                                     .add_options = add_options,
                                     .configure = configure,
                                     .begin = begin,
                                     .clear = clear};
