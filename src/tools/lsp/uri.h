/* Converts between file URIs and paths as Trigmap spells them, such as C:/maps/a.xml or //host/share/a.xml on Windows.
 */
#pragma once

#include "base/paths.h"

/* The rules are a parameter, so that those of either system can be tested on the other. */
typedef enum TmPathStyle { TM_POSIX_PATHS, TM_WINDOWS_PATHS } TmPathStyle;
#define TM_NATIVE_PATHS (TM_ON_WINDOWS ? TM_WINDOWS_PATHS : TM_POSIX_PATHS)

/* Both results are for g_free(). */

/* NULL unless it is a well-formed file URI. */
char *tm_path_of_file_uri(const char *uri, TmPathStyle style);
/* A file URI, or for a relative path a relative reference. */
char *tm_uri_of_path(const char *path, TmPathStyle style);
