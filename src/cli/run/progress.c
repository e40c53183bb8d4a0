/* On a terminal, a line that shows how far a long game has come. It is wiped before anything else is printed. */
#include "cli/run/printer.h"

#include "base/platform.h"

enum { FIRST_AFTER_US = G_USEC_PER_SEC, EVERY_US = G_USEC_PER_SEC / 5, ADVANCES_PER_LOOK = 16 };

void tm_progress_wipe(TmProgressLine *progress) {
    if (progress->shown) {
        fputs("\r\033[K", stderr);
        progress->shown = false;
    }
}

void tm_progress_show(TmProgressLine *progress, trigmap_time now, trigmap_time until) {
    if (progress->off || progress->advances++ % ADVANCES_PER_LOOK != 0)
        return;
    gint64 clock = g_get_monotonic_time();
    if (progress->next == 0) {
        progress->off = !tm_takes_escapes(stderr);
        progress->next = clock + FIRST_AFTER_US;
    }
    if (clock >= progress->next) {
        fflush(stdout);
        fprintf(stderr, "\rgame time %" G_GINT64_FORMAT "s of %" G_GINT64_FORMAT "s (%d%%)\033[K", (gint64)now / 1000,
                (gint64)until / 1000, (int)(now * 100 / MAX(until, 1)));
        progress->shown = true;
        progress->next = clock + EVERY_US;
    }
}
