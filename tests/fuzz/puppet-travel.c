/* The puppet's guests, who are exported, removed and imported, and its bank. */
#include "fuzz/puppet.h"

#include "base/random.h"

static const char *const names[GUEST_COUNT + 1] = {"eve", "ida", "小明", "red"};

static void attach(Puppet *puppet, trigmap_id player, const char *behavior) {
    trigmap_attach(puppet->world, trigmap_id_value(TRIGMAP_PLAYER, player),
                   trigmap_map_find(puppet->map, TRIGMAP_BEHAVIORS, behavior), NULL, 0);
}

trigmap_status welcome_guest(Puppet *puppet, unsigned guest) {
    trigmap_id player = 0;
    trigmap_status status = trigmap_add_player(puppet->world, names[guest], &player);
    if (status != TRIGMAP_OK)
        return status;
    for (unsigned count = 1 + choose(puppet, 2); count > 0; count--) {
        trigmap_id type = trigmap_map_find(puppet->map, TRIGMAP_UNIT_TYPES, count == 1 ? "marine" : "wolf");
        trigmap_unit unit = 0;
        if (trigmap_unit_spawned(puppet->world, type, player, any_point(puppet), 0, &unit) == TRIGMAP_OK)
            remember_unit(puppet, unit);
    }
    attach(puppet, player, "quest");
    if (choose(puppet, 2) == 1)
        attach(puppet, player, "mind");
    return trigmap_player_joined(puppet->world, player);
}

void open_with_guests(Puppet *puppet, unsigned seed, unsigned traits, size_t size, bool plain) {
    TmRandom random;
    tm_random_seed(&random, seed);
    uint8_t *bytes = g_malloc(size);
    bytes[0] = (uint8_t)(seed % MAP_COUNT);
    bytes[1] = (uint8_t)traits;
    for (size_t i = 2; i < size; i++)
        bytes[i] = (uint8_t)tm_random_between(&random, 0, UINT8_MAX);
    puppet_open(puppet, bytes, size, plain);
    g_ptr_array_add(puppet->lists, bytes); /* so that closing frees them */
    for (unsigned guest = 0; guest < GUEST_COUNT; guest++)
        welcome_guest(puppet, guest);
    trigmap_advance(puppet->world, 100);
}

static bool import_player(Puppet *puppet, const trigmap_save *save, trigmap_diagnostics **report) {
    static const trigmap_time absences[] = {0, 40, 700, 86400000};
    unsigned which = choose(puppet, G_N_ELEMENTS(absences) + 1);
    trigmap_point at = any_point(puppet);
    trigmap_import_options options = {.size = sizeof options,
                                      .elapsed = which < G_N_ELEMENTS(absences) ? &absences[which] : NULL,
                                      .at = choose(puppet, 2) == 1 ? &at : NULL};
    trigmap_value units = trigmap_none_value();
    if (trigmap_import_player(puppet->world, save, &options, &units, report) == 0)
        return false;
    for (size_t i = 0; i < units.as.list.count; i++)
        remember_unit(puppet, units.as.list.items[i].as.unit);
    puppet->imports++;
    return true;
}

bool import_save(Puppet *puppet, const trigmap_save *save, bool is_bank) {
    /* An import first does what is waiting, which changes the hash even if it is then refused. */
    bool is_settled = trigmap_advance(puppet->world, trigmap_now(puppet->world)) == TRIGMAP_OK;
    uint64_t hash = is_settled ? trigmap_world_hash(puppet->world) : 0;
    trigmap_diagnostics *report = NULL;
    bool is_taken = is_bank ? trigmap_import_bank(puppet->world, save, &report) : import_player(puppet, save, &report);
    g_assert(is_taken || trigmap_diagnostics_count(report) > 0);
    check_diagnostics(report);
    if (!is_taken && is_settled && trigmap_world_hash(puppet->world) != hash)
        g_error("a refused import changed the hash: %s", trigmap_diagnostics_text(report));
    g_string_append_printf(puppet->diary, "import %s\n", is_taken ? "taken" : "refused");
    trigmap_diagnostics_free(report);
    return is_taken;
}

/* A failed export leaves the older save. */
static void keep(trigmap_save **place, trigmap_save *save) {
    if (save != NULL) {
        trigmap_save_free(*place);
        *place = save;
    }
}

static trigmap_status remove_player(Puppet *puppet, const char *name) {
    trigmap_status status = trigmap_remove_player(puppet->world, trigmap_find_player(puppet->world, name));
    puppet->removals += status == TRIGMAP_OK;
    return status;
}

trigmap_status travel(Puppet *puppet) {
    unsigned guest = choose(puppet, G_N_ELEMENTS(names));
    trigmap_id player = trigmap_find_player(puppet->world, names[guest]);
    trigmap_export_options options = {.size = sizeof options, .units = choose(puppet, 4) != 0};
    unsigned step = choose(puppet, 8);
    if (step == 0) {
        if (puppet->bank != NULL)
            import_save(puppet, puppet->bank, true);
        keep(&puppet->bank, trigmap_export_bank(puppet->world));
    } else if (puppet->travellers[guest] != NULL && (player == 0 || step < 3)) {
        if (import_save(puppet, puppet->travellers[guest], false) && step % 2 == 1)
            return trigmap_player_joined(puppet->world, trigmap_find_player(puppet->world, names[guest]));
    } else if (player == 0) {
        return welcome_guest(puppet, guest);
    } else {
        keep(&puppet->travellers[guest], trigmap_export_player(puppet->world, player, &options));
        return step > 4 ? remove_player(puppet, names[guest]) : trigmap_player_left(puppet->world, player);
    }
    return TRIGMAP_OK;
}
