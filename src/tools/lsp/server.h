/* The language server, as map-lint starts it. */
#pragma once

#include "trigmap.h"

/* Serves an editor on standard input and output. The rules, ended by NULL, are warnings to leave out. The parent is the
 * id of the editor's process, with which the server ends, or 0. False if the editor went away without shutting it down.
 */
bool tm_serve(const trigmap_load_options *load, const char *const *allowed_rules, int64_t parent);
