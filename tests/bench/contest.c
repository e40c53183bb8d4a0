/* What every program of the benchmark needs: its command line, its clocks and its score. */
#include "bench/contest.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024;
}

void give_up(const char *why) {
    g_printerr("%s\n", why);
    exit(EXIT_FAILURE);
}

const Work *find_work(const Work *works, const char *name) {
    while (works->name != NULL && strcmp(works->name, name) != 0)
        works++;
    return works->name != NULL ? works : NULL;
}

int read_number(const char *text) {
    gint64 value = 0;
    if (!g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &value, NULL))
        give_up("COUNT, SIZE and OTHERS are whole numbers");
    return (int)value;
}

void print_score(Score score) {
    g_print("%f %f %" G_GINT64_FORMAT "\n", score.figure, score.bytes, (gint64)score.result);
}
