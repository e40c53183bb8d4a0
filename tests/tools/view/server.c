/* A game server in small, whose recordings of zone.xml page.sh shows. Its clock is the Unix time, and it advances only
 * when it has something to report. eve joins at 1s, and her hero walks from (0, 0) by (12, 0) and (12, 4) to (20, 4) at
 * 5 a second. It hits the ogre at 7s and 8s.
 *
 * usage: server MAP RECORDING FROM_MILLISECOND */
#include "trigmap.h"

#include <stdio.h>
#include <stdlib.h>

enum { JOINS_AT = 1000, FIRST_BLOW = 7000, SECOND_BLOW = 8000, END = 10000 };
#define START_TIME INT64_C(1700000000000)

static bool store(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

static void ignore(void *context, const trigmap_call *call) {
    (void)context;
    (void)call;
}

static void report(trigmap_world *world, trigmap_time now, trigmap_unit *hero) {
    if (now == JOINS_AT) {
        trigmap_id eve = 0;
        trigmap_id type = trigmap_map_find(trigmap_world_map(world), TRIGMAP_UNIT_TYPES, "hero");
        trigmap_add_player(world, "eve", &eve);
        trigmap_player_joined(world, eve);
        trigmap_unit_spawned(world, type, eve, (trigmap_point){0, 0, 0}, 0, hero);
        trigmap_unit_walks(world, *hero, (trigmap_point[]){{12, 0, 0}, {12, 4, 0}, {20, 4, 0}}, 3, 5);
    } else if (now == FIRST_BLOW || now == SECOND_BLOW) {
        trigmap_value units;
        trigmap_units(world, &units);
        trigmap_unit_damaged(world, units.as.list.items[0].as.unit, *hero, 10, now == FIRST_BLOW ? 90 : 80);
    }
}

static bool play(trigmap_world *world, FILE *file, trigmap_time from) {
    trigmap_recording_options recording = TRIGMAP_RECORDING_OPTIONS_INIT;
    recording.write = store;
    recording.context = file;
    trigmap_unit hero = 0;
    static const trigmap_time times[] = {0, JOINS_AT, 2000, FIRST_BLOW, SECOND_BLOW, END};
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        trigmap_time now = times[i];
        if (now == from && trigmap_recording_start(world, &recording) != TRIGMAP_OK)
            return false;
        report(world, now, &hero);
        if (trigmap_advance(world, START_TIME + now) != TRIGMAP_OK)
            return false;
    }
    return trigmap_recording_stop(world) == TRIGMAP_OK;
}

int main(int argc, char **argv) {
    trigmap_map *map = argc == 4 ? trigmap_load_file(argv[1], NULL, NULL) : NULL;
    FILE *file = map != NULL ? fopen(argv[2], "wb") : NULL;
    if (file == NULL)
        return EXIT_FAILURE;
    trigmap_host *host = trigmap_host_new(map);
    trigmap_bind(host, "log", ignore, NULL);
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.start_time = START_TIME;
    trigmap_world *world = trigmap_world_new(host, &options, NULL);
    bool played = world != NULL && play(world, file, strtol(argv[3], NULL, 10));
    trigmap_world_free(world);
    trigmap_host_free(host);
    trigmap_map_free(map);
    return fclose(file) == 0 && played ? EXIT_SUCCESS : EXIT_FAILURE;
}
