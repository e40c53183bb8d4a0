/* Goes through what the units hold breadth first, so that each block has arrived by the time it is looked into. */
#include "run/store/prefetch.h"

enum { CACHE_LINE = 64, MOST_BLOCKS = 8 * TM_PREFETCHED_UNITS };

/* Blocks of one kind that have been asked for. Those that don't fit are left out. */
typedef struct Blocks {
    size_t count;
    const void *at[MOST_BLOCKS + 1];
} Blocks;

/* It has no branch, since whether there is a block can't be predicted. */
TM_INLINE void fetch(Blocks *blocks, const void *block, size_t size) {
    const char *start = block != NULL ? block : (const void *)blocks;
    for (size_t at = 0; at < size; at += CACHE_LINE)
        __builtin_prefetch(start + at);
    __builtin_prefetch(start + size - 1);
    blocks->at[blocks->count] = block;
    blocks->count += (block != NULL) & (blocks->count < MOST_BLOCKS);
}

void tm_prefetch_finish(const TmWorld *world, TmPrefetch *batch) {
    enum { INSTANCE_BYTES = 4 * CACHE_LINE, SUBSCRIPTION_BYTES = CACHE_LINE };
    Blocks instances, queues, orders, runs, waits, subs, links;
    instances.count = queues.count = orders.count = runs.count = waits.count = subs.count = links.count = 0;
    for (uint32_t i = 0; i < batch->count; i++) {
        fetch(&instances, batch->units[i]->instances, INSTANCE_BYTES);
        fetch(&queues, tm_unit_orders(batch->units[i]), CACHE_LINE);
    }
    batch->count = 0;
    for (size_t i = 0; i < instances.count; i++) {
        const TmInstance *instance = instances.at[i];
        fetch(&instances, instance->next, INSTANCE_BYTES);
        fetch(&runs, instance->activity.runs, sizeof(TmRun));
        fetch(&subs, instance->activity.subscriptions, SUBSCRIPTION_BYTES);
    }
    for (size_t i = 0; i < queues.count; i++) {
        fetch(&orders, ((const TmOrders *)queues.at[i])->first, sizeof(TmOrder));
        fetch(&links, ((const TmOrders *)queues.at[i])->target, sizeof(TmLink));
    }
    for (size_t i = 0; i < runs.count; i++)
        fetch(&waits, ((const TmRun *)runs.at[i])->wait, sizeof(TmWait));
    for (size_t i = 0; i < orders.count; i++)
        fetch(&links, ((const TmOrder *)orders.at[i])->lasts, sizeof(TmLink));
    for (size_t i = 0; i < subs.count; i++) {
        fetch(&subs, ((const TmSubscription *)subs.at[i])->next, SUBSCRIPTION_BYTES);
        fetch(&links, ((const TmSubscription *)subs.at[i])->links, sizeof(TmLink));
    }
    for (size_t i = 0; i < waits.count; i++)
        fetch(&links, ((const TmWait *)waits.at[i])->links, sizeof(TmLink));
    for (size_t i = 0; i < links.count; i++) {
        const TmLink *link = links.at[i];
        fetch(&links, link->sibling, sizeof(TmLink));
        __builtin_prefetch(&world->index.buckets[tm_index_home(&world->index, link->key)].first);
    }
}
