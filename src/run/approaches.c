/* unit_approaches and unit_departs.
 *
 * Nothing remembers who is in range: a move is compared with the ranges at both of its ends. An arm whose `near` is one
 * unit has a circle in an index that only movers look into. Any other arm looks round each mover itself. */
#include "run/arms.h"

#include "run/cascade.h"
#include "run/report.h"
#include "run/units.h"

#include <stdlib.h>

enum { UNIT_PARAM, NEAR_PARAM };

typedef struct Crossing {
    TmArm *arm;
    uint64_t ranks[5]; /* departures first, then as triggers start, then by the units' creation */
    TmSlot args[2];
} Crossing;

enum { CROSSING_WIDTH = sizeof(Crossing) / sizeof(TmSlot) };

static int64_t center_of(const TmArm *arm) {
    return tm_is_round_self(arm->plan) ? arm->instance->slots[TM_INSTANCE_SELF].i : arm->slots[TM_ARM_CENTER].i;
}

static void add_crossing(TmWorld *world, TmArm *arm, int64_t unit, int64_t near_unit, bool inside) {
    const TmPlan *plan = arm->plan;
    if (unit == near_unit || inside != (plan->kind == TM_UNIT_APPROACHES) ||
        (plan->center == NULL && !tm_may_match(world, arm, NEAR_PARAM, near_unit, false)))
        return;
    if (!tm_may_match(world, arm, UNIT_PARAM, unit, false)) {
        TM_OBSERVE(world, miss, observer->context, arm, (const TmSlot[]){{.i = unit}, {.i = near_unit}})
        return;
    }
    /* Its trigger is likely to read where it is. */
    __builtin_prefetch(tm_unit(world, near_unit));
    __builtin_prefetch(&tm_unit(world, near_unit)->fields[TM_UNIT_XY]);
    *(Crossing *)(void *)tm_tape_add(&world->memory, &world->sorted, CROSSING_WIDTH) = (Crossing){
        .arm = arm,
        .ranks = {(uint64_t)inside << 32 | plan->order, tm_arm_rank(arm), plan->id},
        .args = {{.i = unit}, {.i = near_unit}},
    };
}

static int by_ranks(const void *a, const void *b) {
    const Crossing *left = a;
    const Crossing *right = b;
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(left->ranks) && left->ranks[i] == right->ranks[i])
        i++;
    return (left->ranks[i] > right->ranks[i]) - (left->ranks[i] < right->ranks[i]);
}

static void raise_in_order(TmWorld *world) {
    size_t count = world->sorted.tail / CROSSING_WIDTH;
    Crossing *crossings = (Crossing *)(void *)world->sorted.slots;
    if (count > 1) {
        for (size_t i = 0; i < count; i++) {
            crossings[i].ranks[3] = tm_unit(world, crossings[i].args[UNIT_PARAM].i)->serial;
            crossings[i].ranks[4] = tm_unit(world, crossings[i].args[NEAR_PARAM].i)->serial;
        }
        qsort(crossings, count, sizeof *crossings, by_ranks);
    }
    for (size_t i = 0; i < count; i++)
        tm_raise_for_arm(world, crossings[i].arm, crossings[i].args);
    tm_tape_clear(&world->memory, &world->sorted);
}

TM_INLINE void raise_crossings(TmWorld *world) {
    if (world->sorted.tail > 0)
        raise_in_order(world);
}

static void pay_for_search(TmWorld *world) {
    TmHits *hits = &world->hits;
    tm_spend(world, TM_EFFORT_OF_UNIT + (size_t)hits->count * TM_EFFORT_OF_EVENT + hits->near_misses);
    hits->near_misses = 0;
}

/* The units that come into or go out of the arm's range as its center moves; with `both_ways`, the center comes into
 * or goes out of theirs too. */
static void look_round(TmWorld *world, TmArm *arm, int64_t center, const TmXY *from, const TmXY *to, bool both_ways) {
    TmHits *hits = &world->hits;
    hits->count = 0;
    if (world->cascade.effort >= 0) {
        tm_points_crossed(world->points, from, to, arm->circle.range, hits);
        pay_for_search(world);
    }
    for (uint32_t i = 0; i < hits->count; i++)
        __builtin_prefetch(tm_unit(world, hits->at[i].id)->fields);
    for (uint32_t i = 0; i < hits->count && world->cascade.effort >= 0; i++) {
        add_crossing(world, arm, hits->at[i].id, center, hits->at[i].inside);
        if (both_ways)
            add_crossing(world, arm, center, hits->at[i].id, hits->at[i].inside);
    }
}

static void move_circle(TmWorld *world, TmArm *arm, const TmXY *to) {
    if (to == NULL) {
        if (arm->in_space)
            tm_circles_remove(world->circles, &arm->circle);
    } else if (arm->in_space) {
        tm_circles_move(world->circles, &arm->circle, *to);
    } else {
        arm->circle.center = *to;
        tm_circles_add(world->circles, &arm->circle);
    }
    arm->in_space = to != NULL;
}

/* Those who are in range when an arm gets its center count as approaching. */
static void settle_on(TmWorld *world, TmArm *arm, int64_t center) {
    const TmXY *at = world->host_reports_approaches ? NULL : tm_place_in_space(tm_unit(world, center));
    if (arm->plan->center != NULL)
        move_circle(world, arm, at);
    if (at != NULL && arm->plan->kind == TM_UNIT_APPROACHES)
        look_round(world, arm, center, NULL, at, false);
}

