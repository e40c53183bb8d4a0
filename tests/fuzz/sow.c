/* sow TARGET FOLDER: writes seeds for the calls, save or recording target, from random games of the puppet. */
#include "fuzz/puppet.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { GAME_BYTES = 300 };

/* A checksum would refuse nearly every change. */
static void append_unchecked(GString *seed, const char *recording) {
    g_auto(GStrv) lines = g_strsplit(recording, "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        if (**line != '\0' && !g_str_has_prefix(*line, "sum "))
            g_string_append_printf(seed, "%s\n", *line);
}

static void append_game(GString *seed, const uint8_t *bytes, bool as_save) {
    Puppet puppet = {.keeps_world = true};
    puppet_open(&puppet, bytes, GAME_BYTES, false);
    g_string_append_printf(seed, "%d\n", bytes[0]);
    if (bytes[0] % 4 == 0)
        trigmap_advance(puppet.world, 500);
    start_recording(&puppet);
    puppet_play(&puppet);
    trigmap_recording_stop(puppet.world);
    if (as_save) {
        trigmap_save *save = trigmap_save_world(puppet.world, NULL, 0);
        g_string_append(seed, trigmap_save_bytes(save, NULL));
        trigmap_save_free(save);
    } else {
        append_unchecked(seed, puppet.recording->str);
    }
    g_free(puppet_close(&puppet));
}

int main(int argc, char **argv) {
    for (unsigned number = 0; argc == 3 && number < MAP_COUNT; number++) {
        TmRandom random;
        tm_random_seed(&random, number);
        uint8_t bytes[GAME_BYTES] = {(uint8_t)number};
        for (size_t i = 1; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)tm_random_between(&random, 0, UINT8_MAX);
        g_autoptr(GString) seed = g_string_new(NULL);
        if (strcmp(argv[1], "calls") == 0) {
            g_string_append_len(seed, (const char *)bytes, sizeof bytes);
        } else {
            bytes[1] &= HOST_APPROACHES | FEW_STEPS;
            append_game(seed, bytes, strcmp(argv[1], "save") == 0);
        }
        g_autofree char *path = g_strdup_printf("%s/game-%u", argv[2], number);
        if (!g_file_set_contents_full(path, seed->str, (gssize)seed->len, G_FILE_SET_CONTENTS_NONE, 0666, NULL))
            return EXIT_FAILURE;
    }
    return argc == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
