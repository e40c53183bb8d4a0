/* Remembers the queries that found many units, and keeps up their groups. */
#include "run/store/query-groups.h"

#include "run/store/budget.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/players.h"
#include "run/store/shade.h"

enum { MOST_QUERIES = 64, SEARCHES_BEFORE_KEEPING = 3, IDLE_CHANGES = 64, BYTES_PER_MEMBER = 64 };

typedef struct TmQueryGroup {
    TmQuery query;
    TmList *group; /* or NULL */
    uint32_t searches;
    uint64_t changes; /* since it was last asked */
    uint64_t asked_at;
} TmQueryGroup;

/* The last one takes its place, so loops that drop go backwards. */
static void drop(TmWorld *world, TmQueryGroup *known) {
    if (known->group != NULL) {
        tm_group_freeze(world, known->group);
        if (known->query.region != NULL)
            tm_end_observing(world, tm_key_at(TM_ON_REGION, known->query.region, 0));
    }
    *known = world->caches.queries[--world->caches.query_count];
}

static void follow_stances(TmWorld *world) {
    for (uint32_t i = world->caches.query_count; world->caches.stances_changed && i-- > 0;)
        if (world->caches.queries[i].query.region == NULL)
            drop(world, &world->caches.queries[i]);
    world->caches.stances_changed = false;
}

/* circle() and rect() make a new region each time, so an equal one will do. */
static TmQueryGroup *find(TmWorld *world, TmQuery query) {
    follow_stances(world);
    const TmType *type = tm_simple_type(world->map, TM_REGION);
    for (uint32_t i = 0; i < world->caches.query_count; i++) {
        TmQueryGroup *known = &world->caches.queries[i];
        if (known->query.player == query.player &&
            tm_value_equal(&world->values, type, &(TmSlot){.region = known->query.region},
                           &(TmSlot){.region = query.region})) {
            known->asked_at = ++world->caches.clock;
            known->changes = 0;
            return known;
        }
    }
    return NULL;
}

static TmQueryGroup *remember(TmWorld *world, TmQuery query) {
    TmCaches *caches = &world->caches;
    if (caches->queries == NULL)
        caches->queries = tm_alloc(world, MOST_QUERIES * sizeof(TmQueryGroup));
    if (caches->query_count == MOST_QUERIES) {
        TmQueryGroup *oldest = caches->queries;
        for (uint32_t i = 1; i < MOST_QUERIES; i++)
            oldest = caches->queries[i].asked_at < oldest->asked_at ? &caches->queries[i] : oldest;
        drop(world, oldest);
    }
    caches->queries[caches->query_count] = (TmQueryGroup){.query = query, .asked_at = ++caches->clock};
    return &caches->queries[caches->query_count++];
}

TmList *tm_query_group(TmWorld *world, TmQuery query) {
    const TmQueryGroup *known = tm_has_queries(world) ? find(world, query) : NULL;
    return known != NULL ? known->group : NULL;
}

void tm_query_answered(TmWorld *world, TmQuery query, TmList *answer) {
    /* Placed units enter no region, and the host's questions come between cascades. */
    if (!tm_is_many(world, tm_list_count(answer)) || world->stage <= TM_PLACING || !world->advancing)
        return;
    TmQueryGroup *known = find(world, query);
    known = known != NULL ? known : remember(world, query);
    if (++known->searches < SEARCHES_BEFORE_KEEPING ||
        !tm_has_room_for_cache(world, (size_t)answer->count * BYTES_PER_MEMBER))
        return;
    tm_group_adopt(world, answer, true);
    answer->members->is_derived = true;
    known->group = answer;
    if (known->query.region != NULL)
        tm_begin_observing(world, tm_key_at(TM_ON_REGION, known->query.region, 0));
}

/* One that has no room is dropped, and those who ask again meet the limit. */
static void change(TmWorld *world, TmQueryGroup *known, int64_t unit, bool is_member) {
    TmList *group = known->group;
    if (++known->changes > (uint64_t)group->count + IDLE_CHANGES || (is_member && !tm_group_add(world, group, unit)))
        drop(world, known);
    else if (!is_member)
        tm_group_remove(world, group, unit);
}

void tm_query_groups_cross(TmWorld *world, const TmRegion *region, int64_t unit, bool has_entered) {
    tm_query_groups_protect(world);
    for (uint32_t i = world->caches.query_count; i-- > 0;) {
        TmQueryGroup *known = &world->caches.queries[i];
        if (known->query.region == region && known->group != NULL)
            change(world, known, unit, has_entered);
    }
}

void tm_query_groups_own(TmWorld *world, int64_t unit) {
    tm_query_groups_protect(world);
    follow_stances(world);
    int64_t owner = tm_unit(world, unit)->fields[TM_UNIT_OWNER].i;
    for (uint32_t i = world->caches.query_count; i-- > 0;) {
        TmQueryGroup *known = &world->caches.queries[i];
        if (known->query.region == NULL && known->group != NULL)
            change(world, known, unit, tm_stance(world, known->query.player, owner) == TRIGMAP_ENEMY);
    }
}

void tm_query_groups_protect(TmWorld *world) {
    for (const TmActivation *active = world->active; active != NULL && world->callbacks > 0; active = active->outer) {
        /* No other node calls the host while a group that it has not copied lies in the frame. */
        TmOp op = active->frame->node->op;
        while ((op == TM_FUNCTION || op == TM_ATTACH) && tm_has_queries(world))
            drop(world, world->caches.queries);
    }
}

void tm_query_groups_shade(TmWorld *world) {
    for (uint32_t i = 0; i < world->caches.query_count; i++) {
        tm_shade_object(world, (TmObject *)world->caches.queries[i].query.region);
        tm_shade_object(world, (TmObject *)world->caches.queries[i].group);
    }
}
