/* A cascade from its start to its end: the queue, then the marked watches, within the budget. */
#include "run/cascade.h"

#include "run/arms.h"
#include "run/behaviors.h"
#include "run/heap.h"
#include "run/report.h"
#include "run/runs.h"

enum { LOOP_NAMES_SHOWN = 8 };

typedef enum QueuedKind { EVENT, EVENT_FOR_ARM, EVENT_FOR_INSTANCE, WOKEN_RUN, START } QueuedKind;

/* An event's arguments follow it in the queue. */
typedef struct Queued {
    uint8_t kind;
    bool checked;
    uint16_t stamp; /* of its instance, when it was raised */
    uint32_t id;    /* of the event, or the trigger to start */
    union {
        TmArm *arm;
        TmInstance *instance;
        TmRun *run;
        uint64_t padding;
    };
} Queued;

enum { QUEUED_WIDTH = sizeof(Queued) / sizeof(TmSlot) };

static const TmVariables *params_of(const TmWorld *world, const Queued *queued) {
    static const TmVariables none = {0};
    return queued->kind < WOKEN_RUN ? &world->program->events[queued->id].event->params : &none;
}

static void add(TmWorld *world, Queued queued, const TmSlot *args) {
    uint32_t width = params_of(world, &queued)->width;
    TmSlot *slots = tm_tape_add(&world->memory, &world->cascade.queue, QUEUED_WIDTH + (size_t)width);
    *(Queued *)(void *)slots = queued;
    tm_copy_slots(slots + QUEUED_WIDTH, args, args != NULL ? width : 0);
    if (tm_tracing(world))
        tm_cause_queued(world);
}

void tm_raise_event(TmWorld *world, uint32_t event, const TmSlot *args) {
    bool heard = world->program->events[event].heard;
    if (heard || tm_tracing(world)) {
        add(world, (Queued){.kind = EVENT, .id = event}, args);
        tm_spend(world, heard ? TM_EFFORT_OF_EVENT : 0);
    }
}

void tm_raise_for_arm(TmWorld *world, TmArm *arm, const TmSlot *args) {
    add(world, (Queued){.kind = EVENT_FOR_ARM, .id = arm->plan->listener->event->decl.id, .arm = arm}, args);
    tm_spend(world, TM_EFFORT_OF_EVENT);
}

static uint16_t stamp_of(const TmInstance *instance, TmBuiltInEvent kind) {
    return kind == TM_PHASE_STARTS ? instance->entries : instance->resets;
}

void tm_raise_for_instance(TmWorld *world, TmBuiltInEvent kind, TmInstance *instance, int64_t arg) {
    if (tm_is_heard(world, kind) || tm_tracing(world)) {
        Queued queued = {.kind = EVENT_FOR_INSTANCE,
                         .stamp = stamp_of(instance, kind),
                         .id = world->program->event_ids[kind],
                         .instance = instance};
        add(world, queued, &(TmSlot){.i = arg});
    }
}

void tm_queue_woken(TmWorld *world, TmRun *run) {
    add(world, (Queued){.kind = WOKEN_RUN, .run = run}, NULL);
}

void tm_queue_start(TmWorld *world, const TmTrigger *trigger, bool checked) {
    add(world, (Queued){.kind = START, .id = trigger->decl.id, .checked = checked}, NULL);
    tm_spend(world, TM_EFFORT_OF_EVENT);
}

void tm_queue_each_value(TmWorld *world, TmValueVisitor visit, void *context) {
    const TmTape *queue = &world->cascade.queue;
    for (size_t at = queue->head; at < queue->tail;) {
        const TmVariables *params = params_of(world, (const Queued *)(const void *)(queue->slots + at));
        for (uint32_t i = 0; i < params->count; i++)
            visit(context, params->at[i]->type, queue->slots + at + QUEUED_WIDTH + params->at[i]->offset);
        at += QUEUED_WIDTH + params->width;
    }
}

static void take_turn(TmWorld *world, const Queued *queued, const TmSlot *args) {
    switch ((QueuedKind)queued->kind) {
    case EVENT:
        tm_dispatch(world, &world->program->events[queued->id], args);
        break;
    case EVENT_FOR_ARM:
        tm_dispatch_to_arm(world, queued->arm, args);
        break;
    case EVENT_FOR_INSTANCE: {
        const TmEventPlan *event = &world->program->events[queued->id];
        if (queued->stamp == stamp_of(queued->instance, event->kind))
            tm_dispatch_to_instance(world, event, queued->instance, args);
        break;
    }
    case WOKEN_RUN:
        tm_take_woken(world, queued->run);
        break;
    case START:
        tm_run_trigger(world, tm_map_get(world->map, TRIGMAP_TRIGGERS, queued->id), queued->checked);
    }
}

static void empty_queue(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    while (cascade->queue.head < cascade->queue.tail) {
        if (G_UNLIKELY(cascade->effort < 0))
            tm_overrun(world);
        const TmSlot *slots = cascade->queue.slots + cascade->queue.head;
        Queued queued = *(const Queued *)(const void *)slots;
        uint32_t width = params_of(world, &queued)->width;
        cascade->queue.head += QUEUED_WIDTH + width;
        if (tm_tracing(world))
            tm_cause_turn(world);
        if (!cascade->overrun || queued.kind == WOKEN_RUN) {
            /* The queue may move while the triggers run. */
            TmSlot *args = tm_stack_push(world, width);
            tm_copy_slots(args, slots + QUEUED_WIDTH, width);
            take_turn(world, &queued, args);
            tm_stack_pop(world, args);
        }
    }
}

bool tm_spend_on_value(TmWorld *world, const TmType *type, const TmSlot *value) {
    return tm_spend(world, tm_value_size(type, value, (size_t)MAX(world->cascade.effort, 0)));
}

bool tm_same(TmWorld *world, const TmType *type, const TmSlot *a, const TmSlot *b) {
    return tm_spend_on_value(world, type, a) && tm_value_equal(&world->values, type, a, b);
}

bool tm_exhaust(TmWorld *world) {
    /* Not every caller can fail, so the run is stopped at its next node. */
    tm_interrupt(world);
    return tm_fail(world, "budget-spent", "too much work in one cascade");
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
    if (cascade->effort < 0) {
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

static void tidy_up(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    for (size_t i = 0; i < cascade->fallen.tail; i++) {
        int64_t unit = cascade->fallen.slots[i].i;
        if (!tm_is_alive(world, unit))
            tm_forget_seats(world, tm_unit(world, unit));
    }
    tm_tape_clear(&world->memory, &cascade->fallen);
    tm_settle_watches(world);
    tm_free_disarmed(world);
    tm_free_detached(world);
}

void tm_cascade_work_off(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    do {
        empty_queue(world);
    } while (cascade->marked.tail > 0 && tm_test_next_watch(world));
    tm_tape_clear(&world->memory, &cascade->queue);
    if (tm_needs_tidying(cascade))
        tidy_up(world);
    if (G_UNLIKELY(tm_wants_collection(world) || world->heap.has_unswept_units))
        tm_collect(world, true);
    if (G_UNLIKELY(world->ending))
        world->stage = TM_OVER;
}
