/* Records a world and keeps its trace, to check that a replay gives the same. */
#pragma once

#include <glib.h>

#include "trigmap.h"

typedef struct Recorded {
    trigmap_world *world;
    GString *bytes, *trace;
} Recorded;

/* The recording has a hash after every advance that moves time. */
Recorded *recorded_start(trigmap_world *world);
/* Stops the recording, replays it, compares the traces, and frees all but the world. */
void recorded_check(Recorded *recorded);
/* The context of each is a GString. */
bool append_bytes(void *context, const void *bytes, size_t size);
void append_trace(void *context, trigmap_world *world, const trigmap_trace *trace);
