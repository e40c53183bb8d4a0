/* Charges work to the budget. */
#include "run/store/budget.h"

#include "run/store/faults.h"

bool tm_spend_on_value(TmWorld *world, const TmType *type, const TmSlot *value) {
    return tm_spend(world, tm_value_size(type, value, (size_t)MAX(world->cascade.work, 0)));
}

bool tm_same(TmWorld *world, const TmType *type, const TmSlot *a, const TmSlot *b) {
    return tm_spend_on_value(world, type, a) && tm_value_equal(&world->values, type, a, b);
}

bool tm_exhaust(TmWorld *world) {
    /* Not every caller can fail, so the run is stopped at its next node. */
    tm_interrupt(world);
    return tm_fail(world, "budget-spent", "too much work in one cascade");
}
