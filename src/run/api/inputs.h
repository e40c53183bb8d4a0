/* The one way in for a fact or a command, which the public calls and a replay share. */
#pragma once

#include "run/api/facts.h"

/* A fact as the host gives it. Its form tells which parts count. A ticket is an int. */
typedef struct TmFactArgs {
    trigmap_value subject;
    trigmap_id id;
    int mode;
    const trigmap_value *values;
    size_t count; /* of arguments */
} TmFactArgs;

/* Checks all of it, and then applies it or adds it to the inbox. A spawn and a block of orders have calls of their own.
 */
trigmap_status tm_send_fact(TmWorld *world, TmFactKind kind, const TmFactArgs *args);
