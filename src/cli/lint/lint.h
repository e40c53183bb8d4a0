/* The jobs of map-lint that have a file of their own. */
#pragma once

#include "cli/common/loading.h"
#include "cli/common/render.h"

/* Applies the certain fixes to their files, and to the command's copy of standard input. Adds how many to *count.
 * False, having said why, if a file was left as it was. */
bool tm_apply_fixes(TmCommand *command, const GPtrArray *diagnostics, guint *count);

/* Prints a schema, a header or a reference for the vocabularies that the command names. Exactly one is asked for. */
int tm_generate(TmCommand *command, const char *schema_kind, bool header, const char *reference_language);

/* Writes the texts of the command's map as a table for translators. Each of the lists, which may be NULL, has languages
 * with commas between. */
int tm_export(TmCommand *command, const char *path, char **language_lists);
