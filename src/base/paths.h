/* Owns the spelling of paths. GLib's own calls give backslashes on Windows; these give '/' on every system, so that the
 * rest of the code, and all that it prints, knows one separator. The caller frees each text. */
#pragma once

#include "base/platform.h"

/* The path as Trigmap spells it. On Windows its backslashes are turned, and a drive's letter is a capital. */
char *tm_spell_path(const char *path);
/* A name in a folder. */
char *tm_join_path(const char *folder, const char *name);
/* Absolute, with no "." or "..", by its text alone. A relative path is taken from the folder, which is absolute, or
 * with NULL from the current one. */
char *tm_absolute_path(const char *path, const char *folder);

/* What follows the folder and its slash in a path, or NULL if the path doesn't lie below it. It goes by their
 * text, so both should come from tm_absolute_path() or tm_real_path(). It points into the path. */
const char *tm_path_below(const char *path, const char *folder);

/* Whether two paths lead to one file that exists, through whatever links and letter case. */
bool tm_is_same_file(const char *path, const char *other);
/* Whether a path leads to the file that a stream has open. */
bool tm_is_file_of(const char *path, FILE *stream);
