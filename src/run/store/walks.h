/* Walks: units whose positions the engine works out from the time.
 *
 * All walkers take a step together, at each multiple of TM_STEP_MS. A unit's fields and the spatial indexes have it
 * where its last step left it, and so do the tests of watches. Whoever else asks gets the exact position. A step
 * compares only its ends, so there is an extra one where a walker would otherwise pass right through something between
 * two.
 *
 * Between two steps a walker lags, and no event may come of comparing it with something newer. So one that a change
 * seems to concern first catches up, by a step of its own, and a watch has its new answer confirmed. */
#pragma once

#include "run/store/links.h"

enum { TM_STEP_MS = 100, TM_MS_IN_SECOND = 1000 };

typedef struct TmXYZ {
    TmXY xy;
    int32_t z;
} TmXYZ;

/* The straight part that a walker is on. */
typedef struct TmLeg {
    int64_t walked; /* in thousandths of a real */
    TmXYZ from, to;
    uint32_t length, end; /* a follower stops short of `to` */
    uint32_t passed;      /* how many of the walk's points lie behind it */
} TmLeg;

/* A watch's comparison of a walker's distance from a fixed point. If no other watch has read its position, the walker
 * renews its slack from this, and needs no test until the answer changes. */
typedef struct TmLeash {
    TmXY post;
    uint32_t length;
    bool is_within;
} TmLeash;

typedef struct TmWalker {
    TmLeg leg;
    trigmap_time since; /* when the leg was as it says */
    TmXYZ *points;
    TmUnit *record;                            /* of its unit */
    uint32_t next_follower, previous_follower; /* of the same target: their units, or 0 */
    TmXYZ next;                                /* where it will be at the next regular step */
    TmLeash leash;                             /* see TmSlack */
    TmXY before;                               /* where it was before the step that is going on */
    uint32_t unit, speed;
    uint32_t top_speed; /* of a follower, whose speed is less while it keeps up with a walker */
    uint32_t stride;    /* until the next regular step, it is at most this far from where its last step left it */
    uint32_t count;
    uint32_t noticed;          /* how many of its points it had passed before the step that is going on */
    uint32_t target, distance; /* of a follower; else 0 */
    bool may_arrive;           /* it hasn't been told to stop, nor is it a follower that has caught up */
    bool is_gathered;
} TmWalker;

/* What the walks know of a place in the table of units. */
typedef struct TmWalkEntry {
    uint32_t walk : 30;
    uint32_t has_arrived : 1;
    uint32_t is_listed : 1; /* among the arrivals */
    uint32_t first_follower;
} TmWalkEntry;

/* A unit where its last step left it, or with 0 a point. */
typedef struct TmMover {
    int64_t unit;
    TmXY at;
} TmMover;

static inline TmXYZ tm_xyz(const TmSlot *point) {
    return (TmXYZ){point[0].xy, (int32_t)point[1].i};
}

static inline void tm_xyz_store(TmXYZ at, TmSlot *point) {
    point[0].xy = at.xy;
    point[1].i = at.z;
}

static inline TmXYZ tm_stepped_position(const TmWorld *world, int64_t unit) {
    return tm_xyz(tm_unit(world, unit)->fields + TM_UNIT_XY);
}

/* NULL unless the unit walks. Walks move in memory when one is added or removed, or changes its target. */
static inline TmWalker *tm_walk_of(const TmWorld *world, int64_t unit) {
    return tm_unit(world, unit)->is_walking ? &world->walks.at[world->walks.by_unit[unit].walk] : NULL;
}

static inline TmReal tm_stride_of(const TmWorld *world, int64_t unit) {
    const TmWalker *walk = tm_walk_of(world, unit);
    return walk != NULL ? walk->stride : 0;
}

static inline trigmap_time tm_regular_step_after(trigmap_time time) {
    return (time / TM_STEP_MS + 1) * TM_STEP_MS;
}

