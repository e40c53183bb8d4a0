/* Keeps a text a text in a spreadsheet, which would run "=1+1" and turn "1/2" into a date. An apostrophe goes before
 * each part that is in such danger, and reading takes just those away, so every text comes back as it was. */
#pragma once

#include "load/table/csv.h"

void tm_append_guarded(GString *out, const char *text);
/* The text without its guards. Unless `offsets` is NULL, it gets where each byte, and the end, stands in the source. */
const char *tm_unguard(TmArena *arena, TmCell cell, const uint32_t **offsets);
