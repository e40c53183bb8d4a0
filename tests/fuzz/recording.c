/* Fuzzes the reader and the replayer of recordings. An input is a line with the seed of a generated map, then a
 * recording. Its own checksums are optional, and those of the saves inside it are made right. */
#include "fuzz/target.h"

#include <string.h>

enum { PLAYED_MS = 10000 };

/* Returns where to look for the next save, or NULL. */
static char *mend_save(const char *text) {
    const char *start = strstr(text, "\n|");
    char *checksum = start != NULL ? strstr(start, "\n|checksum ") : NULL;
    if (checksum != NULL && strcspn(checksum + 2, "\n") == strlen("checksum 0123456789abcdef")) {
        g_autoptr(GString) save = g_string_new(NULL);
        for (const char *line = start + 1; line <= checksum; line = strchr(line, '\n') + 1)
            g_string_append_len(save, line + 1, strchr(line, '\n') - line);
        size_t length = save->len;
        append_checksum(save);
        memcpy(checksum + 2, save->str + length, save->len - length - 1);
    }
    return checksum != NULL ? checksum + 1 : NULL;
}

static GString *with_saves_mended(const char *text, size_t size) {
    GString *bytes = g_string_new_len(text, (gssize)size);
    for (const char *at = bytes->str; at != NULL;)
        at = mend_save(at);
    return bytes;
}

static void on_trace(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *world, const trigmap_trace *trace) {
    g_assert(g_utf8_validate(trace->text, -1, NULL));
}

static void check_report(const trigmap_diagnostic *report) {
    g_assert(g_utf8_validate(report->message, -1, NULL));
    for (size_t i = 0; i < report->note_count; i++)
        g_assert(g_utf8_validate(report->notes[i].message, -1, NULL));
}

static void play_out(trigmap_replay *replay) {
    trigmap_world *world = trigmap_replay_world(replay);
    trigmap_time end = trigmap_now(world) + PLAYED_MS;
    trigmap_replay_state state = TRIGMAP_REPLAY_GOING;
    while (state == TRIGMAP_REPLAY_GOING && trigmap_replay_next(replay) <= end)
        state = trigmap_replay_step(replay);
    const trigmap_diagnostic *report = trigmap_replay_report(replay);
    g_assert((report != NULL) == (state == TRIGMAP_REPLAY_TRUNCATED || state == TRIGMAP_REPLAY_DIVERGED));
    if (report != NULL)
        check_report(report);
    check_diagnostics(trigmap_run_errors(world));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    trigmap_map *map = take_map_line(&data, &size);
    if (map == NULL)
        return 0;
    trigmap_limits limits = small_limits();
    limits.memory_bytes = 50000000;
    const trigmap_world_options world = {
        .size = sizeof world, .limits = &limits, .on_trace = size % 8 == 0 ? on_trace : NULL};
    const trigmap_replay_options options = {.size = sizeof options, .world = &world};
    g_autoptr(GString) bytes = with_saves_mended((const char *)data, size);
    trigmap_diagnostics *errors = NULL;
    trigmap_replay *replay = trigmap_replay_new(map, "fuzzed.rec", bytes->str, bytes->len, &options, &errors);
    g_assert((replay == NULL) == (trigmap_diagnostics_count(errors) > 0));
    check_diagnostics(errors);
    trigmap_diagnostics_free(errors);
    if (replay != NULL)
        play_out(replay);
    trigmap_replay_free(replay);
    return 0;
}
