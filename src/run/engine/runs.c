/* A run's life. It goes on from frames on the world's stack, and waits as a node and its kept slots on the heap. */
#include "run/engine/runs.h"

#include "run/engine/activations.h"
#include "run/engine/runaways.h"
#include "run/engine/subscriptions.h"
#include "run/engine/waits.h"
#include "run/store/causes.h"
#include "run/store/changes.h"
#include "run/store/clocks.h"
#include "run/store/faults.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/profile.h"
#include "run/store/queue.h"
#include "run/store/shade.h"
#include "run/store/trace.h"

static size_t run_size(const TmTrigger *trigger) {
    return sizeof(TmRun) + trigger->graph->kept_width * sizeof(TmSlot);
}

static size_t saved_size(const TmGraph *graph) {
    return sizeof(TmSavedFrame) + graph->kept_width * sizeof(TmSlot);
}

TmRun *tm_run_new(TmWorld *world, const TmTrigger *trigger, TmInstance *instance) {
    TmRun *run = tm_alloc(world, run_size(trigger));
    TmActivity *activity = tm_activity(world, instance, trigger);
    run->alarm.kind = TM_RUN_ALARM;
    run->trigger = trigger;
    run->instance = instance;
    if (activity->runs == NULL) {
        activity->runs = run;
    } else {
        run->previous = activity->runs->previous;
        run->previous->next = run;
    }
    activity->runs->previous = run;
    world->run_count++;
    return run;
}

bool tm_has_room_for_run(TmWorld *world, const TmTrigger *trigger) {
    if (world->run_count >= world->limits.runs) {
        return tm_fail(world, "limit-passed", "more than %" G_GUINT64_FORMAT " runs would be alive",
                       (guint64)world->limits.runs);
    }
    return tm_has_room(world, run_size(trigger));
}

static void leave_activity(TmActivity *activity, const TmRun *run) {
    (run->next != NULL ? run->next : activity->runs)->previous = run->previous;
    if (run == activity->runs)
        activity->runs = run->next;
    else
        run->previous->next = run->next;
}

TmRun *tm_first_run(TmWorld *world, const TmTrigger *trigger, TmInstance *instance) {
    TmRun *run = tm_activity(world, instance, trigger)->runs;
    while (run != NULL && (run->trigger != trigger || tm_is_beside(run))) {
        tm_spend(world, TM_WORK_OF_LINK);
        run = run->next;
    }
    return run;
}

TmWait *tm_wait_of(TmWorld *world, TmRun *run) {
    if (run->wait == NULL)
        run->wait = tm_alloc(world, sizeof(TmWait));
    return run->wait;
}

static void stop_waiting(TmWorld *world, TmRun *run) {
    tm_stop_clock(world, &run->alarm);
    if (run->wait != NULL) {
        tm_unlink_all(world, &run->wait->links);
        while (run->wait->subscriptions != NULL)
            tm_unsubscribe(world, &run->wait->subscriptions);
    }
}

void tm_forget_wait(TmWorld *world, TmRun *run) {
    stop_waiting(world, run);
    TmWait *wait = run->wait;
    if (wait == NULL)
        return;
    while (wait->frames != NULL) {
        TmSavedFrame *frame = wait->frames;
        wait->frames = frame->caller;
        tm_dealloc(world, frame, saved_size(frame->graph));
    }
    if (wait->caller == NULL && wait->callee == NULL && !wait->is_beside) {
        tm_dealloc(world, wait, sizeof *wait);
        run->wait = NULL;
    }
}

void tm_defer(TmWorld *world, TmRun *run, trigmap_time due) {
    stop_waiting(world, run);
    run->alarm.state = TM_DEFERRED;
    tm_wheel_set(world->wheel, &run->alarm, due);
}

void tm_wake(TmWorld *world, TmRun *run) {
    stop_waiting(world, run);
    run->alarm.state = TM_WOKEN;
    tm_queue_woken(world, run);
}

