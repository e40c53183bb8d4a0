/* The data of behaviors on units and players, and the flags of triggers. */
#pragma once

#include "run/store/state.h"

static inline bool *tm_enabled_flag(const TmInstance *instance, const TmTrigger *trigger) {
    return (bool *)(instance->slots + instance->behavior->plan->enabled_slot) + trigger->place;
}

/* The behavior of a unit that is gone hears only of that unit's death, and of its damage that is still queued. */
static inline bool tm_may_hear(const TmInstance *instance, TmBuiltInEvent kind, const TmSlot *args) {
    return instance == NULL || !instance->unit_gone ||
           ((kind == TM_UNIT_DAMAGED || kind == TM_UNIT_DIES) && args[0].i == instance->slots[TM_INSTANCE_SELF].i);
}

/* The holder is a unit or a player, as the behavior wants. NULL if it hasn't that behavior. */
TmInstance *tm_find_instance(TmWorld *world, int64_t holder, const TmBehavior *behavior);

/* The same, or else the first whose behavior extends this one. */
TmInstance *tm_find_heir(TmWorld *world, int64_t holder, const TmBehavior *behavior);

/* Adds an instance with nothing set and nothing in force. */
TmInstance *tm_instance_new(TmWorld *world, int64_t holder, const TmBehavior *behavior);
void tm_free_detached(TmWorld *world);
/* Of a gone unit that has no runs. */
void tm_free_instances(TmWorld *world, TmInstance **instances);

/* A behavior's parameters, which come first among its variables. */
static inline TmVariables tm_behavior_params(const TmBehavior *behavior) {
    TmVariables params = behavior->variables;
    params.width = behavior->param_count < params.count ? params.at[behavior->param_count]->offset : params.width;
    params.count = behavior->param_count;
    return params;
}

static inline bool tm_is_enabled(const TmWorld *world, const TmTrigger *trigger, const TmInstance *instance) {
    return instance != NULL ? *tm_enabled_flag(instance, trigger) : world->trigger_flags[trigger->decl.id].enabled;
}

/* Enabled, in its phase, and on a unit that is there. */
static inline bool tm_is_listening(const TmWorld *world, const TmTrigger *trigger, const TmInstance *instance) {
    return tm_is_enabled(world, trigger, instance) &&
           (instance == NULL || (!instance->unit_gone && !instance->detached &&
                                 tm_trigger_in_phase(trigger, instance->slots[TM_INSTANCE_PHASE].i)));
}

/* When its cooldown ends. It has one. */
trigmap_time *tm_cool_until(TmWorld *world, const TmTrigger *trigger, TmInstance *instance);

size_t tm_instance_size(const TmBehavior *behavior);
/* The link to the holder's instance of the behavior, or the one at the end of its list. */
TmInstance **tm_instance_link(TmWorld *world, int64_t holder, const TmBehavior *behavior);

static inline void tm_store_enabled(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, bool enabled) {
    if (instance != NULL)
        *tm_enabled_flag(instance, trigger) = enabled;
    else
        world->trigger_flags[trigger->decl.id].enabled = enabled;
}
