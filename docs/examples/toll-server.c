/* A server that records its game: three players sell pelts, and ring for a ferry that takes a toll.
 *
 * usage: toll-server MAP RECORDING */
#include <stdio.h>

#include <trigmap.h>

enum { PLAYERS = 3, TICK = 100, ROUND = 20000, LAST_ROUND = 21 };

static bool write_recording(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
}

static void report(trigmap_world *world, const char *event, trigmap_id player) {
    trigmap_value who = trigmap_id_value(TRIGMAP_PLAYER, player);
    trigmap_raise(world, trigmap_map_find(trigmap_world_map(world), TRIGMAP_EVENTS, event), &who, 1);
}

static void play(trigmap_world *world) {
    static const char *const names[PLAYERS] = {"ada", "eve", "kim"};
    const trigmap_map *map = trigmap_world_map(world);
    trigmap_id players[PLAYERS] = {0};
    for (int i = 0; i < PLAYERS; i++) {
        trigmap_add_player(world, names[i], &players[i]);
        trigmap_player_joined(world, players[i]);
        trigmap_attach(world, trigmap_id_value(TRIGMAP_PLAYER, players[i]),
                       trigmap_map_find(map, TRIGMAP_BEHAVIORS, "traveller"), NULL, 0);
    }
    for (trigmap_time now = 0; now < (trigmap_time)(LAST_ROUND + 1) * ROUND; now += TICK) {
        for (int i = 0; i < PLAYERS; i++) {
            trigmap_time turn = now % ROUND - (trigmap_time)i * 3000;
            bool rings_twice = i == 1 && now / ROUND == LAST_ROUND;
            if (turn == 1000)
                report(world, "sells_pelt", players[i]);
            if (turn == 5000 || (rings_twice && turn == 5500))
                report(world, "rings_bell", players[i]);
        }
        trigmap_advance(world, now);
    }
    for (int i = 0; i < PLAYERS; i++) {
        trigmap_value gold;
        trigmap_get_player_field(world, players[i], trigmap_map_find(map, TRIGMAP_PLAYER_FIELDS, "gold"), &gold);
        printf("%s has %s gold\n", names[i], trigmap_format(world, NULL, gold));
    }
}

int main(int argc, char **argv) {
    trigmap_map *map = argc == 3 ? trigmap_load_file(argv[1], NULL, NULL) : NULL;
    FILE *file = map ? fopen(argv[2], "wb") : NULL;
    if (!file) {
        fputs("usage: toll-server MAP RECORDING, with a map that map-lint accepts\n", stderr);
        trigmap_map_free(map);
        return 2;
    }
    trigmap_host *host = trigmap_host_new(map);
    trigmap_world *world = trigmap_world_new(host, NULL, NULL);
    trigmap_recording_options recording = TRIGMAP_RECORDING_OPTIONS_INIT;
    recording.write = write_recording;
    recording.context = file;
    bool is_recorded = trigmap_recording_start(world, &recording) == TRIGMAP_OK;
    if (is_recorded)
        play(world);
    is_recorded = is_recorded && trigmap_recording_stop(world) == TRIGMAP_OK;
    trigmap_world_free(world);
    trigmap_host_free(host);
    trigmap_map_free(map);
    return fclose(file) == 0 && is_recorded ? 0 : 1;
}
