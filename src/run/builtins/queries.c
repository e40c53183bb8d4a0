/* The built-in functions that find units. */
#include "model/operations.h"
#include "run/builtins/natives.h"
#include "run/store/budget.h"
#include "run/store/group-spaces.h"
#include "run/store/heap.h"
#include "run/store/players.h"
#include "run/store/query-groups.h"
#include "run/store/unit-index.h"
#include "run/store/walks.h"

static bool give_hits(TmWorld *world, TmSlot *result) {
    *result = (TmSlot){0};
    if (world->hits.count == 0)
        return true;
    result->list = tm_spend(world, (size_t)world->hits.count * TM_WORK_OF_UNIT) ? tm_list_of_hits(world) : NULL;
    return result->list != NULL;
}

static bool give_index(TmWorld *world, TmKind kind, int64_t id, TmSlot *result) {
    *result = (TmSlot){0};
    if (kind == TM_PLAYER ? !tm_player_exists(world, id) : id == 0 && kind != TM_NONE)
        return true;
    result->list = tm_unit_index(world, kind, id);
    return result->list != NULL;
}

static bool units_of_player(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return give_index(world, TM_PLAYER, args[0].i, result);
}

static bool units_of_type(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return give_index(world, TM_UNIT_TYPE, args[0].i, result);
}

static bool units_of_tag(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return give_index(world, TM_TAG, args[0].i, result);
}

static bool all_units(TmWorld *world, G_GNUC_UNUSED const TmSlot *args, TmSlot *result) {
    return give_index(world, TM_NONE, 0, result);
}

static bool give_answer(TmWorld *world, TmQuery query, TmSlot *result) {
    if (!give_hits(world, result))
        return false;
    tm_query_answered(world, query, result->list);
    return true;
}

static bool enemies(TmWorld *world, const TmSlot *args, TmSlot *result) {
    TmQuery query = {.player = args[0].i};
    TmList *kept = tm_query_group(world, query);
    uint32_t declared = tm_map_count(world->map, TRIGMAP_PLAYERS);
    const TmIdSet *owners = &world->players.owners;
    tm_track_read(world, tm_key(TM_ON_PLAYERS, 0, 0));
    tm_track_read(world, tm_key(TM_ON_OWNERS, 0, 0));
    if (owners->count > 0)
        tm_index_owners(world);
    /* Making a unit index uses the hits, so all are made first. A watch depends on them even if the group is kept. */
    int passes = kept == NULL ? 2 : tm_tracking_watch(world) != NULL;
    for (int pass = 0; pass < passes; pass++) {
        world->hits.count = 0;
        for (uint32_t rank = 0; rank < declared + owners->count; rank++) {
            uint32_t other = rank < declared ? rank + 1 : owners->at[rank - declared];
            if (tm_stance(world, args[0].i, other) != TRIGMAP_ENEMY)
                continue;
            TmList *unit_index = tm_unit_index(world, TM_PLAYER, other);
            if (unit_index == NULL)
                return false;
            for (uint32_t i = 0; pass == 1 && i < unit_index->count; i++)
                tm_hits_add(&world->hits, (TmHit){.id = (uint32_t)tm_list_items(unit_index)[i].i});
        }
    }
    if (passes > 0 && !tm_spend(world, (size_t)declared + owners->count))
        return false;
    if (kept != NULL) {
        *result = (TmSlot){0};
        result->list = kept;
        return true;
    }
    tm_sort_hits(world);
    return give_answer(world, query, result);
}

static bool units_near(TmWorld *world, const TmSlot *args, TmSlot *result) {
    /* A watch hears of it as of a region. */
    TmShape circle;
    const TmSlot around[] = {args[0], args[1], {.i = MIN(args[TM_POINT_WIDTH].i, TM_RANGE_MAX)}};
    if (tm_tracks_all(world) && tm_make_circle(around, &circle)) {
        TmSlot region = {0};
        region.region = tm_region_new(world, circle);
        if (region.region == NULL)
            return false;
        tm_track_region_read(world, region.region);
    }
    tm_find_near(world, args[0].xy, args[TM_POINT_WIDTH].i);
    return give_hits(world, result);
}

