/* Invalidates what depends on a change, and keeps the marked watches in a heap. */
#include "run/store/changes.h"

#include "run/store/budget.h"
#include "run/store/causes.h"
#include "run/store/ledger.h"
#include "run/store/own-reads.h"
#include "run/store/subscription.h"
#include "run/store/view-parts.h"

/* An entry of the heap. It has the serial too, since the watch is seldom in the cache. */
typedef struct Marked {
    uint64_t serial;
    TmSubscription *watch;
} Marked;

enum { MARKED_WIDTH = 2 };
G_STATIC_ASSERT(sizeof(Marked) <= MARKED_WIDTH * sizeof(TmSlot));

static Marked *marked_at(const TmSlotBuffer *buffer, size_t place) {
    return (Marked *)(void *)(buffer->slots + place * MARKED_WIDTH);
}

static void add_to_heap(TmWorld *world, TmSubscription *watch) {
    TmSlotBuffer *heap = &world->cascade.marked;
    size_t at = heap->tail / MARKED_WIDTH;
    tm_buffer_add(&world->memory, heap, MARKED_WIDTH);
    for (; at > 0 && marked_at(heap, (at - 1) / 2)->serial > watch->serial; at = (at - 1) / 2)
        *marked_at(heap, at) = *marked_at(heap, (at - 1) / 2);
    *marked_at(heap, at) = (Marked){watch->serial, watch};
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
    add_to_heap(world, watch);
}

TmSubscription *tm_take_first_marked(TmSlotBuffer *marked) {
    TmSubscription *first = marked_at(marked, 0)->watch;
    size_t count = (marked->tail -= MARKED_WIDTH) / MARKED_WIDTH;
    Marked last = *marked_at(marked, count);
    size_t at = 0;
    /* The last entry stays where it is meanwhile, so a second child can always be looked at. */
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += marked_at(marked, child + 1)->serial < marked_at(marked, child)->serial;
        if (marked_at(marked, child)->serial >= last.serial)
            break;
        *marked_at(marked, at) = *marked_at(marked, child);
    }
    *marked_at(marked, at) = last;
    first->marked = false;
    return first;
}

static void mark_own_readers(TmWorld *world, const TmInstance *instance, uint64_t bit) {
    if (!tm_keeps_own_reads(instance->behavior))
        return;
    for (TmSubscription *sub = instance->activity.subscriptions; sub != NULL; sub = sub->next) {
        tm_spend(world, 1);
        if ((tm_own_reads(sub) & bit) != 0)
            tm_mark(world, sub);
        else if (sub->plan != NULL && (sub->plan->own_follows & bit) != 0)
            world->hooks->rebind(world, sub);
    }
}

TM_INLINE void invalidate(TmWorld *world, TmKey key) {
    if (tm_key_topic(key) == TM_ON_INSTANCE) {
        const TmInstance *instance = tm_key_address(key);
        mark_own_readers(world, instance, tm_own_read_bit(key));
        if (!instance->is_linked)
            return;
    } else if (tm_key_topic(key) == TM_ON_UNIT) {
        const TmUnit *unit = tm_unit(world, (int64_t)key.object);
        for (const TmInstance *instance = unit->instances; instance != NULL; instance = instance->next)
            mark_own_readers(world, instance, tm_own_read_bit(key));
        if (!tm_is_observed(unit, TM_LINKED_BIT))
            return;
    }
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