static void tell_trigger_waiters(TmWorld *world, const TmTrigger *trigger, const TmInstance *instance, bool ends) {
    if (!world->trigger_flags[trigger->decl.id].observed)
        return;
    tm_invalidate_trigger(world, trigger, instance);
    TmKey key = tm_key_at(TM_FOR_TRIGGER, instance, (uint64_t)trigger->decl.id * 2 + ends);
    for (const TmLink *link = NULL; (link = tm_index_first(&world->index, key)) != NULL;)
        tm_wake(world, link->owner);
}

void tm_announce_start(TmWorld *world, const TmTrigger *trigger, TmInstance *instance) {
    if (tm_profiling(world))
        tm_profile_add(world, trigger, instance, &(trigmap_counters){.starts = 1});
    if (tm_tracing(world))
        tm_trace_run(world, TRIGMAP_TRACE_START, trigger, instance, "starts");
    tell_trigger_waiters(world, trigger, instance, false);
}

static void unlink_caller_and_callee(TmWorld *world, TmWait *wait) {
    if (wait->callee != NULL) {
        wait->callee->wait->caller = NULL;
        wait->callee = NULL;
    }
    if (wait->caller != NULL) {
        wait->caller->wait->callee = NULL;
        if (wait->caller->alarm.state == TM_WAITING)
            tm_wake(world, wait->caller);
        wait->caller = NULL;
    }
}

static void free_run(TmWorld *world, TmRun *run) {
    if ((run->alarm.flags & TM_HOLDS_LABELS) != 0)
        tm_release_labels(world, run);
    if (run->wait != NULL) {
        run->wait->is_beside = false;
        unlink_caller_and_callee(world, run->wait);
    }
    tm_forget_wait(world, run);
    leave_activity(tm_activity(world, run->instance, run->trigger), run);
    world->run_count--;
    if (G_UNLIKELY(run == world->heap.next_run))
        world->heap.next_run = run->next;
    if (run->alarm.state == TM_WOKEN)
        run->alarm.state = TM_ENDED;
    else
        tm_dealloc(world, run, run_size(run->trigger));
}

static void end(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, TmRun *run, const char *why) {
    if (G_UNLIKELY(tm_is_beside(run))) {
        if (tm_tracing(world)) {
            g_autofree char *text = g_strconcat("a call beside it ", why, NULL);
            tm_trace_run(world, TRIGMAP_TRACE_EFFECT, trigger, instance, text);
        }
        free_run(world, run);
        return;
    }
    if (tm_tracing(world))
        tm_trace_run(world, TRIGMAP_TRACE_END, trigger, instance, why);
    if (run != NULL)
        free_run(world, run);
    tm_announce_end(world, trigger, instance);
}

void tm_announce_end(TmWorld *world, const TmTrigger *trigger, TmInstance *instance) {
    tell_trigger_waiters(world, trigger, instance, true);
    TmRun *next = trigger->overlap == TM_QUEUE ? tm_first_run(world, trigger, instance) : NULL;
    if (next != NULL && next->alarm.state == TM_WAITING_TURN)
        tm_wake(world, next);
}

void tm_end_activation(TmWorld *world, TmActivation *activation, const char *why) {
    if (activation->is_run && !activation->ended) {
        TmRun *run = activation->run;
        activation->ended = true;
        activation->run = NULL;
        end(world, activation->trigger, activation->instance, run, why);
    }
}

void tm_end_active_runs(TmWorld *world, const char *why) {
    for (TmActivation *activation = world->active; activation != NULL; activation = activation->outer)
        tm_end_activation(world, activation, why);
}

void tm_end_runs(TmWorld *world, const TmRunsToEnd *ending) {
    for (TmActivation *activation = world->active; activation != NULL; activation = activation->outer) {
        if (!activation->is_run || activation->instance != ending->instance ||
            (ending->trigger != NULL && activation->trigger != ending->trigger) ||
            (ending->spares_calls && tm_is_beside(activation->run)))
            continue;
        activation->ends_at_next_wait = ending->at_next_wait;
        if (activation != ending->spared && !ending->at_next_wait)
            tm_end_activation(world, activation, ending->why);
    }
    TmRun *next = NULL;
    TmActivity *activity =
        ending->trigger != NULL ? tm_activity(world, ending->instance, ending->trigger) : &ending->instance->activity;
    for (TmRun *run = activity->runs; run != NULL; run = next) {
        next = run->next;
        tm_spend(world, TM_WORK_OF_LINK);
        if (run->alarm.state != TM_RUNNING && (ending->trigger == NULL || run->trigger == ending->trigger) &&
            !(ending->spares_calls && tm_is_beside(run)))
            end(world, run->trigger, run->instance, run, ending->why);
    }
}

