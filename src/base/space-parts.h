/* What the spatial indexes share among themselves. */
#pragma once

#include "base/space.h"

/* The plane fits in a square that is 2^TM_PLANE_BITS wide and starts at TM_PLANE_START. */
enum { TM_PLANE_BITS = 31, TM_PLANE_START = -(1 << 30) };

/* Where to look for whatever crosses a range during a move. Its distance from the center is at most `inward` less than
 * that range and at most `outward` more, so one cheap test rules out nearly all the rest. */
typedef struct TmRing {
    TmXY center;
    TmReal inward, outward;
    const TmXY *from, *to;
    bool finds_entries, finds_exits;
} TmRing;

/* Fills in the rings for ranges up to `most`, and tells how many there are. Each crossing is found by one. No ring's
 * `outward` is more than half of `most`. */
static inline int tm_rings_of_move(const TmXY *from, const TmXY *to, TmReal most, TmRing rings[2]) {
    if (from != NULL && to != NULL) {
        TmReal x = ABS((TmReal)to->x - from->x);
        TmReal y = ABS((TmReal)to->y - from->y);
        /* At least half of the move's length, and the error of its middle. */
        TmReal half = ((x + y + MAX(x, y)) >> 2) + 2;
        if (2 * half <= most) {
            TmXY middle = {(from->x + to->x) / 2, (from->y + to->y) / 2};
            rings[0] = (TmRing){middle, half, half, from, to, true, true};
            return x + y > 0;
        }
    }
    int count = 0;
    if (from != NULL)
        rings[count++] = (TmRing){.center = *from, .inward = most, .from = from, .to = to, .finds_exits = true};
    if (to != NULL)
        rings[count++] = (TmRing){.center = *to, .inward = most, .from = from, .to = to, .finds_entries = true};
    return count;
}

/* One ring for a step and for the way ahead, which it may shorten. False if that way is too short to be of use. */
static inline bool tm_ring_of_outlook(const TmXY *from, const TmXY *to, TmOutlook *outlook, TmReal most, TmRing *ring) {
    enum { ROUNDING = 8 };
    TmReal fits = outlook->is_straight ? most - 2 * (outlook->step + ROUNDING) : most / 2;
    TmReal way = outlook->clearance = MIN(outlook->clearance, fits);
    if (way <= outlook->step)
        return false;
    *ring = (TmRing){*to, way, way, from, to, true, true};
    if (outlook->is_straight) {
        ring->center.x += (int32_t)(outlook->x * (double)way / 2);
        ring->center.y += (int32_t)(outlook->y * (double)way / 2);
        ring->inward = ring->outward = way / 2 + outlook->step + ROUNDING;
    }
    return true;
}

/* The exact test. It stores whether the range holds the move's end. */
static inline bool tm_ring_finds(const TmRing *ring, TmXY at, TmReal range, bool *inside) {
    bool before = ring->from != NULL && tm_within(at, *ring->from, range);
    *inside = ring->to != NULL && tm_within(at, *ring->to, range);
    return before != *inside && (before ? ring->finds_exits : ring->finds_entries);
}

typedef void (*TmPointFn)(void *context, uint32_t id, TmXY at);
/* Visits those that may cross a range from `least` to `most`. */
void tm_points_in_ring(const TmPoints *points, const TmRing *ring, TmReal least, TmReal most, TmPointFn visit,
                       void *context);

/* Points that stand for larger things, and get their ids here. All zero is empty. */
typedef struct TmPointSet {
    TmPoints *points; /* NULL while it is empty */
    union TmPointSetEntry {
        void *thing;
        uint32_t next_free;
    } * entries; /* by id */
    uint32_t count, used, capacity;
    uint32_t first_free; /* if count < used */
} TmPointSet;

uint32_t tm_point_set_add(TmPointSet *set, TmXY at, void *thing);
void tm_point_set_remove(TmPointSet *set, uint32_t id, TmXY at);
void tm_point_set_clear(TmPointSet *set);
size_t tm_point_set_bytes(const TmPointSet *set);
