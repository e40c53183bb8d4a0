/* Applies the facts that wait, and takes back those of a batch that fails. */
#include "run/api/inbox.h"

#include "run/api/facts.h"
#include "run/engine/cascade.h"
#include "run/engine/dispatch.h"
#include "run/engine/orders.h"
#include "run/engine/units.h"
#include "run/store/faults.h"
#include "run/store/prefetch.h"
#include "run/store/unit-table.h"

#include <string.h>

enum { PREFETCH_LEAD = 8 };

/* Goes through the inbox some facts ahead of the one being applied, and has the memory fetched that they will need. */
typedef struct Prefetcher {
    size_t at;
    uint32_t moves;
    uint32_t movers[PREFETCH_LEAD / 2]; /* of the last moves */
    size_t ends_at;                     /* it has fetched for the ends of orders before this */
} Prefetcher;

/* Each of these is likely to wake a run, and to change a phase. Returns where it has stopped. */
static size_t prefetch_ends_of_orders(const TmWorld *world, size_t at) {
    enum { MOST_SLOTS = 4096 };
    const TmSlotBuffer *facts = &world->inbox.waiting;
    TmPrefetch batch = {0};
    for (size_t end = MIN(at + MOST_SLOTS, facts->tail); at < end && batch.count + 1 < TM_PREFETCHED_UNITS;) {
        TmFact *fact = tm_fact_at(facts, at);
        at += TM_FACT_HEAD + fact->width;
        if (fact->kind == TM_FACT_ORDER_ENDED && (uint32_t)tm_fact_values(fact)->i < world->units.count)
            tm_prefetch_add(world, &batch, (uint32_t)tm_fact_values(fact)->i);
    }
    tm_prefetch_finish(world, &batch);
    return at;
}

TM_INLINE void prefetch_next(const TmWorld *world, Prefetcher *prefetcher) {
    if (prefetcher->at >= world->inbox.waiting.tail)
        return;
    size_t at = prefetcher->at;
    TmFact *fact = tm_fact_at(&world->inbox.waiting, at);
    prefetcher->at += TM_FACT_HEAD + fact->width;
    if (fact->kind == TM_FACT_DAMAGED) {
        /* A trigger is likely to read the first fields, and the last, which are the map's. */
        const TmUnit *unit = tm_unit(world, fact->subject);
        __builtin_prefetch(&unit->observed);
        __builtin_prefetch(&unit->fields[TM_UNIT_MAX_LIFE]);
        __builtin_prefetch((const char *)unit + world->units.stride - 1);
        __builtin_prefetch(&tm_unit(world, tm_fact_values(fact)->i)->fields[TM_UNIT_OWNER]);
    } else if (fact->kind == TM_FACT_MOVED && tm_is_worth_prefetching(world)) {
        const TmUnit *unit = tm_unit(world, fact->subject);
        __builtin_prefetch(&unit->observed);
        __builtin_prefetch(&unit->fields[TM_UNIT_ALIVE]);
        /* With ranges that concern all, many steps are plain ones. */
        if (world->circle_count > 0) {
            uint32_t *earlier = &prefetcher->movers[prefetcher->moves++ % G_N_ELEMENTS(prefetcher->movers)];
            tm_circles_expect(world->circles, tm_fact_values(fact)->xy);
            tm_points_expect(world->points, fact->subject, *earlier);
            *earlier = fact->subject;
        }
    } else if (fact->kind == TM_FACT_ORDER_ENDED && at >= prefetcher->ends_at && tm_is_worth_prefetching(world)) {
        prefetcher->ends_at = prefetch_ends_of_orders(world, at);
    }
}

/* The fast path of tm_unit_damaged() at the start of a cascade, unless something needs to know of the new life. The
 * event would be the first in the queue, so it has its turn at once. */
TM_INLINE bool damage_fast_path(TmWorld *world, const TmEventPlan *event, TmFact *fact) {
    const TmSlot *values = tm_fact_values(fact);
    TmUnit *unit = tm_unit(world, fact->subject);
    if (unit->fields[TM_UNIT_ALIVE].i == 0 || (unit->observed & tm_field_bit(TM_UNIT_LIFE)) != 0 || tm_tracing(world) ||
        world->budget.work < TM_WORK_OF_EVENT)
        return false;
    unit->fields[TM_UNIT_LIFE].i = CLAMP(values[2].i, 0, unit->fields[TM_UNIT_MAX_LIFE].i);
    world->budget.work -= TM_WORK_OF_EVENT;
    const TmSlot args[] = {{.i = fact->subject}, values[0], values[1]};
    if (world->unindexed || !tm_take_route(world, event, args))
        tm_dispatch(world, event, args);
    return true;
}

