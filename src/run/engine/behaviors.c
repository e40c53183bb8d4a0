/* Behaviors on units and players, and their phases. All share their behavior's graphs; an instance holds only its own
 * variables, flags, subscriptions and runs. */
#include "run/engine/behaviors.h"

#include "run/engine/cascade.h"
#include "run/engine/lifetimes.h"
#include "run/engine/runs.h"
#include "run/engine/subscriptions.h"
#include "run/engine/unit-requests.h"
#include "run/store/changes.h"
#include "run/store/errors.h"
#include "run/store/faults.h"
#include "run/store/instances.h"
#include "run/store/links.h"
#include "run/store/ownership.h"
#include "run/store/queue.h"
#include "run/store/shade.h"

static TmKey behaviors_key(int64_t holder, const TmBehavior *behavior) {
    return tm_key(TM_ON_BEHAVIORS, (uint64_t)holder, behavior->of_player);
}

static void invalidate_behaviors(TmWorld *world, int64_t holder, const TmBehavior *behavior) {
    if (behavior->of_player || tm_is_observed(tm_unit(world, holder), TM_BEHAVIORS_BIT))
        tm_invalidate(world, behaviors_key(holder, behavior));
}

bool tm_instance_for(TmWorld *world, const TmDecl *decl, TmInstance **instance) {
    const TmBehavior *behavior = tm_decl_behavior(decl);
    *instance = behavior != NULL ? world->active->instance : NULL;
    if (behavior == NULL || (*instance != NULL && (*instance)->behavior == behavior))
        return true;
    tm_fail(world, "outside-behavior", "'%s' belongs to the behavior '%s', and means nothing outside it", decl->name,
            behavior->decl.name);
    return false;
}

TM_INLINE void reset_trigger(TmWorld *world, TmInstance *instance, const TmTrigger *trigger) {
    *tm_enabled_flag(instance, trigger) = trigger->enabled;
    if (trigger->cooldown != NULL)
        instance->slots[instance->behavior->plan->cooldown_slots[trigger->place]].i = 0;
    tm_invalidate_trigger(world, trigger, instance);
}

static void announce_phase(TmWorld *world, TmInstance *instance, int64_t phase) {
    instance->slots[TM_INSTANCE_PHASE].i = phase;
    instance->entries++;
    instance->announced = !tm_is_heard(world, TM_PHASE_STARTS);
    tm_invalidate_instance(world, instance, TM_INSTANCE_PHASE);
    if (phase != 0)
        tm_raise_for_instance(world, TM_PHASE_STARTS, instance, phase);
}

static void start(TmWorld *world, TmInstance *instance) {
    const TmBehavior *behavior = instance->behavior;
    instance->resets++;
    tm_raise_for_instance(world, TM_BEHAVIOR_STARTS, instance, 0);
    announce_phase(world, instance, behavior->phase_count > 0 ? behavior->phases[0]->decl.id : 0);
    for (uint32_t i = 0; i < behavior->trigger_count; i++)
        reset_trigger(world, instance, behavior->triggers[i]);
    uint16_t entries = instance->entries;
    for (uint32_t i = 0; i < behavior->trigger_count && instance->entries == entries; i++)
        if (behavior->triggers[i]->graph->has_subscriptions)
            tm_subscribe_trigger(world, behavior->triggers[i], instance, TM_SUBSCRIBE_ALL);
}

void tm_copy_initial_values(TmWorld *world, TmInstance *instance, bool to_variables) {
    const TmVariables *variables = &instance->behavior->variables;
    TmSlot *first = instance->slots + instance->behavior->plan->initial_values_slot;
    for (uint32_t i = 0; i < variables->count; i++) {
        const TmVariable *variable = variables->at[i];
        TmSlot *value = instance->slots + TM_INSTANCE_VARIABLES + variable->offset;
        bool is_kept = tm_keeps_initial_value(instance->behavior, i);
        if (!(to_variables ? variable->assigned : is_kept))
            continue;
        const TmSlot *initial = is_kept ? first : variable->type->zero;
        if (!tm_assign(world, variable->type, to_variables ? value : first, to_variables ? initial : value))
            tm_report_fault(world, variable->decl.span);
        if (to_variables)
            tm_invalidate_instance(world, instance, TM_INSTANCE_VARIABLES + variable->offset);
        first += is_kept ? variable->type->width : 0;
    }
}

static void stop_activity(TmWorld *world, TmRunsToEnd ending) {
    tm_unsubscribe_trigger(world, &ending.instance->activity, NULL);
    tm_end_runs(world, &ending);
}

