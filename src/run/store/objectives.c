/* Keeps the players' goals, and each objective's status in step with them. */
#include "run/store/objectives.h"

#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/shade.h"

static TmGoal **goal_link(const TmWorld *world, int64_t player, int64_t objective) {
    TmGoal **link = &tm_player(world, player)->goals;
    while (*link != NULL && (*link)->objective < objective)
        link = &(*link)->next;
    return link;
}

TmGoal *tm_find_goal(const TmWorld *world, int64_t player, int64_t objective) {
    TmGoal *goal = player != 0 ? *goal_link(world, player, objective) : NULL;
    return goal != NULL && goal->objective == objective ? goal : NULL;
}

void tm_set_objective(TmWorld *world, int64_t objective, uint8_t status) {
    if (world->objectives[objective].status != status) {
        world->objectives[objective].status = status;
        tm_invalidate(world, tm_key(TM_ON_OBJECTIVE, (uint64_t)objective, 0));
    }
}

static void set_status(TmWorld *world, TmGoal *goal, uint8_t status) {
    TmObjective *objective = &world->objectives[goal->objective];
    objective->active += (uint32_t)((status == TRIGMAP_OBJECTIVE_ACTIVE) - (goal->status == TRIGMAP_OBJECTIVE_ACTIVE));
    goal->status = status;
    if (status > TRIGMAP_OBJECTIVE_ACTIVE)
        objective->latest_end = status;
    tm_invalidate(world, tm_key(TM_ON_OBJECTIVE, goal->objective, goal->player));
    tm_set_objective(world, goal->objective, objective->active > 0 ? TRIGMAP_OBJECTIVE_ACTIVE : objective->latest_end);
}

static void set_text(TmWorld *world, TmGoal *goal, TmSlot text) {
    tm_barrier(world, tm_simple_type(world->map, TM_TEXT), &goal->text);
    goal->text = text;
}

TmGoal *tm_give_goal(TmWorld *world, int64_t player, int64_t objective, uint8_t status, TmSlot text) {
    TmGoal *goal = tm_find_goal(world, player, objective);
    if (goal == NULL) {
        if (!tm_has_room(world, sizeof *goal))
            return NULL;
        TmGoal **link = goal_link(world, player, objective);
        goal = tm_alloc(world, sizeof *goal);
        *goal = (TmGoal){.next = *link, .objective = (uint32_t)objective, .player = (uint32_t)player};
        *link = goal;
        tm_link(world, tm_key(TM_OF_OBJECTIVE, (uint64_t)objective, 0), goal, &goal->link);
    }
    goal->done = goal->total = 0;
    set_text(world, goal, text);
    set_status(world, goal, status);
    return goal;
}

void tm_end_goal(TmWorld *world, TmGoal *goal, uint8_t status) {
    set_status(world, goal, status);
    if (status == TRIGMAP_OBJECTIVE_UNKNOWN) {
        *goal_link(world, goal->player, goal->objective) = goal->next;
        set_text(world, goal, (TmSlot){0});
        tm_unlink_all(world, &goal->link);
        tm_dealloc(world, goal, sizeof *goal);
    }
}

void tm_end_objective(TmWorld *world, int64_t objective, uint8_t status) {
    const TmLink *next = NULL;
    for (const TmLink *link = tm_index_first(&world->index, tm_key(TM_OF_OBJECTIVE, (uint64_t)objective, 0));
         link != NULL; link = next) {
        TmGoal *goal = link->owner;
        next = link->next;
        tm_spend(world, TM_WORK_OF_LINK);
        if (goal->status == TRIGMAP_OBJECTIVE_ACTIVE || status == TRIGMAP_OBJECTIVE_UNKNOWN)
            tm_end_goal(world, goal, status);
    }
    world->objectives[objective].latest_end = status;
    tm_set_objective(world, objective, status);
}
