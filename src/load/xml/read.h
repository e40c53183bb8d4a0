/* The pass that reads files into elements. It owns <include>, <use> and the files of tables: which files make up a map,
 * each once, and the order of their declarations. */
#pragma once

#include "load/xml/context.h"

/* Bytes to elements, with the files that they take in. */
void tm_read(TmLoad *load);
/* The root of one of the files in schema/ that are compiled in, such as "builtin.xml". The host's limits don't apply.
 */
TmElement *tm_read_embedded(TmLoad *load, const char *name);
/* The name of the element that a file of this kind starts with. */
const char *tm_root_name(TmFileKind kind);
