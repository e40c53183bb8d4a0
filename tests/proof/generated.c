/* Plays generated maps in every manner, and reports as TAP.
 *
 *   generated [FIRST COUNT]     compares the manners, for these seeds
 *   generated sums FIRST COUNT  prints a checksum of each trace, to compare with another build's
 *   generated map SEED          prints a map
 *   generated trace SEED        prints its trace
 *   generated save SEED         prints a save of its end */
#include "proof/generate.h"
#include "proof/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { QUICK_COUNT = 40 };

static const Manner manners[] = {
    {.name = "traced"},
    {.name = "with plain graphs and no index", .plain = true},
    {.name = "in ticks of 33 ms, always collecting", .tick = 33, .collecting = true},
    {.name = "in one tick, with no trace", .tick = 60000, .untraced = true},
    {.name = "with no trace, always collecting", .untraced = true, .collecting = true},
    {.name = "with no trace, always collecting a little", .untraced = true, .collecting = true, .in_steps = true},
    {.name = "saved and restored every 170 ms", .tick = 170, .reloading = true},
    {.name = "with its texts edited every 1,100 ms", .tick = 1100, .reloading = true, .editing = true},
};

/* Every third game is short of everything, and the rest only of steps. */
static Game make_game(uint64_t seed, const char *text) {
    Game game = {.text = text,
                 .size = strlen(text),
                 .limits = TRIGMAP_LIMITS_INIT,
                 .seed = seed,
                 .until = 8000,
                 .most_lines = 5000};
    bool cramped = seed % 3 == 0;
    game.limits.cascade_steps = cramped ? 10 + seed % 70 : 500;
    game.limits.call_depth = cramped ? 4 : 30;
    game.limits.list_length = cramped ? 9 : 200;
    game.limits.text_bytes = cramped ? 40 : 2000;
    game.limits.units = cramped ? 8 : 60;
    game.limits.runs = cramped ? 12 : 300;
    return game;
}

static char *compare(const Game *game, trigmap_map *map) {
    return compare_manners(game, map, manners, G_N_ELEMENTS(manners));
}

/* Gives what the function makes of the seed's game, or the errors of a map that doesn't load. */
static char *with_game(uint64_t seed, char *(*use)(const Game *, trigmap_map *)) {
    g_autofree char *text = generate_map(seed);
    Game game = make_game(seed, text);
    trigmap_diagnostics *errors = NULL;
    trigmap_map *map = load_game(&game, false, &errors);
    char *result = map != NULL ? use(&game, map) : g_strdup(trigmap_diagnostics_text(errors));
    trigmap_diagnostics_free(errors);
    trigmap_map_free(map);
    return result;
}

static int compare_all(uint64_t first, uint64_t count) {
    int status = EXIT_SUCCESS;
    printf("1..%" G_GUINT64_FORMAT "\n", (guint64)count);
    for (guint64 seed = first; seed < first + count; seed++) {
        g_autofree char *difference = with_game(seed, compare);
        printf("%s - map %" G_GUINT64_FORMAT " plays the same in every manner\n", difference ? "not ok" : "ok", seed);
        g_auto(GStrv) lines = g_strsplit(difference != NULL ? difference : "", "\n", -1);
        for (char **line = lines; *line != NULL; line++) {
            printf("# %s\n", *line);
            status = EXIT_FAILURE;
        }
        fflush(stdout);
    }
    return status;
}

static void print_sums(uint64_t first, uint64_t count) {
    for (guint64 seed = first; seed < first + count; seed++) {
        g_autofree char *trace = with_game(seed, transcribe);
        g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, trace, -1);
        printf("%s map %" G_GUINT64_FORMAT "\n", sum, seed);
    }
}

static uint64_t number(const char *text) {
    return g_ascii_strtoull(text, NULL, 10);
}

int main(int argc, char **argv) {
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    if (argc == 4 && strcmp(argv[1], "sums") == 0) {
        print_sums(number(argv[2]), number(argv[3]));
    } else if (argc == 3 && !g_ascii_isdigit(argv[1][0])) {
        uint64_t seed = number(argv[2]);
        g_autofree char *text = strcmp(argv[1], "map") == 0
                                    ? generate_map(seed)
                                    : with_game(seed, strcmp(argv[1], "save") == 0 ? save_at_end : transcribe);
        fputs(text, stdout);
    } else {
        return argc == 3 ? compare_all(number(argv[1]), number(argv[2])) : compare_all(1, QUICK_COUNT);
    }
    return EXIT_SUCCESS;
}