void tm_reset(TmWorld *world, TmInstance *instance, const TmActivation *spared) {
    tm_end_lifetime(world, instance, TM_LASTS_BEHAVIOR);
    stop_activity(world, (TmRunsToEnd){.instance = instance, .spared = spared, .why = "ends: its behavior is reset"});
    tm_copy_initial_values(world, instance, true);
    start(world, instance);
}

void tm_give_initial_value(TmWorld *world, const TmEvalContext *eval, const TmVariables *variables, uint32_t place,
                           TmSlot *slots) {
    const TmVariable *variable = variables->at[place];
    const TmType *type = variable->type;
    TmSlot *result = tm_stack_push(world, type->width);
    const TmSlot *value = variable->value != NULL ? variable->value->constant : type->zero;
    if (value == NULL)
        value = tm_evaluate(world, eval, eval->graph->starts[place], result) ? result : type->zero;
    if (!tm_assign(world, type, slots + variable->offset, value))
        tm_report_fault(world, variable->decl.span);
    tm_stack_pop(world, result);
}

void tm_detach(TmWorld *world, int64_t holder, const TmBehavior *behavior) {
    TmInstance **link = tm_instance_link(world, holder, behavior);
    TmInstance *instance = *link;
    if (instance == NULL)
        return;
    *link = instance->next;
    instance->detached = true;
    instance->next = world->cascade.detached;
    world->cascade.detached = instance;
    stop_activity(world,
                  (TmRunsToEnd){.instance = instance, .at_next_wait = true, .why = "ends: its behavior is detached"});
    invalidate_behaviors(world, holder, behavior);
    tm_end_lifetime(world, instance, TM_LASTS_BEHAVIOR);
}

static bool attach(TmWorld *world, int64_t holder, const TmBehavior *behavior, const TmSlot *args, bool declared) {
    if (!tm_has_room(world, tm_instance_size(behavior)))
        return false;
    /* Ending what the old one gave may call the host, which may attach another, or take the unit away. */
    while (tm_find_instance(world, holder, behavior) != NULL) {
        tm_detach(world, holder, behavior);
        if (!behavior->of_player && !tm_is_alive(world, holder))
            return true;
    }
    TmInstance *instance = tm_instance_new(world, holder, behavior);
    instance->declared = declared;
    instance->unit_gone = declared && !behavior->of_player && !tm_is_alive(world, holder);
    const TmVariables *variables = &behavior->variables;
    TmEvalContext eval = {.graph = behavior->plan->graph, .instance = instance};
    for (uint32_t i = 0; i < variables->count; i++) {
        const TmVariable *variable = variables->at[i];
        if (i >= behavior->param_count)
            tm_give_initial_value(world, &eval, variables, i, instance->slots + TM_INSTANCE_VARIABLES);
        else if (!tm_assign(world, variable->type, instance->slots + TM_INSTANCE_VARIABLES + variable->offset,
                            args + variable->offset))
            tm_report_fault(world, variable->decl.span);
    }
    tm_copy_initial_values(world, instance, false);
    invalidate_behaviors(world, holder, behavior);
    /* A reload may give a new behavior to a unit that is gone. It starts if the unit is revived. */
    if (!instance->unit_gone)
        start(world, instance);
    return true;
}

bool tm_attach(TmWorld *world, int64_t holder, const TmBehavior *behavior, const TmSlot *args) {
    return attach(world, holder, behavior, args, false);
}

static bool is_among(const TmBehavior *behavior, const TmInitialSetup *initial_setup) {
    const TmBehave *behave = initial_setup != NULL ? initial_setup->behaves : NULL;
    while (behave != NULL && behave->call->behavior != behavior)
        behave = behave->next;
    return behave != NULL;
}

bool tm_behave_arguments(TmWorld *world, int64_t holder, const TmInitialSetup *initial_setup, uint32_t place,
                         TmSlot *args) {
    TmSlot self = {.i = holder};
    return tm_evaluate(world, &(TmEvalContext){.graph = initial_setup->graph, .instance_slots = &self},
                       initial_setup->graph->starts[place], args);
}

void tm_attach_behave(TmWorld *world, int64_t holder, const TmInitialSetup *initial_setup, uint32_t place) {
    tm_behave_arguments(world, holder, initial_setup, place, NULL);
}

void tm_attach_behave_to_gone(TmWorld *world, int64_t unit, const TmInitialSetup *initial_setup, uint32_t place,
                              const TmBehavior *behavior) {
    TmSlot *args = tm_stack_push(world, tm_behavior_params(behavior).width);
    if (tm_behave_arguments(world, unit, initial_setup, place, args) && !attach(world, unit, behavior, args, true))
        tm_report_fault(world, behavior->decl.span);
    tm_stack_pop(world, args);
}

