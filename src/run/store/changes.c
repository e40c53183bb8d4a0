/* Invalidates what depends on a change, and keeps the marked watches in a heap. */
#include "run/store/changes.h"

#include "run/store/budget.h"
#include "run/store/causes.h"
#include "run/store/ledger.h"
#include "run/store/own-reads.h"
#include "run/store/subscription.h"
#include "run/store/view-parts.h"

static TmSubscription **watches_in(const TmSlotBuffer *buffer) {
    return (TmSubscription **)(void *)buffer->slots;
}

void tm_mark(TmWorld *world, TmSubscription *watch) {
    if (watch->marked || watch->cancelled)
        return;
    watch->marked = true;
    if (tm_tracing(world))
        tm_cause_keep(world, watch);
    TmLedger *ledger = world->cascade.ledger;
    if (G_UNLIKELY(ledger != NULL))
        g_hash_table_insert(ledger->markers, watch, GUINT_TO_POINTER(tm_ledger_use_cause(ledger)));
    size_t at = world->cascade.marked.tail;
    tm_buffer_add(&world->memory, &world->cascade.marked, 1);
    TmSubscription **heap = watches_in(&world->cascade.marked);
    for (; at > 0 && heap[(at - 1) / 2]->serial > watch->serial; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = watch;
}

TmSubscription *tm_take_first_marked(TmSlotBuffer *marked) {
    TmSubscription **heap = watches_in(marked);
    TmSubscription *first = heap[0];
    size_t count = --marked->tail;
    TmSubscription *last = heap[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1]->serial < heap[child]->serial;
        if (heap[child]->serial > last->serial)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    first->marked = false;
    return first;
}

static void mark_own_readers(TmWorld *world, const TmInstance *instance, uint64_t bit) {
    if (!tm_keeps_own_reads(instance))
        return;
    for (TmSubscription *sub = instance->activity.subscriptions; sub != NULL; sub = sub->next) {
        tm_spend(world, 1);
        if ((tm_own_reads(sub) & bit) != 0)
            tm_mark(world, sub);
    }
}

TM_INLINE void invalidate(TmWorld *world, TmKey key) {
    if (tm_key_topic(key) == TM_ON_INSTANCE)
        mark_own_readers(world, tm_key_address(key), tm_own_read_bit(key));
    else if (tm_key_topic(key) == TM_ON_UNIT)
        for (const TmInstance *instance = tm_unit(world, (int64_t)key.object)->instances; instance != NULL;
             instance = instance->next)
            mark_own_readers(world, instance, tm_own_read_bit(key));
    for (const TmLink *link = tm_index_first(&world->index, key); link != NULL; link = link->next) {
        TmSubscription *sub = link->owner;
        tm_spend(world, TM_WORK_OF_LINK);
        if (tm_plan_is_watch(sub->plan))
            tm_mark(world, sub);
        else
            world->hooks->rebind(world, sub);
    }
}

__attribute__((noinline)) void tm_invalidate_member(TmWorld *world, TmKey key, int64_t unit) {
    for (const TmLink *link = tm_index_first(&world->views.index, key); link != NULL; link = link->next) {
        tm_spend(world, TM_WORK_OF_LINK);
        TmSubscription *watch = tm_view_hear(world, link->owner, unit);
        if (watch != NULL)
            tm_mark(world, watch);
    }
    invalidate(world, key);
}

void tm_invalidate(TmWorld *world, TmKey key) {
    if (G_UNLIKELY(world->views.index.count > 0))
        tm_invalidate_member(world, key, 0);
    else
        invalidate(world, key);
}

void tm_invalidate_trigger(TmWorld *world, const TmTrigger *trigger, const TmInstance *instance) {
    if (world->trigger_flags[trigger->decl.id].observed)
        tm_invalidate(world, tm_key_at(TM_ON_TRIGGER, instance, trigger->decl.id));
}
