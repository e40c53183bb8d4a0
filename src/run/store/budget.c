/* Hands out fuel and work, and opens the ledger of a cascade that turns out to be long. */
#include "run/store/budget.h"

#include "run/store/faults.h"
#include "run/store/ledger.h"

enum { FIRST_SHARE = 16 };

void tm_budget_init(TmWorld *world) {
    world->cascade.first_fuel = (int64_t)(world->limits.cascade_steps / FIRST_SHARE);
    world->cascade.first_work = (int64_t)(world->limits.cascade_work / FIRST_SHARE);
}

void tm_budget_begin_whole(TmWorld *world) {
    tm_set_fuel(world, (int64_t)world->limits.cascade_steps);
    world->budget.work = (int64_t)world->limits.cascade_work;
    world->budget.overrun = false;
}

static bool may_open_ledger(const TmWorld *world) {
    return world->cascade.ledger == NULL && world->advancing && !world->reports.quiet;
}

static void open_ledger(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    world->budget.work += (int64_t)world->limits.cascade_work - cascade->first_work;
    /* A start or a reload begins many cascades before it drains the queue, and those share this ledger. */
    cascade->first_work = (int64_t)world->limits.cascade_work;
    tm_ledger_open(world);
}

void tm_budget_close_ledger(TmWorld *world) {
    tm_ledger_close(world);
    tm_budget_init(world);
    world->budget.work = world->cascade.first_work;
}

bool tm_budget_refuel(TmWorld *world) {
    const TmBudget *budget = &world->budget;
    uint64_t taken = tm_steps_taken(world);
    int64_t left = (int64_t)(budget->run_from + world->limits.cascade_steps - taken);
    if (may_open_ledger(world) && taken > budget->ledger_from)
        open_ledger(world);
    if (left < 0 || budget->work < 0 || budget->overrun)
        return false;
    if (may_open_ledger(world))
        left = MIN(left, (int64_t)(budget->ledger_from - taken));
    tm_set_fuel(world, tm_tracing(world) ? -1 : left);
    return true;
}

bool tm_exhaust(TmWorld *world) {
    if (may_open_ledger(world))
        open_ledger(world);
    if (world->budget.work >= 0)
        return true;
    /* Not every caller can fail, so the run is stopped at its next node. */
    tm_interrupt(world);
    return tm_fail(world, "budget-spent", "too much work in one run");
}

void tm_spend_all(TmWorld *world) {
    if (may_open_ledger(world))
        open_ledger(world);
    world->budget.work = -1;
}

bool tm_spend_on_value(TmWorld *world, const TmType *type, const TmSlot *value) {
    uint64_t most = may_open_ledger(world) ? world->limits.cascade_work : (uint64_t)MAX(world->budget.work, 0);
    return tm_spend(world, tm_value_size(type, value, (size_t)MIN(most, SIZE_MAX / 2)));
}

bool tm_same(TmWorld *world, const TmType *type, const TmSlot *a, const TmSlot *b) {
    return tm_spend_on_value(world, type, a) && tm_value_equal(&world->values, type, a, b);
}
