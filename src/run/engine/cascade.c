/* A cascade from its start to its end: the queue, then the marked watches, within the budget. */
#include "run/engine/cascade.h"

#include "run/engine/dispatch.h"
#include "run/engine/runs.h"
#include "run/engine/subscriptions.h"
#include "run/engine/watches.h"
#include "run/store/collect.h"
#include "run/store/errors.h"
#include "run/store/faults.h"
#include "run/store/groups.h"
#include "run/store/instances.h"
#include "run/store/queue.h"

enum { LOOP_NAMES_SHOWN = 8 };

static void take_turn(TmWorld *world, const TmQueued *queued, const TmSlot *args) {
    switch ((TmQueuedKind)queued->kind) {
    case TM_QUEUED_EVENT:
        tm_dispatch(world, &world->program->events[queued->id], args);
        break;
    case TM_QUEUED_OWN_EVENT:
        tm_dispatch_to_subscription(world, queued->sub, args);
        break;
    case TM_QUEUED_INSTANCE_EVENT: {
        const TmEventPlan *event = &world->program->events[queued->id];
        if (queued->stamp == tm_instance_stamp(queued->instance, event->kind))
            tm_dispatch_to_instance(world, event, queued->instance, args);
        break;
    }
    case TM_QUEUED_RUN:
        tm_take_woken(world, queued->run);
        break;
    case TM_QUEUED_START:
        tm_run_trigger(world, tm_map_get(world->map, TRIGMAP_TRIGGERS, queued->id), queued->checked);
    }
}

static void empty_queue(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    while (cascade->queue.head < cascade->queue.tail) {
        if (G_UNLIKELY(cascade->work < 0))
            tm_overrun(world);
        const TmSlot *slots = cascade->queue.slots + cascade->queue.head;
        TmQueued queued = *(const TmQueued *)(const void *)slots;
        uint32_t width = tm_queued_params(world, &queued)->width;
        cascade->queue.head += TM_QUEUED_WIDTH + width;
        if (tm_tracing(world))
            tm_cause_turn(world);
        if (!cascade->overrun || queued.kind == TM_QUEUED_RUN) {
            /* The queue may move while the triggers run. */
            TmSlot *args = tm_stack_push(world, width);
            tm_copy_slots(args, slots + TM_QUEUED_WIDTH, width);
            take_turn(world, &queued, args);
            tm_stack_pop(world, args);
        }
    }
}

/* A loop keeps coming back to its triggers, so they are those that went on in the later half of the steps. */
bool tm_was_in_loop(const TmWorld *world, const TmTrigger *trigger) {
    uint64_t before = world->cascade.steps_before;
    return world->triggers[trigger->decl.id].active_at >= before + (tm_steps_taken(world) - before) / 2;
}

static TmSpan name_loop(TmWorld *world, GString *names) {
    for (const TmActivation *activation = world->active; activation != NULL; activation = activation->outer)
        if (activation->trigger != NULL)
            world->triggers[activation->trigger->decl.id].active_at = tm_steps_taken(world);
    TmSpan first = {0};
    unsigned count = 0;
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(world->map, TRIGMAP_TRIGGERS, id);
        if (tm_was_in_loop(world, trigger) && count++ < LOOP_NAMES_SHOWN) {
            first = count == 1 ? trigger->decl.span : first;
            g_string_append(names, count == 1 ? ", in a loop of '" : ", '");
            tm_decl_format(names, &trigger->decl);
            g_string_append_c(names, '\'');
        }
    }
    if (count > LOOP_NAMES_SHOWN)
        g_string_append_printf(names, " and %u more", count - LOOP_NAMES_SHOWN);
    return first;
}

void tm_overrun(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    if (cascade->overrun)
        return;
    cascade->overrun = true;
    tm_interrupt(world);
    GString *names = g_string_new(NULL);
    TmSpan first = world->reports.quiet ? (TmSpan){0} : name_loop(world, names);
    if (cascade->work < 0) {
        tm_fail(world, "budget-spent", "one cascade did too much work on lists and events%s", names->str);
    } else {
        tm_fail(world, "budget-spent", "one cascade passed its budget of %" G_GUINT64_FORMAT " steps%s",
                (guint64)world->limits.cascade_steps, names->str);
    }
    g_string_free(names, TRUE);
    tm_report_fault(world, first);
    if (!world->reports.quiet)
        tm_end_active_runs(world, "ends, past the budget");
}

static void clean_up(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    for (size_t i = 0; i < cascade->departed.tail; i++) {
        int64_t unit = cascade->departed.slots[i].i;
        if (!tm_is_alive(world, unit))
            tm_forget_memberships(world, tm_unit(world, unit));
    }
    tm_buffer_clear(&world->memory, &cascade->departed);
    tm_settle_watches(world);
    tm_free_cancelled(world);
    tm_free_detached(world);
}

void tm_cascade_drain(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    do {
        empty_queue(world);
    } while (cascade->marked.tail > 0 && tm_test_next_watch(world));
    tm_buffer_clear(&world->memory, &cascade->queue);
    if (tm_needs_cleanup(cascade))
        clean_up(world);
    if (G_UNLIKELY(tm_wants_collection(world) || world->heap.has_unswept_units))
        tm_collect(world, true);
    if (G_UNLIKELY(world->ending))
        world->stage = TM_OVER;
}
