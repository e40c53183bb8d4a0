/* Owns the signals that ask a game under --play to stop, so that it can write its outputs first. */
#pragma once

#include <stdbool.h>

/* From now on SIGINT, SIGTERM and SIGHUP are only noted, and a closed pipe only fails a write. Returns a descriptor
 * that becomes readable at such a signal, for poll(); or -1, if the signals stay as they were. */
int tm_catch_interrupts(void);
bool tm_is_interrupted(void);
