/* The queue of a cascade: the events that were raised and the runs that were woken, each waiting for its turn. */
#pragma once

#include "run/store/state.h"

typedef enum TmQueuedKind {
    TM_QUEUED_EVENT,
    TM_QUEUED_OWN_EVENT,
    TM_QUEUED_INSTANCE_EVENT,
    TM_QUEUED_RUN,
    TM_QUEUED_START,
    TM_QUEUED_CAUSE /* no entry of its own: its id is the cause, in the ledger, of those after it */
} TmQueuedKind;

/* An event's arguments follow it in the queue. */
typedef struct TmQueued {
    uint8_t kind;
    bool checked : 1;
    bool pending : 1; /* it counts among the ledger's */
    uint16_t stamp;   /* of its instance, when it was raised */
    uint32_t id;      /* of the event, or the trigger to start */
    union {
        TmSubscription *sub;
        TmInstance *instance;
        TmRun *run;
        uint64_t padding;
    };
} TmQueued;

enum { TM_QUEUED_WIDTH = sizeof(TmQueued) / sizeof(TmSlot) };

static inline bool tm_is_queued_event(const TmQueued *queued) {
    return queued->kind == TM_QUEUED_EVENT || queued->kind == TM_QUEUED_OWN_EVENT ||
           queued->kind == TM_QUEUED_INSTANCE_EVENT;
}

static inline const TmVariables *tm_queued_params(const TmWorld *world, const TmQueued *queued) {
    static const TmVariables none = {0};
    return tm_is_queued_event(queued) ? &world->program->events[queued->id].event->params : &none;
}

static inline uint16_t tm_instance_stamp(const TmInstance *instance, TmBuiltInEvent kind) {
    return kind == TM_PHASE_STARTS ? instance->entries : instance->resets;
}

/* These copy the arguments. An event that nothing in the map listens for goes no further, except into the trace. */
void tm_raise_event(TmWorld *world, uint32_t event, const TmSlot *args);
void tm_raise_for_subscription(TmWorld *world, TmSubscription *sub, const TmSlot *args);
void tm_raise_for_instance(TmWorld *world, TmBuiltInEvent kind, TmInstance *instance, int64_t arg);
void tm_queue_woken(TmWorld *world, TmRun *run);
void tm_queue_start(TmWorld *world, const TmTrigger *trigger, bool checked);
void tm_queue_each_value(TmWorld *world, TmValueVisitor visit, void *context);

static inline void tm_raise(TmWorld *world, TmBuiltInEvent kind, const TmSlot *args) {
    tm_raise_event(world, world->program->event_ids[kind], args);
}

static inline bool tm_is_heard(const TmWorld *world, TmBuiltInEvent kind) {
    return (world->program->events_with_listeners >> kind & 1U) != 0;
}
