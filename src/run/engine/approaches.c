/* unit_approaches and unit_departs.
 *
 * Nothing remembers who is in range: a move is compared with the ranges at both of its ends. A subscription whose
 * `near` is one unit, or whose `unit` is `self`, has a circle in an index that only movers look into. Any other
 * subscription searches around each mover itself. */
#include "run/engine/approaches.h"

#include "run/engine/filters.h"
#include "run/engine/listeners.h"
#include "run/engine/steps.h"
#include "run/engine/subscriptions.h"
#include "run/store/clearance.h"
#include "run/store/players.h"
#include "run/store/ranges.h"
#include "run/store/unit-table.h"
#include "run/store/walks.h"

bool tm_has_stance_for(const TmWorld *world, const TmSubscription *sub, int64_t unit) {
    return tm_stance(world, tm_player_of(world, tm_subscription_instance(sub)),
                     tm_unit(world, unit)->fields[TM_UNIT_OWNER].i) == sub->plan->stance->i;
}

static bool concerns(TmWorld *world, const TmSubscription *sub, int64_t other, int64_t center) {
    return (sub->plan->stance == NULL || tm_has_stance_for(world, sub, other)) &&
           tm_may_cross(world, sub, other, center);
}

/* Of a move. A side's indexes hold only its enemies. */
TM_INLINE void add_crossing(TmWorld *world, TmSubscription *sub, int64_t other, int64_t center, bool inside) {
    /* One in the other direction counts too, or the next step would find its false return. */
    if (G_UNLIKELY(world->walks.gathers) && concerns(world, sub, other, center)) {
        tm_gather(world, other);
        tm_gather(world, center);
    }
    if (inside == (sub->plan->kind == TM_UNIT_APPROACHES) &&
        (sub->plan->stance == NULL || sub->side != 0 || tm_has_stance_for(world, sub, other)))
        tm_add_crossing(world, sub, other, center, inside);
}

static void pay_for_search(TmWorld *world) {
    TmHits *hits = &world->hits;
    tm_spend(world, TM_WORK_OF_UNIT + (size_t)hits->count * TM_WORK_OF_EVENT + hits->near_misses);
    hits->near_misses = 0;
}

/* The units that come into or go out of the subscription's range as its center moves; with `both_ways`, the center
 * comes into or goes out of theirs too. */
static void search_around(TmWorld *world, TmSubscription *sub, int64_t center, const TmXY *from, const TmXY *to,
                          bool both_ways) {
    TmHits *hits = &world->hits;
    hits->count = 0;
    if (world->budget.work >= 0) {
        tm_points_crossed(sub->side != 0 ? world->sides[sub->side - 1].enemies : world->points, from, to,
                          tm_range_of(sub), hits);
        pay_for_search(world);
    }
    for (uint32_t i = 0; i < hits->count; i++)
        __builtin_prefetch(tm_unit(world, hits->at[i].id)->fields);
    for (uint32_t i = 0; i < hits->count && world->budget.work >= 0; i++) {
        add_crossing(world, sub, hits->at[i].id, center, hits->at[i].inside);
        if (both_ways)
            add_crossing(world, sub, center, hits->at[i].id, hits->at[i].inside);
    }
}

static void move_circle(TmWorld *world, TmSubscription *sub, const TmXY *to) {
    if (to == NULL) {
        if (sub->in_space)
            tm_remove_range(world, sub);
    } else if (sub->in_space) {
        tm_move_range(world, sub, *to);
    } else {
        bool seeks_enemies = sub->plan->stance != NULL && sub->plan->stance->i == TRIGMAP_ENEMY && !world->unindexed;
        sub->side = seeks_enemies ? tm_make_side(world, tm_player_of(world, tm_subscription_instance(sub))) : 0;
        sub->circle.center = *to;
        tm_add_range(world, sub);
    }
    sub->in_space = to != NULL;
}

void tm_approach_refile(TmWorld *world, TmSubscription *sub) {
    bool was_in_space = sub->in_space;
    move_circle(world, sub, NULL);
    sub->side = 0;
    if (was_in_space)
        move_circle(world, sub, tm_place_in_space(tm_unit(world, tm_approach_center(sub))));
}

static void foresee_pair(TmWorld *world, const TmSubscription *sub, int64_t other, int64_t center) {
    if (concerns(world, sub, other, center)) {
        (world->walks.gathers ? tm_gather_if_passing : tm_foresee_pass)(
            world, (TmMover){other, tm_stepped_position(world, other).xy},
            (TmMover){center, tm_stepped_position(world, center).xy}, tm_range_of(sub));
    }
}

