/* Decides from the ledger what is a runaway, and reports it. */
#include "run/engine/runaways.h"

#include "run/engine/runs.h"
#include "run/store/budget.h"
#include "run/store/errors.h"
#include "run/store/faults.h"
#include "run/store/ledger.h"

enum {
    NAMES_SHOWN = 8,
    /* A trigger whose runs pass the budget this often in one cascade is stopped, or a crowd of them would take for
       ever. */
    MOST_OVERRUNS = 4,
    /* The budgets that all the loops of one trigger may spend together. */
    LOOP_BUDGETS = 16,
    /* Past this many, a cascade stops each trigger and event that has spent a budget of its own. */
    CASCADE_BUDGETS = 256,
    CASCADE_WORK_BUDGETS = 16,
    /* A run that others hand over to, as in a queue, has its trigger among its causes and yet is in no loop. One that
     * is in a loop goes on again and again. */
    FREE_RESUMPTIONS = 16
};

static int by_id(gconstpointer a, gconstpointer b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) - (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* Notes the failure, naming these triggers in file order. It frees the ids. */
static void fail_naming(TmWorld *world, const char *subject, bool by_work, GArray *ids) {
    g_autoptr(GString) names = g_string_new(NULL);
    unsigned count = 0;
    g_array_sort(ids, by_id);
    for (guint i = 0; i < ids->len; i++) {
        uint32_t id = g_array_index(ids, uint32_t, i);
        if ((i == 0 || id != g_array_index(ids, uint32_t, i - 1)) && count++ < NAMES_SHOWN) {
            g_string_append(names, count == 1 ? ", in a loop of '" : ", '");
            tm_decl_format(names, tm_map_get(world->map, TRIGMAP_TRIGGERS, id));
            g_string_append_c(names, '\'');
        }
    }
    if (count > NAMES_SHOWN)
        g_string_append_printf(names, " and %u more", count - NAMES_SHOWN);
    g_array_unref(ids);
    if (by_work)
        tm_fail(world, "budget-spent", "%s did too much work on lists and events%s", subject, names->str);
    else
        tm_fail(world, "budget-spent", "%s passed its budget of %" G_GUINT64_FORMAT " steps%s", subject,
                (guint64)world->limits.cascade_steps, names->str);
}

void tm_overrun(TmWorld *world) {
    if (world->budget.overrun)
        return;
    world->budget.overrun = true;
    tm_interrupt(world);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    const TmTrigger *outermost = NULL;
    for (const TmActivation *activation = world->active; activation != NULL; activation = activation->outer) {
        if (activation->trigger != NULL) {
            outermost = activation->trigger;
            g_array_append_val(ids, outermost->decl.id);
        }
    }
    fail_naming(world, "one run", world->budget.work < 0, ids);
    tm_report_fault(world, outermost != NULL ? outermost->decl.span : (TmSpan){0});
    if (world->reports.quiet)
        return;
    tm_end_active_runs(world, "ends, past the budget");
    if (outermost != NULL && world->cascade.ledger != NULL) {
        TmTally *tally = &world->cascade.ledger->tallies[outermost->decl.id];
        tally->stopped = tally->stopped || ++tally->overruns >= MOST_OVERRUNS;
    }
}

void tm_check_turn_work(TmWorld *world) {
    if (world->budget.work < 0) {
        tm_fail(world, "budget-spent", "one event or fact did too much work on lists, filters and ranges");
        tm_report_fault(world, (TmSpan){.source = world->map->sources->pdata[0]});
    }
}

static bool is_cascade_endless(const TmWorld *world) {
    const TmLedger *ledger = world->cascade.ledger;
    return ledger->steps / CASCADE_BUDGETS > world->limits.cascade_steps ||
           ledger->work / CASCADE_WORK_BUDGETS > world->limits.cascade_work;
}

bool tm_admits_test(TmWorld *world, const TmTrigger *trigger) {
    const trigmap_limits *limits = &world->limits;
    const TmLedger *ledger = world->cascade.ledger;
    TmTally *tally = &ledger->tallies[trigger->decl.id];
    /* Triggers that each raise many events for the next need no loop to go beyond all bounds. */
    uint64_t most_pending = limits->cascade_work / TM_WORK_OF_EVENT;
    bool floods = ledger->pending > (int64_t)most_pending && tally->raised > most_pending / 4;
    bool by_steps = tally->steps > limits->cascade_steps;
    if (!tally->stopped &&
        (floods || ((by_steps || tally->work > limits->cascade_work) && is_cascade_endless(world)))) {
        tally->stopped = true;
        GArray *ids = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(uint32_t)), trigger->decl.id);
        fail_naming(world, "one cascade", floods || !by_steps, ids);
        tm_report_fault_of(world, trigger);
    }
    return !tally->stopped;
}

