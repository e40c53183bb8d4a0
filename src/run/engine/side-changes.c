/* Nothing remembers who is in range, so each change first finds the pairs of units that it may concern, and then
 * compares how they stood with how they stand. */
#include "run/engine/side-changes.h"

#include "run/engine/approaches.h"
#include "run/engine/steps.h"
#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/errors.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/players.h"
#include "run/store/ranges.h"
#include "run/store/sides.h"
#include "run/store/unit-index.h"
#include "run/store/unit-table.h"

typedef struct Pair {
    TmSubscription *sub;
    int64_t unit, center;
    bool matched;
} Pair;

typedef struct Change {
    TmWorld *world;
    GArray *pairs; /* NULL if the map has no approach that goes by stance */
} Change;

typedef void (*SubscriptionFn)(const Change *change, TmSubscription *sub);

static Change begin(TmWorld *world) {
    bool matters = world->program->has_stance_approaches && !world->host_reports_approaches;
    return (Change){world, matters ? g_array_new(FALSE, FALSE, sizeof(Pair)) : NULL};
}

static bool goes_by_stance(const TmSubscription *sub) {
    return sub->plan != NULL && sub->plan->stance != NULL && sub->has_value;
}

static void add_pair(const Change *change, TmSubscription *sub, int64_t unit, int64_t center) {
    tm_spend(change->world, TM_WORK_OF_LINK);
    g_array_append_vals(change->pairs, &(Pair){sub, unit, center, tm_has_stance_for(change->world, sub, unit)}, 1);
}

/* Those in the subscription's range of a unit, which is their center, or else has them as its centers. */
static void add_pairs_around(const Change *change, TmSubscription *sub, int64_t unit, bool is_center) {
    TmWorld *world = change->world;
    const TmXY *at = tm_place_in_space(tm_unit(world, unit));
    world->hits.count = 0;
    if (at != NULL && world->budget.work >= 0)
        tm_points_crossed(world->points, NULL, at, tm_range_of(sub), &world->hits);
    for (uint32_t i = 0; i < world->hits.count; i++) {
        int64_t other = world->hits.at[i].id;
        add_pair(change, sub, is_center ? other : unit, is_center ? unit : other);
    }
}

static void add_pairs_seen_by(const Change *change, TmSubscription *sub) {
    TmWorld *world = change->world;
    if (sub->plan->center != NULL)
        add_pairs_around(change, sub, tm_approach_center(sub), true);
    for (uint32_t unit = 1; sub->plan->center == NULL && unit < world->units.count; unit++)
        if (tm_unit(world, unit)->in_space && tm_may_be_center(world, sub, unit))
            add_pairs_around(change, sub, unit, true);
}

static void each_in_list(const Change *change, TmSubscription *sub, SubscriptionFn visit) {
    for (; sub != NULL; sub = sub->next)
        if (goes_by_stance(sub))
            visit(change, sub);
}

static void each_subscription(const Change *change, const TmInstance *instance, SubscriptionFn visit) {
    for (; instance != NULL; instance = instance->next) {
        each_in_list(change, instance->activity.subscriptions, visit);
        for (const TmRun *run = instance->activity.runs; run != NULL; run = run->next)
            each_in_list(change, run->wait != NULL ? run->wait->subscriptions : NULL, visit);
    }
}

static void add_pairs_of_unit(const Change *change, int64_t unit) {
    TmWorld *world = change->world;
    const TmXY *at = tm_place_in_space(tm_unit(world, unit));
    each_subscription(change, tm_unit(world, unit)->instances, add_pairs_seen_by);
    if (at == NULL)
        return;
    tm_narrow_ranges_around(world, *at);
    world->hits.count = 0;
    tm_circles_crossed(world->circles, NULL, at, &world->hits);
    for (uint32_t i = 0; i < world->side_count; i++)
        tm_circles_crossed(world->sides[i].ranges, NULL, at, &world->hits);
    for (uint32_t i = 0; i < world->hits.count; i++) {
        TmSubscription *sub = world->hits.at[i].owner;
        if (goes_by_stance(sub))
            add_pair(change, sub, unit, tm_approach_center(sub));
    }
    for (const TmLink *link = tm_index_first(&world->index, tm_key(TM_AS_CENTER, 0, 0)); link != NULL;
         link = link->next)
        if (goes_by_stance(link->owner))
            add_pairs_around(change, link->owner, unit, false);
}

