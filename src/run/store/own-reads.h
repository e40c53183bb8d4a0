/* Most of what a behavior's watch reads is its own: the behavior's variables, and the fields of `self`. Such a read is
 * a bit in the watch, and not a link in the index, since a change finds the watch through the instance. */
#pragma once

#include "run/store/changes.h"

/* The lower half of the bits is for an instance's slots, and the upper for its unit's. */
enum { TM_OWN_SLOTS = 32 };

/* A change looks at all of an instance's subscriptions, so a behavior with many triggers is better off with links. */
static inline bool tm_keeps_own_reads(const TmInstance *instance) {
    enum { MOST_TRIGGERS = 32 };
    return instance->behavior->trigger_count <= MOST_TRIGGERS;
}

/* Only the watches of a behavior's triggers have any. */
static inline uint64_t tm_own_reads(const TmSubscription *sub) {
    return sub->plan != NULL && sub->plan->is_watch ? (uint64_t)sub->slots[TM_SUBSCRIPTION_OWN_READS].i : 0;
}

static inline void tm_forget_own_reads(TmSubscription *watch) {
    watch->slots[TM_SUBSCRIPTION_OWN_READS].i = 0;
}

/* The bit of a key of TM_ON_INSTANCE or TM_ON_UNIT, or 0 if it has none. */
static inline uint64_t tm_own_read_bit(TmKey key) {
    uint64_t slot = key.topic >> 8;
    return slot < TM_OWN_SLOTS ? UINT64_C(1) << (tm_key_topic(key) == TM_ON_UNIT ? TM_OWN_SLOTS + slot : slot) : 0;
}

static inline TmKey tm_own_read_key(const TmInstance *instance, unsigned bit) {
    return bit < TM_OWN_SLOTS ? tm_key_at(TM_ON_INSTANCE, instance, bit)
                              : tm_key(TM_ON_UNIT, (uint64_t)instance->slots[TM_INSTANCE_SELF].i, bit - TM_OWN_SLOTS);
}

/* Notes the read and returns true, if it is the watch's own. */
TM_INLINE bool tm_note_own_read(TmWorld *world, TmKey key, TmSubscription *watch) {
    TmTopic topic = tm_key_topic(key);
    TmInstance *instance = watch->plan->trigger != NULL && !world->unindexed ? watch->instance : NULL;
    if (instance == NULL || key.topic >> 8 >= TM_OWN_SLOTS || !tm_keeps_own_reads(instance))
        return false;
    if (topic == TM_ON_INSTANCE && tm_key_address(key) == instance)
        instance->observed = true;
    else if (topic == TM_ON_UNIT && (int64_t)key.object == instance->slots[TM_INSTANCE_SELF].i &&
             !instance->behavior->of_player)
        tm_unit(world, (int64_t)key.object)->observed |= tm_field_bit((uint32_t)(key.topic >> 8));
    else
        return false;
    watch->slots[TM_SUBSCRIPTION_OWN_READS].i |= (int64_t)tm_own_read_bit(key);
    return true;
}
