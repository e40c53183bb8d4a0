/* Query groups: the answers of units_in() and enemies(), kept up like unit indexes. A query gets one when it has found
 * many units a few times, and loses it when it changes far more often than it is asked. */
#pragma once

#include "run/store/state.h"

/* The units in a region, or with NULL the enemies of a player. */
typedef struct TmQuery {
    TmRegion *region;
    int64_t player;
} TmQuery;

/* NULL if the caller must search. */
TmList *tm_query_group(TmWorld *world, TmQuery query);
/* Tells of the new list that a search has given, which may thereby become the query's group. */
void tm_query_answered(TmWorld *world, TmQuery query, TmList *answer);

/* These are called only if the world has queries. A unit that goes leaves the groups by itself. */
void tm_query_groups_cross(TmWorld *world, const TmRegion *region, int64_t unit, bool has_entered);
/* The unit has come alive or changed its owner. */
void tm_query_groups_own(TmWorld *world, int64_t unit);
/* Before any change to a unit: if the host makes it in the midst of an expression, that keeps the answers it has. */
void tm_query_groups_protect(TmWorld *world);
void tm_query_groups_shade(TmWorld *world);

static inline bool tm_has_queries(const TmWorld *world) {
    return G_UNLIKELY(world->caches.query_count > 0);
}
