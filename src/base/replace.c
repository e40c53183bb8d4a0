/* Replaces files atomically, and writes through to what can't be replaced. */
#include "base/replace.h"

#include "base/paths.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { MOST_LINKS = 40 };

/* The command's own output or error stream, if the path leads to it. */
static FILE *standard_stream(const char *path) {
    return tm_is_file_of(path, stdout) ? stdout : tm_is_file_of(path, stderr) ? stderr : NULL;
}

/* Whoever holds a descriptor would never see a new file that was put in its place. */
static bool is_replaceable(const char *path) {
    TmFileStatus file;
    if (!tm_file_status(path, &file))
        return errno == ENOENT;
    return file.is_regular && !standard_stream(path) && !g_str_has_prefix(path, "/dev/fd/") &&
           !g_str_has_prefix(path, "/proc/");
}

char *tm_follow_links(const char *path) {
    char *file = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *target = g_file_read_link(file, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(file);
        g_free(file);
        file = g_path_is_absolute(target) ? g_strdup(target) : tm_join_path(folder, target);
    }
    return file;
}

const char *tm_why_unwritable(const char *path) {
    if (!is_replaceable(path))
        return g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strerror(EISDIR)
               : !tm_may_write(path)                 ? g_strerror(errno)
                                                     : NULL;
    g_autofree char *file = tm_follow_links(path);
    g_autofree char *folder = g_path_get_dirname(file);
    TmFileStatus old;
    if (tm_file_status(file, &old) && (old.is_read_only || !tm_may_write(file)))
        return "it is read-only";
    return tm_may_write(folder) ? NULL : g_strerror(errno);
}

static const char *replace_regular_file(const char *path, const void *bytes, size_t size) {
    const char *obstacle = tm_why_unwritable(path);
    if (obstacle)
        return obstacle;
    g_autofree char *file = tm_follow_links(path);
    return tm_write_atomically(file, bytes, size);
}

const char *tm_replace_file(const char *path, const void *bytes, size_t size) {
    if (is_replaceable(path))
        return replace_regular_file(path, bytes, size);
    FILE *stream = NULL;
    const char *cause = tm_open_stream(path, &stream);
    if (cause)
        return cause;
    fwrite(bytes, 1, size, stream);
    return tm_close_stream(stream);
}

const char *tm_open_stream(const char *path, FILE **stream) {
    const char *cause = is_replaceable(path) ? replace_regular_file(path, "", 0) : NULL;
    if (cause)
        return cause;
    *stream = standard_stream(path);
    *stream = *stream ? *stream : g_fopen(path, "ab");
    return *stream ? NULL : g_strerror(errno);
}

const char *tm_close_stream(FILE *stream) {
    const char *cause = fflush(stream) != 0 || ferror(stream) ? g_strerror(errno) : NULL;
    if (stream != stdout && stream != stderr && fclose(stream) != 0 && !cause)
        cause = g_strerror(errno);
    return cause;
}
