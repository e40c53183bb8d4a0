/* Behaviors on units and players, and their phases. */
#pragma once

#include "run/engine/activations.h"

/* The instance that a trigger or timer means in the present run: NULL for the map's own. Fails outside its behavior. */
bool tm_instance_for(TmWorld *world, const TmDecl *decl, TmInstance **instance);
bool tm_attach(TmWorld *world, int64_t holder, const TmBehavior *behavior, const TmSlot *args);
void tm_detach(TmWorld *world, int64_t holder, const TmBehavior *behavior);
/* The same, or else one that extends it. */
void tm_detach_heir(TmWorld *world, int64_t holder, const TmBehavior *behavior);
/* Between the variables and their initial values. */
void tm_copy_initial_values(TmWorld *world, TmInstance *instance, bool to_variables);
void tm_reset(TmWorld *world, TmInstance *instance, const TmActivation *spared);
/* One of the initial setup's <behave>s, counted from 0. */
void tm_attach_behave(TmWorld *world, int64_t holder, const TmInitialSetup *initial_setup, uint32_t place);
/* The same for a unit that is gone. The behavior starts if the unit is revived. */
void tm_attach_behave_to_gone(TmWorld *world, int64_t unit, const TmInitialSetup *initial_setup, uint32_t place,
                              const TmBehavior *behavior);
/* Works out its arguments, and attaches nothing. False after a run error. */
bool tm_behave_arguments(TmWorld *world, int64_t holder, const TmInitialSetup *initial_setup, uint32_t place,
                         TmSlot *args);
/* As <go> does, once its run has ended. */
void tm_enter_phase(TmWorld *world, TmInstance *instance, int64_t phase);
/* Attaches the behaviors that a unit or player is declared with, but not those that `later` replaces. At the world's
 * start each is a cascade of its own. */
void tm_attach_setup(TmWorld *world, int64_t holder, const TmInitialSetup *initial_setup, const TmInitialSetup *later,
                     bool as_cascades);
/* Gives a variable its initial value, or its type's zero after a run error. */
void tm_give_initial_value(TmWorld *world, const TmEvalContext *eval, const TmVariables *variables, uint32_t place,
                           TmSlot *slots);

void tm_suspend_behaviors(TmWorld *world, const TmUnit *unit);
void tm_revive_behaviors(TmWorld *world, int64_t unit);

TmFlow tm_do_go(TmWorld *world, const TmNode *node);
TmFlow tm_do_reset(TmWorld *world, const TmNode *node);
TmFlow tm_do_attach(TmWorld *world, const TmNode *node);
TmFlow tm_do_detach(TmWorld *world, const TmNode *node);
TmFlow tm_do_behavior_slots(TmWorld *world, const TmNode *node);

/* Like tm_find_heir(), but a watch that is being tested depends on this slot of it. */
const TmInstance *tm_read_instance(TmWorld *world, int64_t holder, const TmBehavior *behavior, uint32_t slot);
