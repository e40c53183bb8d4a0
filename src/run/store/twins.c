/* Lends a group's twin. */
#include "run/store/twins.h"

#include "run/store/budget.h"
#include "run/store/groups.h"
#include "run/store/shade.h"

/* A fresh copy never had the units that went before it was made. False if a holder may still ask about those. */
static bool forget_lost(TmWorld *world, const TmList *twin) {
    TmGroupExtras *extras = twin->members->extras;
    const TmSlotBuffer *departed = &world->cascade.departed;
    for (size_t i = departed->tail; i-- > departed->head && extras->lost > 0; tm_spend(world, 1)) {
        if (!tm_group_had(world, twin, departed->slots[i].i))
            continue;
        if (extras->holders > 0)
            return false;
        tm_group_disown(world, twin, departed->slots[i].i);
        extras->lost--;
    }
    extras->lost = 0;
    return true;
}

TmList *tm_twin_borrow(TmWorld *world, TmList *group) {
    TmGroupExtras *extras = tm_group_extras(world, group);
    TmList *twin = group->members->is_twin && extras->twin == NULL ? group : extras->twin;
    if (twin == NULL || !forget_lost(world, twin)) {
        twin = tm_group_copy(world, group);
        if (twin == NULL)
            return NULL;
        twin->members->is_twin = true;
        extras->twin = twin;
    }
    if (tm_is_marking(world))
        tm_shade_object(world, &twin->object);
    tm_group_extras(world, twin)->holders++;
    return twin;
}

void tm_twin_give_back(const TmList *group) {
    if (group != NULL && group->members != NULL && group->members->is_twin)
        group->members->extras->holders--;
}