/* Looks ahead for a unit as the subscription's center, and if any unit can be that, as the other one too. */
static void foresee_around(TmWorld *world, const TmSubscription *sub, int64_t center) {
    TmReal strides = tm_stride_of(world, center) + world->walks.longest_stride;
    if (strides * TM_GRAZING_SHARE <= tm_range_of(sub))
        return;
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_points_in_box(sub->side != 0 ? world->sides[sub->side - 1].enemies : world->points,
                     tm_box_around(tm_stepped_position(world, center).xy, tm_range_of(sub) + strides), hits);
    for (uint32_t i = 0; i < hits->count && tm_spend(world, TM_WORK_OF_UNIT); i++) {
        foresee_pair(world, sub, hits->at[i].id, center);
        if (sub->plan->center == NULL)
            foresee_pair(world, sub, center, hits->at[i].id);
    }
}

/* Those who are in range when a subscription gets its center count as approaching. */
static void place_center(TmWorld *world, TmSubscription *sub, int64_t center) {
    const TmXY *at = world->host_reports_approaches ? NULL : tm_place_in_space(tm_unit(world, center));
    if (sub->plan->center != NULL)
        move_circle(world, sub, at);
    if (at == NULL || sub->plan->kind != TM_UNIT_APPROACHES)
        return;
    search_around(world, sub, center, NULL, at, false);
    /* At the start, only those who match `near` now count. */
    if (sub->plan->center_is_unit)
        tm_keep_crossings_of_centers(world, sub);
}

static void link_center(TmWorld *world, TmSubscription *sub, int64_t center) {
    tm_unit(world, center)->clearance = 0;
    if (tm_is_around_self(sub->plan)) {
        tm_unit(world, center)->has_ranges = true;
    } else {
        sub->slots[TM_SUBSCRIPTION_CENTER].i = center;
        if (center != 0)
            tm_link(world, tm_key(TM_AS_CENTER, (uint64_t)center, 0), sub, &sub->links);
    }
}

static int64_t wanted_center(const TmWorld *world, const TmSubscription *sub) {
    TmEvalContext eval = tm_subscription_context(sub);
    return tm_filter_value(world, sub->plan->center, &eval)->i;
}

static void gather_in_range(TmWorld *world, const TmSubscription *sub, int64_t center) {
    const TmXY *at = tm_place_in_space(tm_unit(world, center));
    if (at == NULL || !tm_spend(world, 1) || !tm_can_ever_be_center(world, sub, center))
        return;
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_points_crossed(world->points, NULL, at, tm_range_of(sub), hits);
    pay_for_search(world);
    for (uint32_t i = 0; i < hits->count; i++) {
        if (concerns(world, sub, hits->at[i].id, center)) {
            tm_gather_if_lagging(world, hits->at[i].id);
            tm_gather_if_lagging(world, center);
        }
    }
}

/* Before a subscription gets its center, or its many, so that it finds in range only those who are. */
static void catch_up_in_range(TmWorld *world, const TmSubscription *sub) {
    if (!tm_is_between_steps(world) || world->host_reports_approaches)
        return;
    do {
        if (sub->plan->center != NULL)
            gather_in_range(world, sub, wanted_center(world, sub));
        for (uint32_t unit = 1; sub->plan->center == NULL && unit < world->units.count; unit++)
            gather_in_range(world, sub, unit);
    } while (tm_catch_up_gathered(world));
}

static void take_center(TmWorld *world, TmSubscription *sub, int64_t center) {
    link_center(world, sub, center);
    place_center(world, sub, center);
    tm_raise_crossings(world);
    if (world->walks.count > 0 && sub->in_space)
        foresee_around(world, sub, center);
}

void tm_approach_start(TmWorld *world, TmSubscription *sub) {
    int64_t range = 0;
    if (!tm_subscription_setting(world, sub, 0, &range))
        return;
    sub->circle.range = (uint32_t)CLAMP(range, 0, TM_RANGE_MAX);
    catch_up_in_range(world, sub);
    sub->has_value = true;
    if (sub->plan->center != NULL) {
        tm_bind(world, sub);
        take_center(world, sub, wanted_center(world, sub));
        return;
    }
    tm_link(world, tm_key(TM_AS_CENTER, 0, 0), sub, &sub->links);
    tm_revoke_clearance(world, tm_box_around((TmXY){0}, TM_RANGE_MAX));
    tm_spend(world, (size_t)world->units.living * TM_WORK_OF_UNIT);
    for (uint32_t unit = 1; unit < world->units.count && world->budget.work >= 0; unit++)
        if (tm_unit(world, unit)->in_space && tm_may_be_center(world, sub, unit))
            place_center(world, sub, unit);
    tm_raise_crossings(world);
}

