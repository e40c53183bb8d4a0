/* Enabling and starting triggers: the cooldown, the conditions, overlap and once. */
#include "run/engine/triggers.h"

#include "run/engine/behaviors.h"
#include "run/engine/runaways.h"
#include "run/engine/runs.h"
#include "run/engine/subscriptions.h"
#include "run/engine/waits.h"
#include "run/store/changes.h"
#include "run/store/faults.h"
#include "run/store/heap.h"
#include "run/store/instances.h"
#include "run/store/profile.h"
#include "run/store/trace.h"

#include <string.h>

void tm_set_enabled(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, bool enabled) {
    if (tm_is_enabled(world, trigger, instance) == enabled)
        return;
    tm_store_enabled(world, trigger, instance, enabled);
    TM_OBSERVE(world, switched, observer->context, trigger, instance)
    tm_invalidate_trigger(world, trigger, instance);
    if (!enabled)
        tm_unsubscribe_trigger(world, tm_activity(world, instance, trigger), trigger);
    else if (instance != NULL || world->stage >= TM_PLAYING)
        tm_subscribe_trigger(world, trigger, instance, TM_SUBSCRIBE_ALL);
    else if (world->stage == TM_STARTING)
        tm_subscribe_trigger(world, trigger, instance, TM_SUBSCRIBE_LISTENERS);
}

static void trace_skip(TmWorld *world, const TmTrigger *trigger, const TmInstance *instance, TmSkipReason reason) {
    static const char *const texts[] = {[TM_SKIP_CONDITIONS] = "doesn't start: its conditions don't hold",
                                        [TM_SKIP_COOLDOWN] = "doesn't start: it is cooling down",
                                        [TM_SKIP_OVERLAP] = "doesn't start: it is running, and its overlap is ignore",
                                        [TM_SKIP_RUNAWAY] =
                                            "doesn't start: it is in a loop that has passed the budget"};
    if (tm_tracing(world))
        tm_trace_run(world, TRIGMAP_TRACE_SKIP, trigger, instance, texts[reason]);
    TM_OBSERVE(world, skipped, observer->context, trigger, instance, reason)
}

static void start(TmWorld *world, TmActivation *activation, TmCopies captures, const TmSlot *args) {
    if (tm_is_accounted(world) && !tm_admits_run(world, activation->trigger, NULL)) {
        trace_skip(world, activation->trigger, activation->instance, TM_SKIP_RUNAWAY);
        return;
    }
    activation->instance_slots = activation->instance != NULL ? activation->instance->slots : NULL;
    activation->frame = tm_frame_push(world, NULL, activation->trigger->graph, 0);
    tm_copy_args(activation->frame->slots, captures, args);
    if (tm_conclude(world, activation, tm_execute(world, activation)) == TM_RETURNED && tm_tracing(world) &&
        !activation->is_run)
        trace_skip(world, activation->trigger, activation->instance, TM_SKIP_CONDITIONS);
}

__attribute__((noinline)) static void start_by_event(TmWorld *world, const TmPlan *plan, TmInstance *instance,
                                                     const TmSlot *args) {
    const TmTrigger *trigger = plan->trigger;
    if (tm_profiling(world))
        tm_profile_add(world, trigger, instance, &(trigmap_counters){.events = 1});
    if (trigger->cooldown != NULL && world->now < *tm_cool_until(world, trigger, instance)) {
        trace_skip(world, trigger, instance, TM_SKIP_COOLDOWN);
    } else {
        start(world, &(TmActivation){.trigger = trigger, .instance = instance, .by_event = true, .checked = true},
              plan->captures, args);
    }
}

void tm_start_by_event(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSlot *args) {
    const TmGraph *graph = plan->graph;
    if (graph->cooldown != TM_NO_NODE || !tm_can_use_fast_path(world, graph)) {
        start_by_event(world, plan, instance, args);
        return;
    }
    TmActivation activation = {.trigger = plan->trigger,
                               .instance = instance,
                               .instance_slots = instance != NULL ? instance->slots : NULL,
                               .frame = tm_first_frame(world, graph, 0),
                               .by_event = true,
                               .checked = true};
    TmSlot *slots = activation.frame->slots;
    if (graph->waits)
        memset(slots, 0, graph->kept_width * sizeof(TmSlot));
    tm_copy_args(slots, plan->captures, args);
    TmFlow flow = tm_execute_first(world, &activation);
    if (activation.run != NULL || world->trigger_flags[graph->trigger_id].observed)
        tm_conclude(world, &activation, flow);
}

void tm_run_trigger(TmWorld *world, const TmTrigger *trigger, bool checked) {
    start(world, &(TmActivation){.trigger = trigger, .checked = checked}, (TmCopies){0}, NULL);
}

