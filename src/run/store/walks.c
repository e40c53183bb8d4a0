/* Keeps the table of walks and the arrivals, and looks ahead for what a step would miss. */
#include "run/store/walks.h"

#include "run/store/budget.h"

void tm_leg_turn(TmLeg *leg, const TmWalker *walk) {
    while (leg->passed < walk->count && leg->walked >= (int64_t)leg->end * TM_MS_IN_SECOND) {
        leg->walked -= (int64_t)leg->end * TM_MS_IN_SECOND;
        leg->passed++;
        tm_leg_aim(leg, leg->to, leg->passed < walk->count ? walk->points[leg->passed] : leg->to);
    }
    leg->walked = MIN(leg->walked, (int64_t)leg->end * TM_MS_IN_SECOND);
}

TmLeg tm_leg_at(const TmWalker *walk, trigmap_time time) {
    TmLeg leg = walk->leg;
    tm_leg_advance(&leg, walk, time);
    return leg;
}

static void *grow(TmWorld *world, void *array, uint32_t *capacity, uint32_t needed, size_t size) {
    uint32_t before = *capacity;
    if (needed <= before)
        return array;
    *capacity = needed + needed / 2;
    return tm_memory_resize(&world->memory, array, before * size, *capacity * size);
}

static TmWalkEntry *entry_for(TmWorld *world, int64_t unit) {
    TmWalks *walks = &world->walks;
    walks->by_unit = grow(world, walks->by_unit, &walks->unit_capacity, (uint32_t)unit + 1, sizeof(TmWalkEntry));
    return &walks->by_unit[unit];
}

TmWalker *tm_walk_add(TmWorld *world, int64_t unit) {
    TmWalks *walks = &world->walks;
    walks->at = grow(world, walks->at, &walks->capacity, walks->count + 1, sizeof(TmWalker));
    entry_for(world, unit)->walk = walks->count;
    tm_unit(world, unit)->is_walking = true;
    tm_unit(world, unit)->slack.is_leashed = false;
    TmXYZ here = tm_stepped_position(world, unit);
    walks->at[walks->count] = (TmWalker){
        .leg = {.from = here, .to = here}, .since = world->now, .record = tm_unit(world, unit), .unit = (uint32_t)unit};
    return &walks->at[walks->count++];
}

static void put_at(TmWalks *walks, TmWalker *place, const TmWalker *walk) {
    *place = *walk;
    walks->by_unit[place->unit].walk = (uint32_t)(place - walks->at);
}

void tm_walk_remove(TmWorld *world, TmWalker *walk) {
    TmWalks *walks = &world->walks;
    walk = tm_walk_set_target(world, walk, 0);
    tm_unit(world, walk->unit)->is_walking = false;
    tm_unit(world, walk->unit)->clearance = 0;
    tm_walk_renew_points(world, walk, 0);
    put_at(walks, walk, &walks->at[--walks->count]);
    if (walks->count == 0) {
        walks->due = TRIGMAP_NEVER;
        tm_invalidate(world, tm_key(TM_ON_STEP, 0, 0));
    }
}

void tm_walk_renew_points(TmWorld *world, TmWalker *walk, uint32_t count) {
    tm_dealloc(world, walk->points, walk->count * sizeof(TmXYZ));
    walk->points = count > 0 ? tm_alloc(world, count * sizeof(TmXYZ)) : NULL;
    walk->count = count;
    walk->noticed = 0;
}

static TmWalker *walker_of(const TmWalks *walks, uint32_t unit) {
    return &walks->at[walks->by_unit[unit].walk];
}

static void join_followers(TmWorld *world, TmWalker *walk) {
    TmWalks *walks = &world->walks;
    uint32_t *first = &entry_for(world, walk->target)->first_follower;
    walk->previous_follower = 0;
    walk->next_follower = *first;
    if (*first != 0)
        walker_of(walks, *first)->previous_follower = walk->unit;
    *first = walk->unit;
}

static void leave_followers(TmWalks *walks, const TmWalker *walk) {
    if (walk->next_follower != 0)
        walker_of(walks, walk->next_follower)->previous_follower = walk->previous_follower;
    if (walk->previous_follower != 0)
        walker_of(walks, walk->previous_follower)->next_follower = walk->next_follower;
    else
        walks->by_unit[walk->target].first_follower = walk->next_follower;
}

