/* Turns signals into a flag and a readable pipe. */
#include "cli/run/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;
/* The flag alone would miss a signal that comes just before a long sleep. */
static int wake_pipe[2];

static void on_signal(int number) {
    (void)number;
    int saved = errno;
    if (!interrupted) {
        interrupted = 1;
        (void)!write(wake_pipe[1], "", 1);
    }
    errno = saved;
}

int tm_catch_interrupts(void) {
    if (pipe(wake_pipe) != 0)
        return -1;
    /* Without SA_RESTART, so that a write to a stalled reader gives way too. */
    struct sigaction action = {.sa_handler = on_signal}, hangup;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup the game is meant to go on. */
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    /* Ctrl-C also ends the program that reads the output, as in `map-run ... | tee log`. */
    signal(SIGPIPE, SIG_IGN);
    return wake_pipe[0];
}

bool tm_is_interrupted(void) {
    return interrupted;
}
