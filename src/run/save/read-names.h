/* The save's tables of names, and references to their entries. */
#pragma once

#include "run/save/scan.h"

void tm_restore_names(TmReader *reader);
/* The map's number for the save's, or 0 if the map has no such thing; the reader's `name` then tells which. With
 * `may_be_none`, 0 may also be none, and then that name is NULL. */
uint32_t tm_scan_id(TmReader *reader, const TmNames *table, bool may_be_none);
/* The same as a declaration, or NULL. */
void *tm_scan_decl(TmReader *reader, trigmap_category category);
/* A save's name as a person knows it. It lasts as long as the reader. */
const char *tm_shown_name(TmReader *reader, const char *name);

static inline int64_t tm_scan_unit(TmReader *reader) {
    return reader->places[tm_scan_number(reader, 0, reader->place_count)];
}

int64_t tm_scan_player(TmReader *reader, bool may_be_none);
