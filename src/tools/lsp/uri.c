/* File URIs as RFC 8089 has them. GLib's own conversions know no Windows shares, and only the host's kind of path. */
#include "tools/lsp/uri.h"

#include <string.h>

static bool starts_with_drive(const char *path) {
    return g_ascii_isalpha(path[0]) && path[1] == ':';
}

/* Changes the path in place, and returns it. */
static char *respell(char *path, TmPathStyle style) {
    if (style == TM_POSIX_PATHS)
        return path;
    if (starts_with_drive(path))
        path[0] = g_ascii_toupper(path[0]);
    return g_strdelimit(path, "\\", '/');
}

char *tm_path_of_file_uri(const char *uri, TmPathStyle style) {
    g_autofree char *scheme = NULL, *host = NULL, *escaped = NULL;
    /* The path is decoded apart, since its bytes needn't be UTF-8. */
    if (!g_uri_split(uri, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_NON_DNS | G_URI_FLAGS_ENCODED_PATH, &scheme, NULL,
                     &host, NULL, &escaped, NULL, NULL, NULL) ||
        g_strcmp0(scheme, "file") != 0 || escaped[0] != '/')
        return NULL;
    g_autofree char *path = g_uri_unescape_string(escaped, "/");
    if (!path || style == TM_POSIX_PATHS)
        return g_steal_pointer(&path);
    if (starts_with_drive(path + 1))
        return respell(g_strconcat(path + 1, path[3] ? "" : "/", NULL), style);
    return respell(host && *host ? g_strconcat("//", host, path, NULL) : g_strdup(path), style);
}

char *tm_uri_of_path(const char *path, TmPathStyle style) {
    g_autofree char *slashed = respell(g_strdup(path), style);
    bool has_drive = style == TM_WINDOWS_PATHS && starts_with_drive(slashed);
    bool has_host = style == TM_WINDOWS_PATHS && g_str_has_prefix(slashed, "//");
    g_autofree char *escaped = g_uri_escape_string(slashed + (has_drive ? 2 : 0), "/", FALSE);
    if (has_drive)
        return g_strdup_printf("file:///%c:%s", slashed[0], escaped);
    return g_strconcat(has_host ? "file:" : slashed[0] == '/' ? "file://" : "", escaped, NULL);
}