static bool units_in(TmWorld *world, const TmSlot *args, TmSlot *result) {
    TmQuery query = {.region = args[0].region};
    *result = (TmSlot){0};
    if (query.region == NULL)
        return true;
    tm_track_region_read(world, query.region);
    /* A query group has the walkers where their last step left them. */
    result->list = tm_query_group(world, query);
    if (result->list != NULL && !tm_sees_walker_across(world, query.region))
        return true;
    tm_find_inside(world, query.region->box, query.region, (TmXY){0}, 0);
    bool may_be_kept =
        result->list == NULL && tm_is_many(world, world->hits.count) && !tm_sees_walker_across(world, query.region);
    return may_be_kept ? give_answer(world, query, result) : give_hits(world, result);
}

typedef struct Nearest {
    int64_t unit;
    int64_t distance;
} Nearest;

static void consider(const TmWorld *world, Nearest *nearest, TmXY at, int64_t place) {
    const TmUnit *unit = tm_unit(world, place);
    int64_t distance = tm_distance_squared(at, tm_position(world, place).xy);
    if (unit->in_space && (nearest->unit == 0 || distance < nearest->distance ||
                           (distance == nearest->distance && unit->serial < tm_unit(world, nearest->unit)->serial)))
        *nearest = (Nearest){place, distance};
}

static bool give_nearest(TmWorld *world, const TmPoints *points, TmXY at, TmSlot *result) {
    Nearest nearest = {0};
    world->hits.count = 0;
    tm_points_nearest(points, at, &world->hits);
    /* A walker may have come nearer since its last step. */
    if (world->hits.count > 0 && tm_sees_walkers(world)) {
        TmReal range = tm_distance(at, tm_position(world, world->hits.at[0].id).xy) + 1;
        world->hits.count = 0;
        tm_points_in_box(points, tm_box_around(at, range + world->walks.longest_stride), &world->hits);
    }
    for (uint32_t i = 0; i < world->hits.count; i++)
        consider(world, &nearest, at, world->hits.at[i].id);
    result->i = nearest.unit;
    return tm_spend(world, (size_t)world->hits.count * TM_WORK_OF_UNIT);
}

static bool nearest_unit(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return give_nearest(world, world->points, args[0].xy, result);
}

static bool nearest_unit_of(TmWorld *world, const TmSlot *args, TmSlot *result) {
    TmList *group = args[TM_POINT_WIDTH].list;
    const TmPoints *points = tm_group_space(world, group);
    if (points != NULL)
        return give_nearest(world, points, args[0].xy, result);
    Nearest nearest = {0};
    for (uint32_t i = 0; i < tm_list_count(group); i++)
        consider(world, &nearest, args[0].xy, tm_list_items(group)[i].i);
    result->i = nearest.unit;
    return tm_spend(world, (size_t)tm_list_count(group) * TM_WORK_OF_UNIT);
}

static bool order_count(TmWorld *world, const TmSlot *args, TmSlot *result) {
    const TmOrders *orders = tm_unit_orders(tm_unit(world, args[0].i));
    if (args[0].i != 0)
        tm_track_read(world, tm_key(TM_ON_ORDERS, (uint64_t)args[0].i, 0));
    result->i = orders != NULL ? orders->count : 0;
    return true;
}

const TmNative tm_query_natives[] = {
    {"units_of_player", units_of_player},
    {"units_of_type", units_of_type},
    {"units_of_tag", units_of_tag},
    {"all_units", all_units},
    {"enemies", enemies},
    {"units_near", units_near},
    {"units_in", units_in},
    {"nearest_unit", nearest_unit},
    {"nearest_unit_of", nearest_unit_of},
    {"order_count", order_count},
    {NULL, NULL},
};