static inline void tm_step_by(TmWorld *world, trigmap_time time) {
    if (world->walks.due == TRIGMAP_NEVER)
        world->walks.stepped_at = world->now;
    world->walks.due = MIN(world->walks.due, time);
}

static inline void tm_leg_aim(TmLeg *leg, TmXYZ from, TmXYZ to) {
    leg->from = from;
    leg->to = to;
    leg->length = leg->end = (uint32_t)tm_distance(from.xy, to.xy);
}

/* Goes on from a leg whose end has been passed. */
void tm_leg_turn(TmLeg *leg, const TmWalker *walk);

/* How far it walks from `since` until a time, which is not after the next regular step. Only a walk that is at rest
 * goes without steps. */
static inline int64_t tm_walked_by(const TmWalker *walk, trigmap_time time) {
    return walk->speed * MIN(time - walk->since, (trigmap_time)TM_STEP_MS);
}

static inline void tm_leg_advance(TmLeg *leg, const TmWalker *walk, trigmap_time time) {
    leg->walked += tm_walked_by(walk, time);
    if (G_UNLIKELY(leg->walked >= (int64_t)leg->end * TM_MS_IN_SECOND))
        tm_leg_turn(leg, walk);
}

/* The share counts in 2^-31. */
static inline int32_t tm_part_way(int32_t from, int32_t to, int64_t share) {
    return (int32_t)(from + ((((int64_t)to - from) * share + (1 << 30)) >> 31));
}

/* The point that lies this far along it, in thousandths. */
TM_INLINE TmXYZ tm_leg_point(const TmLeg *leg, int64_t walked) {
    uint64_t part = (uint64_t)walked / TM_MS_IN_SECOND;
    int64_t share = part > 0 ? (int64_t)((part << 31U) / leg->length) : 0;
    return (TmXYZ){{tm_part_way(leg->from.xy.x, leg->to.xy.x, share), tm_part_way(leg->from.xy.y, leg->to.xy.y, share)},
                   leg->from.z == leg->to.z ? leg->to.z : tm_part_way(leg->from.z, leg->to.z, share)};
}

TM_INLINE TmXYZ tm_leg_position(const TmLeg *leg) {
    return tm_leg_point(leg, leg->walked);
}

TmLeg tm_leg_at(const TmWalker *walk, trigmap_time time);

TM_INLINE TmXYZ tm_walk_position(const TmWalker *walk, trigmap_time time) {
    int64_t walked = walk->leg.walked + tm_walked_by(walk, time);
    int64_t end = (int64_t)walk->leg.end * TM_MS_IN_SECOND;
    if (walked < end || walk->leg.passed == walk->count)
        return tm_leg_point(&walk->leg, MIN(walked, end));
    TmLeg leg = tm_leg_at(walk, time);
    return tm_leg_position(&leg);
}

/* False if no walker lags. */
static inline bool tm_is_between_steps(const TmWorld *world) {
    return G_UNLIKELY(world->walks.due != TRIGMAP_NEVER) && world->walks.stepped_at != world->now;
}

/* Whether tm_position() may differ from a unit's fields. */
static inline bool tm_sees_walkers(const TmWorld *world) {
    return tm_is_between_steps(world) && tm_tracking_watch(world) == NULL;
}

/* Whether tm_position() has a walker on the other side of the region's edge than its fields do. */
bool tm_sees_walker_across(TmWorld *world, const TmRegion *region);

/* Where the unit is now, for whoever is asking. */
TM_INLINE TmXYZ tm_position(const TmWorld *world, int64_t unit) {
    const TmWalker *walk = tm_sees_walkers(world) ? tm_walk_of(world, unit) : NULL;
    return walk != NULL ? tm_walk_position(walk, world->now) : tm_stepped_position(world, unit);
}

/* A walk at rest, for a unit that has none. */
TmWalker *tm_walk_add(TmWorld *world, int64_t unit);
void tm_walk_remove(TmWorld *world, TmWalker *walk);
/* Gives it room for this many points, in place of those that it has. */
void tm_walk_renew_points(TmWorld *world, TmWalker *walk, uint32_t count);
/* With 0 it follows nobody. Returns where the walk now is in memory. */
TmWalker *tm_walk_set_target(TmWorld *world, TmWalker *walk, int64_t target);
/* Works out its `next` and its `stride`. */
void tm_walk_measure(TmWorld *world, TmWalker *walk);

