/* How much one advance may do. */
#pragma once

#include "run/store/budget.h"

typedef struct TmAllowance {
    uint64_t steps;    /* with other work counted as steps too; see trigmap_advance_within() */
    uint64_t cascades; /* of alarms and facts. A replay stops by this, as steps differ between releases. */
    /* What has been done: */
    uint64_t cascades_done;
    uint64_t steps_from, work_from; /* the world's counts when the advance began */
    uint64_t work;
    bool stopped; /* with something left to do */
} TmAllowance;

/* Asked before each cascade, which is counted unless the advance stops here. */
static inline bool tm_allowance_stops(const TmWorld *world, TmAllowance *allowance) {
    if (allowance->cascades_done > 0)
        allowance->work += (uint64_t)MAX(world->cascade.first_work - world->budget.work, 0);
    uint64_t work = allowance->work + world->cascade.ledgers_work - allowance->work_from;
    uint64_t steps = tm_steps_taken(world) - allowance->steps_from + work / TM_WORK_OF_EVENT;
    allowance->stopped =
        allowance->cascades_done >= allowance->cascades || (allowance->cascades_done > 0 && steps >= allowance->steps);
    allowance->cascades_done += !allowance->stopped;
    return allowance->stopped;
}