TmWalker *tm_walk_set_target(TmWorld *world, TmWalker *walk, int64_t target) {
    TmWalks *walks = &world->walks;
    if (walk->target == target)
        return walk;
    if (walk->target == 0 || target == 0) {
        TmWalker *border = &walks->at[target != 0 ? walks->followers++ : --walks->followers];
        TmWalker own = *walk;
        put_at(walks, walk, border);
        put_at(walks, border, &own);
        walk = border;
    }
    if (walk->target != 0)
        leave_followers(walks, walk);
    walk->target = (uint32_t)target;
    if (target != 0)
        join_followers(world, walk);
    return walk;
}

void tm_walk_measure(TmWorld *world, TmWalker *walk) {
    const TmLeg *leg = &walk->leg;
    trigmap_time time = tm_regular_step_after(walk->since);
    int64_t ahead = tm_walked_by(walk, time);
    if (leg->passed == walk->count)
        ahead = MIN(ahead, (int64_t)leg->end * TM_MS_IN_SECOND - leg->walked);
    walk->next = tm_walk_position(walk, time);
    /* The length of each leg is rounded too. */
    bool turns = leg->passed < walk->count && leg->walked + ahead >= (int64_t)leg->end * TM_MS_IN_SECOND;
    TmReal rounding =
        ahead > 0 ? TM_WALK_ROUNDING + (TmReal)(turns ? tm_leg_at(walk, time).passed - leg->passed : 0) : 0;
    walk->stride = (uint32_t)MIN(ahead / TM_MS_IN_SECOND + rounding, TM_RANGE_MAX);
    world->walks.longest_stride = MAX(world->walks.longest_stride, (TmReal)walk->stride);
}

/* == Walkers that lag == */

bool tm_sees_walker_across(TmWorld *world, const TmRegion *region) {
    if (!tm_sees_walkers(world))
        return false;
    tm_spend(world, world->advancing ? world->walks.count : 0);
    for (uint32_t i = 0; i < world->walks.count; i++) {
        const TmWalker *walk = &world->walks.at[i];
        TmXY stepped = walk->record->fields[TM_UNIT_XY].xy;
        if (tm_box_touches(region->box, tm_box_around(stepped, walk->stride)) &&
            tm_region_contains(region, stepped) != tm_region_contains(region, tm_walk_position(walk, world->now).xy))
            return true;
    }
    return false;
}

void tm_gather(TmWorld *world, int64_t unit) {
    TmWalker *walk = tm_walk_of(world, unit);
    if (walk != NULL && !walk->is_gathered) {
        walk->is_gathered = true;
        tm_buffer_add(&world->memory, &world->walks.gathered, 1)->i = unit;
    }
}

void tm_gather_if_lagging(TmWorld *world, int64_t unit) {
    const TmWalker *walk = tm_walk_of(world, unit);
    if (walk != NULL && walk->stride > 0 && walk->since < world->now)
        tm_gather(world, unit);
}

/* == Arrivals == */

void tm_note_arrival(TmWorld *world, int64_t unit) {
    TmWalkEntry *entry = &world->walks.by_unit[unit];
    if (!entry->is_listed)
        tm_buffer_add(&world->memory, &world->walks.arrivals, 1)->i = unit;
    entry->has_arrived = entry->is_listed = true;
}

void tm_forget_arrival(TmWorld *world, int64_t unit) {
    if (unit < world->walks.unit_capacity)
        world->walks.by_unit[unit].has_arrived = false;
}

void tm_take_arrivals(TmWorld *world) {
    TmSlotBuffer *arrivals = &world->walks.arrivals;
    world->hits.count = 0;
    for (size_t i = 0; i < arrivals->tail; i++) {
        TmWalkEntry *entry = &world->walks.by_unit[arrivals->slots[i].i];
        if (entry->has_arrived)
            tm_hits_add(&world->hits, (TmHit){.id = (uint32_t)arrivals->slots[i].i});
        entry->has_arrived = entry->is_listed = false;
    }
    tm_buffer_clear(&world->memory, arrivals);
}

/* == Looking ahead == */