/* What the rounding of two positions can add to the distance between them. */
enum { TM_WALK_ROUNDING = 3 };

TM_INLINE void tm_walk_plan(TmWorld *world, TmWalker *walk, int64_t ahead) {
    walk->next = tm_leg_point(&walk->leg, walk->leg.walked + ahead);
    walk->stride = ahead > 0 ? (uint32_t)((uint64_t)ahead / TM_MS_IN_SECOND + TM_WALK_ROUNDING) : 0;
    if (G_UNLIKELY(walk->stride > world->walks.longest_stride))
        world->walks.longest_stride = walk->stride;
}

/* The same as tm_walk_measure() straight after its step, with the next regular one this far ahead. This is for one that
 * has no more points, */
TM_INLINE void tm_walk_measure_to_end(TmWorld *world, TmWalker *walk, trigmap_time until) {
    tm_walk_plan(world, walk, MIN(walk->speed * until, (int64_t)walk->leg.end * TM_MS_IN_SECOND - walk->leg.walked));
}

/* and this for one that stays on its leg. It returns false for any other. */
TM_INLINE bool tm_walk_measure_on_leg(TmWorld *world, TmWalker *walk, trigmap_time until) {
    if (walk->leg.walked + walk->speed * until >= (int64_t)walk->leg.end * TM_MS_IN_SECOND)
        return false;
    tm_walk_plan(world, walk, walk->speed * until);
    return true;
}

/* Gives a follower a new leg, with the next regular step this far ahead. It heads for where its target will be then, so
 * that one which is faster does catch up. Where another follower will be isn't known yet. */
TM_INLINE void tm_take_aim(const TmWorld *world, TmWalker *walk, TmXYZ here, trigmap_time until) {
    const TmWalker *other = tm_walk_of(world, walk->target);
    bool leads = other != NULL && other->target == 0 && other->stride > 0;
    TmLeg *leg = &walk->leg;
    tm_leg_aim(leg, here, leads ? other->next : tm_stepped_position(world, walk->target));
    leg->walked = 0;
    leg->end = leg->length > walk->distance && walk->top_speed > 0
                   ? MIN(leg->length - walk->distance + TM_WALK_ROUNDING, leg->length)
                   : 0;
    /* It mustn't be there before its target. */
    int64_t pace = ((int64_t)leg->end * TM_MS_IN_SECOND + until - 1) / until;
    walk->speed = leads ? (uint32_t)MIN(pace, walk->top_speed) : walk->top_speed;
}

/* Adds a unit to those that are about to catch up, if it walks; or only if it lags. */
void tm_gather(TmWorld *world, int64_t unit);
void tm_gather_if_lagging(TmWorld *world, int64_t unit);

void tm_note_arrival(TmWorld *world, int64_t unit);
/* The unit has been told to go elsewhere, or has gone. */
void tm_forget_arrival(TmWorld *world, int64_t unit);
/* Leaves those that have arrived in the world's hits, and forgets them. */
void tm_take_arrivals(TmWorld *world);

/* A stride that is at most this share of a range or a region can only graze it between two steps. */
enum { TM_GRAZING_SHARE = 4 };

/* These ask for an extra step if two would come within range and part again before the next regular one, or the other
 * way round; or if a walker would pass through a region. */
void tm_foresee_pass(TmWorld *world, TmMover one, TmMover other, TmReal range);
void tm_foresee_regions(TmWorld *world, const TmWalker *walk);
/* Gathers two that have done more than graze a range since their last steps. */
void tm_gather_if_passing(TmWorld *world, TmMover one, TmMover other, TmReal range);
/* The least breadth of the declared regions' shapes. */
TmReal tm_narrowest_region(TmWorld *world);
