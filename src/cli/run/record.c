/* --record: writes all that passes between the sandbox and its world to a file. */
#include "base/replace.h"
#include "cli/run/session.h"
#include "model/map.h"

#include <errno.h>
#include <stdio.h>

enum { SMALL_BLOB = 4096 };

typedef struct Recording {
    char *path;
    FILE *file;
    const char *error;             /* why the file can't be written, or NULL */
    size_t blob_size, bytes_since; /* of the last checkpoint */
} Recording;

static void add_options(TmSession *session, void *state) {
    Recording *recording = state;
    const GOptionEntry entries[] = {
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &recording->path, "Record the game in this file", "FILE"},
        {0},
    };
    tm_session_add_options(session, entries);
}

/* A failed write is reported at the end. */
static void write_checkpoint(TmSession *session, Recording *recording) {
    const void *blob = trigmap_sandbox_save(session->sandbox, session->world, &recording->blob_size);
    trigmap_recording_checkpoint(session->world, blob, recording->blob_size);
    recording->bytes_since = 0;
}

static Recording *recording_of(const TmSession *session) {
    const TmFeatureInUse *use = &g_array_index(session->features, TmFeatureInUse, 0);
    while (use->feature != &tm_record_feature)
        use++;
    return use->state;
}

/* The sandbox's state and the world's belong together only between its steps. A large state is written less often, or
 * it would be nearly all of the recording. */
static int advance(TmSession *session, G_GNUC_UNUSED void *unused, trigmap_time time) {
    Recording *recording = recording_of(session);
    int status = tm_session_step(session, time);
    if (status == TM_EXIT_FINE && recording->blob_size <= MAX(recording->bytes_since, SMALL_BLOB))
        write_checkpoint(session, recording);
    return status;
}

static int configure(TmSession *session, void *state, bool *wanted) {
    const Recording *recording = state;
    *wanted = recording->path != NULL;
    tm_declare_output(&session->command, "record", recording->path, TM_CONTENT_RECORDING);
    if (*wanted)
        session->advance = advance;
    /* A recording is of one world. */
    static const char *const conflicting[] = {"reload-every", "watch", NULL};
    return *wanted ? tm_session_refuse_options(session, "record", conflicting) : TM_EXIT_FINE;
}

static bool refuse_tests(TmSession *session, G_GNUC_UNUSED void *state, int *status) {
    if (session->map->tests)
        *status = tm_usage_error(&session->command, "--record takes a map, and not its tests");
    return *status != TM_EXIT_FINE;
}

static bool store(void *context, const void *bytes, size_t size) {
    Recording *recording = context;
    recording->bytes_since += size;
    bool stored = fwrite(bytes, 1, size, recording->file) == size && fflush(recording->file) == 0;
    recording->error = stored ? NULL : g_strerror(errno);
    return stored;
}

static int fail(TmSession *session, const Recording *recording) {
    tm_printer_flush(&session->printer);
    tm_command_say(&session->command, "can't record in '%s': %s", recording->path,
                   recording->error ? recording->error : trigmap_world_error(session->world));
    return TM_EXIT_USAGE;
}

static int begin(TmSession *session, void *state) {
    Recording *recording = state;
    recording->error = tm_open_stream(recording->path, &recording->file);
    const trigmap_recording_options options = {.size = sizeof options, .write = store, .context = recording};
    size_t size = 0;
    const void *blob = trigmap_sandbox_save(session->sandbox, session->world, &size);
    return recording->file && trigmap_recording_start_with_blob(session->world, &options, blob, size) == TRIGMAP_OK
               ? TM_EXIT_FINE
               : fail(session, recording);
}

static int end(TmSession *session, void *state) {
    Recording *recording = state;
    if (recording->bytes_since > 0)
        write_checkpoint(session, recording);
    if (trigmap_recording_stop(session->world) != TRIGMAP_OK)
        return fail(session, recording);
    recording->error = tm_close_stream(g_steal_pointer(&recording->file));
    return recording->error ? fail(session, recording) : TM_EXIT_FINE;
}

static void clear(void *state) {
    Recording *recording = state;
    if (recording->file)
        tm_close_stream(recording->file);
    g_free(recording->path);
}

const TmFeature tm_record_feature = {.state_size = sizeof(Recording),
                                     .add_options = add_options,
                                     .configure = configure,
                                     .take_over = refuse_tests,
                                     .begin = begin,
                                     .end = end,
                                     .clear = clear};