/* Whether one mover is in a region, or else within range of the other. */
typedef struct Relation {
    TmMover one, other;
    TmReal range;
    const TmRegion *region;
} Relation;

static TmXY place_at(const TmWorld *world, TmMover mover, trigmap_time time) {
    const TmWalker *walk = tm_walk_of(world, mover.unit);
    return walk != NULL ? tm_walk_position(walk, time).xy : mover.at;
}

static bool holds_at(const TmWorld *world, const Relation *relation, trigmap_time time) {
    TmXY at = place_at(world, relation->one, time);
    return relation->region != NULL ? tm_region_contains(relation->region, at)
                                    : tm_within(at, place_at(world, relation->other, time), relation->range);
}

/* It takes the roundest time, so that many passes share one step. */
static void step_while_changed(TmWorld *world, const Relation *relation, bool holds) {
    static const trigmap_time grains[] = {50, 10, 1};
    trigmap_time end = tm_regular_step_after(world->now);
    if (holds_at(world, relation, end) != holds)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(grains); i++) {
        for (trigmap_time time = (world->now / grains[i] + 1) * grains[i]; time < end; time += grains[i]) {
            if (holds_at(world, relation, time) != holds) {
                tm_step_by(world, time);
                return;
            }
        }
    }
}

void tm_gather_if_passing(TmWorld *world, TmMover one, TmMover other, TmReal range) {
    if ((tm_stride_of(world, one.unit) + tm_stride_of(world, other.unit)) * TM_GRAZING_SHARE > range &&
        holds_at(world, &(Relation){one, other, range, NULL}, world->now) != tm_within(one.at, other.at, range)) {
        tm_gather(world, one.unit);
        tm_gather(world, other.unit);
    }
}

void tm_foresee_pass(TmWorld *world, TmMover one, TmMover other, TmReal range) {
    TmReal strides = tm_stride_of(world, one.unit) + tm_stride_of(world, other.unit);
    if (strides * TM_GRAZING_SHARE <= range)
        return;
    /* They must have the time to go to the edge, and from there to where they will be. */
    TmReal to_edge = ABS(tm_distance(one.at, other.at) - range);
    trigmap_time end = tm_regular_step_after(world->now);
    if (to_edge <= strides &&
        to_edge + ABS(tm_distance(place_at(world, one, end), place_at(world, other, end)) - range) <= strides)
        step_while_changed(world, &(Relation){one, other, range, NULL}, tm_within(one.at, other.at, range));
}

static TmReal breadth_of(const TmRegion *region) {
    TmReal breadth = TM_RANGE_MAX;
    for (uint32_t i = 0; i < region->shape_count; i++) {
        TmBox box = region->shapes[i].box;
        breadth = MIN(breadth, MIN((TmReal)box.high.x - box.low.x, (TmReal)box.high.y - box.low.y) + 1);
    }
    return breadth;
}

TmReal tm_narrowest_region(TmWorld *world) {
    TmReal *narrowest = &world->walks.narrowest_region;
    if (*narrowest == 0) {
        *narrowest = INT64_MAX;
        for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_REGIONS); id++) {
            TmReal breadth = breadth_of(((const TmRegionDecl *)tm_map_get(world->map, TRIGMAP_REGIONS, id))->region);
            *narrowest = MIN(*narrowest, breadth);
        }
    }
    return *narrowest;
}

void tm_foresee_regions(TmWorld *world, const TmWalker *walk) {
    TmReal breadth = (TmReal)walk->stride * TM_GRAZING_SHARE;
    if (breadth <= tm_narrowest_region(world))
        return;
    TmMover mover = {walk->unit, tm_stepped_position(world, walk->unit).xy};
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_boxes_touching(world->regions, tm_box_around(mover.at, walk->stride), hits);
    bool turns = tm_leg_at(walk, tm_regular_step_after(world->now)).passed != walk->noticed;

    for (uint32_t i = 0; i < hits->count; i++) {
        const TmRegion *region = hits->at[i].owner;
        if (region->id != 0 && breadth > breadth_of(region) && !tm_region_contains(region, mover.at) &&
            (turns || tm_region_meets(region, mover.at, walk->next.xy)))
            step_while_changed(world, &(Relation){.one = mover, .region = region}, false);
    }
}
