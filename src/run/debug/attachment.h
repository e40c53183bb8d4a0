/* Owns the place in a world where its debugger hangs, and what the debugger's public calls need to know of the world's
 * own state. */
#pragma once

#include "trigmap.h"

#include <glib.h>

/* The world frees it when it is freed itself. NULL takes it off, without freeing it. */
void tm_debug_attach(trigmap_world *world, void *debugger, void (*free_debugger)(void *debugger));
void *tm_debug_attached(const trigmap_world *world);

/* Notes a wrong call, for trigmap_world_error(), and returns the status. */
trigmap_status tm_debug_refuse(trigmap_world *world, trigmap_status status, const char *message);
bool tm_debug_is_advancing(const trigmap_world *world);
bool tm_debug_has_open_batch(const trigmap_world *world);

typedef struct TmWorldLock {
    bool advancing, reporting;
} TmWorldLock;

/* Between these, the world refuses to be changed, advanced or freed, as in its trace callback. */
TmWorldLock tm_debug_lock(trigmap_world *world);
void tm_debug_unlock(trigmap_world *world, TmWorldLock lock);
