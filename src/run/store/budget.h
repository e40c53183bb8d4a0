/* The budget of steps and work, which ends a runaway.
 *
 * One run may spend all of it between two waits, and so may one loop of causes. Nearly every cascade is far shorter
 * than that, so a cascade begins with a small share and keeps no accounts. Only when the share is used up does it open
 * a ledger, which tells its runs and their causes apart. */
#pragma once

#include "run/store/state.h"

enum { TM_WORK_OF_EVENT = 40, TM_WORK_OF_UNIT = 8, TM_WORK_OF_LINK = 4 };

static inline uint64_t tm_steps_taken(const TmWorld *world) {
    return world->budget.steps_at_empty - (uint64_t)world->budget.fuel;
}

static inline void tm_set_fuel(TmWorld *world, int64_t fuel) {
    world->budget.steps_at_empty += (uint64_t)(fuel - world->budget.fuel);
    world->budget.fuel = fuel;
}

/* Makes the interpreter handle an interrupt before its next node. */
static inline void tm_interrupt(TmWorld *world) {
    tm_set_fuel(world, -1);
}

/* A cascade begins. That counts as a step, though of no run. */
static inline void tm_budget_begin(TmWorld *world) {
    TmBudget *budget = &world->budget;
    budget->ledger_from = budget->steps_at_empty = tm_steps_taken(world) + 1 + (uint64_t)world->cascade.first_fuel;
    budget->fuel = world->cascade.first_fuel;
    budget->work = world->cascade.first_work;
}

/* For what the host asks outside any cascade: a whole budget, and no ledger. */
void tm_budget_begin_whole(TmWorld *world);
/* Gives the run that is going on fuel up to its next concern. False if it has spent its budget. */
bool tm_budget_refuel(TmWorld *world);
/* A cascade that had a ledger is over. */
void tm_budget_close_ledger(TmWorld *world);
/* Sets the share that each cascade begins with. */
void tm_budget_init(TmWorld *world);

bool tm_exhaust(TmWorld *world);

/* One step may copy a long list or raise many events, so such work has a bound of its own, far above real use. Its
 * unit is about the copying of one slot. Past the bound this fails, and the run ends as if past its steps. */
static inline bool tm_spend(TmWorld *world, size_t work) {
    world->budget.work -= (int64_t)work;
    return G_LIKELY(world->budget.work >= 0) || tm_exhaust(world);
}

/* The same, for reading all of a value. Lists may share their parts, so that can be far more than it took to make. */
bool tm_spend_on_value(TmWorld *world, const TmType *type, const TmSlot *value);
/* tm_value_equal(), paid for. Past the bound it is false. */
bool tm_same(TmWorld *world, const TmType *type, const TmSlot *a, const TmSlot *b);
/* Spends all the work that is left. */
void tm_spend_all(TmWorld *world);
