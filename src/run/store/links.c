/* Adds and removes links, and sets the flags that tell an object that it has dependents. */
#include "run/store/links.h"

#include "run/store/budget.h"
#include "run/store/clearance.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/routes.h"
#include "run/store/shade.h"

#include "run/store/subscription.h"
#include "run/store/view-parts.h"

/* A made region is in the spatial index only while a link needs it there. */
static void count_region(TmWorld *world, TmKey key, int change) {
    TmTopic topic = tm_key_topic(key);
    if (topic != TM_ON_REGION && topic != TM_FOR_REGION &&
        (topic != TM_FOR_EVENT || tm_key_aspect(key) != TM_BY_REGION))
        return;
    world->region_watches += topic == TM_ON_REGION ? (uint32_t)change : 0;
    TmRegion *region = tm_key_address(key);
    if (region->id != 0)
        return;
    int count = GPOINTER_TO_INT(g_hash_table_lookup(world->made_regions, region));
    if (count == 0) {
        tm_barrier(world, tm_simple_type(world->map, TM_REGION), &(TmSlot){.region = region});
        tm_boxes_add(world->regions, region->box, region);
        tm_revoke_clearance(world, region->box);
    }
    if (count + change == 0) {
        tm_boxes_remove(world->regions, region->box, region);
        g_hash_table_remove(world->made_regions, region);
    } else {
        g_hash_table_insert(world->made_regions, region, GINT_TO_POINTER(count + change));
    }
}

static void observe_unit(TmWorld *world, TmKey key, unsigned bit) {
    tm_unit(world, (int64_t)key.object)->observed |= UINT32_C(1) << bit;
}

TM_INLINE void set_flag(TmWorld *world, TmKey key) {
    uint64_t detail = key.topic >> 8;
    switch (tm_key_topic(key)) {
    case TM_ON_INSTANCE:
        ((TmInstance *)tm_key_address(key))->observed = true;
        ((TmInstance *)tm_key_address(key))->is_linked = true;
        break;
    case TM_ON_GROUP:
        ((TmList *)tm_key_address(key))->members->observed = true;
        break;
    case TM_ON_TRIGGER:
        world->trigger_flags[detail].observed = true;
        break;
    case TM_FOR_TRIGGER:
        world->trigger_flags[detail / 2].observed = true;
        break;
    case TM_ON_UNIT:
        if (detail == TM_UNIT_XY)
            tm_unit(world, (int64_t)key.object)->slack = TM_NO_SLACK;
        observe_unit(world, key, MIN((unsigned)detail, (unsigned)TM_LAST_FIELD_BIT));
        observe_unit(world, key, TM_LINKED_BIT);
        break;
    case TM_ON_ORDERS:
        observe_unit(world, key, TM_ORDERS_BIT);
        break;
    case TM_ON_BEHAVIORS:
        if (detail == 0)
            observe_unit(world, key, TM_BEHAVIORS_BIT);
        break;
    case TM_GIVER_OF_ORDER:
    case TM_GIVER_OF_MODIFIER:
        if (key.object != 0)
            ((TmInstance *)tm_key_address(key))->given |= tm_given_bit(tm_key_topic(key), (unsigned)detail);
        break;
    case TM_MODIFIED:
        tm_unit(world, (int64_t)key.object)->was_modified = true;
        break;
    case TM_FOR_BLOCK:
        observe_unit(world, key, TM_BLOCK_WAITERS_BIT);
        break;
    case TM_FOR_ORDERS:
        observe_unit(world, key, TM_WAITERS_BIT);
        break;
    case TM_AS_TARGET:
        observe_unit(world, key, TM_TARGET_BIT);
        break;
    case TM_AS_CENTER:
        observe_unit(world, key, TM_CENTER_BIT);
        break;
    case TM_FOR_EVENT:
        if (tm_key_aspect(key) == TM_BY_GROUP)
            tm_group_bind(world, tm_key_address(key));
        else if (tm_key_aspect(key) == TM_BY_ITSELF && tm_key_param(world, key)->type->kind == TM_UNIT)
            observe_unit(world, key, TM_FILTERED_BIT);
        break;
    default:
        break;
    }
}

