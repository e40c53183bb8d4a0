/* Adds to the queue of a cascade. */
#include "run/store/queue.h"

#include "run/store/budget.h"
#include "run/store/causes.h"
#include "run/store/ledger.h"

/* Returns whether the entry counts. One that is only there for the trace doesn't. */
static bool note_cause(TmWorld *world, TmQueued queued) {
    TmLedger *ledger = world->cascade.ledger;
    if (tm_is_queued_event(&queued) && queued.kind != TM_QUEUED_OWN_EVENT &&
        !world->program->events[queued.id].has_listeners)
        return false;
    uint32_t cause = tm_ledger_use_cause(ledger);
    if (cause != ledger->queued_cause)
        *(TmQueued *)(void *)tm_buffer_add(&world->memory, &world->cascade.queue, TM_QUEUED_WIDTH) =
            (TmQueued){.kind = TM_QUEUED_CAUSE, .id = cause};
    ledger->queued_cause = cause;
    ledger->pending++;
    ledger->tally->raised++;
    return true;
}

static void add(TmWorld *world, TmQueued queued, const TmSlot *args) {
    if (G_UNLIKELY(world->cascade.ledger != NULL))
        queued.pending = note_cause(world, queued);
    uint32_t width = tm_queued_params(world, &queued)->width;
    TmSlot *slots = tm_buffer_add(&world->memory, &world->cascade.queue, TM_QUEUED_WIDTH + (size_t)width);
    *(TmQueued *)(void *)slots = queued;
    tm_copy_slots(slots + TM_QUEUED_WIDTH, args, args != NULL ? width : 0);
    if (tm_tracing(world))
        tm_cause_queued(world);
}

void tm_raise_event(TmWorld *world, uint32_t event, const TmSlot *args) {
    bool heard = world->program->events[event].has_listeners;
    if (heard || tm_tracing(world)) {
        add(world, (TmQueued){.kind = TM_QUEUED_EVENT, .id = event}, args);
        tm_spend(world, heard ? TM_WORK_OF_EVENT : 0);
    }
}

void tm_raise_for_subscription(TmWorld *world, TmSubscription *sub, const TmSlot *args) {
    add(world, (TmQueued){.kind = TM_QUEUED_OWN_EVENT, .id = sub->plan->listener->event->decl.id, .sub = sub}, args);
    tm_spend(world, TM_WORK_OF_EVENT);
}

void tm_raise_for_instance(TmWorld *world, TmBuiltInEvent kind, TmInstance *instance, int64_t arg) {
    if (tm_is_heard(world, kind) || tm_tracing(world)) {
        TmQueued queued = {.kind = TM_QUEUED_INSTANCE_EVENT,
                           .stamp = tm_instance_stamp(instance, kind),
                           .id = world->program->event_ids[kind],
                           .instance = instance};
        add(world, queued, &(TmSlot){.i = arg});
    }
}

void tm_queue_woken(TmWorld *world, TmRun *run) {
    add(world, (TmQueued){.kind = TM_QUEUED_RUN, .run = run}, NULL);
}

void tm_queue_start(TmWorld *world, const TmTrigger *trigger, bool checked) {
    add(world, (TmQueued){.kind = TM_QUEUED_START, .id = trigger->decl.id, .checked = checked}, NULL);
    tm_spend(world, TM_WORK_OF_EVENT);
}

void tm_queue_each_value(TmWorld *world, TmValueVisitor visit, void *context) {
    const TmSlotBuffer *queue = &world->cascade.queue;
    for (size_t at = queue->head; at < queue->tail;) {
        const TmVariables *params = tm_queued_params(world, (const TmQueued *)(const void *)(queue->slots + at));
        for (uint32_t i = 0; i < params->count; i++)
            visit(context, params->at[i]->type, queue->slots + at + TM_QUEUED_WIDTH + params->at[i]->offset);
        at += TM_QUEUED_WIDTH + params->width;
    }
}
