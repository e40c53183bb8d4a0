/* Most of what a behavior's watch reads is its own: the behavior's variables, and the fields of `self`. Such a read is
 * a bit in the watch, and not a link in the index, since a change finds the watch through the instance. The same holds
 * for a listener whose key is a variable of its behavior, but its bits are in its plan. */
#pragma once

#include "run/store/changes.h"

/* Only the watches of a behavior's triggers have any. The lower half of the bits is for an instance's slots, and the
 * upper for its unit's. */
static inline uint64_t tm_own_reads(const TmSubscription *sub) {
    return sub->plan != NULL && sub->plan->is_watch ? (uint64_t)sub->slots[TM_SUBSCRIPTION_OWN_READS].i : 0;
}

/* Where a test of the watch notes them, or NULL if it needs links for all. */
static inline int64_t *tm_begin_own_reads(const TmWorld *world, TmSubscription *watch) {
    TmInstance *instance = watch->plan->trigger != NULL && !world->unindexed ? watch->instance : NULL;
    if (instance == NULL || !tm_keeps_own_reads(instance->behavior))
        return NULL;
    instance->observed = true;
    return &watch->slots[TM_SUBSCRIPTION_OWN_READS].i;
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

static inline void tm_note_own_variable(const TmActivation *test, uint32_t slot) {
    *test->own_reads |= INT64_C(1) << slot;
}

static inline void tm_note_own_field(const TmWorld *world, const TmActivation *test, uint32_t slot) {
    tm_unit(world, test->instance_slots[TM_INSTANCE_SELF].i)->observed |= tm_field_bit(slot);
    *test->own_reads |= (int64_t)(UINT64_C(1) << (TM_OWN_SLOTS + slot));
}

/* Notes the read and returns true, if it is the own of the watch that is being tested. */
TM_INLINE bool tm_note_own_read(const TmWorld *world, TmKey key) {
    const TmActivation *test = world->active;
    uint64_t slot = key.topic >> 8;
    if (test->own_reads == NULL || slot >= TM_OWN_SLOTS)
        return false;
    if (tm_key_topic(key) == TM_ON_INSTANCE && tm_key_address(key) == test->instance)
        tm_note_own_variable(test, (uint32_t)slot);
    else if (tm_key_topic(key) == TM_ON_UNIT && (int64_t)key.object == test->instance_slots[TM_INSTANCE_SELF].i &&
             !test->instance->behavior->of_player)
        tm_note_own_field(world, test, (uint32_t)slot);
    else
        return false;
    return true;
}
