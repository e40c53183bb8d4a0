/* --watch: carries the game over to the map each time that one of its files is saved. */
#include "cli/run/saves.h"

#include "tools/common/files.h"

#include <string.h>

struct TmFileWatch {
    GHashTable *paths; /* to each file's stamp when it was last looked at */
    gint64 next_look;
    bool settling;
    size_t unreadable; /* files that the last load lacked, which no error names as its place */
    unsigned looks;
};

enum { LOOKS_PER_TRY = 10 };

static void add_path(TmFileWatch *watch, const char *path) {
    if (path && !g_hash_table_contains(watch->paths, path))
        g_hash_table_insert(watch->paths, g_strdup(path), tm_file_stamp(path));
}

static void add_files(TmFileWatch *watch, const trigmap_map *map) {
    for (size_t i = 0; trigmap_map_file(map, i); i++)
        add_path(watch, trigmap_map_file(map, i));
}

TmFileWatch *tm_file_watch_new(const trigmap_map *map) {
    TmFileWatch *watch = g_new0(TmFileWatch, 1);
    watch->paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    add_files(watch, map);
    return watch;
}

void tm_file_watch_free(TmFileWatch *watch) {
    if (watch)
        g_hash_table_unref(watch->paths);
    g_free(watch);
}

static bool has_changed(const TmFileWatch *watch) {
    bool changed = false;
    GHashTableIter files;
    g_hash_table_iter_init(&files, watch->paths);
    for (void *path, *stamp; g_hash_table_iter_next(&files, &path, &stamp);) {
        char *now = tm_file_stamp(path);
        changed = changed || strcmp(now, stamp) != 0;
        g_hash_table_iter_replace(&files, now);
    }
    return changed;
}

/* The errors may be in a file that the running map doesn't include yet. Returns how many files can't be read. */
static size_t add_faulty_files(TmFileWatch *watch, const TmSession *session) {
    size_t unreadable = 0;
    trigmap_diagnostics *errors = NULL;
    trigmap_map_free(trigmap_load_file(session->command.files[0], &session->command.load, &errors));
    for (size_t i = 0; i < trigmap_diagnostics_count(errors); i++) {
        add_path(watch, trigmap_diagnostics_get(errors, i)->place.file);
        unreadable += strcmp(trigmap_diagnostics_get(errors, i)->rule, "unreadable-file") == 0;
    }
    trigmap_diagnostics_free(errors);
    return unreadable;
}

static int reload(TmFileWatch *watch, TmSession *session) {
    int status = TM_EXIT_FINE;
    tm_printer_flush(&session->printer);
    trigmap_map *map = tm_command_load(&session->command, session->command.files[0], &status);
    if (map)
        add_files(watch, map);
    watch->unreadable = map ? 0 : add_faulty_files(watch, session);
    trigmap_save *save = map && !map->tests ? tm_session_save(session) : NULL;
    bool carried = save && tm_session_restore(session, map, save, true);
    trigmap_save_free(save);
    trigmap_map_free(map);
    tm_command_say(&session->command, carried ? "reloaded %s" : "%s wasn't reloaded: the old map plays on",
                   session->command.files[0]);
    return carried ? tm_session_advance(session, trigmap_now(session->world)) : TM_EXIT_FINE;
}

/* An editor may save in several writes, so the files must first rest for one period. */
int tm_file_watch_poll(TmFileWatch *watch, TmSession *session) {
    if (g_get_monotonic_time() < watch->next_look)
        return TM_EXIT_FINE;
    watch->next_look = g_get_monotonic_time() + (gint64)TM_WATCH_PERIOD_MS * 1000;
    bool was_settling = watch->settling;
    watch->settling = has_changed(watch);
    if (!was_settling && watch->unreadable > 0 && ++watch->looks % LOOKS_PER_TRY == 0)
        watch->settling |= add_faulty_files(watch, session) < watch->unreadable;
    return was_settling && !watch->settling ? reload(watch, session) : TM_EXIT_FINE;
}
