/* Invalidation: telling the watches and filters that depend on something that it has changed. Most things have no
 * dependents, so each has a flag that its first link sets, and that saves the look-up until then. */
#pragma once

#include "run/store/state.h"

/* Something has changed: marks the watches that read it, and rebinds the filters that name it. */
void tm_invalidate(TmWorld *world, TmKey key);
/* The same for a group or region that only this unit has joined or left. With 0, for any change; with TM_NO_MEMBER, for
 * a variable whose group has reported the change already. */
void tm_invalidate_member(TmWorld *world, TmKey key, int64_t unit);
enum { TM_NO_MEMBER = -1 };

static inline uint32_t tm_field_bit(uint32_t slot) {
    return UINT32_C(1) << MIN(slot, (uint32_t)TM_LAST_FIELD_BIT);
}

static inline bool tm_is_observed(const TmUnit *unit, unsigned bit) {
    return (unit->observed >> bit & 1) != 0;
}

static inline void tm_invalidate_unit(TmWorld *world, int64_t unit, uint32_t slot) {
    if ((tm_unit(world, unit)->observed & tm_field_bit(slot)) != 0)
        tm_invalidate(world, tm_key(TM_ON_UNIT, (uint64_t)unit, slot));
}

static inline void tm_invalidate_instance(TmWorld *world, const TmInstance *instance, uint32_t slot) {
    if (instance->observed)
        tm_invalidate(world, tm_key_at(TM_ON_INSTANCE, instance, slot));
}

void tm_mark(TmWorld *world, TmSubscription *watch);
/* Tells the watches that read whether it is enabled or running. */
static inline void tm_invalidate_trigger(TmWorld *world, const TmTrigger *trigger, const TmInstance *instance) {
    if (world->trigger_flags[trigger->decl.id].observed)
        tm_invalidate(world, tm_key_at(TM_ON_TRIGGER, instance, trigger->decl.id));
}

/* The marked watch that began first. There is one. */
TmSubscription *tm_take_first_marked(TmSlotBuffer *marked);
