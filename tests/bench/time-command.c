/* Runs a command, and prints its CPU time in milliseconds, its peak memory in bytes and a result of 0. */
#include <glib.h>
#include <stdlib.h>
#include <sys/resource.h>

static double milliseconds(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

int main(int argc, char **argv) {
    int status = 0;
    char *errors = NULL;
    if (argc < 2 || !g_spawn_sync(NULL, argv + 1, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                                  NULL, &errors, &status, NULL)) {
        g_printerr("usage: time-command COMMAND [ARGUMENT...], with a command that can be run\n");
        return EXIT_FAILURE;
    }
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    if (status == 0) {
        g_print("%f %f 0\n", milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
                (double)usage.ru_maxrss * 1024);
    } else {
        g_printerr("%s failed:\n%s", argv[1], errors);
    }
    g_free(errors);
    return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
