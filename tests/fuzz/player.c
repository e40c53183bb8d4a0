/* Fuzzes the import of players and banks. An input is a line with a number, then a save, whose checksum is made right.
 * The number chooses a generated map and a game of it, in which other players have the same behaviors. That world must
 * then play on, restore to the same hash, and replay from its recording. */
#include "fuzz/puppet.h"

#include "base/diagnostics.h"
#include "run/save/arrival.h"
#include "sandbox/trigmap-sandbox.h"

enum { GAME_BYTES = 160, PLAYED_MS = 700 };

/* The guests become those whom a save can meet: one is gone, one is absent, and one is present. */
static void make_room(Puppet *puppet, unsigned number) {
    static const char *const names[] = {"eve", "ida", "小明"};
    unsigned first = number / MAP_COUNT;
    trigmap_remove_player(puppet->world, trigmap_find_player(puppet->world, names[(first + 2) % 3]));
    trigmap_player_left(puppet->world, trigmap_find_player(puppet->world, names[first % 3]));
}

/* Most inputs fail the trial reading, which costs far less than a game does. */
static bool passes_trial(unsigned map_seed, const trigmap_save *save) {
    static trigmap_sandbox *sandboxes[MAP_COUNT];
    static trigmap_world *worlds[MAP_COUNT];
    if (sandboxes[map_seed] == NULL) {
        sandboxes[map_seed] = trigmap_sandbox_new(generated_map(map_seed, false), NULL, NULL);
        trigmap_world_options options = {.size = sizeof options, .utc_offset = UTC_OFFSET};
        worlds[map_seed] = trigmap_world_new(trigmap_sandbox_host(sandboxes[map_seed]), &options, NULL);
    }
    TmDiagnostics *errors = tm_diagnostics_new();
    TmArrival *arrival = tm_arrival_new(worlds[map_seed], save, 0, NULL, errors);
    check_diagnostics(errors);
    trigmap_diagnostics_free(errors);
    bool passes = arrival != NULL;
    g_clear_pointer(&arrival, tm_arrival_release);
    return passes;
}

/* The size of the input picks what else goes on, so that it changes with nearly every mutation. */
static void import_in_game(unsigned number, const trigmap_save *save, bool is_bank, size_t size) {
    Puppet puppet = {.keeps_world = true};
    open_with_guests(&puppet, number, size % 4 == 0 ? EAGER : 0, GAME_BYTES, false);
    puppet_play(&puppet);
    make_room(&puppet, number);
    if (size % 8 == 1)
        start_recording(&puppet);
    if (import_save(&puppet, save, is_bank)) {
        if (size % 2 == 0)
            restore_world(&puppet);
        trigmap_advance(puppet.world, trigmap_now(puppet.world) + PLAYED_MS);
        restore_world(&puppet);
    }
    g_free(puppet_close(&puppet));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *text = data;
    if (take_map_line(&text, &size) == NULL)
        return 0;
    trigmap_save *save = open_save((const char *)text, size);
    if (save == NULL)
        return 0;
    g_autofree char *line = g_strndup((const char *)data, (size_t)(text - data));
    unsigned number = (unsigned)g_ascii_strtoull(line, NULL, 10);
    bool is_bank = g_str_has_prefix(trigmap_save_bytes(save, NULL), "trigmap bank");
    if (is_bank || size % 16 == 3 || passes_trial(number % MAP_COUNT, save))
        import_in_game(number, save, is_bank, size);
    trigmap_save_free(save);
    return 0;
}
