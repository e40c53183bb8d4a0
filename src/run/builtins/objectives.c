/* The built-in actions and functions on objectives. */
#include "run/store/objectives.h"
#include "model/texts.h"
#include "run/builtins/natives.h"
#include "run/engine/host-calls.h"
#include "run/store/heap.h"
#include "run/store/links.h"

#include <string.h>

/* A goal keeps the wording that its player was shown. */
static bool give_goal(TmWorld *world, int64_t player, int64_t objective, TmSlot text) {
    if (tm_text_is_translated(text.text)) {
        const char *wording = tm_text_in(text.text, tm_language_of(world, player));
        if (!tm_text_new(world, wording, strlen(wording), &text))
            return false;
    }
    return tm_give_goal(world, player, objective, TRIGMAP_OBJECTIVE_ACTIVE, text) != NULL;
}

static bool add_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    if (args[0].i == 0 || tm_player_was_removed(world, args[2].i))
        return true;
    if (args[2].i == 0)
        tm_set_objective(world, args[0].i, TRIGMAP_OBJECTIVE_ACTIVE);
    else if (!give_goal(world, args[2].i, args[0].i, args[1]))
        return false;
    return tm_call_host(world, world->host->requests[TM_ADD_OBJECTIVE], args, NULL);
}

/* One that was never added can still be ended for the world, which maps use as a flag. */
static bool can_end(uint8_t from, uint8_t to) {
    return to == TRIGMAP_OBJECTIVE_UNKNOWN || from <= TRIGMAP_OBJECTIVE_ACTIVE;
}

static bool end(TmWorld *world, const TmSlot *args, uint8_t status, TmRequestKind request) {
    bool is_for_all = args[1].i == TRIGMAP_NEVER;
    TmGoal *goal = is_for_all ? NULL : tm_find_goal(world, args[1].i, args[0].i);
    if (is_for_all && args[0].i != 0 && can_end(world->objectives[args[0].i].status, status))
        tm_end_objective(world, args[0].i, status);
    else if (goal != NULL && can_end(goal->status, status))
        tm_end_goal(world, goal, status);
    else
        return true;
    return tm_call_host(world, world->host->requests[request], args, NULL);
}

static bool complete_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return end(world, args, TRIGMAP_OBJECTIVE_COMPLETED, TM_COMPLETE_OBJECTIVE);
}

static bool fail_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return end(world, args, TRIGMAP_OBJECTIVE_FAILED, TM_FAIL_OBJECTIVE);
}

static bool remove_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return end(world, args, TRIGMAP_OBJECTIVE_UNKNOWN, TM_REMOVE_OBJECTIVE);
}

static bool show_progress(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    TmGoal *goal = tm_find_goal(world, args[3].i, args[0].i);
    if (goal == NULL || goal->status != TRIGMAP_OBJECTIVE_ACTIVE)
        return true;
    goal->done = args[1].i;
    goal->total = args[2].i;
    return tm_call_host(world, world->host->requests[TM_SHOW_PROGRESS], args, NULL);
}

static bool status(TmWorld *world, const TmSlot *args, TmSlot *result) {
    tm_track_read(world, tm_key(TM_ON_OBJECTIVE, (uint64_t)args[0].i, 0));
    result->i = world->objectives[args[0].i].status;
    return true;
}

static bool status_for(TmWorld *world, const TmSlot *args, TmSlot *result) {
    const TmGoal *goal = tm_find_goal(world, args[1].i, args[0].i);
    tm_track_read(world, tm_key(TM_ON_OBJECTIVE, (uint64_t)args[0].i, (uint64_t)args[1].i));
    result->i = goal != NULL ? goal->status : TRIGMAP_OBJECTIVE_UNKNOWN;
    return true;
}

const TmNative tm_objective_natives[] = {
    {"add_objective", add_objective},   {"complete_objective", complete_objective},
    {"fail_objective", fail_objective}, {"remove_objective", remove_objective},
    {"show_progress", show_progress},   {"status", status},
    {"status_for", status_for},         {NULL, NULL},
};
