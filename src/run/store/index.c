/* The table of links: open addressing, with no tombstones. */
#include "run/store/index.h"

enum { FIRST_CAPACITY = 32 };

static void resize(TmIndex *index, TmMemory *memory, size_t capacity) {
    TmIndex old = *index;
    index->buckets = tm_memory_alloc(memory, capacity * sizeof(TmBucket));
    index->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++)
        if (old.buckets[i].first != NULL)
            *tm_index_bucket(index, old.buckets[i].key) = old.buckets[i];
    tm_memory_dealloc(memory, old.buckets, old.capacity * sizeof(TmBucket));
}

/* Another owner's link is seldom in the cache, so a short chain is looked through first. */
static bool is_owners(const TmLink *link, const void *owner, const TmLink *chain) {
    enum { SHORT_CHAIN = 4 };
    for (int i = 0; i < SHORT_CHAIN && chain != NULL && chain != link; i++)
        chain = chain->sibling;
    return chain != NULL && link->owner == owner;
}

bool tm_index_add(TmIndex *index, TmMemory *memory, TmKey key, void *owner, TmLink **chain) {
    if (index->count >= index->capacity / 2)
        resize(index, memory, MAX(index->capacity * 2, (size_t)FIRST_CAPACITY));
    TmBucket *bucket = tm_index_bucket(index, key);
    if (bucket->first != NULL && is_owners(bucket->last, owner, *chain))
        return false;
    TmLink *link = tm_memory_take(memory, sizeof *link);
    *link = (TmLink){.sibling = *chain, .owner = owner, .key = key};
    *chain = link;
    if (bucket->first == NULL) {
        bucket->key = key;
        bucket->first = link;
        index->count++;
    } else {
        link->previous = bucket->last;
        link->previous->next = link;
    }
    bucket->last = link;
    return true;
}

/* Moves later buckets back, so that no search stops early at the gap. */
TM_INLINE void close_gap(TmIndex *index, size_t gap) {
    size_t mask = index->capacity - 1;
    for (size_t at = (gap + 1) & mask; index->buckets[at].first != NULL; at = (at + 1) & mask) {
        size_t home = tm_index_home(index, index->buckets[at].key);
        if (((at - home) & mask) >= ((at - gap) & mask)) {
            index->buckets[gap] = index->buckets[at];
            gap = at;
        }
    }
    index->buckets[gap].first = NULL;
    index->count--;
}

TM_INLINE void leave_queue(TmIndex *index, const TmLink *link) {
    TmBucket *bucket = link->previous == NULL || link->next == NULL ? tm_index_bucket(index, link->key) : NULL;
    *(link->next != NULL ? &link->next->previous : &bucket->last) = link->previous;
    *(link->previous != NULL ? &link->previous->next : &bucket->first) = link->next;
    if (link->previous == NULL && link->next == NULL)
        close_gap(index, (size_t)(bucket - index->buckets));
}

void tm_index_remove(TmIndex *index, TmMemory *memory, TmLink **chain) {
    TmLink *link = *chain;
    *chain = link->sibling;
    leave_queue(index, link);
    tm_memory_give_back(memory, link, sizeof *link);
}

void tm_index_remove_within(TmIndex *index, TmMemory *memory, TmLink *link, TmLink **chain) {
    TmLink *first = *chain;
    leave_queue(index, link);
    *chain = first->sibling;
    if (link != first) {
        TmBucket *bucket = tm_index_bucket(index, first->key);
        TmLink *sibling = link->sibling;
        *link = *first;
        link->sibling = sibling;
        *(link->previous != NULL ? &link->previous->next : &bucket->first) = link;
        *(link->next != NULL ? &link->next->previous : &bucket->last) = link;
    }
    tm_memory_dealloc(memory, first, sizeof *first);
}

void tm_index_free(TmIndex *index, TmMemory *memory) {
    tm_memory_dealloc(memory, index->buckets, index->capacity * sizeof(TmBucket));
    *index = (TmIndex){0};
}

void tm_index_shrink(TmIndex *index, TmMemory *memory) {
    size_t capacity = index->capacity;
    while (capacity > FIRST_CAPACITY && index->count < capacity / 16)
        capacity /= 2;
    if (capacity < index->capacity)
        resize(index, memory, capacity);
}