static TmList *units_of(TmWorld *world, int64_t player) {
    TmList *units = tm_unit_index(world, TM_PLAYER, player);
    if (units == NULL)
        tm_report_fault(world, (TmSpan){.source = world->map->sources->pdata[0]});
    return units;
}

static void add_pairs_of_player(const Change *change, int64_t player) {
    TmList *units = units_of(change->world, player);
    each_subscription(change, tm_player(change->world, player)->instances, add_pairs_seen_by);
    for (uint32_t i = 0; i < tm_list_count(units); i++)
        add_pairs_of_unit(change, tm_list_items(units)[i].i);
}

/* If any of the pairs has a walker that lags, it catches up, and they must all be found again. */
static bool has_caught_up(const Change *change) {
    for (guint i = 0; i < change->pairs->len && tm_is_between_steps(change->world); i++) {
        tm_gather_if_lagging(change->world, g_array_index(change->pairs, Pair, i).unit);
        tm_gather_if_lagging(change->world, g_array_index(change->pairs, Pair, i).center);
    }
    return tm_catch_up_gathered(change->world);
}

static void find_pairs(const Change *change, void (*add)(const Change *change, int64_t whose), int64_t whose) {
    if (change->pairs == NULL)
        return;
    do {
        g_array_set_size(change->pairs, 0);
        add(change, whose);
    } while (has_caught_up(change));
}

static void refile_units_of(TmWorld *world, int64_t player) {
    TmList *units = units_of(world, player);
    for (uint32_t i = 0; i < tm_list_count(units); i++)
        tm_refile_unit(world, tm_list_items(units)[i].i);
}

static void finish(const Change *change) {
    for (guint i = 0; i < change->pairs->len; i++) {
        const Pair *pair = &g_array_index(change->pairs, Pair, i);
        if (tm_has_stance_for(change->world, pair->sub, pair->unit) != pair->matched)
            tm_add_crossing(change->world, pair->sub, pair->unit, pair->center, !pair->matched);
    }
    g_array_unref(change->pairs);
    tm_raise_crossings(change->world);
}

static void refile_range(const Change *change, TmSubscription *sub) {
    tm_approach_refile(change->world, sub);
}

void tm_change_owner(TmWorld *world, int64_t unit, int64_t owner) {
    Change change = begin(world);
    TmSlot *field = &tm_unit(world, unit)->fields[TM_UNIT_OWNER];
    tm_catch_up_passers(world, unit);
    find_pairs(&change, add_pairs_of_unit, unit);
    if (field->i != 0)
        tm_group_remove(world, tm_player(world, field->i)->unit_index, unit);
    tm_count_owned(world, field->i, -1);
    tm_count_owned(world, owner, 1);
    field->i = owner;
    tm_invalidate_unit(world, unit, TM_UNIT_OWNER);
    tm_join_unit_indexes(world, unit);
    if (change.pairs != NULL) {
        tm_refile_unit(world, unit);
        each_subscription(&change, tm_unit(world, unit)->instances, refile_range);
        finish(&change);
    }
}

void tm_change_stance(TmWorld *world, int64_t player, int64_t other, trigmap_stance stance) {
    if (!tm_player_exists(world, player) || !tm_player_exists(world, other) || player == other)
        return;
    Change change = begin(world);
    /* Each pair has a part on either side, so it is enough to look from the smaller. */
    if (change.pairs != NULL)
        find_pairs(&change, add_pairs_of_player,
                   tm_list_count(units_of(world, player)) <= tm_list_count(units_of(world, other)) ? player : other);
    tm_set_stance(world, player, other, stance);
    if (tm_side_of(world, player) != 0)
        refile_units_of(world, other);
    if (tm_side_of(world, other) != 0)
        refile_units_of(world, player);
    if (change.pairs != NULL)
        finish(&change);
}

void tm_change_player_field(TmWorld *world, int64_t player, const TmVariable *field, const TmSlot *value) {
    bool moves_sides = (field->offset == TM_PLAYER_TEAM || field->offset == TM_PLAYER_NEUTRAL) &&
                       tm_player(world, player)->fields[field->offset].i != value->i;
    Change change = moves_sides ? begin(world) : (Change){0};
    find_pairs(&change, add_pairs_of_player, player);
    tm_player_store(world, player, field, value);
    if (change.pairs == NULL)
        return;
    refile_units_of(world, player);
    for (uint32_t place = 1; tm_side_of(world, player) != 0 && place < world->units.count; place++)
        tm_refile_unit(world, place);
    finish(&change);
}
