/* All that map-run writes to standard output. A log line starts with the bare time, and any other with the time in
 * brackets. Each is one line, whatever its text holds. */
#pragma once

#include <glib.h>

#include "sandbox/trigmap-sandbox.h"
#include "tools/common/trace.h"

typedef struct TmProgressLine {
    gint64 next; /* when to show it, on the clock */
    unsigned advances;
    bool shown, off;
} TmProgressLine;

/* progress.c */
void tm_progress_show(TmProgressLine *progress, trigmap_time now, trigmap_time until);
void tm_progress_wipe(TmProgressLine *progress);

typedef struct TmPrinter {
    TmProgressLine progress;
    void (*print)(void *context, const char *line); /* if set, it takes the lines in place of standard output */
    void *context;
    trigmap_time world_start; /* on the host's clock, as are the times that it is given */
    char *only_player;        /* if set, what is meant for other players isn't shown */
    /* A line for players is held back, in case the next one differs only in its player. */
    trigmap_time time;
    char *head, *tail;
    GPtrArray *players;
} TmPrinter;

TmPrinter tm_printer_new(void);
void tm_printer_free(TmPrinter *printer);
void tm_printer_output(TmPrinter *printer, trigmap_world *world, const trigmap_sandbox_output *output);
void tm_printer_note(TmPrinter *printer, trigmap_time time, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Prints the line that is held back. */
void tm_printer_release(TmPrinter *printer);
/* Sends all that has been printed on its way, as before a pause or a line on standard error. */
void tm_printer_flush(TmPrinter *printer);
