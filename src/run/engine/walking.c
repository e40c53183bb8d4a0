/* Moves the units that walk, and raises what their steps cause. See store/walks.h. */
#include "run/engine/walking.h"

#include "run/engine/approaches.h"
#include "run/store/group-spaces.h"
#include "run/store/regions.h"
#include "run/store/slack.h"
#include "run/store/unit-index.h"
#include "run/store/walks.h"

static bool is_same(TmXYZ one, TmXYZ other) {
    return one.xy.x == other.xy.x && one.xy.y == other.xy.y && one.z == other.z;
}

TM_INLINE void bring_to_now(const TmWorld *world, TmWalker *walk) {
    tm_leg_advance(&walk->leg, walk, world->now);
    walk->since = world->now;
}

/* Puts the unit's walk at rest where it is, with room for more points. What it has walked since its last step stays in
 * front of them, so that the next step finds the regions on the way. */
static TmWalker *begin_anew(TmWorld *world, int64_t unit, TmReal speed, uint32_t more) {
    TmWalker *walk = tm_walk_of(world, unit);
    walk = walk != NULL ? walk : tm_walk_add(world, unit);
    bring_to_now(world, walk);
    TmXYZ here = tm_leg_position(&walk->leg);
    uint32_t kept = walk->leg.passed - walk->noticed;
    bool turns = !is_same(here, kept > 0 ? walk->points[walk->leg.passed - 1] : tm_stepped_position(world, unit));
    tm_walk_renew_points(world, walk, kept + turns + more, kept);
    if (turns)
        walk->points[kept] = here;
    walk->leg = (TmLeg){.from = here, .to = here, .passed = kept + turns};
    walk->speed = (uint32_t)CLAMP(speed, 0, TM_RANGE_MAX);
    walk->may_arrive = false;
    tm_walk_set_target(world, walk, 0);
    tm_forget_arrival(world, unit);
    tm_step_by(world, tm_regular_step_after(world->now));
    return walk;
}

static void foresee(TmWorld *world, const TmWalker *walk, bool in_ranges) {
    if (walk->stride == 0 || !tm_unit(world, walk->unit)->in_space)
        return;
    tm_foresee_regions(world, walk);
    if (in_ranges)
        tm_foresee_ranges(world, walk->unit, walk->stride);
}

/* A watch that is tested looks ahead for itself. */
TM_INLINE void warn_watches(TmWorld *world, const TmWalker *walk) {
    if (walk->stride > 0)
        tm_check_slack(world, walk->unit, walk->stride);
}

static void set_off(TmWorld *world, TmWalker *walk) {
    tm_walk_measure(world, walk, tm_distance(tm_stepped_position(world, walk->unit).xy, walk->leg.from.xy));
    warn_watches(world, walk);
    foresee(world, walk, tm_may_cross_ranges(world, walk->unit));
}

void tm_start_walk(TmWorld *world, int64_t unit, TmReal speed, const TmSlot *points, uint32_t count) {
    count = speed > 0 ? count : 0;
    if (count == 0 && !tm_unit(world, unit)->is_walking) {
        tm_forget_arrival(world, unit);
        return;
    }
    TmWalker *walk = begin_anew(world, unit, speed, count);
    for (uint32_t i = 0; i < count; i++)
        walk->points[walk->leg.passed + i] = tm_xyz(points + (size_t)i * TM_POINT_WIDTH);
    if (count > 0) {
        tm_leg_aim(&walk->leg, walk->leg.from, tm_xyz(points));
        walk->may_arrive = true;
    }
    set_off(world, walk);
}

/* A follower heads for where its target will be at the next regular step, so that one which is faster does catch up.
 * Where another follower will be isn't known yet. */
TM_INLINE void aim(const TmWorld *world, TmWalker *walk, TmXYZ here) {

    const TmWalker *other = tm_walk_of(world, walk->target);
    TmLeg *leg = &walk->leg;
    tm_leg_aim(leg, here, other != NULL && other->target == 0 ? other->next : tm_stepped_position(world, walk->target));
    leg->walked = 0;
    leg->end = leg->length > walk->distance && walk->speed > 0
                   ? MIN(leg->length - walk->distance + TM_WALK_ROUNDING, leg->length)
                   : 0;
}

