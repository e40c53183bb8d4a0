/* The puppet's saves and recordings. Each save must restore to the same hash, and each recording replay to its end. */
#include "fuzz/puppet.h"

static bool store(void *recording, const void *bytes, size_t size) {
    g_string_append_len(recording, bytes, (gssize)size);
    return true;
}

trigmap_status start_recording(Puppet *puppet) {
    const trigmap_recording_options options = {sizeof options, store, puppet->recording, 1000};
    return trigmap_recording_start(puppet->world, &options);
}

/* Just where memory runs out differs between a world and its copy. */
static bool is_repeatable(const Puppet *puppet) {
    return puppet->limits.memory_bytes == 0;
}

trigmap_status check_recording(Puppet *puppet) {
    trigmap_status status = trigmap_recording_stop(puppet->world);
    if (status == TRIGMAP_OK && is_repeatable(puppet)) {
        const GString *bytes = puppet->recording;
        trigmap_diagnostics *errors = NULL;
        trigmap_replay *replay = trigmap_replay_new(puppet->map, "r", bytes->str, bytes->len, NULL, &errors);
        if (replay == NULL)
            g_error("%s%s", bytes->str, trigmap_diagnostics_text(errors));
        while (trigmap_replay_step(replay) == TRIGMAP_REPLAY_GOING) {
        }
        const trigmap_diagnostic *report = trigmap_replay_report(replay);
        if (report != NULL) {
            g_error("%sline %u: %s\n%s", bytes->str, report->notes[0].place.line, report->notes[0].message,
                    report->notes[1].message);
        }
        trigmap_replay_free(replay);
    }
    if (status == TRIGMAP_OK)
        g_string_truncate(puppet->recording, 0);
    return status;
}

trigmap_status restore_world(Puppet *puppet) {
    trigmap_save *save = trigmap_save_world(puppet->world, NULL, 0);
    if (save == NULL)
        return TRIGMAP_ERROR_STATE;
    trigmap_diagnostics *errors = NULL;
    trigmap_world *world = trigmap_world_restore(puppet->host, &puppet->options, save, &errors);
    if (world == NULL && is_repeatable(puppet))
        g_error("%s%s", (const char *)trigmap_save_bytes(save, NULL), trigmap_diagnostics_text(errors));
    if (world != NULL) {
        if (trigmap_world_hash(world) != trigmap_world_hash(puppet->world)) {
            const char *before = trigmap_save_bytes(save, NULL);
            const char *after = trigmap_save_bytes(trigmap_save_world(world, NULL, 0), NULL);
            g_error("restoring changed the hash:\n== before\n%s== after\n%s", before, after);
        }
        if (trigmap_is_recording(puppet->world))
            check_recording(puppet);
        trigmap_world_free(puppet->world);
        puppet_take_world(puppet, world);
        puppet->was_restored = true;
    }
    trigmap_diagnostics_free(errors);
    trigmap_save_free(save);
    return TRIGMAP_OK;
}