bool tm_keep_frames(TmWorld *world) {
    TmRun *run = world->active->run;
    const TmFrame *frame = world->active->frame;
    if (run->wait != NULL && run->wait->links != NULL)
        tm_forget_wait(world, run); /* the failures that tm_note_failure() has noted */
    bool is_beside = tm_is_beside(run);
    if (frame->caller != NULL || is_beside) {
        TmSavedFrame **link = &tm_wait_of(world, run)->frames;
        for (; frame != NULL && (frame->caller != NULL || is_beside); frame = frame->caller, link = &(*link)->caller) {
            if (!tm_has_room(world, saved_size(frame->graph)) ||
                !tm_spend(world, saved_size(frame->graph) / sizeof(TmSlot)))
                return false;
            *link = tm_alloc(world, saved_size(frame->graph));
            (*link)->graph = frame->graph;
            (*link)->node = (uint32_t)(frame->node - frame->graph->nodes);
            tm_copy_slots((*link)->slots, frame->slots, frame->graph->kept_width);
        }
    }
    run->alarm.flags &= TM_HOLDS_LABELS;
    if (frame != NULL) {
        run->node = (uint32_t)(frame->node - frame->graph->nodes);
        tm_copy_slots(run->slots, frame->slots, frame->graph->kept_width);
    }
    return true;
}

static void trace_wait(TmWorld *world, const TmRun *run) {
    GString *text = g_string_new(run->alarm.state == TM_WAITING_TURN ? "waits for its turn" : "waits");
    if (run->alarm.set) {
        g_string_append(text, world->active->frame->node->op == TM_WAIT ? " until " : ", at most until ");
        tm_duration_format(text, run->alarm.due);
    } else if (tm_is_frozen(&run->alarm)) {
        g_string_append(text, ", but its unit is dormant");
    }
    tm_trace_line(world, TRIGMAP_TRACE_WAIT, tm_trace_source(world), text->str);
    g_string_free(text, TRUE);
    tm_cause_keep(world, run);
}

TmFlow tm_suspend(TmWorld *world, TmRunState state) {
    TmActivation *activation = world->active;
    if (activation->ends_at_next_wait) {
        tm_end_activation(world, activation,
                          activation->instance->detached ? "ends: its behavior is detached" : "ends: its unit is gone");
    }
    if (activation->ended)
        return TM_HALTED;
    activation->run->alarm.state = (uint8_t)state;
    if (tm_tracing(world))
        trace_wait(world, activation->run);
    return TM_SUSPENDED;
}

TM_INLINE TmFrame *restore_frame(TmWorld *world, TmFrame *caller, const TmGraph *graph, uint32_t node,
                                 const TmSlot *slots) {
    TmFrame *frame = tm_frame_push_unset(world, caller, graph, node);
    tm_copy_slots(frame->slots, slots, graph->kept_width);
    return frame;
}

static TmFrame *restore_frames(TmWorld *world, TmRun *run) {
    TmFrame *frame = tm_is_beside(run) ? NULL : restore_frame(world, NULL, run->trigger->graph, run->node, run->slots);
    if (run->wait == NULL)
        return frame;
    TmSavedFrame *outermost = NULL;
    while (run->wait->frames != NULL) {
        TmSavedFrame *saved = run->wait->frames;
        run->wait->frames = saved->caller;
        saved->caller = outermost;
        outermost = saved;
    }
    run->wait->frames = outermost;
    for (const TmSavedFrame *saved = outermost; saved != NULL; saved = saved->caller)
        frame = restore_frame(world, frame, saved->graph, saved->node, saved->slots);
    g_assert(frame != NULL); /* one that goes on beside its caller waits in a call */
    return frame;
}