static void spend_event(TmWorld *world, const TmTrigger *trigger, TmInstance *instance) {
    if (trigger->once)
        tm_set_enabled(world, trigger, instance, false);
    TmSlot cooldown = {0};
    TmEvalContext eval = {.graph = trigger->graph, .trigger = trigger, .instance = instance};
    if (trigger->cooldown != NULL && tm_evaluate(world, &eval, trigger->graph->cooldown, &cooldown))
        *tm_cool_until(world, trigger, instance) = world->now + CLAMP(cooldown.i, 0, TRIGMAP_TIME_MAX);
}

/* The run that waits for this one's end, or NULL. */
static TmRun *caller_of(const TmActivation *activation) {
    return activation->awaited ? activation->outer->run : NULL;
}

/* Whether a run may be added to those of the trigger that are alive. */
static bool allows_overlap(TmWorld *world, TmActivation *activation, TmRun *first) {
    const TmTrigger *trigger = activation->trigger;
    if (trigger->overlap == TM_IGNORE) {
        trace_skip(world, trigger, activation->instance, TM_SKIP_OVERLAP);
        return false;
    }
    activation->deadlocked = trigger->overlap == TM_QUEUE && caller_of(activation) != NULL &&
                             tm_waits_for(world, first, caller_of(activation));
    return !activation->deadlocked;
}

static bool make_run(TmWorld *world, TmActivation *activation) {
    if (!tm_has_room_for_run(world, activation->trigger))
        return false;
    activation->run = tm_run_new(world, activation->trigger, activation->instance);
    TmRun *caller = caller_of(activation);
    if (caller != NULL) {
        tm_wait_of(world, caller)->callee = activation->run;
        tm_wait_of(world, activation->run)->caller = caller;
    }
    return true;
}

TmFlow tm_do_start(TmWorld *world, TmActivation *activation) {
    const TmTrigger *trigger = activation->trigger;
    TmInstance *instance = activation->instance;
    TmRun *first = trigger->overlap != TM_PARALLEL ? tm_first_run(world, trigger, instance) : NULL;
    if (first != NULL && !allows_overlap(world, activation, first))
        return TM_HALTED;
    if (activation->by_event && (trigger->once || trigger->cooldown != NULL))
        spend_event(world, trigger, instance);
    /* A function of the host's, in the conditions or the cooldown, may have taken the behavior away. */
    if ((instance != NULL && instance->detached) || world->budget.overrun)
        return TM_HALTED;
    if (first != NULL && trigger->overlap == TM_RESTART)
        tm_end_runs(world,
                    &(TmRunsToEnd){
                        .instance = instance, .trigger = trigger, .spares_calls = true, .why = "ends, to start again"});
    if ((trigger->graph->waits || trigger->overlap != TM_PARALLEL) && !make_run(world, activation))
        return TM_FAILED;
    activation->is_run = true;
    if (trigger->overlap == TM_QUEUE && tm_first_run(world, trigger, instance) != activation->run)
        return tm_keep_frames(world) ? tm_suspend(world, TM_WAITING_TURN) : TM_FAILED;
    tm_announce_start(world, trigger, instance);
    return TM_NEXT;
}

bool tm_trigger_in_run(TmWorld *world, int64_t id, const TmTrigger **trigger, TmInstance **instance) {
    *trigger = id != 0 ? tm_map_get(world->map, TRIGMAP_TRIGGERS, id) : NULL;
    *instance = NULL;
    return id == 0 || tm_instance_for(world, &(*trigger)->decl, instance);
}

TmFlow tm_do_run(TmWorld *world, const TmNode *node) {
    const TmSlot *args = tm_at(world, node->b);
    TmActivation callee = {.checked = args[1].i != 0, .awaited = args[2].i != 0};
    if (!tm_trigger_in_run(world, args[0].i, &callee.trigger, &callee.instance))
        return TM_FAILED;
    if (callee.trigger == NULL)
        return TM_NEXT;
    if (callee.trigger->captures != NULL) {
        return tm_flow(tm_fail(world, "reads-event", "'%s' reads its event, so only an event can start it",
                               callee.trigger->decl.name));
    }
    start(world, &callee, (TmCopies){0}, NULL);
    if (callee.deadlocked) {
        return tm_flow(tm_fail(world, "deadlock",
                               "this would wait for ever: '%s' is queued behind a run that waits for this one",
                               callee.trigger->decl.name));
    }
    const TmRun *run = world->active->run;
    if (!callee.awaited || run == NULL || run->wait == NULL || run->wait->callee == NULL)
        return TM_NEXT;
    return tm_keep_frames(world) ? tm_suspend(world, TM_WAITING) : TM_FAILED;
}
