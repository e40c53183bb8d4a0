/* Hangs a debugger on a world, and guards the world while the debugger calls the host. */
#include "run/debug/attachment.h"

#include "run/store/faults.h"

void tm_debug_attach(trigmap_world *world, void *debugger, void (*free_debugger)(void *debugger)) {
    world->debugger = debugger;
    world->free_debugger = free_debugger;
}

void *tm_debug_attached(const trigmap_world *world) {
    return world->debugger;
}

trigmap_status tm_debug_refuse(trigmap_world *world, trigmap_status status, const char *message) {
    /* A question that fails is no reason to take a batch of facts back. */
    g_string_assign(world->reports.wrong_call, message);
    return status;
}

bool tm_debug_is_advancing(const trigmap_world *world) {
    return world->advancing;
}

bool tm_debug_has_open_batch(const trigmap_world *world) {
    return world->inbox.in_batch;
}

TmWorldLock tm_debug_lock(trigmap_world *world) {
    TmWorldLock lock = {world->advancing, world->reporting};
    world->advancing = world->reporting = true;
    return lock;
}

void tm_debug_unlock(trigmap_world *world, TmWorldLock lock) {
    world->advancing = lock.advancing;
    world->reporting = lock.reporting;
}
