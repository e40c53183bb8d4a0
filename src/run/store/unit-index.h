/* Finding units. Those of a player, type or tag come from a unit index: a group that is made at the first question,
 * and kept up to date from then on. */
#pragma once

#include "run/store/state.h"

/* Adds a unit to those of its unit indexes that exist. */
void tm_join_unit_indexes(TmWorld *world, int64_t place);
/* All living units of a player, type or tag, or with TM_NONE of the world. NULL after tm_fail(). */
TmList *tm_unit_index(TmWorld *world, TmKind kind, int64_t id);
/* The same, but NULL if it hasn't been made. */
TmList *tm_made_unit_index(const TmWorld *world, TmKind kind, int64_t id);
/* Leaves them in the world's hits, in order of creation. */
void tm_find_all(TmWorld *world);
void tm_find_all_of(TmWorld *world, TmKind kind, int64_t id);
void tm_find_near(TmWorld *world, TmXY at, TmReal range);

/* The same for the units in the box that are in the region, or with NULL within the range. */
void tm_find_inside(TmWorld *world, TmBox box, const TmRegion *region, TmXY center, TmReal range);
/* Puts the world's hits in order of creation. */
void tm_sort_hits(TmWorld *world);
/* NULL after tm_fail(). */
TmList *tm_list_of_hits(TmWorld *world);

/* Before a unit takes another type, it leaves the indexes that aren't that one's too. */
void tm_leave_type_indexes(TmWorld *world, int64_t place, const TmUnitType *next);

/* A player has one living unit more, which has yet to join the indexes, or one fewer. */
void tm_count_owned(TmWorld *world, int64_t owner, int change);
/* Makes the unit indexes of all the host's players that have units, in one pass. It uses the hits. */
void tm_index_owners(TmWorld *world);

/* Compares two units, each given by its place as a uint32_t, or by a hit. */
int tm_by_creation(gconstpointer a, gconstpointer b, gpointer world);
