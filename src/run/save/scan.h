/* The items of a save's text, and the ways to refuse one. */
#pragma once

#include "run/save/reader.h"

/* For a caller that has reported why the save is refused. */
void tm_stop_reading(TmReader *reader);
void tm_reject(TmReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Rejects the save unless this holds, and returns whether all is well. */
static inline bool tm_require(TmReader *reader, bool holds, const char *complaint) {
    if (!holds)
        tm_reject(reader, "%s", complaint);
    return holds && !reader->failed;
}
/* The same for a call that has used tm_fail(). */
bool tm_within_limits(TmReader *reader, bool fits);
/* Each of these takes "(WORD" or "WORD" if that comes next. */
bool tm_scan_open(TmReader *reader, const char *word);
bool tm_scan_word(TmReader *reader, const char *word);
void tm_scan_expect(TmReader *reader, const char *word);
/* The next character, or NUL. */
char tm_scan_peek(TmReader *reader);
bool tm_scan_more(TmReader *reader);
void tm_scan_close(TmReader *reader);
/* Passes over one value, or over the rest of an item with its closing bracket. */
void tm_scan_skip(TmReader *reader);
void tm_scan_leave(TmReader *reader);
int64_t tm_scan_number(TmReader *reader, int64_t low, int64_t high);
/* It lasts until the next is read. */
const char *tm_scan_string(TmReader *reader);
void tm_scan_text(TmReader *reader, TmSlot *text);

static inline int64_t tm_scan_any(TmReader *reader) {
    return tm_scan_number(reader, INT64_MIN, INT64_MAX);
}

static inline bool tm_scan_bool(TmReader *reader) {
    return tm_scan_number(reader, 0, 1) != 0;
}

uint64_t tm_scan_serial(TmReader *reader);
/* "(clock ...)", if that comes next. */
bool tm_scan_clock(TmReader *reader, trigmap_time *start_time, trigmap_time *utc_offset);

/* A number that the save gives something, to refer to it. */
static inline void *tm_scan_key(TmReader *reader) {
    return GUINT_TO_POINTER(tm_scan_number(reader, 1, UINT32_MAX));
}

int tm_compare_serials(gconstpointer a, gconstpointer b);
