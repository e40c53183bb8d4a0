/* What each trigger has cost. Steps and time go to the innermost trigger whose graph is being walked. */
#define _POSIX_C_SOURCE \
    200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for clock_gettime() */

#include "run/cascade.h"
#include "run/host.h"
#include "run/report.h"

#include <time.h>

static uint64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

void tm_profile_charge(TmWorld *world) {
    TmProfile *profile = world->reports.profile;
    const TmActivation *activation = world->active;
    while (activation != NULL && activation->trigger == NULL)
        activation = activation->outer;
    if (world->reports.quiet)
        return;
    uint64_t steps = tm_steps_taken(world);
    uint64_t time = nanoseconds();
    if (activation != NULL) {
        trigmap_counters *counters = &profile->counters[activation->trigger->decl.id];
        counters->steps += steps - profile->steps;
        counters->nanoseconds += time - profile->time;
    }
    profile->steps = steps;
    profile->time = time;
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
