/* A cascade from its start to its end: the queue, then the marked watches. */
#include "run/engine/cascade.h"

#include "run/engine/dispatch.h"
#include "run/engine/runaways.h"
#include "run/engine/runs.h"
#include "run/engine/subscriptions.h"
#include "run/engine/watches.h"
#include "run/store/collect.h"
#include "run/store/groups.h"
#include "run/store/instances.h"
#include "run/store/ledger.h"
#include "run/store/queue.h"
#include "run/store/slack.h"
#include "run/store/subscription.h"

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
        break;
    case TM_QUEUED_CAUSE:
        break;
    }
}

/* False if the entry has no turn. */
static bool begin_accounted_turn(TmWorld *world, const TmQueued *queued) {
    TmLedger *ledger = world->cascade.ledger;
    if (queued->kind == TM_QUEUED_CAUSE) {
        ledger->drained_cause = queued->id;
        return false;
    }
    uint32_t event = tm_is_queued_event(queued) ? queued->id : 0;
    ledger->pending -= queued->pending;
    tm_check_turn_work(world);
    tm_ledger_begin_turn(world, ledger->drained_cause, event);
    return event == 0 || tm_admits_event(world, event);
}

static void empty_queue(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    while (cascade->queue.head < cascade->queue.tail) {
        const TmSlot *slots = cascade->queue.slots + cascade->queue.head;
        TmQueued queued = *(const TmQueued *)(const void *)slots;
        uint32_t width = tm_queued_params(world, &queued)->width;
        cascade->queue.head += TM_QUEUED_WIDTH + width;
        if (tm_tracing(world) && queued.kind != TM_QUEUED_CAUSE)
            tm_cause_turn(world);
        if (G_LIKELY(cascade->ledger == NULL) || begin_accounted_turn(world, &queued)) {
            /* The queue may move while the triggers run. */
            TmSlot *args = tm_stack_push(world, width);
            tm_copy_slots(args, slots + TM_QUEUED_WIDTH, width);
            take_turn(world, &queued, args);
            tm_stack_pop(world, args);
        }
    }
}

static void test_first_marked(TmWorld *world) {
    TmSubscription *watch = tm_take_first_marked(&world->cascade.marked);
    if (tm_tracing(world))
        tm_cause_recall(world, watch, true);
    TmLedger *ledger = world->cascade.ledger;
    if (G_UNLIKELY(ledger != NULL)) {
        tm_check_turn_work(world);
        tm_ledger_begin_turn(world, GPOINTER_TO_UINT(g_hash_table_lookup(ledger->markers, watch)), 0);
    }
    if (!watch->cancelled && (G_LIKELY(ledger == NULL) || tm_admits_test(world, tm_subscription_trigger(watch))))
        tm_test_watch(world, watch);
    else if (!watch->cancelled)
        tm_take_slack_away(world, watch);
}

static void clean_up(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    for (size_t i = 0; i < cascade->departed.tail; i++) {
        int64_t unit = cascade->departed.slots[i].i;
        if (!tm_is_alive(world, unit))
            tm_forget_memberships(world, tm_unit(world, unit));
    }
    tm_buffer_clear(&world->memory, &cascade->departed);
    if (cascade->ledger != NULL) {
        tm_check_turn_work(world);
        tm_budget_close_ledger(world);
    }
    tm_free_cancelled(world);
    tm_free_detached(world);
}

void tm_cascade_drain(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    for (empty_queue(world); cascade->marked.tail > 0; empty_queue(world))
        test_first_marked(world);
    tm_buffer_clear(&world->memory, &cascade->queue);
    if (tm_needs_cleanup(cascade))
        clean_up(world);
    if (G_UNLIKELY(tm_wants_collection(world)))
        tm_collect_some(world);
    if (G_UNLIKELY(world->ending))
        world->stage = TM_OVER;
}