static void link_center(TmWorld *world, TmArm *arm, int64_t center) {
    if (!tm_is_round_self(arm->plan)) {
        arm->slots[TM_ARM_CENTER].i = center;
        if (center != 0)
            tm_link(world, tm_key(TM_AS_CENTER, (uint64_t)center, 0), arm, &arm->links);
    }
}

static void take_center(TmWorld *world, TmArm *arm, int64_t center) {
    link_center(world, arm, center);
    settle_on(world, arm, center);
    raise_crossings(world);
}

static int64_t wanted_center(const TmWorld *world, const TmArm *arm) {
    TmScene scene = tm_arm_scene(arm);
    return tm_filter_value(world, arm->plan->center, &scene)->i;
}

void tm_approach_start(TmWorld *world, TmArm *arm) {
    int64_t range = 0;
    if (!tm_arm_setting(world, arm, 0, &range))
        return;
    arm->circle.range = (uint32_t)CLAMP(range, 0, TM_RANGE_MAX);
    arm->has_value = true;
    if (arm->plan->center != NULL) {
        tm_bind(world, arm);
        take_center(world, arm, wanted_center(world, arm));
        return;
    }
    tm_link(world, tm_key(TM_AS_CENTER, 0, 0), arm, &arm->links);
    tm_spend(world, (size_t)world->units.living * TM_EFFORT_OF_UNIT);
    for (uint32_t unit = 1; unit < world->units.count && world->cascade.effort >= 0; unit++)
        if (tm_unit(world, unit)->in_space && tm_may_match(world, arm, NEAR_PARAM, unit, true))
            settle_on(world, arm, unit);
    raise_crossings(world);
}

void tm_approach_restore(TmWorld *world, TmArm *arm) {
    if (arm->has_value && arm->plan->center == NULL) {
        tm_link(world, tm_key(TM_AS_CENTER, 0, 0), arm, &arm->links);
    } else if (arm->has_value) {
        int64_t center = wanted_center(world, arm);
        tm_bind(world, arm);
        link_center(world, arm, center);
        move_circle(world, arm, world->host_reports_approaches ? NULL : tm_place_in_space(tm_unit(world, center)));
    }
}

void tm_approach_recenter(TmWorld *world, TmArm *arm) {
    int64_t center = wanted_center(world, arm);
    if (center == center_of(arm))
        return;
    for (TmLink **link = &arm->links; *link != NULL; link = &(*link)->sibling) {
        if (tm_key_topic((*link)->key) == TM_AS_CENTER) {
            tm_unlink(world, link);
            break;
        }
    }
    take_center(world, arm, center);
}

/* What one change of a unit means for each arm that is measured from it. */
typedef struct Change {
    int64_t center;
    const TmXY *from, *to; /* of a move */
    int64_t unit;          /* or the unit whose distance to it changed */
    TmReal before, after;
    void (*apply)(TmWorld *world, const struct Change *change, TmArm *arm);
} Change;

TM_INLINE void apply_to_linked(TmWorld *world, const Change *change, int64_t center) {
    if (tm_is_observed(tm_unit(world, center), TM_CENTER_BIT))
        for (const TmLink *link = tm_index_first(&world->index, tm_key(TM_AS_CENTER, (uint64_t)center, 0));
             link != NULL; link = link->next)
            change->apply(world, change, link->owner);
}

TM_INLINE void apply_to_arms(TmWorld *world, const Change *change) {
    for (const TmInstance *instance = tm_unit(world, change->center)->instances; instance != NULL;
         instance = instance->next) {
        for (TmArm *arm = instance->holder.arms; arm != NULL; arm = arm->next)
            if (arm->plan != NULL && tm_is_round_self(arm->plan) && arm->has_value)
                change->apply(world, change, arm);
    }
    apply_to_linked(world, change, change->center);
    apply_to_linked(world, change, 0);
    raise_crossings(world);
}

static void apply_move(TmWorld *world, const Change *change, TmArm *arm) {
    look_round(world, arm, change->center, change->from, change->to, arm->plan->center == NULL);
    if (arm->plan->center != NULL)
        move_circle(world, arm, change->to);
}

void tm_cross_ranges(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to) {
    if (world->host_reports_approaches ||
        (!tm_is_heard(world, TM_UNIT_APPROACHES) && !tm_is_heard(world, TM_UNIT_DEPARTS)))
        return;
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_circles_crossed(world->circles, from, to, hits);
    pay_for_search(world);
    for (uint32_t i = 0; i < hits->count; i++) {
        TmArm *arm = hits->at[i].owner;
        add_crossing(world, arm, unit, center_of(arm), hits->at[i].inside);
    }
    apply_to_arms(world, &(Change){.center = unit, .from = from, .to = to, .apply = apply_move});
}

static void apply_distance(TmWorld *world, const Change *change, TmArm *arm) {
    bool inside = change->after <= arm->circle.range;
    if (inside != (change->before <= arm->circle.range))
        add_crossing(world, arm, change->unit, change->center, inside);
}

void tm_distance_changed(TmWorld *world, int64_t unit, int64_t other, TmReal before, TmReal after) {
    apply_to_arms(world,
                  &(Change){.center = other, .unit = unit, .before = before, .after = after, .apply = apply_distance});
}
