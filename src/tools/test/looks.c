/* Finds how an expectation reads the clocks, in itself and in the functions and stubs that it may call. */
#include "tools/test/looks.h"

#include "model/walk.h"
#include "run/debug/contents.h"
#include "run/debug/debug.h"
#include "sandbox/trigmap-sandbox.h"

#include <string.h>

/* A value of `now`, or of the time of day, at which a test may turn. */
typedef struct Moment {
    trigmap_time at;
    bool is_daily;
} Moment;

struct TmLooks {
    const TmMap *map;
    trigmap_time calendar_offset;
    bool at_each_step;
    GArray *moments;
    GArray *times_left; /* that the time left on a timer is compared with */
    GHashTable *seen;   /* routines, and the clocks that a comparison has accounted for */
    GPtrArray *pending; /* routines still to be read */
};

TmLooks *tm_looks_new(const TmMap *map, trigmap_time calendar_offset) {
    TmLooks *looks = g_new(TmLooks, 1);
    *looks = (TmLooks){.map = map,
                       .calendar_offset = calendar_offset,
                       .moments = g_array_new(false, false, sizeof(Moment)),
                       .times_left = g_array_new(false, false, sizeof(trigmap_time)),
                       .seen = g_hash_table_new(NULL, NULL),
                       .pending = g_ptr_array_new()};
    return looks;
}

void tm_looks_free(TmLooks *looks) {
    if (!looks)
        return;
    g_array_unref(looks->moments);
    g_array_unref(looks->times_left);
    g_hash_table_unref(looks->seen);
    g_ptr_array_unref(looks->pending);
    g_free(looks);
}

static bool is_call_of(const TmExpr *expr, const char *name) {
    return expr->kind == TM_EXPR_ENTRY_CALL && expr->decl->origin == TRIGMAP_BUILT_IN &&
           strcmp(expr->decl->name, name) == 0;
}

static void add_moment(TmLooks *looks, trigmap_time at, bool is_daily) {
    Moment moment = {at, is_daily};
    g_array_append_val(looks->moments, moment);
}

static void add_routine(TmLooks *looks, const TmRoutine *routine) {
    if (g_hash_table_add(looks->seen, (void *)routine))
        g_ptr_array_add(looks->pending, (void *)routine);
}

/* A clock's comparison with a constant turns as the clock reaches it, or just after. */
static void read_comparison(TmLooks *looks, const TmExpr *clock, const TmExpr *other) {
    bool is_daily = is_call_of(clock, "time_of_day");
    bool is_timer = is_call_of(clock, "remaining");
    if ((clock->kind != TM_EXPR_NOW && !is_daily && !is_timer) || !other->constant)
        return;
    trigmap_time at = CLAMP(other->constant->i, 0, TRIGMAP_TIME_MAX);
    g_hash_table_add(looks->seen, (void *)clock);
    if (is_timer) {
        g_array_append_val(looks->times_left, at);
        return;
    }
    add_moment(looks, at, is_daily);
    add_moment(looks, at + 1, is_daily);
    if (is_daily)
        add_moment(looks, 0, true);
}

static void read_expression(void *context, const TmExpr *expr) {
    TmLooks *looks = context;
    if (expr->kind == TM_EXPR_COMPARE) {
        read_comparison(looks, expr->args[0], expr->args[1]);
        read_comparison(looks, expr->args[1], expr->args[0]);
    } else if (expr->kind == TM_EXPR_NOW || is_call_of(expr, "time_of_day") || is_call_of(expr, "remaining")) {
        looks->at_each_step |= !g_hash_table_contains(looks->seen, expr);
    } else if (is_call_of(expr, "today") || is_call_of(expr, "day_of_week")) {
        add_moment(looks, 0, true);
    } else if (expr->kind == TM_EXPR_ROUTINE_CALL) {
        add_routine(looks, expr->routine);
    } else if (expr->kind == TM_EXPR_ENTRY_CALL) {
        looks->at_each_step |= (expr->entry->effects & TM_DRAWS_RANDOM) != 0;
        for (const TmStep *step = looks->map->tests->steps; step && expr->decl->origin != TRIGMAP_BUILT_IN;
             step = step->next_in_file)
            if (step->kind == TM_STUB && step->subject == expr->decl)
                add_routine(looks, step->stub.value);
    }
}

void tm_plan_looks(TmLooks *looks, const TmStmt *expectation) {
    const TmWalk walk = {.context = looks, .expression = read_expression};
    looks->at_each_step = false;
    g_array_set_size(looks->moments, 0);
    g_array_set_size(looks->times_left, 0);
    g_hash_table_remove_all(looks->seen);
    for (uint32_t i = TM_STEP_VALUE; i < expectation->entry->params.count; i++)
        if (i != TM_STEP_NOTE)
            tm_walk_expr(&walk, expectation->args[i]);
    while (looks->pending->len > 0)
        tm_walk_routine(&walk, g_ptr_array_steal_index(looks->pending, looks->pending->len - 1));
}

/* Which timer is meant may be worked out at each look, so all that run are taken. */
static trigmap_time next_turn_of_timers(const TmLooks *looks, const trigmap_world *world, trigmap_time from) {
    trigmap_time first = TRIGMAP_NEVER;
    g_autoptr(GArray) timers = looks->times_left->len > 0 ? tm_debug_timers(world) : NULL;
    for (guint i = 0; timers && i < timers->len; i++) {
        TmClockInfo timer = g_array_index(timers, TmClockInfo, i);
        for (guint j = 0; !timer.stands && j < looks->times_left->len; j++) {
            trigmap_time at = trigmap_now(world) + timer.left - g_array_index(looks->times_left, trigmap_time, j);
            if (at + 1 >= from)
                first = MIN(first, MAX(at, from));
        }
    }
    return first;
}

trigmap_time tm_next_look(const TmLooks *looks, const trigmap_world *world) {
    trigmap_time now = trigmap_now(world);
    /* The latest look may have fallen between two steps, so a moment counts until the step that follows it. */
    trigmap_time from = now - now % TRIGMAP_SANDBOX_STEP + 1;
    trigmap_time first = looks->at_each_step ? from : next_turn_of_timers(looks, world, from);
    for (guint i = 0; i < looks->moments->len; i++) {
        Moment moment = g_array_index(looks->moments, Moment, i);
        trigmap_time at =
            moment.is_daily ? from + tm_time_of_day(moment.at - looks->calendar_offset - from) : moment.at;
        if (at >= from)
            first = MIN(first, at);
    }
    return first == TRIGMAP_NEVER ? first
                                  : (first + TRIGMAP_SANDBOX_STEP - 1) / TRIGMAP_SANDBOX_STEP * TRIGMAP_SANDBOX_STEP;
}
