/* Follows the chains of causes in a long cascade, and charges them. */
#include "run/store/ledger.h"

#include "run/store/budget.h"

void tm_ledger_open(TmWorld *world) {
    TmLedger *ledger = world->cascade.ledger = g_new0(TmLedger, 1);
    ledger->links = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(TmChainLink)), 1);
    ledger->tallies =
        g_new0(TmTally, tm_map_count(world->map, TRIGMAP_TRIGGERS) + tm_map_count(world->map, TRIGMAP_EVENTS) + 2);
    ledger->markers = g_hash_table_new(NULL, NULL);
    ledger->tally = ledger->turn_tally = tm_event_tally(world, 0);
    ledger->charged_to = tm_steps_taken(world);
    world->cascade.ledgers++;
    world->slow_reasons |= TM_KEEPS_LEDGER;
}

TmTally *tm_event_tally(const TmWorld *world, uint32_t event) {
    return &world->cascade.ledger->tallies[tm_map_count(world->map, TRIGMAP_TRIGGERS) + 1 + event];
}

static void charge(TmWorld *world, uint64_t extra_steps) {
    TmLedger *ledger = world->cascade.ledger;
    uint64_t steps = tm_steps_taken(world) - ledger->charged_to + extra_steps;
    uint64_t work = (uint64_t)((int64_t)world->limits.cascade_work - world->budget.work);
    ledger->charged_to = tm_steps_taken(world);
    world->budget.work = (int64_t)world->limits.cascade_work;

    ledger->steps += steps;
    ledger->work += work;
    ledger->tally->steps += steps;
    ledger->tally->work += work;
    for (uint32_t number = tm_chain_link(ledger, ledger->cause)->account; number != 0;) {
        TmChainLink *account = tm_chain_link(ledger, number);
        account->steps += steps;
        account->work += work;
        ledger->tallies[account->trigger].loop_steps += steps;
        ledger->tallies[account->trigger].loop_work += work;
        number = tm_chain_link(ledger, account->parent)->account;
    }
}

void tm_ledger_close(TmWorld *world) {
    TmLedger *ledger = world->cascade.ledger;
    charge(world, 0);
    world->cascade.ledgers_work += ledger->work;
    g_array_unref(ledger->links);
    g_free(ledger->tallies);
    g_hash_table_unref(ledger->markers);
    g_clear_pointer(&world->cascade.ledger, g_free);
    world->slow_reasons &= ~(uintptr_t)TM_KEEPS_LEDGER;
}

void tm_ledger_begin_turn(TmWorld *world, uint32_t cause, uint32_t event) {
    TmLedger *ledger = world->cascade.ledger;
    charge(world, 0);
    ledger->cause = ledger->turn_cause = cause;
    ledger->tally = ledger->turn_tally = tm_event_tally(world, event);
}

uint32_t tm_ledger_account(const TmLedger *ledger, uint32_t trigger) {
    uint32_t number = tm_chain_link(ledger, ledger->turn_cause)->account;
    while (number != 0 && tm_chain_link(ledger, number)->trigger != trigger)
        number = tm_chain_link(ledger, tm_chain_link(ledger, number)->parent)->account;
    return number;
}

static bool is_among_causes(const TmLedger *ledger, uint32_t trigger) {
    uint32_t number = ledger->tallies[trigger].is_cause ? ledger->turn_cause : 0;
    while (number != 0 && tm_chain_link(ledger, number)->trigger != trigger)
        number = tm_chain_link(ledger, number)->parent;
    return number != 0;
}

void tm_ledger_enter(TmWorld *world, const TmTrigger *trigger) {
    TmLedger *ledger = world->cascade.ledger;
    charge(world, 0);
    if (trigger == NULL)
        return;
    uint32_t id = trigger->decl.id;
    ledger->tally = &ledger->tallies[id];
    if (tm_ledger_account(ledger, id) == 0) {
        TmChainLink link = {.parent = ledger->turn_cause, .trigger = id};
        ledger->cause = ledger->links->len;
        ledger->cause_is_used = false;
        link.account = is_among_causes(ledger, id) ? ledger->cause : tm_chain_link(ledger, link.parent)->account;
        g_array_append_val(ledger->links, link);
    }
}

void tm_ledger_leave(TmWorld *world) {
    TmLedger *ledger = world->cascade.ledger;
    /* A loop through the host may take no step at all. */
    charge(world, tm_steps_taken(world) == world->budget.run_from);
    if (ledger->cause != ledger->turn_cause && !ledger->cause_is_used)
        g_array_set_size(ledger->links, ledger->cause);
    ledger->cause = ledger->turn_cause;
    ledger->tally = ledger->turn_tally;
}

uint32_t tm_ledger_use_cause(TmLedger *ledger) {
    ledger->cause_is_used = true;
    ledger->tally->is_cause = true;
    return ledger->cause;
}
