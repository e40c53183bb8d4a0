/* What each trigger has cost. Steps and time go to the innermost trigger whose graph is being walked. */
#include "run/store/profile.h"

#include "base/platform.h"
#include "run/store/budget.h"

void tm_profile_add(TmWorld *world, const TmTrigger *trigger, const TmInstance *instance,
                    const trigmap_counters *cost) {
    TmProfile *profile = world->reports.profile;
    trigmap_counters *counters = &profile->counters[trigger->decl.id];
    counters->events += cost->events;
    counters->starts += cost->starts;
    counters->steps += cost->steps;
    counters->nanoseconds += cost->nanoseconds;
    if (profile->on_cost != NULL)
        profile->on_cost(profile->context, trigger, instance, cost);
}

void tm_profile_charge(TmWorld *world) {
    TmProfile *profile = world->reports.profile;
    const TmActivation *activation = world->active;
    while (activation != NULL && activation->trigger == NULL)
        activation = activation->outer;
    if (world->reports.quiet)
        return;
    uint64_t steps = tm_steps_taken(world);
    uint64_t time = tm_nanoseconds();
    if (activation != NULL)
        tm_profile_add(world, activation->trigger, activation->instance,
                       &(trigmap_counters){.steps = steps - profile->steps, .nanoseconds = time - profile->time});
    profile->steps = steps;
    profile->time = time;
}
