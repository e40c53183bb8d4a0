/* Behaviors on units and players, and their phases. */
#ifndef TM_RUN_BEHAVIORS_H
#define TM_RUN_BEHAVIORS_H

#include "run/interpret.h"

static inline bool *tm_enabled_flag(const TmInstance *instance, const TmTrigger *trigger) {
    return (bool *)(instance->slots + instance->behavior->plan->enabled_slot) + trigger->place;
}

/* The behavior of a unit that is gone hears only of that unit's last damage and its death. */
static inline bool tm_is_awake_for(const TmInstance *instance, TmBuiltInEvent kind, const TmSlot *args) {
    return instance == NULL || !instance->dormant ||
           ((kind == TM_UNIT_DAMAGED || kind == TM_UNIT_DIES) && args[0].i == instance->slots[TM_INSTANCE_SELF].i);
}

/* The instance that a trigger or timer means in the present run: NULL for the map's own. Fails outside its behavior. */
bool tm_instance_for(TmWorld *world, const TmDecl *decl, TmInstance **instance);
/* The holder is a unit or a player, as the behavior wants. NULL if it hasn't that behavior. */
TmInstance *tm_find_instance(TmWorld *world, int64_t holder, const TmBehavior *behavior);

/* Adds an instance with nothing set and nothing armed. */
TmInstance *tm_instance_new(TmWorld *world, int64_t holder, const TmBehavior *behavior);
bool tm_attach(TmWorld *world, int64_t holder, const TmBehavior *behavior, const TmSlot *args);
void tm_detach(TmWorld *world, int64_t holder, const TmBehavior *behavior);
/* Between the variables and their first values. */
void tm_copy_firsts(TmWorld *world, TmInstance *instance, bool to_variables);
void tm_reset(TmWorld *world, TmInstance *instance, const TmActivation *spared);
/* One of the outfit's <behave>s, counted from 0. */
void tm_attach_behave(TmWorld *world, int64_t holder, const TmOutfit *outfit, uint32_t place);
/* Attaches the behaviors that a unit or player is declared with, but not those that `later` replaces. At the world's
 * start each is a cascade of its own. */
void tm_attach_outfit(TmWorld *world, int64_t holder, const TmOutfit *outfit, const TmOutfit *later, bool as_cascades);
/* Gives a variable its first value, or its type's zero after a run error. */
void tm_give_first_value(TmWorld *world, const TmScene *scene, const TmVariables *variables, uint32_t place,
                         TmSlot *slots);

void tm_suspend_behaviors(TmWorld *world, const TmUnit *unit);
void tm_revive_behaviors(TmWorld *world, int64_t unit);
void tm_free_detached(TmWorld *world);
/* Of a gone unit that has no runs. */
void tm_free_instances(TmWorld *world, TmInstance **instances);

TmFlow tm_do_go(TmWorld *world, const TmNode *node);
TmFlow tm_do_reset(TmWorld *world, const TmNode *node);
TmFlow tm_do_attach(TmWorld *world, const TmNode *node);
TmFlow tm_do_detach(TmWorld *world, const TmNode *node);
TmFlow tm_do_peek(TmWorld *world, const TmNode *node);

#endif
