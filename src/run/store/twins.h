/* Twins: one copy of a large group, shared by the parameters and locals that only read it. A twin loses the units that
 * go, as any copy would. While nobody holds it, it follows the group's other changes too; otherwise the first such
 * change leaves it to its holders, and the next borrower gets a new one. */
#pragma once

#include "run/store/heap.h"

/* A group that reads as a fresh copy of this adopted one would. NULL after tm_fail(). */
TmList *tm_twin_borrow(TmWorld *world, TmList *group);
/* Takes any group. A run that ends without this costs at most one more copy. */
void tm_twin_give_back(const TmList *group);

/* The group has gained or lost a living unit: the twin that must do the same, or NULL. */
static inline TmList *tm_twin_to_change(const TmList *group) {
    TmGroupExtras *extras = group->members->extras;
    if (G_LIKELY(extras == NULL))
        return NULL;
    if (extras->twin != NULL && extras->twin->members->extras->holders > 0)
        extras->twin = NULL;
    return extras->twin;
}
