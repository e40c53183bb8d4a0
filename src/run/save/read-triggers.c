/* Reads the state of triggers, and behaviors with their variables. */
#include "run/save/read-triggers.h"

#include "run/engine/behaviors.h"
#include "run/save/behaves.h"
#include "run/save/format.h"
#include "run/save/libraries.h"
#include "run/save/match-names.h"
#include "run/save/phases.h"
#include "run/save/read-names.h"
#include "run/save/read-runs.h"
#include "run/save/read-subscriptions.h"
#include "run/save/read-values.h"
#include "run/save/report.h"
#include "run/store/heap.h"
#include "run/store/instances.h"

static const TmBehavior *behavior_of(const TmInstance *instance) {
    return instance != NULL ? instance->behavior : NULL;
}

/* NULL, with the rest of the item passed over, if the trigger is gone. */
static const TmTrigger *scan_trigger(TmReader *reader, const TmInstance *instance) {
    const TmTrigger *trigger = tm_scan_decl(reader, TRIGMAP_TRIGGERS);
    if (trigger == NULL) {
        tm_require(reader, reader->adapts, "a trigger isn't the map's");
        tm_scan_leave(reader);
        return NULL;
    }
    return tm_require(reader, trigger->behavior == behavior_of(instance), "a trigger is where it can't be") ? trigger
                                                                                                            : NULL;
}

static void restore_switch(TmReader *reader, TmInstance *instance) {
    TmWorld *world = reader->world;
    const TmTrigger *trigger = scan_trigger(reader, instance);
    if (trigger == NULL)
        return;
    for (const TmSubscription *sub = tm_activity(world, instance, trigger)->subscriptions; sub != NULL; sub = sub->next)
        tm_require(reader, sub->plan == NULL || sub->plan->trigger != trigger,
                   "a trigger comes after its subscriptions");
    tm_store_enabled(world, trigger, instance, tm_scan_bool(reader));
    trigmap_time cool_until = tm_scan_number(reader, 0, 2 * TRIGMAP_TIME_MAX);
    if (trigger->cooldown != NULL)
        *tm_cool_until(world, trigger, instance) =
            cool_until != 0 ? CLAMP(cool_until + reader->time_shift, 0, 2 * TRIGMAP_TIME_MAX) : 0;
    tm_scan_close(reader);
}

static void restore_trigger_subscription(TmReader *reader, TmInstance *instance) {
    const TmTrigger *trigger = scan_trigger(reader, instance);
    bool is_off = trigger != NULL && !tm_is_listening(reader->world, trigger, instance);
    if (is_off && !(trigger->pauses && !instance->unit_gone && tm_is_enabled(reader->world, trigger, instance))) {
        tm_require(reader, reader->adapts, "a trigger has a subscription, though it is off");
        tm_scan_leave(reader);
    } else if (trigger != NULL) {
        tm_restore_subscription(reader,
                                &(TmArming){.pairing = tm_pairing(reader, &trigger->decl),
                                            .listeners = trigger->listeners,
                                            .parked = is_off,
                                            .owner = instance,
                                            .list = &tm_activity(reader->world, instance, trigger)->subscriptions});
    }
}

static void restore_restart(TmReader *reader, TmInstance *instance) {
    const TmTrigger *trigger = scan_trigger(reader, instance);
    if (trigger != NULL) {
        tm_note_restart(reader->resumption, instance, trigger);
        tm_scan_close(reader);
    }
}

void tm_restore_activity(TmReader *reader, TmInstance *instance) {
    while (reader->world->stage != TM_UNSTARTED && tm_within_limits(reader, tm_has_room(reader->world, 0)))
        if (tm_scan_open(reader, "arm"))
            restore_trigger_subscription(reader, instance);
        else if (tm_scan_open(reader, "run"))
            tm_restore_run(reader, instance);
        else if (tm_scan_open(reader, "trigger"))
            restore_switch(reader, instance);
        else if (tm_scan_open(reader, "timer"))
            tm_restore_timer(reader, instance);
        else if (instance != NULL && reader->adapts && tm_scan_open(reader, "restart"))
            restore_restart(reader, instance);
        else
            break;
    tm_scan_close(reader);
}

