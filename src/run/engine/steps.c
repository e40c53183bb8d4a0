/* Moves the units that walk, and raises what their steps cause. See store/walks.h. */
#include "run/engine/steps.h"

#include "run/engine/approaches.h"
#include "run/store/budget.h"
#include "run/store/clearance.h"
#include "run/store/prefetch.h"
#include "run/store/regions.h"
#include "run/store/unit-index.h"

static bool is_same(TmXYZ one, TmXYZ other) {
    return one.xy.x == other.xy.x && one.xy.y == other.xy.y && one.z == other.z;
}

TM_INLINE void bring_to_now(const TmWorld *world, TmWalker *walk) {
    tm_leg_advance(&walk->leg, walk, world->now);
    walk->since = world->now;
}

static void note_watched(TmWorld *world, const TmWalker *walk) {
    TmSlotBuffer *watched = &world->walks.watched;
    if (watched->tail == 0 || watched->slots[watched->tail - 1].i != walk->unit)
        tm_buffer_add(&world->memory, watched, 1)->i = walk->unit;
}

/* A watch that is tested looks ahead for itself. */
TM_INLINE void warn_watches(TmWorld *world, const TmWalker *walk, const TmUnit *unit) {
    if (G_UNLIKELY(tm_needs_foresight(unit, walk->stride)) && walk->stride > 0)
        note_watched(world, walk);
}

static void mark_watches(TmWorld *world) {
    TmSlotBuffer *watched = &world->walks.watched;
    for (size_t i = 0; i < watched->tail; i++)
        tm_invalidate_position(world, watched->slots[i].i);
    tm_buffer_clear(&world->memory, watched);
}

/* == Looking ahead == */

static void look_at_ranges(TmWorld *world, int64_t place) {
    const TmUnit *unit = tm_unit(world, place);
    TmReal stride = tm_stride_of(world, place);
    if (unit->in_space && tm_may_cross_ranges(world, unit) &&
        tm_may_pass_ranges(world, stride + world->walks.longest_stride))
        tm_foresee_ranges(world, place, stride);
}

void tm_foresee_change(TmWorld *world, int64_t place) {
    const TmUnit *unit = tm_unit(world, place);
    const TmWalker *walk = tm_walk_of(world, place);
    TmReal stride = tm_stride_of(world, place);
    if (tm_needs_foresight(unit, stride))
        tm_invalidate_position(world, place);
    if (stride > 0 && unit->in_space)
        tm_foresee_regions(world, walk);
    look_at_ranges(world, place);
}

static void look_ahead(TmWorld *world) {
    const TmWalks *walks = &world->walks;
    bool in_ranges = tm_may_pass_ranges(world, 2 * walks->longest_stride);
    if (!in_ranges && walks->longest_stride * TM_GRAZING_SHARE <= tm_narrowest_region(world))
        return;
    for (uint32_t i = 0; i < walks->count; i++) {
        const TmWalker *walk = &walks->at[i];
        if (walk->stride == 0 || !walk->record->in_space)
            continue;
        tm_foresee_regions(world, walk);
        if (in_ranges && tm_may_cross_ranges(world, walk->record))
            tm_foresee_ranges(world, walk->unit, walk->stride);
    }
}

/* == The step of one == */

/* Those between where its last step left it and where its leg says that it is. */
static void cross_regions(TmWorld *world, const TmWalker *walk, TmXY from) {
    for (uint32_t i = walk->noticed; i <= walk->leg.passed; i++) {
        TmXY to = i < walk->leg.passed ? walk->points[i].xy : tm_leg_position(&walk->leg).xy;
        if (from.x != to.x || from.y != to.y)
            tm_cross_regions(world, walk->unit, &from, &to, TM_WALKED);
        from = to;
    }
}

static void look_round(TmWorld *world, const TmWalker *walk) {
    const TmLeg *leg = &walk->leg;
    TmOutlook outlook = tm_outlook(walk->stride);
    if (walk->target == 0) {
        outlook.clearance = MIN(outlook.clearance, leg->end - leg->walked / TM_MS_IN_SECOND - TM_WALK_ROUNDING);
        outlook.is_straight = true;
        double share = 1.0 / MAX(leg->length, 1);
        outlook.x = ((double)leg->to.xy.x - leg->from.xy.x) * share;
        outlook.y = ((double)leg->to.xy.y - leg->from.xy.y) * share;
    }
    tm_look_round(world, walk->unit, &walk->before, &outlook);
}

/* False unless it has a leash, and is still on the same side of that. */
static bool renew_slack(const TmWalker *walk, TmUnit *unit) {
    if (!unit->slack.is_leashed)
        return false;
    TmReal distance = tm_distance(unit->fields[TM_UNIT_XY].xy, walk->leash.post);
    unit->slack.way = tm_grains(tm_way_to_bound(distance, walk->leash.length), UINT16_MAX);
    return walk->leash.is_within ? distance < walk->leash.length : distance > walk->leash.length;
}

