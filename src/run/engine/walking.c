/* Starts and ends walks. See store/walks.h. */
#include "run/engine/walking.h"

#include "run/engine/steps.h"

static uint32_t first_follower(const TmWorld *world, int64_t unit) {
    return unit < world->walks.unit_capacity ? world->walks.by_unit[unit].first_follower : 0;
}

/* They are all about to change their ways. */
static void gather_with_followers(TmWorld *world, int64_t unit) {
    if (!tm_is_between_steps(world))
        return;
    tm_gather_if_lagging(world, unit);
    for (uint32_t next = first_follower(world, unit); next != 0; next = tm_walk_of(world, next)->next_follower)
        tm_gather_if_lagging(world, next);
}

static void aim(TmWorld *world, TmWalker *walk) {
    walk->since = world->now;
    tm_take_aim(world, walk, tm_stepped_position(world, walk->unit), tm_regular_step_after(world->now) - world->now);
    tm_walk_measure(world, walk);
}

/* Its followers have aimed at where it would have been. */
static void note_new_way(TmWorld *world, int64_t unit) {
    for (uint32_t next = first_follower(world, unit); next != 0; next = tm_walk_of(world, next)->next_follower)
        aim(world, tm_walk_of(world, next));
    for (uint32_t next = first_follower(world, unit); next != 0; next = tm_walk_of(world, next)->next_follower)
        tm_foresee_change(world, next);
    tm_foresee_change(world, unit);
}

/* Puts the unit's walk at rest where it is, with room for its points. */
static TmWalker *begin_anew(TmWorld *world, int64_t unit, int64_t target, uint32_t count) {
    gather_with_followers(world, unit);
    tm_catch_up_gathered(world);
    TmWalker *walk = tm_walk_of(world, unit);
    walk = walk != NULL ? walk : tm_walk_add(world, unit);
    TmXYZ here = tm_stepped_position(world, unit);
    tm_walk_renew_points(world, walk, count);
    walk->leg = (TmLeg){.from = here, .to = here};
    walk->since = world->now;
    walk->may_arrive = target != 0 || count > 0;
    tm_unit(world, unit)->clearance = 0;
    tm_forget_arrival(world, unit);
    tm_step_by(world, tm_regular_step_after(world->now));
    return tm_walk_set_target(world, walk, target);
}

void tm_start_walk(TmWorld *world, int64_t unit, TmReal speed, const TmSlot *points, uint32_t count) {
    count = speed > 0 ? count : 0;
    if (count == 0 && !tm_unit(world, unit)->is_walking) {
        tm_forget_arrival(world, unit);
        return;
    }
    TmWalker *walk = begin_anew(world, unit, 0, count);
    walk->speed = (uint32_t)CLAMP(speed, 0, TM_RANGE_MAX);
    for (uint32_t i = 0; i < count; i++)
        walk->points[i] = tm_xyz(points + (size_t)i * TM_POINT_WIDTH);
    if (count > 0)
        tm_leg_aim(&walk->leg, walk->leg.from, tm_xyz(points));
    tm_walk_measure(world, walk);
    note_new_way(world, unit);
}

void tm_start_following(TmWorld *world, int64_t unit, TmReal speed, int64_t target, TmReal distance) {
    if (!tm_is_alive(world, target)) {
        tm_start_walk(world, unit, 0, NULL, 0);
        return;
    }
    TmWalker *walk = begin_anew(world, unit, target, 0);
    walk->top_speed = (uint32_t)CLAMP(speed, 0, TM_RANGE_MAX);
    walk->distance = (uint32_t)CLAMP(distance, 0, TM_RANGE_MAX);
    aim(world, walk);
    note_new_way(world, unit);
}

void tm_stop_followers(TmWorld *world, int64_t unit) {
    /* Their events mustn't depend on the order of the list. */
    for (uint32_t next = first_follower(world, unit); next != 0; next = tm_walk_of(world, next)->next_follower)
        gather_with_followers(world, next);
    tm_catch_up_gathered(world);
    while (first_follower(world, unit) != 0)
        tm_start_walk(world, first_follower(world, unit), 0, NULL, 0);
}

void tm_end_walk(TmWorld *world, int64_t unit) {
    tm_forget_arrival(world, unit);
    if (tm_unit(world, unit)->is_walking) {
        gather_with_followers(world, unit);
        tm_catch_up_gathered(world);
        tm_walk_remove(world, tm_walk_of(world, unit));
        note_new_way(world, unit);
    }
    /* A follower at rest may have to go on. */
    if (world->walks.count > 0)
        tm_step_by(world, tm_regular_step_after(world->now));
}
