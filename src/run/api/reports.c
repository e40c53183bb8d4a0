/* The public calls on what a world tells about itself: errors, the trace, the profile and its memory. */
#include "run/store/exchange.h"
#include "run/store/heap.h"

const char *trigmap_world_error(const trigmap_world *world) {
    return world != NULL ? world->reports.wrong_call->str : "there is no world";
}

size_t trigmap_world_memory(const trigmap_world *world) {
    return world != NULL ? tm_world_bytes(world) : 0;
}

const trigmap_diagnostics *trigmap_run_errors(trigmap_world *world) {
    return world != NULL ? world->reports.errors : NULL;
}

trigmap_status trigmap_set_trace(trigmap_world *world, trigmap_trace_fn on_trace, void *context) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (world->advancing)
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "the trace can't be changed from inside a callback");
    world->reports.on_trace = on_trace != NULL ? on_trace : world->reports.idle_trace;
    world->reports.trace_context = context;
    return TRIGMAP_OK;
}

trigmap_status trigmap_set_profiling(trigmap_world *world, bool on) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (world->advancing)
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "profiling can't be switched from inside a callback");
    g_clear_pointer(&world->reports.profile, g_free);
    if (on) {
        size_t count = tm_map_count(world->map, TRIGMAP_TRIGGERS) + 1;
        world->reports.profile = g_malloc0(sizeof(TmProfile) + count * sizeof(trigmap_counters));
    }
    return TRIGMAP_OK;
}

const trigmap_counters *trigmap_trigger_counters(trigmap_world *world, trigmap_id trigger) {
    if (world == NULL || tm_import_id(world, "the trigger", TRIGMAP_TRIGGERS, trigger) == NULL)
        return NULL;
    if (world->reports.profile == NULL) {
        tm_refuse(world, TRIGMAP_ERROR_STATE, "profiling is off: see trigmap_set_profiling()");
        return NULL;
    }
    return &world->reports.profile->counters[trigger];
}