/* The watches and the crossings of ranges that it finds are left to the caller. */
static void take_step(TmWorld *world, TmWalker *walk, TmUnit *unit, const TmXYZ *to) {
    TmSlot *position = unit->fields + TM_UNIT_XY;
    walk->before = position->xy;
    if (is_same(tm_xyz(position), *to))
        return;
    tm_xyz_store(*to, position);
    if (tm_use_slack(unit, walk->stride) && !renew_slack(walk, unit))
        note_watched(world, walk);
    if (!unit->in_space)
        return;
    if (tm_steps_plainly(world, unit)) {
        tm_move_point(world, walk->unit, &walk->before, &position->xy);
        if (tm_may_cross_ranges(world, unit))
            tm_find_crossings(world, walk->unit, &walk->before, &position->xy);
    } else if (tm_step_point(world, unit, walk->unit, &walk->before, walk->stride)) {
        look_round(world, walk);
    }
}

/* == Catching up == */

static void sort_gathered(TmWorld *world) {
    TmSlotBuffer *gathered = &world->walks.gathered;
    world->hits.count = 0;
    for (size_t i = 0; i < gathered->tail; i++)
        tm_hits_add(&world->hits, (TmHit){.id = (uint32_t)gathered->slots[i].i});
    tm_sort_hits(world);
    for (size_t i = 0; i < gathered->tail; i++)
        gathered->slots[i].i = world->hits.at[i].id;
}

void tm_catch_up_after(TmWorld *world, const TmMove *move) {
    TmSlotBuffer *gathered = &world->walks.gathered;
    world->walks.gathers = true;
    for (size_t i = 0; i < gathered->tail; i++) {
        TmWalker *walk = tm_walk_of(world, gathered->slots[i].i);
        bring_to_now(world, walk);
        TmXYZ here = tm_leg_position(&walk->leg);
        take_step(world, walk, walk->record, &here);
    }
    world->walks.gathers = false;
    sort_gathered(world);
    for (size_t i = 0; i < gathered->tail; i++) {
        TmWalker *walk = tm_walk_of(world, gathered->slots[i].i);
        if (tm_regions_matter(world) && walk->record->in_space)
            cross_regions(world, walk, walk->before);
        walk->noticed = walk->leg.passed;
        walk->is_gathered = false;
        tm_walk_measure(world, walk);
    }
    tm_buffer_clear(&world->memory, gathered);
    mark_watches(world);
    tm_raise_net_crossings(world, move);
}

void tm_catch_up_walk(TmWorld *world, int64_t unit) {
    tm_gather_if_lagging(world, unit);
    tm_catch_up_gathered(world);
}

void tm_gather_passers(TmWorld *world, int64_t unit) {
    world->walks.gathers = true;
    look_at_ranges(world, unit);
    world->walks.gathers = false;
}

void tm_catch_up_near(TmWorld *world, TmBox box) {
    if (!tm_is_between_steps(world))
        return;
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_points_in_box(world->points, tm_box_widened(box, world->walks.longest_stride), hits);
    tm_spend(world, hits->count);
    for (uint32_t i = 0; i < hits->count; i++) {
        uint32_t unit = hits->at[i].id;
        if (tm_box_touches(box, tm_box_around(tm_stepped_position(world, unit).xy, tm_stride_of(world, unit))))
            tm_gather_if_lagging(world, unit);
    }
    tm_catch_up_gathered(world);
}

/* == The step of all ==
 *
 * `until` is the time to the next regular step. A walker's `next` is where a regular one takes it. */

static bool may_meet_regions(TmWorld *world, const TmWalker *walk) {
    world->hits.count = 0;
    if (walk->stride > 0 && walk->record->in_space)
        tm_boxes_touching(world->regions, tm_box_around(tm_stepped_position(world, walk->unit).xy, walk->stride),
                          &world->hits);
    return world->hits.count > 0;
}

static void cross_regions_in_order(TmWorld *world) {
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (TmWalker *walk = world->walks.at; walk < world->walks.at + world->walks.count; walk++) {
        if (tm_is_clear(walk->record, walk->next.xy, walk->stride))
            continue;
        bring_to_now(world, walk);
        if (may_meet_regions(world, walk))
            g_array_append_val(near, walk->unit);
    }
    g_array_sort_with_data(near, tm_by_creation, world);
    for (guint i = 0; i < near->len; i++) {
        uint32_t unit = g_array_index(near, uint32_t, i);
        cross_regions(world, tm_walk_of(world, unit), tm_stepped_position(world, unit).xy);
    }
}

