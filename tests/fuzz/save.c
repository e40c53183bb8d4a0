/* Fuzzes the reader of saves. An input is a line with the seed of a generated map, then a save, whose checksum is made
 * right. A save that is accepted must give a world that plays on, and that can be saved again. */
#include "fuzz/target.h"

#include "sandbox/trigmap-sandbox.h"

enum { PLAYED_MS = 700 };

/* Returns a save of the world after it has played on, or NULL if this one is refused. */
static trigmap_save *play_on(trigmap_map *map, const trigmap_save *save, bool carries) {
    trigmap_limits limits = small_limits();
    limits.units = limits.runs = limits.list_length = 300;
    limits.call_depth = 30;
    limits.memory_bytes = 50000000;
    trigmap_world_options options = {.size = sizeof options, .limits = &limits};
    trigmap_sandbox *sandbox = trigmap_sandbox_new(map, NULL, NULL);
    trigmap_diagnostics *errors = NULL;
    trigmap_world *world = (carries ? trigmap_world_carry_over : trigmap_world_restore)(trigmap_sandbox_host(sandbox),
                                                                                        &options, save, &errors);
    g_assert(world != NULL || trigmap_diagnostics_count(errors) > 0);
    check_diagnostics(errors);
    trigmap_diagnostics_free(errors);
    trigmap_save *next = NULL;
    if (world != NULL) {
        size_t size = 0;
        const void *blob = trigmap_save_blob(save, &size);
        trigmap_sandbox_load(sandbox, blob, size);
        trigmap_sandbox_advance(sandbox, world, trigmap_now(world) + PLAYED_MS);
        next = trigmap_save_world(world, NULL, 0);
        g_assert(next != NULL);
    }
    trigmap_world_free(world);
    trigmap_sandbox_free(sandbox);
    return next;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    trigmap_map *map = take_map_line(&data, &size);
    if (map == NULL)
        return 0;
    trigmap_save *save = open_save((const char *)data, size);
    /* With another seed, the same declarations have other triggers, which is a map that has been edited. */
    trigmap_save *next = save != NULL ? play_on(map, save, false) : NULL;
    if (save != NULL && next == NULL)
        next = play_on(map, save, true);
    trigmap_save_free(next != NULL ? play_on(map, next, false) : NULL);
    trigmap_save_free(next);
    trigmap_save_free(save);
    return 0;
}
