/* Error recovery, for XML that libxml2 refused. It owns the messages and the fixes for mistakes inside tags, comments
 * and text, and builds the tree that was probably meant, so that the file's other errors come in the same pass. A file
 * that needs it never loads. */
#pragma once

#include "load/xml/builder.h"

/* Leaves the tree in the builder, unless it stops the builder. */
void tm_recover(TmTreeBuilder *builder);