/* Its leg is up to date, unless it is a follower's in a regular step. */
TM_INLINE void move_walker(TmWorld *world, TmWalker *walk, TmUnit *unit, trigmap_time until) {
    walk->before = unit->fields[TM_UNIT_XY].xy;
    if (until != TM_STEP_MS)
        walk->next = tm_leg_position(&walk->leg);
    if (tm_step_quietly(world, unit, walk->unit, walk->next.xy, walk->stride)) {
        unit->fields[TM_UNIT_Z].i = walk->next.z;
    } else {
        take_step(world, walk, unit, &walk->next);
        walk->noticed = walk->leg.passed;
    }
}

TM_INLINE void fetch_ahead(const TmWalker *walk, const TmWalker *end) {
    enum { LEAD = 8 };
    if (walk + LEAD < end)
        __builtin_prefetch(&walk[LEAD].record->fields[TM_UNIT_KIND]);
}

/* Moves those who follow nobody, and plans their next steps. */
TM_INLINE void move_leaders(TmWorld *world, trigmap_time until) {
    const TmWalker *end = world->walks.at + world->walks.count;
    for (TmWalker *walk = world->walks.at + world->walks.followers; walk < end; walk++) {
        fetch_ahead(walk, end);
        bring_to_now(world, walk);
        move_walker(world, walk, walk->record, until);
        if (G_UNLIKELY(!tm_walk_measure_on_leg(world, walk, until))) {
            tm_walk_measure(world, walk);
            if (walk->leg.passed == walk->count)
                tm_buffer_add(&world->memory, &world->walks.ended, 1)->i = walk->unit;
        }
        warn_watches(world, walk, walk->record);
    }
}

TM_INLINE void move_followers(TmWorld *world, trigmap_time until) {
    const TmWalker *end = world->walks.at + world->walks.followers;
    for (TmWalker *walk = world->walks.at; walk < end; walk++) {
        fetch_ahead(walk, end);
        /* A regular step gives it a new leg. */
        if (until != TM_STEP_MS)
            bring_to_now(world, walk);
        walk->since = world->now;
        move_walker(world, walk, walk->record, until);
    }
}

/* All have moved. A root and a division each take long, so each has a short loop, in which many are under way at once.
 * Returns whether any is on its way. */
TM_INLINE bool plan_followers(TmWorld *world, trigmap_time until) {
    const TmWalker *end = world->walks.at + world->walks.followers;
    for (TmWalker *walk = world->walks.at; walk < end; walk++) {
        bool is_near = tm_within(walk->next.xy, tm_stepped_position(world, walk->target).xy, walk->distance);
        if (G_UNLIKELY(is_near & walk->may_arrive))
            tm_note_arrival(world, walk->unit);
        walk->may_arrive = !is_near;
        if (until == TM_STEP_MS)
            tm_take_aim(world, walk, walk->next, TM_STEP_MS);
    }
    uint32_t ways = 0;
    for (TmWalker *walk = world->walks.at; walk < end; walk++) {
        tm_walk_measure_to_end(world, walk, until);
        warn_watches(world, walk, walk->record);
        ways |= until == TM_STEP_MS ? walk->leg.end : 1;
    }
    return ways != 0;
}

/* Returns whether anyone is still on the way. */
TM_INLINE bool move_walkers(TmWorld *world, trigmap_time until) {
    const TmWalks *walks = &world->walks;
    move_leaders(world, until);
    move_followers(world, until);
    return plan_followers(world, until) || walks->ended.tail < walks->count - walks->followers;
}

static void end_walks(TmWorld *world) {
    for (size_t i = 0; i < world->walks.ended.tail; i++) {
        TmWalker *walk = tm_walk_of(world, world->walks.ended.slots[i].i);
        if (walk->may_arrive)
            tm_note_arrival(world, walk->unit);
        tm_walk_remove(world, walk);
    }
    tm_buffer_clear(&world->memory, &world->walks.ended);
}

/* For those whose triggers the step is likely to start. */
static void prefetch(const TmWorld *world) {
    TmPrefetch batch = {0};
    for (size_t i = 0; i < world->walks.watched.tail; i++)
        tm_prefetch_add(world, &batch, world->walks.watched.slots[i].i);
    tm_prefetch_crossings(world, &batch);
    tm_prefetch_finish(world, &batch);
}

void tm_step_walkers(TmWorld *world) {
    trigmap_time next = tm_regular_step_after(world->now);
    world->walks.stepped_at = world->now;
    if (tm_regions_matter(world))
        cross_regions_in_order(world);
    world->walks.longest_stride = 0;

    /* The loops are compiled twice, so that a regular step pays nothing for the others. */
    bool goes_on =
        next - world->now == TM_STEP_MS ? move_walkers(world, TM_STEP_MS) : move_walkers(world, next - world->now);
    if (tm_is_worth_prefetching(world))
        prefetch(world);
    mark_watches(world);
    tm_invalidate(world, tm_key(TM_ON_STEP, 0, 0));
    tm_raise_net_crossings(world, NULL);
    end_walks(world);
    world->walks.due = goes_on ? next : TRIGMAP_NEVER;
    look_ahead(world);
}