void tm_approach_restore(TmWorld *world, TmSubscription *sub) {
    if (sub->has_value && sub->plan->center == NULL) {
        tm_link(world, tm_key(TM_AS_CENTER, 0, 0), sub, &sub->links);
    } else if (sub->has_value) {
        int64_t center = wanted_center(world, sub);
        tm_bind(world, sub);
        link_center(world, sub, center);
        move_circle(world, sub, world->host_reports_approaches ? NULL : tm_place_in_space(tm_unit(world, center)));
    }
}

void tm_approach_recenter(TmWorld *world, TmSubscription *sub) {
    int64_t center = wanted_center(world, sub);
    if (center == tm_approach_center(sub))
        return;
    catch_up_in_range(world, sub);
    for (TmLink **link = &sub->links; *link != NULL; link = &(*link)->sibling) {
        if (tm_key_topic((*link)->key) == TM_AS_CENTER) {
            tm_unlink(world, link);
            break;
        }
    }
    take_center(world, sub, center);
}

/* What one change of a unit means for each subscription that is measured from it. */
typedef struct Change {
    int64_t center;
    const TmXY *from, *to; /* of a move */
    TmOutlook *outlook;    /* of one that seeks clearance; else NULL */
    int64_t unit;          /* or the unit whose distance to it changed */
    TmReal before, after;
    bool center_is_unit; /* it is for the subscriptions whose plans say so */
    void (*apply)(TmWorld *world, const struct Change *change, TmSubscription *sub);
} Change;

TM_INLINE void apply_to_linked(TmWorld *world, const Change *change, int64_t center) {
    if (tm_is_observed(tm_unit(world, center), TM_CENTER_BIT))
        for (const TmLink *link = tm_index_first(&world->index, tm_key(TM_AS_CENTER, (uint64_t)center, 0));
             link != NULL; link = link->next)
            change->apply(world, change, link->owner);
}

/* To those that have this very unit as their center. */
TM_INLINE void apply_to_own(TmWorld *world, const Change *change) {
    TmUnit *unit = tm_unit(world, change->center);
    bool has_ranges = false;
    for (const TmInstance *instance = unit->has_ranges ? unit->instances : NULL; instance != NULL;
         instance = instance->next) {
        for (TmSubscription *sub = instance->activity.subscriptions; sub != NULL; sub = sub->next) {
            if (sub->plan != NULL && tm_is_around_self(sub->plan) && sub->has_value) {
                has_ranges = true;
                change->apply(world, change, sub);
            }
        }
    }
    unit->has_ranges = has_ranges;
    apply_to_linked(world, change, change->center);
}

TM_INLINE void apply_to_subscriptions(TmWorld *world, const Change *change) {
    apply_to_own(world, change);
    apply_to_linked(world, change, 0);
}

static void apply_move(TmWorld *world, const Change *change, TmSubscription *sub) {
    const TmXY *to = change->to;
    TmOutlook *outlook = change->outlook;
    if (!sub->is_wide || to == NULL || tm_room_of_range(sub, *to) < 0) {
        /* No enemy was in a wide circle, so there is no crossing if none is in the next. */
        if (sub->is_wide && (outlook == NULL || !tm_widen_range(world, sub, *to)))
            tm_narrow_range(world, sub, *change->from);
        if (!sub->is_wide) {
            search_around(world, sub, change->center, change->from, to, sub->plan->center == NULL);
            if (sub->plan->center != NULL)
                move_circle(world, sub, to);
            if (outlook != NULL && tm_is_worth_it(outlook, tm_range_of(sub)))
                tm_widen_range(world, sub, *to);
        }
    }
    if (outlook != NULL) {
        TmReal room = sub->is_wide ? tm_room_of_range(sub, *to) : TM_NO_CLEARANCE;
        outlook->clearance = MIN(outlook->clearance, room);
    }
}

/* The hits are the circles that the unit has crossed, on its way to this place. Returns whether it has narrowed one. */
TM_INLINE bool add_crossed_circles(TmWorld *world, int64_t unit, const TmXY *to) {
    const TmHits *hits = &world->hits;
    bool has_narrowed = false;
    pay_for_search(world);
    for (uint32_t i = 0; i < hits->count; i++) {
        TmSubscription *sub = hits->at[i].owner;
        int64_t center = tm_approach_center(sub);
        if (G_UNLIKELY(sub->is_wide)) {
            tm_narrow_range(world, sub, tm_stepped_position(world, center).xy);
            has_narrowed = true;
            if (to == NULL || !tm_within(sub->circle.center, *to, tm_range_of(sub)))
                continue;
        }
        add_crossing(world, sub, unit, center, hits->at[i].inside);
    }
    return has_narrowed;
}

