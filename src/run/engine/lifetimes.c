/* Ends what lasts only for a phase or a behavior. */
#include "run/engine/lifetimes.h"

#include "run/engine/modifiers.h"
#include "run/engine/orders.h"
#include "run/store/links.h"

static void *first_given(const TmWorld *world, TmTopic topic, TmInstance *giver, TmLifetime lifetime) {
    for (unsigned shorter = TM_LASTS_PHASE; shorter <= lifetime; shorter++) {
        uint8_t bit = tm_given_bit(topic, shorter);
        if (giver != NULL && (giver->given & bit) == 0)
            continue;
        const TmLink *link = tm_index_first(&world->index, tm_key_at(topic, giver, shorter));
        if (link != NULL)
            return link->owner;
        if (giver != NULL)
            giver->given &= (uint8_t)~bit;
    }
    return NULL;
}

void tm_end_lifetime(TmWorld *world, TmInstance *giver, TmLifetime lifetime) {
    if (giver != NULL && giver->given == 0)
        return;
    /* The modifiers go first, so that an order which is then resumed starts from the right speed. */
    for (TmModifier *modifier = NULL; (modifier = first_given(world, TM_GIVER_OF_MODIFIER, giver, lifetime)) != NULL;)
        tm_end_modifier(world, modifier);
    for (const TmOrder *order = NULL; (order = first_given(world, TM_GIVER_OF_ORDER, giver, lifetime)) != NULL;)
        tm_cancel_given(world, order->unit, giver, lifetime);
}

void tm_end_lifetimes_of(TmWorld *world, int64_t unit) {
    /* The host may change the list, so it is searched anew each time. */
    for (TmInstance *instance = tm_unit(world, unit)->instances; instance != NULL;) {
        if (instance->unit_gone && instance->given != 0) {
            tm_end_lifetime(world, instance, TM_LASTS_BEHAVIOR);
            instance = tm_unit(world, unit)->instances;
        } else {
            instance = instance->next;
        }
    }
}
