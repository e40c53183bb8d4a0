/* --record: writes all that passes between the sandbox and its world to a file. */
#include "cli/run/session.h"
#include "model/map.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

typedef struct Recording {
    char *path;
    FILE *file;
    int error; /* of the write that failed */
} Recording;

static void add_options(TmSession *session, void *state) {
    Recording *recording = state;
    const GOptionEntry entries[] = {
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &recording->path, "Record the game in this file", "FILE"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    *wanted = ((Recording *)state)->path != NULL;
    /* A recording is of one world. */
    static const char *const rivals[] = {"reload-every", "watch", NULL};
    return *wanted ? tm_session_refuse_options(session, "record", rivals) : TM_EXIT_FINE;
}

static bool is_file_of_map(const trigmap_map *map, const char *path) {
    struct stat ours;
    struct stat theirs;
    for (size_t i = 0; trigmap_map_file(map, i) && stat(path, &ours) == 0; i++)
        if (stat(trigmap_map_file(map, i), &theirs) == 0 && ours.st_dev == theirs.st_dev &&
            ours.st_ino == theirs.st_ino)
            return true;
    return false;
}

static bool refuse_misuse(TmSession *session, void *state, int *status) {
    const Recording *recording = state;
    if (session->map->tests)
        *status = tm_usage_error(&session->command, "--record takes a map, and not its tests");
    else if (is_file_of_map(session->map, recording->path))
        *status = tm_usage_error(&session->command, "--record: '%s' is a file of the map", recording->path);
    return *status != TM_EXIT_FINE;
}

static bool store(void *context, const void *bytes, size_t size) {
    Recording *recording = context;
    bool stored = fwrite(bytes, 1, size, recording->file) == size && fflush(recording->file) == 0;
    recording->error = stored ? 0 : errno;
    return stored;
}

static int fail(TmSession *session, const Recording *recording) {
    tm_printer_flush(&session->printer);
    tm_command_say(&session->command, "can't record in '%s': %s", recording->path,
                   recording->error ? g_strerror(recording->error) : trigmap_world_error(session->world));
    return TM_EXIT_USAGE;
}

static int begin(TmSession *session, void *state) {
    Recording *recording = state;
    recording->file = fopen(recording->path, "wb");
    recording->error = recording->file ? 0 : errno;
    const trigmap_recording_options options = {.size = sizeof options, .write = store, .context = recording};
    return recording->file && trigmap_recording_start(session->world, &options) == TRIGMAP_OK
               ? TM_EXIT_FINE
               : fail(session, recording);
}

static int end(TmSession *session, void *state) {
    Recording *recording = state;
    if (trigmap_recording_stop(session->world) != TRIGMAP_OK)
        return fail(session, recording);
    recording->error = fclose(g_steal_pointer(&recording->file)) == 0 ? 0 : errno;
    return recording->error ? fail(session, recording) : TM_EXIT_FINE;
}

static void clear(void *state) {
    Recording *recording = state;
    if (recording->file)
        fclose(recording->file);
    g_free(recording->path);
}

const TmPart tm_record_part = {.state_size = sizeof(Recording),
                               .add_options = add_options,
                               .configure = configure,
                               .take_over = refuse_misuse,
                               .begin = begin,
                               .end = end,
                               .clear = clear};
