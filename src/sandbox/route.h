/* A walker's way over the ground: straight legs, and how far along them it is. */
#pragma once

#include "sandbox/ground.h"

/* A stride is a speed in grains a second, times milliseconds, so no part of a step is rounded away. */
#define TM_STRIDES_PER_GRAIN 1000

typedef struct TmRoute {
    uint64_t version; /* of the ground that it was planned on; 0 if it isn't planned */
    TmSpot goal;
    TmSpot from;    /* where the present leg began. Positions are worked out from here, so they never drift. */
    int64_t walked; /* strides along that leg */
    GArray *ahead;  /* of TmSpot: the end of each leg still to walk, the present one last */
} TmRoute;

TmRoute tm_route_new(void);
void tm_route_free(TmRoute *route);
/* Plans a way that ends within reach of the goal. A walker on blocked ground first leaves it by the nearest side.
 * Returns false if there is no way. */
bool tm_route_plan(TmRoute *route, TmGround *ground, TmSpot from, TmSpot goal, int64_t reach);
TmSpot tm_route_position(const TmRoute *route);
/* The end of the present leg. There must be one. */
TmSpot tm_route_leg_end(const TmRoute *route);
/* Walks no further than the end of the present leg, and returns how many of the strides that took. */
int64_t tm_route_walk(TmRoute *route, int64_t strides);