TM_INLINE void apply_waiting(TmWorld *world, TmAllowance *allowance) {
    /* Facts reported meanwhile apply at once, so this buffer stays where it is. */
    TmSlotBuffer *facts = &world->inbox.waiting;
    const TmEventPlan *damaged = &world->program->events[world->program->event_ids[TM_UNIT_DAMAGED]];
    Prefetcher prefetcher = {.at = facts->head};
    for (int i = 0; i < PREFETCH_LEAD; i++)
        prefetch_next(world, &prefetcher);
    while (facts->head < facts->tail && world->stage != TM_OVER) {
        if (allowance != NULL && tm_allowance_stops(world, allowance))
            return;
        TmFact *fact = tm_fact_at(facts, facts->head);
        facts->head += TM_FACT_HEAD + fact->width;
        prefetch_next(world, &prefetcher);
        tm_cascade_begin(world);
        /* Most of a game's facts are moves and damage. */
        if (fact->kind == TM_FACT_MOVED && tm_is_alive(world, fact->subject))
            tm_unit_move(world, fact->subject, tm_fact_values(fact), TM_WALKED);
        else if (fact->kind != TM_FACT_DAMAGED || !damage_fast_path(world, damaged, fact))
            tm_fact_apply(world, fact);
        tm_cascade_finish(world);
    }
    tm_facts_drop(world, facts, facts->head, false);
    tm_buffer_clear(&world->memory, facts);
}

void tm_inbox_apply(TmWorld *world, TmAllowance *allowance) {
    /* Most advances of an idle world have none, and needn't set up the prefetcher. */
    if (world->inbox.waiting.head == world->inbox.waiting.tail)
        tm_buffer_clear(&world->memory, &world->inbox.waiting);
    else if (allowance != NULL)
        apply_waiting(world, allowance);
    else
        apply_waiting(world, NULL);
}

void tm_facts_drop(TmWorld *world, TmSlotBuffer *facts, size_t from, bool with_handles) {
    for (size_t at = from; at < facts->tail; at += TM_FACT_HEAD + tm_fact_at(facts, at)->width) {
        const TmFact *fact = tm_fact_at(facts, at);
        if (fact->kind == TM_FACT_SPAWNED)
            tm_unit_abandon(world, fact->subject);
        if (fact->kind == TM_FACT_SPAWNED && with_handles)
            tm_unit_free(world, fact->subject);
    }
    facts->tail = from;
}

/* Shows each fact that waits to a function, and takes it out of the inbox if that returns true. */
static void take_facts(TmWorld *world, bool (*takes)(TmWorld *world, TmFact *fact)) {
    TmSlotBuffer *facts = &world->inbox.waiting;
    size_t kept = facts->head;
    for (size_t at = facts->head; at < facts->tail;) {
        TmFact *fact = tm_fact_at(facts, at);
        size_t width = TM_FACT_HEAD + (size_t)fact->width;
        if (!takes(world, fact)) {
            memmove(facts->slots + kept, fact, width * sizeof(TmSlot));
            kept += width;
        }
        at += width;
    }
    facts->tail = kept;
}

static bool apply_if_initial_value(TmWorld *world, TmFact *fact) {
    if (fact->kind != TM_FACT_SET && fact->kind != TM_FACT_PLAYER_CHANGED)
        return false;
    tm_fact_apply(world, fact);
    world->inbox.preset[fact->kind == TM_FACT_SET ? fact->id : 0] = true;
    return true;
}

void tm_apply_initial_values(TmWorld *world) {
    take_facts(world, apply_if_initial_value);
}

static bool has_stale_ticket(TmWorld *world, TmFact *fact) {
    return tm_fact_forms[fact->kind].payload == TM_TICKET &&
           !tm_ticket_is_good(world, (trigmap_ticket)tm_fact_values(fact)->i);
}

void tm_drop_stale_tickets(TmWorld *world) {
    take_facts(world, has_stale_ticket);
}

void tm_inbox_each_value(TmWorld *world, TmValueVisitor visit, void *context) {
    const TmSlotBuffer *facts = &world->inbox.waiting;
    for (size_t at = facts->head; at < facts->tail; at += TM_FACT_HEAD + tm_fact_at(facts, at)->width)
        tm_fact_each_value(world, tm_fact_at(facts, at), visit, context);
}

trigmap_status trigmap_batch_begin(trigmap_world *world) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (world->advancing || world->inbox.in_batch) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a batch can't be opened inside a %s",
                         world->advancing ? "callback" : "batch");
    }
    world->inbox.in_batch = true;
    world->inbox.batch_status = TRIGMAP_OK;
    world->inbox.batch_start = world->inbox.waiting.tail - world->inbox.waiting.head;
    return TRIGMAP_OK;
}

static trigmap_status close_batch(TmWorld *world, bool cancelled) {
    if (world == NULL || !world->inbox.in_batch)
        return world != NULL ? tm_refuse(world, TRIGMAP_ERROR_STATE, "no batch is open") : TRIGMAP_ERROR_ARGUMENT;
    TmInbox *inbox = &world->inbox;
    inbox->in_batch = false;
    if (cancelled || inbox->batch_status != TRIGMAP_OK)
        tm_facts_drop(world, &inbox->waiting, inbox->waiting.head + inbox->batch_start, true);
    return cancelled ? TRIGMAP_OK : inbox->batch_status;
}

trigmap_status trigmap_batch_end(trigmap_world *world) {
    return close_batch(world, false);
}

trigmap_status trigmap_batch_cancel(trigmap_world *world) {
    return close_batch(world, true);
}
