/* The built-in functions that find units. Those by player, type or tag answer from a roster: a group that is made at
 * the first question, and kept up to date from then on. */
#include "run/units.h"

#include "run/arms.h"
#include "run/cascade.h"
#include "run/heap.h"
#include "run/players.h"
#include "run/report.h"

bool tm_has_tag(const TmWorld *world, const TmUnit *unit, int64_t tag) {
    return tm_type_has_tag(tm_map_get(world->map, TRIGMAP_UNIT_TYPES, unit->fields[TM_UNIT_KIND].i), tag);
}

static void add_hit(TmHits *hits, uint32_t unit) {
    if (hits->count == hits->capacity) {
        hits->capacity = hits->capacity * 2 + 16;
        hits->at = g_renew(TmHit, hits->at, hits->capacity);
    }
    hits->at[hits->count++].id = unit;
}

static gint by_creation(gconstpointer a, gconstpointer b, gpointer world) {
    uint64_t left = tm_unit(world, ((const TmHit *)a)->id)->serial;
    uint64_t right = tm_unit(world, ((const TmHit *)b)->id)->serial;
    return (left > right) - (left < right);
}

static void sort_hits(TmWorld *world) {
    TmHits *hits = &world->hits;
    for (uint32_t i = 1; i < hits->count; i++) {
        if (by_creation(&hits->at[i - 1], &hits->at[i], world) > 0) {
            G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* for g_sort_array(), which only GLib 2.82 has */
                g_qsort_with_data(hits->at, (gint)hits->count, sizeof(TmHit), by_creation, world);
            G_GNUC_END_IGNORE_DEPRECATIONS
            return;
        }
    }
}

static TmList *list_of_hits(TmWorld *world) {
    TmList *list = tm_list_new(world, tm_simple_type(world->map, TM_UNIT), world->hits.count);
    for (uint32_t i = 0; list != NULL && i < world->hits.count; i++)
        list->items[list->count++].i = world->hits.at[i].id;
    return list;
}

static bool give_hits(TmWorld *world, TmSlot *result) {
    *result = (TmSlot){0};
    if (world->hits.count == 0)
        return true;
    result->list = tm_spend(world, (size_t)world->hits.count * TM_EFFORT_OF_UNIT) ? list_of_hits(world) : NULL;
    return result->list != NULL;
}

static void find_of(TmWorld *world, TmKind kind, int64_t id) {
    world->hits.count = 0;
    for (uint32_t place = 1; place < world->units.count; place++) {
        const TmUnit *unit = tm_unit(world, place);
        if (unit->fields[TM_UNIT_ALIVE].i != 0 &&
            (kind == TM_NONE ||
             (kind == TM_TAG ? tm_has_tag(world, unit, id)
                             : unit->fields[kind == TM_PLAYER ? TM_UNIT_OWNER : TM_UNIT_KIND].i == id)))
            add_hit(&world->hits, place);
    }
    sort_hits(world);
}

void tm_find_all(TmWorld *world) {
    find_of(world, TM_NONE, 0);
}

static TmList **roster_link(TmWorld *world, TmKind kind, int64_t id) {
    switch (kind) {
    case TM_PLAYER:
        return &tm_player(world, id)->roster;
    case TM_UNIT_TYPE:
        return &world->type_rosters[id];
    case TM_TAG:
        return &world->tag_rosters[id];
    default:
        return &world->all_units;
    }
}

TmList *tm_roster(TmWorld *world, TmKind kind, int64_t id) {
    TmList **roster = roster_link(world, kind, id);
    if (*roster == NULL) {
        find_of(world, kind, id);
        *roster = list_of_hits(world);
        if (*roster == NULL)
            return NULL;
        tm_group_enrol(world, *roster, true);
    }
    tm_sense(world, tm_key_at(TM_ON_GROUP, *roster, 0));
    return *roster;
}

static void join(TmWorld *world, TmKind kind, int64_t id, int64_t unit) {
    TmList **roster = roster_link(world, kind, id);
    /* One that has no room is dropped, and those who ask for it again meet the limit. */
    if (*roster != NULL && !tm_group_add(world, *roster, unit)) {
        tm_touch(world, tm_key_at(TM_ON_GROUP, *roster, 0));
        *roster = NULL;
    }
}

void tm_join_rosters(TmWorld *world, int64_t place) {
    const TmSlot *fields = tm_unit(world, place)->fields;
    const TmUnitType *type = tm_map_get(world->map, TRIGMAP_UNIT_TYPES, fields[TM_UNIT_KIND].i);
    join(world, TM_NONE, 0, place);
    join(world, TM_UNIT_TYPE, type->decl.id, place);
    for (uint32_t i = 0; i < type->tag_count; i++)
        join(world, TM_TAG, type->tags[i], place);
    if (fields[TM_UNIT_OWNER].i != 0) {
        /* A watch on enemies() has read no roster of a player that the host added since. */
        if (fields[TM_UNIT_OWNER].i > tm_map_count(world->map, TRIGMAP_PLAYERS) &&
            tm_player(world, fields[TM_UNIT_OWNER].i)->roster == NULL)
            tm_touch(world, tm_key(TM_ON_PLAYERS, 0, 0));
        join(world, TM_PLAYER, fields[TM_UNIT_OWNER].i, place);
    }
}