void tm_attach_setup(TmWorld *world, int64_t holder, const TmInitialSetup *initial_setup, const TmInitialSetup *later,
                     bool as_cascades) {
    uint32_t place = 0;
    for (const TmBehave *behave = initial_setup->behaves; behave != NULL && world->stage != TM_OVER;
         behave = behave->next, place++) {
        if (is_among(behave->call->behavior, later))
            continue;
        if (as_cascades)
            tm_cascade_begin(world);
        tm_attach_behave(world, holder, initial_setup, place);
        if (as_cascades)
            tm_cascade_finish(world);
    }
}

void tm_suspend_behaviors(TmWorld *world, const TmUnit *unit) {
    for (TmInstance *instance = unit->instances; instance != NULL; instance = instance->next) {
        instance->unit_gone = true;
        stop_activity(world,
                      (TmRunsToEnd){.instance = instance, .at_next_wait = true, .why = "ends: its unit is gone"});
    }
}

void tm_revive_behaviors(TmWorld *world, int64_t unit) {
    /* Subscribing may ask the host, which may change the list, so it is searched anew each time. */
    TmInstance *instance = tm_unit(world, unit)->instances;
    while (instance != NULL && tm_is_alive(world, unit) && tm_spend(world, TM_WORK_OF_UNIT)) {
        if (instance->unit_gone) {
            instance->unit_gone = false;
            tm_reset(world, instance, world->active);
            instance = tm_unit(world, unit)->instances;
        } else {
            instance = instance->next;
        }
    }
}

/* A trigger that is on in several phases doesn't notice a change from one of them to another. */
TM_INLINE bool goes_on_in(const TmTrigger *trigger, int64_t phase) {
    return trigger->phase_count > 1 && tm_trigger_in_phase(trigger, phase);
}

static bool has_active_run(const TmWorld *world, const TmInstance *instance) {
    const TmActivation *activation = world->active;
    while (activation != NULL && (activation->instance != instance || activation->ended))
        activation = activation->outer;
    return activation != NULL;
}

static void leave_phase(TmWorld *world, TmInstance *instance, const TmPhase *phase, int64_t next) {
    bool is_active = has_active_run(world, instance);
    for (uint32_t i = 0; i < phase->trigger_count; i++) {
        const TmTrigger *trigger = phase->triggers[i];
        if (goes_on_in(trigger, next))
            continue;
        if (trigger->pauses)
            tm_park_trigger(world, instance, trigger);
        else if (trigger->graph->has_subscriptions)
            tm_unsubscribe_trigger(world, &instance->activity, trigger);
        if (is_active || instance->activity.runs != NULL)
            tm_end_runs(world, &(TmRunsToEnd){.instance = instance, .trigger = trigger, .why = "ends with its phase"});
    }
}

static void begin_phase(TmWorld *world, TmInstance *instance, const TmPhase *phase, int64_t left) {
    uint16_t entries = instance->entries;
    for (uint32_t i = 0; i < phase->trigger_count && instance->entries == entries; i++) {
        const TmTrigger *trigger = phase->triggers[i];
        if (goes_on_in(trigger, left))
            continue;
        if (!trigger->pauses)
            reset_trigger(world, instance, trigger);
        if (trigger->graph->has_subscriptions)
            tm_subscribe_trigger(world, trigger, instance, TM_SUBSCRIBE_ALL);
    }
}

void tm_enter_phase(TmWorld *world, TmInstance *instance, int64_t phase) {
    int64_t left = instance->slots[TM_INSTANCE_PHASE].i;
    if (left != 0)
        leave_phase(world, instance, tm_map_get(world->map, TRIGMAP_PHASES, left), phase);
    if (instance->announced && left != 0)
        tm_raise_for_instance(world, TM_PHASE_ENDS, instance, left);
    announce_phase(world, instance, phase);
    if (phase != 0)
        begin_phase(world, instance, tm_map_get(world->map, TRIGMAP_PHASES, phase), left);
}

TmFlow tm_do_go(TmWorld *world, const TmNode *node) {
    int64_t phase = tm_at(world, node->a)->i;
    TmInstance *instance = world->active->instance;
    if (phase == 0 || tm_decl_behavior(tm_map_get(world->map, TRIGMAP_PHASES, phase)) != instance->behavior) {
        return tm_flow(
            tm_fail(world, "outside-behavior", "the phase to go to isn't one of '%s'", instance->behavior->decl.name));
    }
    tm_end_activation(world, world->active,
                      instance->unit_gone ? "ends: its unit is gone, so no phase starts" : "ends");
    uint16_t resets = instance->resets;
    tm_end_lifetime(world, instance, TM_LASTS_PHASE);
    if (instance->resets != resets)
        return TM_HALTED; /* the host has revived its unit meanwhile */
    tm_enter_phase(world, instance, phase);
    return TM_HALTED;
}