static void move_own_ranges(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to, TmOutlook *outlook) {
    apply_to_subscriptions(world,
                           &(Change){.center = unit, .from = from, .to = to, .outlook = outlook, .apply = apply_move});
}

void tm_look_round(TmWorld *world, int64_t place, const TmXY *from, TmOutlook *outlook) {
    TmUnit *unit = tm_unit(world, place);
    const TmXY *to = &unit->fields[TM_UNIT_XY].xy;
    if (world->circle_count > 0 || unit->enemy_of != 0) {
        world->hits.count = 0;
        if (world->circle_count > 0)
            tm_circles_look(world->circles, from, to, outlook, &world->hits);
        for (unsigned sides = unit->enemy_of; sides != 0; sides &= sides - 1)
            tm_circles_look(world->sides[__builtin_ctz(sides)].ranges, from, to, outlook, &world->hits);
        if (add_crossed_circles(world, place, to))
            outlook->clearance = 0;
    }
    if (tm_may_be_measured_from(world, unit) && !world->host_reports_approaches)
        move_own_ranges(world, place, from, to, outlook);
    tm_grant_clearance(world, unit, outlook);
}

void tm_find_crossings(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to) {
    const TmUnit *mover = tm_unit(world, unit);
    world->hits.count = 0;
    if (world->circle_count > 0)
        tm_circles_crossed(world->circles, from, to, &world->hits);
    for (unsigned sides = mover->enemy_of; sides != 0; sides &= sides - 1)
        tm_circles_crossed(world->sides[__builtin_ctz(sides)].ranges, from, to, &world->hits);
    add_crossed_circles(world, unit, to);
    if (tm_may_be_measured_from(world, mover))
        move_own_ranges(world, unit, from, to, NULL);
}

static void foresee_own(TmWorld *world, const Change *change, TmSubscription *sub) {
    foresee_around(world, sub, change->center);
}

static void foresee_other(TmWorld *world, const Change *change, TmSubscription *sub) {
    foresee_pair(world, sub, change->unit, change->center);
}

/* How far away the center of a range can be, of all or of one side, if such strides can do more than graze it. */
static TmReal reach_of(const TmWorld *world, const TmSide *side, TmReal strides) {
    TmReal least = 0;
    TmReal most = 0;
    if (!tm_circles_ranges(side != NULL ? side->ranges : world->circles, &least, &most))
        return 0;
    least = side != NULL && side->least_widened > 0 ? MIN(least, side->least_widened) : least;
    return least < strides * TM_GRAZING_SHARE ? MIN(most, strides * TM_GRAZING_SHARE) + strides : 0;
}

bool tm_may_pass_ranges(const TmWorld *world, TmReal strides) {
    bool has_one = tm_is_observed(tm_unit(world, 0), TM_CENTER_BIT) || reach_of(world, NULL, strides) > 0;
    for (uint32_t i = 0; i < world->side_count; i++)
        has_one = has_one || reach_of(world, &world->sides[i], strides) > 0;
    return has_one;
}

void tm_foresee_ranges(TmWorld *world, int64_t unit, TmReal stride) {
    apply_to_subscriptions(world, &(Change){.center = unit, .apply = foresee_own});
    TmReal strides = stride + world->walks.longest_stride;
    TmReal reach = reach_of(world, NULL, strides);
    for (unsigned sides = tm_unit(world, unit)->enemy_of; sides != 0; sides &= sides - 1) {
        TmReal of_side = reach_of(world, &world->sides[__builtin_ctz(sides)], strides);
        reach = MAX(reach, of_side);
    }
    TmHits *hits = &world->hits;
    hits->count = 0;
    if (reach > 0)
        tm_points_in_box(world->points, tm_box_around(tm_stepped_position(world, unit).xy, reach), hits);
    for (uint32_t i = 0; i < hits->count && tm_spend(world, TM_WORK_OF_UNIT); i++)
        apply_to_own(world, &(Change){.center = hits->at[i].id, .unit = unit, .apply = foresee_other});
}

static void apply_distance(TmWorld *world, const Change *change, TmSubscription *sub) {
    bool inside = change->after <= tm_range_of(sub);
    if (inside != (change->before <= tm_range_of(sub)) && sub->plan->center_is_unit == change->center_is_unit)
        add_crossing(world, sub, change->unit, change->center, inside);
}

void tm_distance_changed(TmWorld *world, int64_t unit, int64_t other, TmReal before, TmReal after) {
    Change change = {.center = unit, .unit = other, .before = before, .after = after, .apply = apply_distance};
    change.center_is_unit = true;
    apply_to_linked(world, &change, unit);
    apply_to_subscriptions(
        world, &(Change){.center = other, .unit = unit, .before = before, .after = after, .apply = apply_distance});
    tm_raise_crossings(world);
}