static void note_listener(TmWorld *world, TmKey key, int change) {
    count_region(world, key, change);
    if (tm_key_topic(key) == TM_FOR_EVENT && tm_key_aspect(key) == TM_BY_STANCE)
        tm_count_camp(world, key.object, change);
    else if (tm_key_topic(key) == TM_FOR_EVENT)
        tm_reroute(world, key);
}

TM_INLINE void note_change(TmWorld *world, TmKey key, int change) {
    TmTopic topic = tm_key_topic(key);
    if (topic == TM_ON_REGION || topic == TM_FOR_REGION || topic == TM_FOR_EVENT)
        note_listener(world, key, change);
}

bool tm_link(TmWorld *world, TmKey key, void *owner, TmLink **chain) {
    tm_spend(world, TM_WORK_OF_UNIT);
    if (!tm_index_add(&world->index, &world->memory, key, owner, chain))
        return false;
    set_flag(world, key);
    note_change(world, key, 1);
    return true;
}

void tm_unlink(TmWorld *world, TmLink **chain) {
    TmKey key = (*chain)->key;
    tm_index_remove(&world->index, &world->memory, chain);
    note_change(world, key, -1);
}

static void move_first_link(TmLink **from, TmLink **to) {
    TmLink *link = *from;
    *from = link->sibling;
    link->sibling = *to;
    *to = link;
}

void tm_begin_rereading(TmWorld *world, TmSubscription *watch) {
    while (watch->links != NULL)
        move_first_link(&watch->links, &world->unread);
}

static bool is_same_key(TmKey one, TmKey other) {
    return one.object == other.object && one.topic == other.topic;
}

static bool has_just_read(const TmLink *link, TmKey key) {
    enum { LOOKED_AT = 8 };
    for (int i = 0; link != NULL && i < LOOKED_AT; i++, link = link->sibling)
        if (is_same_key(link->key, key))
            return true;
    return false;
}

void tm_link_read(TmWorld *world, TmKey key, TmSubscription *watch) {
    /* A new group or instance may have the address of one that is gone, and not yet its flag. */
    if (world->unread != NULL && is_same_key(world->unread->key, key)) {
        move_first_link(&world->unread, &watch->links);
        set_flag(world, key);
    } else if (!has_just_read(watch->links, key)) {
        tm_end_rereading(world);
        tm_link(world, key, watch, &watch->links);
        return;
    }
    tm_spend(world, TM_WORK_OF_UNIT);
}

void tm_unlink_owner(TmWorld *world, TmKey key, const void *owner, TmLink **chain) {
    for (TmLink *link = tm_index_first(&world->index, key); link != NULL; tm_spend(world, 1)) {
        if (link->owner != owner) {
            link = link->next;
            continue;
        }
        tm_index_remove_within(&world->index, &world->memory, link, chain);
        note_change(world, key, -1);
        link = tm_index_first(&world->index, key);
    }
}

void tm_begin_observing(TmWorld *world, TmKey key) {
    set_flag(world, key);
    count_region(world, key, 1);
}

void tm_end_observing(TmWorld *world, TmKey key) {
    count_region(world, key, -1);
}

GArray *tm_watch_reads(const TmWorld *world, const TmSubscription *watch) {
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(TmKey));
    for (const TmLink *link = watch->links; link != NULL; link = link->sibling)
        g_array_append_val(keys, link->key);
    for (uint64_t own = tm_own_reads(watch); own != 0; own &= own - 1) {
        TmKey key = tm_own_read_key(watch->instance, (unsigned)__builtin_ctzll(own));
        g_array_append_val(keys, key);
    }
    if (watch->has_views)
        tm_views_add_reads(world, watch, keys);
    return keys;
}
