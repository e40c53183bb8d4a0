/* The regions whose shapes an edit has changed. */
#pragma once

#include "run/save/reader.h"

/* Reads the "(shapes" items. Those of nameless regions are kept for tm_compare_nameless(). */
void tm_restore_regions(TmReader *reader);
/* Once the listeners are in force. */
void tm_compare_nameless(TmReader *reader);
