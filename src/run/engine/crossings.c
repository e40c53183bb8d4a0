/* Collects the crossings of ranges that one change causes, and raises their events in order. */
#include "run/engine/crossings.h"

#include "run/engine/filters.h"
#include "run/store/queue.h"
#include "run/store/ranges.h"
#include "run/store/trace.h"

#include <stdlib.h>

enum { UNIT_PARAM, NEAR_PARAM };

typedef struct RangeCrossing {
    TmSubscription *sub;
    uint64_t ranks[5]; /* departures first, then as triggers start, then by the units' creation */
    TmSlot args[2];
} RangeCrossing;

enum { CROSSING_WIDTH = sizeof(RangeCrossing) / sizeof(TmSlot) };

static RangeCrossing *found(const TmWorld *world) {
    return (RangeCrossing *)(void *)world->sorted.slots;
}

bool tm_may_be_center(TmWorld *world, const TmSubscription *sub, int64_t unit) {
    return tm_may_match(world, sub, NEAR_PARAM, unit, true);
}

bool tm_can_ever_be_center(TmWorld *world, const TmSubscription *sub, int64_t unit) {
    return sub->plan->center != NULL || tm_may_match(world, sub, NEAR_PARAM, unit, false);
}

/* Makes the event's arguments of two units. False if the subscription can never have this `near`. */
TM_INLINE bool pair_up(TmWorld *world, const TmSubscription *sub, int64_t other, int64_t center, TmSlot args[2]) {
    const TmPlan *plan = sub->plan;
    args[UNIT_PARAM].i = plan->center_is_unit ? center : other;
    args[NEAR_PARAM].i = plan->center_is_unit ? other : center;
    return other != center && ((plan->center != NULL && !plan->center_is_unit) ||
                               tm_may_match(world, sub, NEAR_PARAM, args[NEAR_PARAM].i, false));
}

bool tm_may_cross(TmWorld *world, const TmSubscription *sub, int64_t other, int64_t center) {
    TmSlot args[2];
    return pair_up(world, sub, other, center, args) && tm_may_match(world, sub, UNIT_PARAM, args[UNIT_PARAM].i, false);
}

void tm_add_crossing(TmWorld *world, TmSubscription *sub, int64_t other, int64_t center, bool inside) {
    const TmPlan *plan = sub->plan;
    TmSlot args[2];
    if (inside != (plan->kind == TM_UNIT_APPROACHES) || !pair_up(world, sub, other, center, args))
        return;
    if (!tm_may_match(world, sub, UNIT_PARAM, args[UNIT_PARAM].i, false)) {
        TM_OBSERVE(world, miss, observer->context, sub, args)
        return;
    }
    /* Its trigger is likely to read where it is. */
    __builtin_prefetch(tm_unit(world, args[NEAR_PARAM].i));
    __builtin_prefetch(&tm_unit(world, args[NEAR_PARAM].i)->fields[TM_UNIT_XY]);
    *(RangeCrossing *)(void *)tm_buffer_add(&world->memory, &world->sorted, CROSSING_WIDTH) = (RangeCrossing){
        .sub = sub,
        .ranks = {(uint64_t)inside << 32 | plan->order, tm_subscription_rank(sub), plan->id},
        .args = {args[0], args[1]},
    };
}

void tm_keep_crossings_of_centers(TmWorld *world, const TmSubscription *sub) {
    size_t count = 0;
    RangeCrossing *crossings = found(world);
    for (size_t i = 0; i < world->sorted.tail / CROSSING_WIDTH; i++)
        if (tm_may_be_center(world, sub, crossings[i].args[NEAR_PARAM].i))
            crossings[count++] = crossings[i];
    world->sorted.tail = count * CROSSING_WIDTH;
}

static int by_ranks(const void *a, const void *b) {
    const RangeCrossing *left = a;
    const RangeCrossing *right = b;
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(left->ranks) && left->ranks[i] == right->ranks[i])
        i++;
    return (left->ranks[i] > right->ranks[i]) - (left->ranks[i] < right->ranks[i]);
}

void tm_raise_found_crossings(TmWorld *world) {
    size_t count = world->sorted.tail / CROSSING_WIDTH;
    RangeCrossing *crossings = found(world);
    if (count > 1) {
        for (size_t i = 0; i < count; i++) {
            crossings[i].ranks[3] = tm_unit(world, crossings[i].args[UNIT_PARAM].i)->serial;
            crossings[i].ranks[4] = tm_unit(world, crossings[i].args[NEAR_PARAM].i)->serial;
        }
        qsort(crossings, count, sizeof *crossings, by_ranks);
    }
    /* A change of sides may find a pair from both its ends. */
    for (size_t i = 0; i < count; i++)
        if (i == 0 || by_ranks(&crossings[i - 1], &crossings[i]) != 0)
            tm_raise_for_subscription(world, crossings[i].sub, crossings[i].args);
    tm_buffer_clear(&world->memory, &world->sorted);
}

void tm_prefetch_crossings(const TmWorld *world, TmPrefetch *batch) {
    const RangeCrossing *crossings = found(world);
    for (size_t i = 0; i < world->sorted.tail / CROSSING_WIDTH; i++)
        tm_prefetch_add(world, batch, crossings[i].args[NEAR_PARAM].i);
}

static const TmXY *place_before(const TmWorld *world, int64_t unit, const TmMove *move) {
    if (move != NULL && move->unit == unit)
        return move->from;
    const TmWalker *walk = tm_walk_of(world, unit);
    return walk != NULL ? &walk->before : &tm_unit(world, unit)->fields[TM_UNIT_XY].xy;
}

void tm_raise_net_crossings(TmWorld *world, const TmMove *move) {
    size_t count = 0;
    RangeCrossing *crossings = found(world);
    for (size_t i = 0; i < world->sorted.tail / CROSSING_WIDTH; i++) {
        int64_t unit = crossings[i].args[UNIT_PARAM].i;
        int64_t other = crossings[i].args[NEAR_PARAM].i;
        const TmSubscription *sub = crossings[i].sub;
        bool inside = sub->plan->kind == TM_UNIT_APPROACHES;
        const TmXY *from = place_before(world, unit, move);
        const TmXY *others = place_before(world, other, move);
        if ((from != NULL && others != NULL && tm_within(*from, *others, tm_range_of(sub))) != inside &&
            tm_within(tm_stepped_position(world, unit).xy, tm_stepped_position(world, other).xy, tm_range_of(sub)) ==
                inside)
            crossings[count++] = crossings[i];
    }
    world->sorted.tail = count * CROSSING_WIDTH;
    tm_raise_crossings(world);
}