/* A variable that only the edited map assigns still has its initial value. */
static void restore_initial_values(TmReader *reader, TmInstance *instance) {
    const TmBehavior *behavior = instance->behavior;
    const TmNames *variables = tm_members(reader->outline, &behavior->decl);
    tm_copy_initial_values(reader->world, instance, false);
    tm_scan_expect(reader, "firsts");
    while (tm_scan_more(reader)) {
        uint32_t number = tm_scan_id(reader, variables, false);
        if (number != 0 && tm_keeps_initial_value(behavior, number - 1)) {
            tm_restore_member(reader, variables, tm_match(reader, variables)->from[number],
                              instance->slots + tm_initial_value_slot(behavior, number - 1), TM_OWNED);
        } else {
            tm_scan_skip(reader);
        }
    }
    tm_scan_close(reader);
}

static void restore_phase(TmReader *reader, TmInstance *instance) {
    const TmBehavior *behavior = instance->behavior;
    uint32_t id = tm_scan_id(reader, reader->outline->decls[TRIGMAP_PHASES], true);
    if (id == 0 && reader->name != NULL) {
        tm_drop(reader, "the phase '%s' that a behavior was in", reader->name);
        tm_edit_of(reader->resumption, instance)->resets = !reader->in_library && behavior->phase_count > 0;
    }
    if (id != 0) {
        const TmPhase *phase = tm_map_get(reader->world->map, TRIGMAP_PHASES, id);
        tm_require(reader, phase->behavior == behavior, "a behavior is in another's phase");
    } else if (reader->in_library && behavior->phase_count > 0) {
        id = behavior->phases[0]->decl.id;
    }
    instance->slots[TM_INSTANCE_PHASE].i = reader->failed ? 0 : id;
    instance->announced = tm_scan_bool(reader);
}

static void restore_instance(TmReader *reader, const TmBehavior *behavior) {
    TmWorld *world = reader->world;
    const TmNames *variables = tm_members(reader->outline, &behavior->decl);
    TmInstance *instance = tm_instance_new(world, reader->holder.id, behavior);
    g_ptr_array_add(reader->instances, instance);
    g_ptr_array_set_size(reader->ended, 0);
    reader->first_due = reader->dues->len;
    reader->in_library = tm_decl_is_from_library(&behavior->decl);
    instance->serial = tm_scan_serial(reader);
    instance->unit_gone = !behavior->of_player && !tm_is_alive(world, reader->holder.id);
    for (uint32_t i = 0; i < behavior->trigger_count; i++)
        *tm_enabled_flag(instance, behavior->triggers[i]) = behavior->triggers[i]->enabled;
    restore_phase(reader, instance);
    instance->declared = tm_scan_word(reader, "declared");
    const char *values = reader->at;
    tm_fill_members(reader, variables, instance->slots + TM_INSTANCE_VARIABLES);
    tm_restore_members(reader, variables, instance->slots + TM_INSTANCE_VARIABLES, TM_OWNED);
    if (!reader->failed) {
        restore_initial_values(reader, instance);
        tm_restore_activity(reader, instance);
    }
    if (reader->version == 1 && !reader->failed)
        instance->declared = tm_seems_declared(reader, instance);
    if (reader->adapts && !reader->failed && reader->in_library)
        tm_adapt_to_library(reader, instance, values);
    else if (reader->ended->len > 0 && !reader->failed)
        tm_unstick_phase(reader, instance);
    reader->in_library = false;
}

void tm_restore_instances(TmReader *reader) {
    TmHolder holder = reader->holder;
    while (reader->world->stage != TM_UNSTARTED && tm_scan_open(reader, "behavior")) {
        const TmBehavior *behavior = tm_scan_decl(reader, TRIGMAP_BEHAVIORS);
        if (behavior == NULL) {
            tm_drop(reader, "the behavior '%s' on a %s", reader->name, holder.is_player ? "player" : "unit");
            tm_scan_leave(reader);
        } else if (reader->travel != NULL && behavior->of_player && holder.is_player &&
                   tm_find_instance(reader->world, holder.id, behavior) != NULL) {
            tm_drop(reader, "the behavior '%s', which the player has here already", behavior->decl.name);
            tm_scan_leave(reader);
        } else if (tm_require(reader,
                              behavior->of_player == holder.is_player &&
                                  tm_find_instance(reader->world, holder.id, behavior) == NULL,
                              "a behavior is where it can't be")) {
            restore_instance(reader, behavior);
        }
    }
}