static bool give_roster(TmWorld *world, TmKind kind, int64_t id, TmSlot *result) {
    *result = (TmSlot){0};
    if (id == 0 && kind != TM_NONE)
        return true;
    result->list = tm_roster(world, kind, id);
    return result->list != NULL;
}

static bool units_of_player(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return give_roster(world, TM_PLAYER, args[0].i, result);
}

static bool units_of_type(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return give_roster(world, TM_UNIT_TYPE, args[0].i, result);
}

static bool units_of_tag(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return give_roster(world, TM_TAG, args[0].i, result);
}

static bool all_units(TmWorld *world, G_GNUC_UNUSED const TmSlot *args, TmSlot *result) {
    return give_roster(world, TM_NONE, 0, result);
}

static bool enemies(TmWorld *world, const TmSlot *args, TmSlot *result) {
    tm_sense(world, tm_key(TM_ON_PLAYERS, 0, 0));
    /* Making a roster uses the hits, so all are made first. */
    for (int pass = 0; pass < 2; pass++) {
        world->hits.count = 0;
        for (uint32_t other = 1; other <= world->players->len; other++) {
            if (tm_stance(world, args[0].i, other) != TRIGMAP_ENEMY)
                continue;
            TmList *roster = tm_roster(world, TM_PLAYER, other);
            if (roster == NULL)
                return false;
            for (uint32_t i = 0; pass == 1 && i < roster->count; i++)
                add_hit(&world->hits, (uint32_t)tm_list_items(roster)[i].i);
        }
    }
    sort_hits(world);
    return tm_spend(world, world->players->len) && give_hits(world, result);
}

/* The units in a region, or else within a range. */
static void find_inside(TmWorld *world, TmBox box, const TmRegion *region, TmXY center, TmReal range) {
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_points_in_box(world->points, box, hits);
    tm_spend(world, world->advancing ? hits->count : 0);
    uint32_t count = 0;
    for (uint32_t i = 0; i < hits->count; i++) {
        TmXY at = tm_unit(world, hits->at[i].id)->fields[TM_UNIT_XY].xy;
        if (region != NULL ? tm_region_contains(region, at) : tm_within(center, at, range))
            hits->at[count++] = hits->at[i];
    }
    hits->count = count;
    sort_hits(world);
}

void tm_find_near(TmWorld *world, TmXY at, TmReal range) {
    world->hits.count = 0;
    if (range >= 0) {
        range = MIN(range, TM_RANGE_MAX);
        find_inside(world, tm_box_around(at, range), NULL, at, range);
    }
}

static bool units_near(TmWorld *world, const TmSlot *args, TmSlot *result) {
    tm_find_near(world, args[0].xy, args[TM_POINT_WIDTH].i);
    return give_hits(world, result);
}

static bool units_in(TmWorld *world, const TmSlot *args, TmSlot *result) {
    const TmRegion *region = args[0].region;
    world->hits.count = 0;
    if (region != NULL) {
        tm_sense(world, tm_key_at(TM_ON_REGION, region, 0));
        find_inside(world, region->box, region, (TmXY){0}, 0);
    }
    return give_hits(world, result);
}

typedef struct Nearest {
    int64_t unit;
    int64_t distance;
} Nearest;

static void consider(const TmWorld *world, Nearest *nearest, TmXY at, int64_t place) {
    const TmUnit *unit = tm_unit(world, place);
    int64_t distance = tm_distance_squared(at, unit->fields[TM_UNIT_XY].xy);
    if (unit->in_space && (nearest->unit == 0 || distance < nearest->distance ||
                           (distance == nearest->distance && unit->serial < tm_unit(world, nearest->unit)->serial)))
        *nearest = (Nearest){place, distance};
}

static bool nearest_unit(TmWorld *world, const TmSlot *args, TmSlot *result) {
    Nearest nearest = {0};
    world->hits.count = 0;
    tm_points_nearest(world->points, args[0].xy, &world->hits);
    for (uint32_t i = 0; i < world->hits.count; i++)
        consider(world, &nearest, args[0].xy, world->hits.at[i].id);
    result->i = nearest.unit;
    return tm_spend(world, (size_t)world->hits.count * TM_EFFORT_OF_UNIT);
}

static bool nearest_unit_of(TmWorld *world, const TmSlot *args, TmSlot *result) {
    Nearest nearest = {0};
    TmList *group = args[TM_POINT_WIDTH].list;
    for (uint32_t i = 0; i < tm_list_count(group); i++)
        consider(world, &nearest, args[0].xy, tm_list_items(group)[i].i);
    result->i = nearest.unit;
    return tm_spend(world, (size_t)tm_list_count(group) * TM_EFFORT_OF_UNIT);
}

static bool order_count(TmWorld *world, const TmSlot *args, TmSlot *result) {
    const TmOrders *orders = tm_unit_orders(tm_unit(world, args[0].i));
    if (args[0].i != 0)
        tm_sense(world, tm_key(TM_ON_ORDERS, (uint64_t)args[0].i, 0));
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
