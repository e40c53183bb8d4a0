/* The built-in actions and functions on triggers. */
#include "run/engine/triggers.h"
#include "run/builtins/natives.h"
#include "run/engine/runs.h"
#include "run/store/instances.h"
#include "run/store/links.h"

static bool switch_trigger(TmWorld *world, int64_t id, bool enabled) {
    const TmTrigger *trigger = NULL;
    TmInstance *instance = NULL;
    bool found = tm_trigger_in_run(world, id, &trigger, &instance);
    if (found && trigger != NULL)
        tm_set_enabled(world, trigger, instance, enabled);
    return found;
}

static bool enable(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return switch_trigger(world, args[0].i, true);
}

static bool disable(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return switch_trigger(world, args[0].i, false);
}

static bool reset(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    const TmTrigger *trigger = NULL;
    TmInstance *instance = NULL;
    bool found = tm_trigger_in_run(world, args[0].i, &trigger, &instance);
    if (found && trigger != NULL) {
        tm_set_enabled(world, trigger, instance, false);
        if (trigger->cooldown != NULL)
            *tm_cool_until(world, trigger, instance) = 0;
        tm_set_enabled(world, trigger, instance, true);
    }
    return found;
}

static bool stop(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    TmRunsToEnd ending = {.spares_calls = true, .why = "is stopped"};
    bool found = tm_trigger_in_run(world, args[0].i, &ending.trigger, &ending.instance);
    if (found && ending.trigger != NULL)
        tm_end_runs(world, &ending);
    return found;
}

static bool has_run(TmWorld *world, const TmTrigger *trigger, TmInstance *instance) {
    for (const TmActivation *activation = world->active; activation != NULL; activation = activation->outer)
        if (activation->is_run && !activation->ended && activation->trigger == trigger &&
            activation->instance == instance && !tm_is_beside(activation->run))
            return true;
    return tm_first_run(world, trigger, instance) != NULL;
}

static bool ask(TmWorld *world, int64_t id, bool about_runs, TmSlot *result) {
    const TmTrigger *trigger = NULL;
    TmInstance *instance = NULL;
    bool found = tm_trigger_in_run(world, id, &trigger, &instance);
    result->i = 0;
    if (found && trigger != NULL) {
        tm_track_read(world, tm_key_at(TM_ON_TRIGGER, instance, trigger->decl.id));
        result->i = about_runs ? has_run(world, trigger, instance) : tm_is_enabled(world, trigger, instance);
    }
    return found;
}

static bool is_enabled(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return ask(world, args[0].i, false, result);
}

static bool is_running(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return ask(world, args[0].i, true, result);
}

const TmNative tm_trigger_natives[] = {
    {"enable", enable},         {"disable", disable},       {"reset", reset}, {"stop", stop},
    {"is_enabled", is_enabled}, {"is_running", is_running}, {NULL, NULL},
};
