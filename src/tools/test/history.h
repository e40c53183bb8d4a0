/* Owns the trace of a test so far, from which a failure picks its lines. A long one is thinned out: it keeps the
 * latest lines, and of the older ones the last few from each place. */
#pragma once

#include "trigmap.h"

#include <glib.h>

/* The most that a failure shows. */
enum { TM_EVIDENCE_LINES = 12 };

typedef struct TmPastLine {
    trigmap_time time;
    uint64_t number, cause;
    trigmap_place place;
    trigmap_trace_kind kind;
    trigmap_id trigger, event;
    uint64_t holder;   /* tells apart the units and players of a behavior */
    bool has_effect;   /* of an action: the next line says what it did */
    size_t words_size; /* of the text, without the place at its end */
    char text[];       /* as --trace shows it after the time */
} TmPastLine;

typedef struct TmTestHistory TmTestHistory;

TmTestHistory *tm_test_history_new(void);
void tm_test_history_free(TmTestHistory *history);
void tm_test_history_add(TmTestHistory *history, trigmap_world *world, const trigmap_trace *trace);
/* Of TmPastLine, the oldest first. */
const GPtrArray *tm_test_history_lines(const TmTestHistory *history);
