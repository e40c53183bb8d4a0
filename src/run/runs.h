/* Triggers and their runs: starting, waiting, going on and ending. */
#ifndef TM_RUN_RUNS_H
#define TM_RUN_RUNS_H

#include "run/interpret.h"

/* triggers.c */
bool tm_is_enabled(const TmWorld *world, const TmTrigger *trigger, const TmInstance *instance);
/* Enabled, in its phase, and on a unit that is there. */
bool tm_is_listening(const TmWorld *world, const TmTrigger *trigger, const TmInstance *instance);
void tm_set_enabled(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, bool enabled);
/* Tells the watches that read whether it is enabled or running. */
void tm_touch_trigger(TmWorld *world, const TmTrigger *trigger, const TmInstance *instance);
/* When its cooldown ends. It has one. */
trigmap_time *tm_cool_until(TmWorld *world, const TmTrigger *trigger, TmInstance *instance);
void tm_start_by_event(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSlot *args);
/* For the host. */
void tm_run_trigger(TmWorld *world, const TmTrigger *trigger, bool checked);
TmFlow tm_do_start(TmWorld *world, TmActivation *activation);
TmFlow tm_do_run(TmWorld *world, const TmNode *node);

/* runs.c */
TmRun *tm_run_new(TmWorld *world, const TmTrigger *trigger, TmInstance *instance);
/* The oldest of the trigger's runs that have a TmRun, or NULL. */
TmRun *tm_first_run(TmWorld *world, const TmTrigger *trigger, TmInstance *instance);
TmWait *tm_wait_of(TmWorld *world, TmRun *run);
/* Tells the trace, and those who wait or watch, that a run has started. */
void tm_announce_start(TmWorld *world, const TmTrigger *trigger, TmInstance *instance);
/* Tells those who wait or watch, and the next in its queue, that a run has ended. */
void tm_announce_end(TmWorld *world, const TmTrigger *trigger, TmInstance *instance);

/* A wait takes three steps: keep the present run's frames, link it to what it waits for, and suspend it. If it needn't
 * wait after all, the last is tm_forget_wait(). */
bool tm_keep_frames(TmWorld *world);
TmFlow tm_suspend(TmWorld *world, TmRunState state);
void tm_forget_wait(TmWorld *world, TmRun *run);

/* The kept slots of the frame in which it waits. */
static inline TmSlot *tm_waiting_slots(TmRun *run) {
    return run->wait != NULL && run->wait->frames != NULL ? run->wait->frames->slots : run->slots;
}

/* It joins the cascade's queue. */
void tm_wake(TmWorld *world, TmRun *run);
/* It waits no more, and goes on at this time. */
void tm_defer(TmWorld *world, TmRun *run, trigmap_time due);
void tm_take_woken(TmWorld *world, TmRun *run);
/* It goes on at once. */
void tm_go_on(TmWorld *world, TmRun *run);
/* Its alarm has rung. */
void tm_run_due(TmWorld *world, TmRun *run);

/* Which runs to end: those of the instance, or of one of the map's own triggers. */
typedef struct TmEnding {
    TmInstance *instance;
    const TmTrigger *trigger; /* NULL for all of the instance's */
    const TmActivation *spared;
    bool at_next_wait; /* those that are going on end only then */
    const char *why;   /* for the trace */
} TmEnding;

void tm_end_runs(TmWorld *world, const TmEnding *ending);
void tm_end_activation(TmWorld *world, TmActivation *activation, const char *why);
void tm_end_active_runs(TmWorld *world, const char *why);

/* After walking an activation that is or might have become a run: ends the run unless it waits. */
TM_INLINE TmFlow tm_conclude(TmWorld *world, TmActivation *activation, TmFlow flow) {
    /* Most runs have no TmRun, and nobody to tell. */
    if (flow != TM_SUSPENDED &&
        (activation->run != NULL || world->triggers[activation->trigger->decl.id].observed || tm_tracing(world)))
        tm_end_activation(world, activation, flow == TM_FAILED ? "ends with an error" : "ends");
    return flow;
}

/* waits.c */
/* The run that it waits for, or NULL. */
TmRun *tm_blocker_of(TmWorld *world, const TmRun *run);
/* Whether `run` waits, through labels, queues and other runs, for `other`; or is that run. */
bool tm_waits_for(TmWorld *world, TmRun *run, const TmRun *other);
/* With NULL, those that nobody holds go to whoever waits for them. */
void tm_release_labels(TmWorld *world, const TmRun *run);
void tm_hear_event(TmWorld *world, TmArm *arm, const TmSlot *args);
/* Tells the runs that wait for a unit's orders that it has become busy (1) or idle (-1), or that an order failed. */
void tm_tell_order_waiters(TmWorld *world, int64_t unit, int change, bool failed);
/* Tells the runs that are going on that an order of the unit has failed, or that its orders are replaced. An order can
 * fail before the run that gave it gets to its <wait_for_orders>. */
void tm_note_failure(TmWorld *world, int64_t unit, bool failed);
TmFlow tm_do_wait(TmWorld *world, const TmNode *node);
TmFlow tm_do_wait_until(TmWorld *world, const TmNode *node);
TmFlow tm_do_wait_event(TmWorld *world, const TmNode *node);
TmFlow tm_do_wait_trigger(TmWorld *world, const TmNode *node);
TmFlow tm_do_wait_orders(TmWorld *world, const TmNode *node);
TmFlow tm_do_had_success(TmWorld *world, const TmNode *node);
TmFlow tm_do_enter(TmWorld *world, const TmNode *node);
TmFlow tm_do_leave(TmWorld *world, const TmNode *node);

#endif
