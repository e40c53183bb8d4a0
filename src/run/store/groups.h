/* Groups: ordered sets of living units. Each unit of a group in a variable has a membership that points back, so a unit
 * that goes leaves its groups without a search. It leaves a gap (a 0) in the items until they are next read in order.
 */
#pragma once

#include "run/store/state.h"

typedef struct TmMembership {
    TmList *group;
    uint64_t rank;
} TmMembership;

typedef struct TmMemberships {
    uint32_t count, capacity;
    uint32_t bound; /* the memberships in bound groups come first */
    TmMembership at[];
} TmMemberships;

/* Makes a plain list of units a group, dropping those that are gone or there twice. */
void tm_group_adopt(TmWorld *world, TmList *list, bool is_unit_index);
bool tm_group_has(TmWorld *world, const TmList *group, int64_t unit);
/* Whether a unit that went in this cascade was in this variable's group. */
bool tm_group_had(TmWorld *world, const TmList *group, int64_t unit);
/* Makes a variable's next group, which is new and may be NULL, one that had the units that its old one had. */
bool tm_group_inherit(TmWorld *world, const TmList *old, TmList **next);
/* Does nothing for a unit that is gone or there already. The group has been adopted. */
bool tm_group_add(TmWorld *world, TmList *group, int64_t unit);
void tm_group_remove(TmWorld *world, TmList *group, int64_t unit);
/* A member's place in the group's order, or 0 for any other unit. */
uint64_t tm_group_rank(TmWorld *world, const TmList *group, int64_t unit);
/* Adds a living unit that isn't there yet, at a rank that no member has. */
bool tm_group_insert(TmWorld *world, TmList *group, int64_t unit, uint64_t rank);
/* Makes a group that had a unit, as tm_group_had() tells, one that never did. */
void tm_group_disown(TmWorld *world, const TmList *group, int64_t unit);
/* An adopted group with the same members and ranks. NULL after tm_fail(). */
TmList *tm_group_copy(TmWorld *world, TmList *group);
/* A derived group is no longer needed. An expression that still has it sees no further change. */
void tm_group_freeze(TmWorld *world, TmList *group);
void tm_group_bind(TmWorld *world, TmList *group);
/* A unit that goes leaves all its groups, but keeps its memberships until they are forgotten. */
void tm_leave_groups(TmWorld *world, int64_t unit);
void tm_forget_memberships(TmWorld *world, TmUnit *unit);
/* For the collector: drops the memberships in groups that it didn't reach. */
void tm_sweep_memberships(TmWorld *world, TmUnit *unit);