void tm_start_following(TmWorld *world, int64_t unit, TmReal speed, int64_t target, TmReal distance) {
    if (!tm_is_alive(world, target)) {
        tm_start_walk(world, unit, 0, NULL, 0);
        return;
    }
    TmWalker *walk = begin_anew(world, unit, speed, 0);
    tm_walk_set_target(world, walk, target);
    walk->distance = (uint32_t)CLAMP(distance, 0, TM_RANGE_MAX);
    walk->may_arrive = true;
    aim(world, walk, walk->leg.from);
    set_off(world, walk);
}

void tm_stop_followers(TmWorld *world, int64_t unit) {
    TmKey key = tm_key(TM_AS_FOLLOWED, (uint64_t)unit, 0);
    for (const TmLink *link = NULL; (link = tm_index_first(&world->index, key)) != NULL;)
        tm_start_walk(world, GPOINTER_TO_UINT(link->owner), 0, NULL, 0);
}

/* Those between where its last step left it and where its leg says that it is. */
static void cross_regions(TmWorld *world, const TmWalker *walk) {
    TmXY from = tm_stepped_position(world, walk->unit).xy;
    for (uint32_t i = walk->noticed; i <= walk->leg.passed; i++) {
        TmXY to = i < walk->leg.passed ? walk->points[i].xy : tm_leg_position(&walk->leg).xy;
        if (from.x != to.x || from.y != to.y)
            tm_cross_regions(world, walk->unit, &from, &to, TM_WALKED);
        from = to;
    }
}

/* The crossings of ranges that it finds are the caller's to raise. */
TM_INLINE void take_step(TmWorld *world, TmWalker *walk, TmXYZ to) {
    int64_t place = walk->unit;
    TmUnit *unit = tm_unit(world, place);
    TmXYZ from = tm_xyz(unit->fields + TM_UNIT_XY);
    walk->before = from.xy;
    walk->noticed = walk->leg.passed;
    walk->may_cross = unit->in_space && tm_may_cross_ranges(world, place);
    if (is_same(from, to))
        return;
    tm_xyz_store(to, unit->fields + TM_UNIT_XY);
    tm_use_slack(world, place, walk->stride);
    if (unit->in_space)
        tm_move_point(world, place, &walk->before, &unit->fields[TM_UNIT_XY].xy);
    if (walk->may_cross)
        tm_find_crossings(world, place, &walk->before, &unit->fields[TM_UNIT_XY].xy);
}

void tm_catch_up_walk(TmWorld *world, int64_t unit) {
    TmWalker *walk = tm_walk_of(world, unit);
    if (walk == NULL)
        return;
    bring_to_now(world, walk);
    if (tm_regions_matter(world) && tm_unit(world, unit)->in_space)
        cross_regions(world, walk);
    take_step(world, walk, tm_leg_position(&walk->leg));
    tm_raise_crossings(world);
    tm_walk_measure(world, walk, 0);
}

void tm_end_walk(TmWorld *world, int64_t unit) {
    tm_forget_arrival(world, unit);
    if (tm_unit(world, unit)->is_walking) {
        tm_catch_up_walk(world, unit);
        tm_walk_remove(world, tm_walk_of(world, unit));
    }
    /* A follower at rest may have to go on. */
    if (world->walks.count > 0)
        tm_step_by(world, tm_regular_step_after(world->now));
}

static bool may_meet_regions(TmWorld *world, const TmWalker *walk) {
    world->hits.count = 0;
    if (walk->stride > 0 && tm_unit(world, walk->unit)->in_space)
        tm_boxes_touching(world->regions, tm_box_around(tm_stepped_position(world, walk->unit).xy, walk->stride),
                          &world->hits);
    /* The stride doesn't bound the points that an earlier walk has left behind. */
    return world->hits.count > 0 || (walk->noticed < walk->leg.passed && tm_unit(world, walk->unit)->in_space);
}

