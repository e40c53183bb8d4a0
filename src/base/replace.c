/* Replaces files atomically, and writes through to what can't be replaced. */
#include "base/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

/* The command's own output or error stream, if the path leads to it. */
static FILE *standard_stream(const char *path) {
    FILE *const streams[] = {stdout, stderr};
    GStatBuf file, open;
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++)
        if (g_stat(path, &file) == 0 && fstat(fileno(streams[i]), &open) == 0 && file.st_dev == open.st_dev &&
            file.st_ino == open.st_ino)
            return streams[i];
    return NULL;
}

/* Whoever holds a descriptor would never see a new file that was put in its place. */
static bool is_replaceable(const char *path) {
    GStatBuf file;
    if (g_stat(path, &file) != 0)
        return errno == ENOENT;
    return S_ISREG(file.st_mode) && !standard_stream(path) && !g_str_has_prefix(path, "/dev/fd/") &&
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
        file = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return file;
}

/* Only root may give a file away, but any member of a group may give it to that group. */
static const char *restore_permissions(const char *file, const GStatBuf *old) {
    int descriptor = open(file, O_WRONLY | O_NOFOLLOW);
    bool restored = descriptor >= 0 &&
                    (fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                     fchown(descriptor, (uid_t)-1, old->st_gid) == 0 || errno == EPERM || errno == EINVAL) &&
                    (fchmod(descriptor, old->st_mode & 0777) == 0 || errno == EPERM);
    const char *cause = restored ? NULL : g_strerror(errno);
    if (descriptor >= 0)
        close(descriptor);
    return cause;
}

const char *tm_why_unwritable(const char *path) {
    if (!is_replaceable(path))
        return g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strerror(EISDIR)
               : g_access(path, W_OK) != 0           ? g_strerror(errno)
                                                     : NULL;
    g_autofree char *file = tm_follow_links(path);
    g_autofree char *folder = g_path_get_dirname(file);
    GStatBuf old;
    if (g_stat(file, &old) == 0 && (g_access(file, W_OK) != 0 || !(old.st_mode & 0222)))
        return "it is read-only";
    return g_access(folder, W_OK) != 0 ? g_strerror(errno) : NULL;
}

static const char *replace_regular_file(const char *path, const void *bytes, size_t size) {
    const char *obstacle = tm_why_unwritable(path);
    if (obstacle)
        return obstacle;
    g_autofree char *file = tm_follow_links(path);
    GStatBuf old;
    bool exists = g_stat(file, &old) == 0;
    /* Until the new file is in the old one's group, no group may read it. */
    int mode = exists ? (int)(old.st_mode & 0707) | 0200 : 0666;
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents_full(file, bytes, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, &error)) {
        /* The start of GLib's message names its temporary file, which means nothing to the user. */
        const char *cause = g_strrstr(error->message, ": ");
        return g_intern_string(cause ? cause + 2 : error->message);
    }
    return exists ? restore_permissions(file, &old) : NULL;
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
