/* sow TARGET FOLDER: writes seeds for the calls, save, recording or player target, from random games of the puppet. */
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
    /* Half of the recordings have the lines of travel, and half of the saves a removed player. */
    if (bytes[0] % 2 == 1) {
        trigmap_advance(puppet.world, trigmap_now(puppet.world));
        welcome_guest(&puppet, 0);
        trigmap_id guest = (trigmap_id)trigmap_player_count(puppet.world);
        trigmap_export_options options = {.size = sizeof options, .units = true};
        puppet.travellers[0] = trigmap_export_player(puppet.world, guest, &options);
        trigmap_remove_player(puppet.world, guest);
        import_save(&puppet, puppet.travellers[0], false);
    }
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

static bool write_seed(const char *folder, const char *kind, unsigned number, const GString *seed) {
    g_autofree char *path = g_strdup_printf("%s/%s-%u", folder, kind, number);
    return g_file_set_contents_full(path, seed->str, (gssize)seed->len, G_FILE_SET_CONTENTS_NONE, 0666, NULL);
}

/* Each player of a game, and then its bank. Every fourth goes to another map. */
static bool sow_players(const char *folder, unsigned number) {
    Puppet puppet = {.keeps_world = true};
    open_with_guests(&puppet, number, 0, GAME_BYTES, false);
    puppet_play(&puppet);
    trigmap_export_options options = {.size = sizeof options, .units = true};
    bool is_written = true;
    for (trigmap_id id = 0; id <= trigmap_player_count(puppet.world) && is_written; id++) {
        trigmap_save *save =
            id > 0 ? trigmap_export_player(puppet.world, id, &options) : trigmap_export_bank(puppet.world);
        if (save == NULL)
            continue;
        g_autoptr(GString) seed = g_string_new(NULL);
        g_string_printf(seed, "%u\n%s", number + id * MAP_COUNT + (id + number) % 4 / 3,
                        (const char *)trigmap_save_bytes(save, NULL));
        is_written = write_seed(folder, "player", number + id * MAP_COUNT, seed);
        trigmap_save_free(save);
    }
    g_free(puppet_close(&puppet));
    return is_written;
}

int main(int argc, char **argv) {
    for (unsigned number = 0; argc == 3 && number < MAP_COUNT; number++) {
        if (strcmp(argv[1], "player") == 0) {
            if (!sow_players(argv[2], number))
                return EXIT_FAILURE;
            continue;
        }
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
        if (!write_seed(argv[2], "game", number, seed))
            return EXIT_FAILURE;
    }
    return argc == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
