/* What `lasts` ties to a phase or a behavior: blocks of orders, and modifiers. Each has a link to the instance that
 * gave it. */
#pragma once

#include "model/presets.h"
#include "run/store/state.h"

/* Whether something that the present run gives would last at all. It is a TmLifetime, or TRIGMAP_NEVER for no end. */
static inline bool tm_can_last(const TmWorld *world, int64_t lasts) {
    const TmInstance *giver = world->active->instance;
    return lasts == TRIGMAP_NEVER || !(giver->detached || giver->unit_gone);
}

/* Whether the link, which may be NULL, is that of something which ends with this lifetime. */
static inline bool tm_ends_with(const TmLink *lasts, const TmInstance *giver, TmLifetime lifetime) {
    return lasts != NULL && tm_key_address(lasts->key) == giver && lasts->key.topic >> 8 <= lifetime;
}

/* Ends all that lasts for this or a shorter lifetime. It may call the host. A NULL giver is one that a reload has
 * dropped. */
void tm_end_lifetime(TmWorld *world, TmInstance *giver, TmLifetime lifetime);
/* The same for all that a gone unit's behaviors have given. */
void tm_end_lifetimes_of(TmWorld *world, int64_t unit);
