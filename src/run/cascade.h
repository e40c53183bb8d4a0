/* Cascades: the queue of events and woken runs, the budget, and who an event reaches. */
#ifndef TM_RUN_CASCADE_H
#define TM_RUN_CASCADE_H

#include "run/heap.h"
#include "run/report.h"

typedef void (*TmValueVisitor)(void *context, const TmType *type, const TmSlot *value);

/* cascade.c */
void tm_cascade_work_off(TmWorld *world);

/* These copy the arguments. An event that nothing in the map listens for goes no further, except into the trace. */
void tm_raise_event(TmWorld *world, uint32_t event, const TmSlot *args);
void tm_raise_for_arm(TmWorld *world, TmArm *arm, const TmSlot *args);
void tm_raise_for_instance(TmWorld *world, TmBuiltInEvent kind, TmInstance *instance, int64_t arg);
void tm_queue_woken(TmWorld *world, TmRun *run);
void tm_queue_start(TmWorld *world, const TmTrigger *trigger, bool checked);
void tm_queue_each_value(TmWorld *world, TmValueVisitor visit, void *context);

static inline void tm_raise(TmWorld *world, TmBuiltInEvent kind, const TmSlot *args) {
    tm_raise_event(world, world->program->event_ids[kind], args);
}

static inline bool tm_is_heard(const TmWorld *world, TmBuiltInEvent kind) {
    return (world->program->heard >> kind & 1U) != 0;
}

static inline uint64_t tm_steps_taken(const TmWorld *world) {
    const TmCascade *cascade = &world->cascade;
    return cascade->steps_before + world->limits.cascade_steps - (uint64_t)(cascade->fuel + cascade->reserve);
}

/* Makes the interpreter look up before its next node. */
static inline void tm_interrupt(TmWorld *world) {
    world->cascade.reserve += world->cascade.fuel + 1;
    world->cascade.fuel = -1;
}

/* Gives the cascade its whole budget. */
static inline void tm_refuel(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    cascade->fuel = (int64_t)world->limits.cascade_steps;
    cascade->reserve = 0;
    cascade->effort = (int64_t)world->limits.cascade_work;
    cascade->overrun = false;
    if (tm_tracing(world)) {
        tm_cause_cascade(world);
        tm_interrupt(world);
    }
}

static inline void tm_cascade_begin(TmWorld *world) {
    world->cascade.steps_before = tm_steps_taken(world) + 1;
    tm_refuel(world);
}

static inline bool tm_needs_tidying(const TmCascade *cascade) {
    return (cascade->fallen.tail | cascade->marked.tail | cascade->fired.tail | (uintptr_t)cascade->disarmed |
            (uintptr_t)cascade->detached) != 0;
}

/* Does all that the cascade has set off, which is often nothing. */
TM_INLINE void tm_cascade_finish(TmWorld *world) {
    if (world->cascade.queue.tail > 0 || tm_needs_tidying(&world->cascade) || tm_wants_collection(world) ||
        world->heap.has_unswept_units || world->ending)
        tm_cascade_work_off(world);
}

/* The budget is spent: reports it, and ends the runs that are going on. */
void tm_overrun(TmWorld *world);
/* After that: whether the trigger is one of those that spent it. */
bool tm_was_in_loop(const TmWorld *world, const TmTrigger *trigger);
bool tm_exhaust(TmWorld *world);

/* One step may copy a long list or raise many events, so such work has a bound of its own, far above real use. Its
 * unit is about the copying of one slot. Past the bound this fails, and the cascade ends as if past its budget. */
static inline bool tm_spend(TmWorld *world, size_t effort) {
    world->cascade.effort -= (int64_t)effort;
    return G_LIKELY(world->cascade.effort >= 0) || tm_exhaust(world);
}

/* The same, for reading all of a value. Lists may share their parts, so that can be far more than it took to make. */
bool tm_spend_on_value(TmWorld *world, const TmType *type, const TmSlot *value);
/* tm_value_equal(), paid for. Past the bound it is false. */
bool tm_same(TmWorld *world, const TmType *type, const TmSlot *a, const TmSlot *b);

enum { TM_EFFORT_OF_EVENT = 40, TM_EFFORT_OF_UNIT = 8, TM_EFFORT_OF_LINK = 4 };

/* dispatch.c: these start the triggers that an event reaches. The arguments are on the world's stack. */
void tm_dispatch(TmWorld *world, const TmEventPlan *event, const TmSlot *args);
void tm_dispatch_to_arm(TmWorld *world, TmArm *arm, const TmSlot *args);
void tm_dispatch_to_instance(TmWorld *world, const TmEventPlan *event, TmInstance *instance, const TmSlot *args);

#endif
