/* Who is interested in what: one table from keys to queues of links. It holds the event index, what each watch read,
 * and the runs that wait for something. GHashTable measured too slow for this, and has no order within a key. */
#pragma once

#include "base/memory.h"

/* Each comment gives the key's object and detail. */
typedef enum TmTopic {
    /* Changes, for the subscriptions of watches and of variable filters: */
    TM_ON_GLOBAL,    /* its slot */
    TM_ON_INSTANCE,  /* its address; a slot */
    TM_ON_UNIT,      /* the unit; a slot */
    TM_ON_ORDERS,    /* the unit */
    TM_ON_BEHAVIORS, /* the unit or player; 1 for a player */
    TM_ON_PLAYER,    /* the player; a slot */
    TM_ON_PLAYERS,   /* 0: who they are, and how they stand to each other */
    TM_ON_OWNERS,    /* 0: which of the host's players have units */
    TM_ON_STEP,      /* 0: the walkers' next step, for which its answer waits */
    TM_ON_GROUP,     /* its address */
    TM_ON_REGION,    /* its address: who is in it */
    TM_ON_TRIGGER,   /* the instance's address or 0; its id */
    TM_ON_TIMER,     /* the same */
    TM_ON_OBJECTIVE, /* its id; a player, or 0 */
    TM_ON_FUNCTION,  /* see tm_function_key() */

    /* For subscriptions that listen: */
    TM_FOR_EVENT,  /* a value of a parameter; see tm_event_key() */
    TM_FOR_REGION, /* the address of a made region that is to raise events */
    TM_AS_CENTER,  /* the unit that approaches are measured from, or 0 for those measured from many */
    /* For runs that wait: */
    TM_FOR_TRIGGER, /* the instance's address or 0; its id times 2, plus 1 for its end */
    TM_FOR_ORDERS,  /* the unit */
    TM_FOR_BLOCK,   /* the unit; the block. The link loses its owner when the block ends. */
    TM_FOR_ANSWER,  /* the request's serial */
    TM_FOR_LABEL,   /* a TmLabelKey */
    /* For labels that are held: */
    TM_AS_LABEL, /* a TmLabelKey */
    TM_HELD_BY,  /* the run's address */
    /* For goals: */
    TM_OF_OBJECTIVE, /* its id */
    /* For runs that are going on: */
    TM_FAILED_FOR, /* the run's address; a unit whose order has failed since the run last waited */
    /* For what `lasts`: */
    TM_GIVER_OF_ORDER,    /* the instance's address; a TmLifetime */
    TM_GIVER_OF_MODIFIER, /* the same */
    /* For modified fields: */
    TM_MODIFIED,  /* the unit */
                  /* For order queues: */
    TM_AS_TARGET, /* the unit */
    /* Only in the indexes of views: */
    TM_VIEWS_OF,  /* the watch's address, or 0 for all */
    TM_AS_MEMBER, /* the unit */
    TM_READ_BY    /* a read's address; the one unit that was asked about, or 0 */
} TmTopic;

typedef struct TmKey {
    uint64_t object;
    uint64_t topic; /* a TmTopic, and above its 8 bits the detail */
} TmKey;

typedef struct TmLink {
    struct TmLink *next, *previous; /* with its key, or NULL */
    struct TmLink *sibling;         /* its owner's next link */
    void *owner;
    TmKey key;
} TmLink;

typedef struct TmBucket {
    TmKey key;
    TmLink *first; /* NULL if the bucket is free */
    TmLink *last;
} TmBucket;

/* All zero is empty. */
typedef struct TmIndex {
    TmBucket *buckets;
    size_t count, capacity;
} TmIndex;

static inline TmKey tm_key(TmTopic topic, uint64_t object, uint64_t detail) {
    return (TmKey){object, topic | detail << 8};
}

static inline TmKey tm_key_at(TmTopic topic, const void *object, uint64_t detail) {
    return tm_key(topic, (uintptr_t)object, detail);
}

static inline void *tm_key_address(TmKey key) {
    return (void *)(uintptr_t)key.object; /* NOLINT(performance-no-int-to-ptr): it was made from one */
}

static inline TmTopic tm_key_topic(TmKey key) {
    return (TmTopic)(key.topic & 0xff);
}

static inline size_t tm_index_home(const TmIndex *index, TmKey key) {
    uint64_t hash = (key.object ^ key.topic * UINT64_C(0xff51afd7ed558ccd)) * UINT64_C(0x9e3779b97f4a7c15);
    return (size_t)(hash >> 32) & (index->capacity - 1);
}

/* The key's bucket, or the free one that it would get. The index isn't empty. */
static inline TmBucket *tm_index_bucket(const TmIndex *index, TmKey key) {
    for (size_t at = tm_index_home(index, key);; at = (at + 1) & (index->capacity - 1)) {
        TmBucket *bucket = &index->buckets[at];
        if (bucket->first == NULL || (bucket->key.object == key.object && bucket->key.topic == key.topic))
            return bucket;
    }
}

/* The oldest link with this key, or NULL. */
static inline TmLink *tm_index_first(const TmIndex *index, TmKey key) {
    return index->count > 0 ? tm_index_bucket(index, key)->first : NULL;
}

/* Adds a link to the end of the key's queue and to the front of its owner's chain. If the owner is the last in that
 * queue already, it does nothing and returns false. */
bool tm_index_add(TmIndex *index, TmMemory *memory, TmKey key, void *owner, TmLink **chain);
/* Removes the first link of a chain. */
void tm_index_remove(TmIndex *index, TmMemory *memory, TmLink **chain);
/* Removes any link of a chain without a search, by moving the chain's first link to its address. */
void tm_index_remove_within(TmIndex *index, TmMemory *memory, TmLink *link, TmLink **chain);
/* Frees the table of an index that has no links. */
void tm_index_free(TmIndex *index, TmMemory *memory);

/* Lets go of most of its room if it is nearly empty. */
void tm_index_shrink(TmIndex *index, TmMemory *memory);