TmFlow tm_do_reset(TmWorld *world, G_GNUC_UNUSED const TmNode *node) {
    tm_reset(world, world->active->instance, NULL);
    return TM_HALTED;
}

static bool can_change(TmWorld *world, int64_t holder, bool is_player) {
    return is_player ? tm_player_exists(world, holder) : tm_can_change(world, holder);
}

TmFlow tm_do_attach(TmWorld *world, const TmNode *node) {
    const TmBehavior *behavior = tm_map_get(world->map, TRIGMAP_BEHAVIORS, node->c);
    int64_t holder = tm_at(world, node->a)->i;
    /* Only a <behave> is done outside every trigger, and only tm_behave_arguments() asks it for a result. */
    bool declared = world->active->trigger == NULL;
    if (declared && world->active->result != NULL) {
        tm_copy_slots(world->active->result, tm_at(world, node->b), tm_behavior_params(behavior).width);
        return TM_NEXT;
    }
    return tm_flow(!can_change(world, holder, behavior->of_player) ||
                   attach(world, holder, behavior, tm_at(world, node->b), declared));
}

void tm_detach_heir(TmWorld *world, int64_t holder, const TmBehavior *behavior) {
    const TmInstance *instance = tm_find_heir(world, holder, behavior);
    if (instance != NULL)
        tm_detach(world, holder, instance->behavior);
}

TmFlow tm_do_detach(TmWorld *world, const TmNode *node) {
    int64_t holder = tm_at(world, node->a)->i;
    int64_t id = tm_at(world, node->b)->i;
    const TmBehavior *behavior = id != 0 ? tm_map_get(world->map, TRIGMAP_BEHAVIORS, id) : NULL;
    if (behavior != NULL && behavior->of_player == (node->n != 0) && can_change(world, holder, behavior->of_player))
        tm_detach_heir(world, holder, behavior);
    return TM_NEXT;
}

/* Where the instance has what lies in this slot of the behavior, which is its own or one that it extends. */
static uint32_t inherited_slot(const TmInstance *instance, const TmBehavior *behavior, uint32_t slot) {
    if (instance->behavior == behavior || slot < TM_INSTANCE_VARIABLES)
        return slot;
    const TmVariables *variables = &instance->behavior->variables;
    for (uint32_t i = 0; i < variables->count; i++) {
        for (const TmVariable *base = variables->at[i]; base != NULL; base = (const TmVariable *)base->decl.base)
            if (base->behavior == behavior && base->offset == slot - TM_INSTANCE_VARIABLES && base->type->width > 0)
                return TM_INSTANCE_VARIABLES + variables->at[i]->offset;
    }
    return TM_INSTANCE_VARIABLES;
}

/* The phase as that behavior has it, if it does. */
static int64_t inherited_phase(const TmWorld *world, int64_t id, const TmBehavior *behavior) {
    for (const TmDecl *phase = id != 0 ? tm_map_get(world->map, TRIGMAP_PHASES, id) : NULL; phase != NULL;
         phase = phase->base)
        if (tm_decl_behavior(phase) == behavior)
            return phase->id;
    return id;
}

const TmInstance *tm_read_instance(TmWorld *world, int64_t holder, const TmBehavior *behavior, uint32_t slot) {
    const TmInstance *instance = tm_find_heir(world, holder, behavior);
    if (holder != 0)
        tm_track_read(world, behaviors_key(holder, behavior));
    if (instance != NULL && slot != TM_INSTANCE_SELF)
        tm_track_read(world, tm_key_at(TM_ON_INSTANCE, instance, inherited_slot(instance, behavior, slot)));
    return instance;
}

TmFlow tm_do_behavior_slots(TmWorld *world, const TmNode *node) {
    const TmBehavior *behavior = tm_map_get(world->map, TRIGMAP_BEHAVIORS, node->c);
    const TmSlot *holder = tm_at(world, node->b);
    const TmInstance *instance = tm_read_instance(world, holder->i, behavior, node->n);
    if (instance == NULL) {
        g_string_truncate(world->text, 0);
        tm_value_format(&world->values, world->text, tm_origin(world)->expr->args[0]->type, holder, G_MAXUINT8);
        return tm_flow(tm_fail(world, holder->i == 0 ? "field-of-none" : "no-such-behavior", "%s has no behavior '%s'",
                               world->text->str, behavior->decl.name));
    }
    const TmSlot *value = instance->slots + inherited_slot(instance, behavior, node->n);
    tm_copy_slots(tm_at(world, node->a), value, tm_origin(world)->type->width);
    tm_barrier(world, tm_origin(world)->type, value);
    if (node->n == TM_INSTANCE_PHASE)
        tm_at(world, node->a)->i = inherited_phase(world, value->i, behavior);
    return TM_NEXT;
}
