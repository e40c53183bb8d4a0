/* Tables keyed by names that a map chooses, and finding the name that was probably meant. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* Most names that are compared differ in their first byte, which spares the call. */
static inline bool tm_same_name(const char *one, const char *other) {
    return one[0] == other[0] && strcmp(one, other) == 0;
}

/* Whether it is one of a list that ends with NULL. */
static inline bool tm_name_among(const char *name, const char *const *names) {
    while (*names != NULL && !tm_same_name(*names, name))
        names++;
    return *names != NULL;
}

/* A GHashTable from borrowed names to pointers, with a hash that chosen names can't easily make quadratic. */
GHashTable *tm_name_table_new(void);
guint tm_name_hash(const void *name);
/* A host's spelling of a name in NFC, for the caller to free. NULL if it is plain ASCII, or isn't UTF-8. */
char *tm_name_composed(const char *name);

/* Start with {.wrong = name}, offer every candidate, then read best: NULL if none was close. A wrong letter case is
 * closest, then the fewest edits in characters; of equals the first in byte order wins, whatever the order offered. */
typedef struct TmGuess {
    const char *wrong;
    const char *best;
    unsigned distance;
} TmGuess;

void tm_guess_offer(TmGuess *guess, const char *candidate);