void tm_resume_run(TmWorld *world, TmRun *run) {
    if (tm_is_accounted(world) && !tm_admits_run(world, run->trigger, run)) {
        /* It has left the queue, if it was there. */
        run->alarm.state = TM_WAITING;
        end(world, run->trigger, run->instance, run, "ends, past the budget");
        return;
    }
    if (tm_is_marking(world))
        tm_shade_run(world, run);

    TmActivation activation = {.trigger = run->trigger,
                               .instance = run->instance,
                               .instance_slots = run->instance != NULL ? run->instance->slots : NULL,
                               .frame = restore_frames(world, run),
                               .run = run,
                               .is_run = true};
    if (tm_clock_is_started(&run->alarm) || run->wait != NULL)
        tm_forget_wait(world, run);
    run->alarm.state = TM_RUNNING;
    TmFrame *frame = activation.frame;
    bool timed_out = (run->alarm.flags & TM_TIMED_OUT) != 0 && frame->node->op != TM_WAIT;
    if (tm_tracing(world))
        tm_cause_recall(world, run, false);
    if (frame->node->op == TM_START) {
        tm_announce_start(world, run->trigger, run->instance);
    } else if (tm_tracing(world)) {
        TmTraceSource source = {
            .trigger = run->trigger, .instance = run->instance, .span = tm_node_span(frame->graph, frame->node)};
        tm_trace_line(world, TRIGMAP_TRACE_RESUME, source, timed_out ? "goes on after the timeout" : "goes on");
    }
    frame->node = timed_out ? frame->graph->nodes + frame->node->c : frame->node + 1;
    tm_conclude(world, &activation, tm_execute(world, &activation));
}

TmFlow tm_do_call_beside(TmWorld *world, const TmNode *node) {
    const TmActivation *caller = world->active;
    const TmGraph *graph = world->program->graphs[node->c];
    if (!tm_has_room_for_run(world, caller->trigger) || !tm_has_room(world, graph->size * sizeof(TmSlot)))
        return TM_FAILED;
    const TmSlot *args = tm_at(world, node->b);
    TmActivation callee = {.trigger = caller->trigger,
                           .instance = caller->instance,
                           .instance_slots = caller->instance_slots,
                           .frame = tm_frame_push(world, NULL, graph, 0),
                           .run = tm_run_new(world, caller->trigger, caller->instance),
                           .is_run = true,
                           .ends_at_next_wait = caller->ends_at_next_wait};
    tm_wait_of(world, callee.run)->is_beside = true;
    tm_copy_slots(callee.frame->slots, args, graph->param_width);
    tm_conclude(world, &callee, tm_execute(world, &callee));
    return TM_NEXT;
}

void tm_take_woken(TmWorld *world, TmRun *run) {
    if (run->alarm.state == TM_ENDED)
        tm_dealloc(world, run, run_size(run->trigger));
    else
        tm_resume_run(world, run);
}

void tm_run_due(TmWorld *world, TmRun *run) {
    const TmTrigger *trigger = run->trigger;
    const TmGraph *graph = trigger->graph;
    if (run->wait != NULL || run->alarm.set || graph->nodes[run->node].op != TM_WAIT ||
        !tm_can_use_fast_path(world, graph)) {
        run->alarm.flags |= run->alarm.state == TM_WAITING ? TM_TIMED_OUT : 0;
        tm_resume_run(world, run);
        return;
    }
    /* The fast path of tm_resume_run() after a <wait> in the trigger's own frame. */
    TmActivation activation = {.trigger = trigger,
                               .instance = run->instance,
                               .instance_slots = run->instance != NULL ? run->instance->slots : NULL,
                               .frame = tm_first_frame(world, graph, run->node + 1),
                               .run = run,
                               .is_run = true};
    tm_copy_slots(activation.frame->slots, run->slots, graph->kept_width);
    run->alarm.state = TM_RUNNING;
    tm_conclude(world, &activation, tm_execute_first(world, &activation));
}
