/* Spatial indexes of points, circles and boxes. They know nothing of units, and answer in no particular order. An empty
 * one takes next to no memory, and memory follows the number of things in it, whatever their size and spread. */
#pragma once

#include "base/geometry.h"

typedef struct TmHit {
    union {
        uint32_t id; /* of a point */
        void *owner; /* of a circle or a box */
    };
    bool inside; /* of a crossing: it is in range after the move; so if false, it was before */
} TmHit;

/* Queries append to this. All zero is empty; free `at` with g_free(). */
typedef struct TmHits {
    TmHit *at;
    uint32_t count, capacity;
    size_t near_misses; /* of searches for crossings; whoever cares resets it */
} TmHits;

void tm_hits_grow(TmHits *hits);

static inline void tm_hits_add(TmHits *hits, TmHit hit) {
    if (G_UNLIKELY(hits->count == hits->capacity))
        tm_hits_grow(hits);
    hits->at[hits->count++] = hit;
}

/* Ranges lie within 0 and TM_RANGE_MAX. In a crossing, a NULL end is nowhere, which is out of every range. */

/* In a large index a move mostly waits for memory. A caller that knows its next moves can have that fetched meanwhile,
 * by expecting them. This changes nothing. */

/* Points, by ids that are small and dense. */
typedef struct TmPoints TmPoints;

TmPoints *tm_points_new(void);
void tm_points_free(TmPoints *points);
size_t tm_points_bytes(const TmPoints *points);
/* Adds a point (from is NULL), moves it, or removes it (to is NULL). */
void tm_points_move(TmPoints *points, uint32_t id, const TmXY *from, const TmXY *to);

/* A loose point may move within one square of the plane without telling the index. Whatever concerns that square first
 * asks where it is. The point is settled, and loose no more, if it is still `at` or if it `must` be. The function
 * updates `at`, and returns whether it is settled. */
typedef bool (*TmSettleFn)(void *context, uint32_t id, TmXY *at, bool must);
void tm_points_on_settle(TmPoints *points, TmSettleFn settle, void *context);
/* Moves a point and leaves it loose. Its square is the places that share all but this many low bits with it. */
unsigned tm_points_move_loosely(TmPoints *points, uint32_t id, TmXY to);
/* The loose points whose squares may touch the box. It asks none. */
void tm_points_loose_in(const TmPoints *points, TmBox box, TmHits *hits);

static inline bool tm_in_one_square(TmXY a, TmXY b, unsigned bits) {
    return (((uint32_t)a.x ^ (uint32_t)b.x) | ((uint32_t)a.y ^ (uint32_t)b.y)) >> bits == 0;
}

/* Takes any two ids: that of a move about eight ahead, and that of one about four ahead. */
void tm_points_expect(const TmPoints *points, uint32_t later, uint32_t sooner);
/* Takes any id, for a move that is farther ahead still. */
void tm_points_expect_home(const TmPoints *points, uint32_t id);
void tm_points_in_box(const TmPoints *points, TmBox box, TmHits *hits);
/* Those within range of exactly one of the two ends. */
void tm_points_crossed(const TmPoints *points, const TmXY *from, const TmXY *to, TmReal range, TmHits *hits);
/* All those at the least distance. */
void tm_points_nearest(const TmPoints *points, TmXY at, TmHits *hits);

/* Circles that rest while points move among them. */
typedef struct TmCircles TmCircles;

/* Lives inside its owner, which must not move while it is in the index. Hits give its address as their owner. */
typedef struct TmCircle {
    TmXY center;
    uint32_t range;
    uint32_t place; /* the index's own */
} TmCircle;

TmCircles *tm_circles_new(void);
void tm_circles_free(TmCircles *circles);
size_t tm_circles_bytes(const TmCircles *circles);
/* Its center and range are set. */
void tm_circles_add(TmCircles *circles, TmCircle *circle);
void tm_circles_move(TmCircles *circles, TmCircle *circle, TmXY to);
void tm_circles_remove(TmCircles *circles, TmCircle *circle);
/* Those that hold exactly one of the two ends. */
void tm_circles_crossed(const TmCircles *circles, const TmXY *from, const TmXY *to, TmHits *hits);

/* What lies ahead of a mover after its step. */
typedef struct TmOutlook {
    TmReal clearance; /* how far it can go without meeting an edge */
    TmReal step;      /* at least the length of that step */
    bool is_straight; /* it keeps its heading all that way */
    double x, y;      /* that heading, with a length of 1 */
} TmOutlook;

/* The same as tm_circles_crossed(), and it lowers the clearance to one that holds of these circles. */
void tm_circles_look(const TmCircles *circles, const TmXY *from, const TmXY *to, TmOutlook *outlook, TmHits *hits);
/* Bounds of the ranges that it holds. False if it is empty. */
bool tm_circles_ranges(const TmCircles *circles, TmReal *least, TmReal *most);
/* A move about eight ahead. */
void tm_circles_expect(const TmCircles *circles, TmXY to);

/* Boxes that don't move, each with an owner of its own. */
typedef struct TmBoxes TmBoxes;

TmBoxes *tm_boxes_new(void);
void tm_boxes_free(TmBoxes *boxes);
size_t tm_boxes_bytes(const TmBoxes *boxes);
bool tm_boxes_are_empty(const TmBoxes *boxes);
void tm_boxes_add(TmBoxes *boxes, TmBox box, void *owner);
void tm_boxes_remove(TmBoxes *boxes, TmBox box, void *owner);
/* Those that overlap or touch the box, each once. */
void tm_boxes_touching(const TmBoxes *boxes, TmBox box, TmHits *hits);