bool tm_admits_event(TmWorld *world, uint32_t event) {
    TmTally *tally = tm_event_tally(world, event);
    if (!tally->stopped && tally->work > world->limits.cascade_work && is_cascade_endless(world)) {
        tally->stopped = true;
        tm_fail(world, "budget-spent", "one cascade did too much work on finding those who listen for '%s'",
                world->program->events[event].event->decl.name);
        tm_report_fault(world, (TmSpan){.source = world->map->sources->pdata[0]});
    }
    return !tally->stopped;
}

static bool goes_on_again_and_again(const TmWorld *world, TmRun *run) {
    TmRun before = *run;
    run->ledger = world->cascade.ledgers;
    run->resumptions = run->ledger != before.ledger ? 1 : MIN(before.resumptions + 1, FREE_RESUMPTIONS + 1);
    return run->resumptions > FREE_RESUMPTIONS;
}

/* The loop's triggers are those between the account and the turn of its trigger before that. */
static void report_loop(TmWorld *world, const TmTrigger *trigger, uint32_t account, bool by_work) {
    const TmLedger *ledger = world->cascade.ledger;
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    const TmChainLink *link = tm_chain_link(ledger, account);
    do {
        link = tm_chain_link(ledger, link->parent);
        g_array_append_val(ids, link->trigger);
    } while (link->trigger != trigger->decl.id);
    fail_naming(world, "one chain of events", by_work, ids);
    tm_report_fault_of(world, trigger);
}

bool tm_admits_run(TmWorld *world, const TmTrigger *trigger, TmRun *run) {
    const trigmap_limits *limits = &world->limits;
    const TmLedger *ledger = world->cascade.ledger;
    if (!tm_admits_test(world, trigger))
        return false;
    uint32_t number = tm_ledger_account(ledger, trigger->decl.id);
    if (number == 0 || (run != NULL && !goes_on_again_and_again(world, run)))
        return true;

    TmTally *tally = &ledger->tallies[trigger->decl.id];
    const TmChainLink *account = tm_chain_link(ledger, number);
    tally->pending_at_loop = tally->loops ? tally->pending_at_loop : ledger->pending;
    tally->loops = true;
    /* Many loops at once are given more than one budget, but not if they fill the queue. */
    bool multiplies = tally->loop_steps > limits->cascade_steps &&
                      ledger->pending - tally->pending_at_loop > (int64_t)(limits->cascade_steps / 2);
    bool by_steps = multiplies || tally->loop_steps / LOOP_BUDGETS > limits->cascade_steps;
    tally->loops_ended = tally->loops_ended || by_steps || tally->loop_work / LOOP_BUDGETS > limits->cascade_work;
    by_steps = by_steps || account->steps > limits->cascade_steps;
    if (!tally->loops_ended && !by_steps && account->work <= limits->cascade_work)
        return true;
    if (!tally->reported)
        report_loop(world, trigger, number, !by_steps);
    tally->reported = true;
    return false;
}
