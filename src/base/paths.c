/* Spells paths alike on every system, and compares them. */
#include "base/paths.h"

#include <string.h>

static char *respell(char *path) {
    if (TM_ON_WINDOWS && g_ascii_isalpha(path[0]) && path[1] == ':')
        path[0] = g_ascii_toupper(path[0]);
    return TM_ON_WINDOWS ? g_strdelimit(path, "\\", '/') : path;
}

char *tm_spell_path(const char *path) {
    return respell(g_strdup(path));
}

char *tm_join_path(const char *folder, const char *name) {
    return respell(g_build_filename(folder, name, NULL));
}

char *tm_absolute_path(const char *path, const char *folder) {
    g_autofree char *current = folder ? g_strdup(folder) : g_get_current_dir();
    /* On Windows, "/maps" is on the folder's drive. */
    bool lacks_drive =
        TM_ON_WINDOWS && G_IS_DIR_SEPARATOR(path[0]) && !G_IS_DIR_SEPARATOR(path[1]) && current[1] == ':';
    g_autofree char *whole = g_strdup_printf("%.*s%s", lacks_drive ? 2 : 0, current, path);
    return respell(g_canonicalize_filename(whole, current));
}

const char *tm_path_below(const char *path, const char *folder) {
    /* Only a root ends in a slash. */
    size_t length = strlen(folder) - g_str_has_suffix(folder, "/");
    if (!TM_ON_WINDOWS)
        return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
    for (const char *at = folder; at < folder + length; at = g_utf8_next_char(at), path = g_utf8_next_char(path))
        if (g_unichar_toupper(g_utf8_get_char(at)) != g_unichar_toupper(g_utf8_get_char(path)))
            return NULL;
    return *path == '/' ? path + 1 : NULL;
}

/* Windows doesn't number its devices and pipes. */
static bool are_one(const TmFileStatus *one, const TmFileStatus *other) {
    return one->device == other->device && one->number == other->number && (one->device || one->number);
}

bool tm_is_same_file(const char *path, const char *other) {
    TmFileStatus one_file, other_file;
    return tm_file_status(path, &one_file) && tm_file_status(other, &other_file) && are_one(&one_file, &other_file);
}

bool tm_is_file_of(const char *path, FILE *stream) {
    TmFileStatus named, open;
    return tm_file_status(path, &named) && tm_descriptor_status(fileno(stream), &open) && are_one(&named, &open);
}