static void cross_regions_in_order(TmWorld *world) {
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (TmWalker *walk = world->walks.at; walk < world->walks.at + world->walks.count; walk++) {
        bring_to_now(world, walk);
        if (may_meet_regions(world, walk))
            g_array_append_val(near, walk->unit);
    }
    g_array_sort_with_data(near, tm_by_creation, world);
    for (guint i = 0; i < near->len; i++)
        cross_regions(world, tm_walk_of(world, g_array_index(near, uint32_t, i)));
}

TM_INLINE void follow(TmWorld *world, TmWalker *walk, trigmap_time until) {
    TmXYZ here = tm_stepped_position(world, walk->unit);
    bool is_near = tm_within(here.xy, tm_stepped_position(world, walk->target).xy, walk->distance);
    if (is_near && walk->may_arrive)
        tm_note_arrival(world, walk->unit);
    walk->may_arrive = !is_near;
    if (until == TM_STEP_MS)
        aim(world, walk, here);
    tm_walk_measure_again(world, walk, until);
    warn_watches(world, walk);
}

/* Moves all, and plans the next step of those who follow nobody. */
static void move_walkers(TmWorld *world, trigmap_time until) {
    enum { FETCH_AHEAD = 8, UNITS_IN_CACHE = 20000 };
    const TmWalker *end = world->walks.at + world->walks.count;
    const TmWalker *fetching_end =
        world->units.living > UNITS_IN_CACHE && world->walks.count > FETCH_AHEAD ? end - FETCH_AHEAD : world->walks.at;
    for (TmWalker *walk = world->walks.at; walk < end; walk++) {
        if (walk < fetching_end) {
            __builtin_prefetch(&tm_unit(world, walk[FETCH_AHEAD].unit)->fields[TM_UNIT_XY]);
            tm_points_expect(world->points, walk[FETCH_AHEAD].unit, walk[FETCH_AHEAD / 2].unit);
        }
        bring_to_now(world, walk);
        take_step(world, walk, until == TM_STEP_MS ? walk->next : tm_leg_position(&walk->leg));
        if (walk->target == 0) {
            tm_walk_measure_again(world, walk, until);
            warn_watches(world, walk);
        }
    }
}

/* Ends the walks that are over, and plans the followers' next steps. Returns whether anyone is still on the way. */
static bool settle_walkers(TmWorld *world, trigmap_time until) {
    bool is_anyone_moving = false;
    for (TmWalker *walk = world->walks.at + world->walks.count; walk != world->walks.at;) {
        if ((--walk)->target != 0) {
            follow(world, walk, until);
            is_anyone_moving |= until != TM_STEP_MS || walk->leg.end > 0;
        } else if (walk->leg.passed < walk->count) {
            is_anyone_moving = true;
        } else {
            if (walk->may_arrive)
                tm_note_arrival(world, walk->unit);
            tm_walk_remove(world, walk);
        }
    }
    return is_anyone_moving;
}

static void look_ahead(TmWorld *world) {
    const TmWalks *walks = &world->walks;
    bool in_ranges = tm_may_pass_ranges(world, 2 * walks->longest_stride);
    if (!in_ranges && walks->longest_stride * TM_GRAZING_SHARE <= tm_narrowest_region(world))
        return;
    for (const TmWalker *walk = walks->at; walk < walks->at + walks->count; walk++)
        foresee(world, walk, in_ranges && walk->may_cross);
}

void tm_step_walkers(TmWorld *world) {
    trigmap_time next = tm_regular_step_after(world->now);
    if (tm_regions_matter(world))
        cross_regions_in_order(world);
    world->walks.longest_stride = 0;
    move_walkers(world, next - world->now);
    tm_raise_net_crossings(world);
    world->walks.due = settle_walkers(world, next - world->now) ? next : TRIGMAP_NEVER;
    look_ahead(world);
}
