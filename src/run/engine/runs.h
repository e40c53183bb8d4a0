/* The runs of triggers: waiting, going on and ending. */
#pragma once

#include "run/engine/interpret.h"

TmRun *tm_run_new(TmWorld *world, const TmTrigger *trigger, TmInstance *instance);
/* Whether it is the run of a <call wait="false">. That has its caller's trigger and instance, so it ends with their
 * phase and behavior, but it counts as none of the trigger's runs. All its frames are those of actions. */
static inline bool tm_is_beside(const TmRun *run) {
    return run != NULL && run->wait != NULL && run->wait->is_beside;
}

TmFlow tm_do_call_beside(TmWorld *world, const TmNode *node);
/* False after tm_fail(), if the world can't have another run of the trigger. */
bool tm_has_room_for_run(TmWorld *world, const TmTrigger *trigger);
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

/* It joins the cascade's queue. */
void tm_wake(TmWorld *world, TmRun *run);
/* It waits no more, and goes on at this time. */
void tm_defer(TmWorld *world, TmRun *run, trigmap_time due);
void tm_take_woken(TmWorld *world, TmRun *run);
/* It goes on at once. */
void tm_resume_run(TmWorld *world, TmRun *run);
/* Its alarm is due. */
void tm_run_due(TmWorld *world, TmRun *run);

/* Which runs to end: those of the instance, or of one of the map's own triggers. */
typedef struct TmRunsToEnd {
    TmInstance *instance;
    const TmTrigger *trigger; /* NULL for all of the instance's */
    const TmActivation *spared;
    bool spares_calls; /* those that the trigger has started beside itself go on */
    bool at_next_wait; /* those that are going on end only then */
    const char *why;   /* for the trace */
} TmRunsToEnd;

void tm_end_runs(TmWorld *world, const TmRunsToEnd *ending);
void tm_end_activation(TmWorld *world, TmActivation *activation, const char *why);
void tm_end_active_runs(TmWorld *world, const char *why);

/* After walking an activation that is or might have become a run: ends the run unless it waits. */
TM_INLINE TmFlow tm_conclude(TmWorld *world, TmActivation *activation, TmFlow flow) {
    /* Most runs have no TmRun, and nobody to tell. */
    if (flow != TM_SUSPENDED &&
        (activation->run != NULL || world->trigger_flags[activation->trigger->decl.id].observed || tm_tracing(world)))
        tm_end_activation(world, activation, flow == TM_FAILED ? "ends with an error" : "ends");
    return flow;
}
