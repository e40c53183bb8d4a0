/* Searches for units, and keeps the unit indexes. */
#include "run/store/unit-index.h"

#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/query-groups.h"
#include "run/store/unit-table.h"
#include "run/store/walks.h"

int tm_by_creation(gconstpointer a, gconstpointer b, gpointer world) {
    uint64_t left = tm_unit(world, *(const uint32_t *)a)->serial;
    uint64_t right = tm_unit(world, *(const uint32_t *)b)->serial;
    return (left > right) - (left < right);
}

void tm_sort_hits(TmWorld *world) {
    TmHits *hits = &world->hits;
    for (uint32_t i = 1; i < hits->count; i++) {
        if (tm_by_creation(&hits->at[i - 1], &hits->at[i], world) > 0) {
            G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* for g_sort_array(), which only GLib 2.82 has */
                g_qsort_with_data(hits->at, (gint)hits->count, sizeof(TmHit), tm_by_creation, world);
            G_GNUC_END_IGNORE_DEPRECATIONS
            return;
        }
    }
}

TmList *tm_list_of_hits(TmWorld *world) {
    TmList *list = tm_list_new(world, tm_simple_type(world->map, TM_UNIT), world->hits.count);
    for (uint32_t i = 0; list != NULL && i < world->hits.count; i++)
        list->items[list->count++].i = world->hits.at[i].id;
    return list;
}

void tm_find_all_of(TmWorld *world, TmKind kind, int64_t id) {
    world->hits.count = 0;
    for (uint32_t place = 1; place < world->units.count; place++) {
        const TmUnit *unit = tm_unit(world, place);
        if (unit->fields[TM_UNIT_ALIVE].i != 0 &&
            (kind == TM_NONE ||
             (kind == TM_TAG ? tm_has_tag(world, unit, id)
                             : unit->fields[kind == TM_PLAYER ? TM_UNIT_OWNER : TM_UNIT_KIND].i == id)))
            tm_hits_add(&world->hits, (TmHit){.id = place});
    }
    tm_sort_hits(world);
}

void tm_find_all(TmWorld *world) {
    tm_find_all_of(world, TM_NONE, 0);
}

TmList *tm_made_unit_index(const TmWorld *world, TmKind kind, int64_t id) {
    if (kind == TM_UNIT_TYPE || kind == TM_TAG)
        return tm_sparse_get(kind == TM_TAG ? &world->units_by_tag : &world->units_by_type, (uint32_t)id);
    return kind == TM_PLAYER ? tm_player(world, id)->unit_index : world->all_units;
}

static void set_index(TmWorld *world, TmKind kind, int64_t id, TmList *index) {
    if (kind == TM_UNIT_TYPE || kind == TM_TAG)
        tm_sparse_set(kind == TM_TAG ? &world->units_by_tag : &world->units_by_type, &world->memory, (uint32_t)id,
                      index);
    else
        *(kind == TM_PLAYER ? &tm_player(world, id)->unit_index : &world->all_units) = index;
}

TmList *tm_unit_index(TmWorld *world, TmKind kind, int64_t id) {
    TmList *index = tm_made_unit_index(world, kind, id);
    if (index == NULL) {
        tm_find_all_of(world, kind, id);
        index = tm_list_of_hits(world);
        if (index == NULL)
            return NULL;
        tm_group_adopt(world, index, true);
        set_index(world, kind, id, index);
    }
    tm_track_read(world, tm_key_at(TM_ON_GROUP, index, 0));
    return index;
}

static void join(TmWorld *world, TmKind kind, int64_t id, int64_t unit) {
    TmList *index = tm_made_unit_index(world, kind, id);
    /* One that has no room is dropped, and those who ask for it again meet the limit. */
    if (index != NULL && !tm_group_add(world, index, unit)) {
        tm_invalidate(world, tm_key_at(TM_ON_GROUP, index, 0));
        set_index(world, kind, id, NULL);
    }
}

void tm_leave_type_indexes(TmWorld *world, int64_t place, const TmUnitType *next) {
    const TmUnitType *type = tm_map_get(world->map, TRIGMAP_UNIT_TYPES, tm_unit(world, place)->fields[TM_UNIT_KIND].i);
    tm_group_remove(world, tm_made_unit_index(world, TM_UNIT_TYPE, type->decl.id), place);
    for (uint32_t i = 0; i < type->tag_count; i++)
        if (!tm_type_has_tag(next, type->tags[i]))
            tm_group_remove(world, tm_made_unit_index(world, TM_TAG, type->tags[i]), place);
}

void tm_join_unit_indexes(TmWorld *world, int64_t place) {
    const TmSlot *fields = tm_unit(world, place)->fields;
    const TmUnitType *type = tm_map_get(world->map, TRIGMAP_UNIT_TYPES, fields[TM_UNIT_KIND].i);
    if (tm_has_queries(world))
        tm_query_groups_own(world, place);
    join(world, TM_NONE, 0, place);
    join(world, TM_UNIT_TYPE, type->decl.id, place);
    for (uint32_t i = 0; i < type->tag_count; i++)
        join(world, TM_TAG, type->tags[i], place);
    if (fields[TM_UNIT_OWNER].i != 0)
        join(world, TM_PLAYER, fields[TM_UNIT_OWNER].i, place);
}

static void make_empty_index(TmWorld *world, int64_t player) {
    TmList *index = tm_list_new(world, tm_simple_type(world->map, TM_UNIT), 1);
    if (index != NULL) {
        tm_group_adopt(world, index, true);
        set_index(world, TM_PLAYER, player, index);
    }
}

void tm_count_owned(TmWorld *world, int64_t owner, int change) {
    TmPlayer *player = owner > tm_map_count(world->map, TRIGMAP_PLAYERS) ? tm_player(world, owner) : NULL;
    if (player == NULL || player == world->players.stand_in)
        return;
    bool is_first = player->living_units == 0;
    player->living_units += (uint32_t)change;
    if (is_first || player->living_units == 0)
        tm_id_set_put(&world->players.owners, &world->memory, (uint32_t)owner, is_first);
    if (is_first && world->players.indexes_owners && player->unit_index == NULL)
        make_empty_index(world, owner);
    /* A watch on enemies() has read the unit indexes of the owners alone. */
    if (is_first)
        tm_invalidate(world, tm_key(TM_ON_OWNERS, 0, 0));
}

void tm_index_owners(TmWorld *world) {
    TmPlayerTable *players = &world->players;
    if (players->indexes_owners)
        return;
    players->indexes_owners = true;
    for (uint32_t i = 0; i < players->owners.count; i++)
        if (tm_made_unit_index(world, TM_PLAYER, players->owners.at[i]) == NULL)
            make_empty_index(world, players->owners.at[i]);
    tm_find_all(world);
    for (uint32_t i = 0; i < world->hits.count; i++) {
        int64_t owner = tm_unit(world, world->hits.at[i].id)->fields[TM_UNIT_OWNER].i;
        if (owner != 0)
            join(world, TM_PLAYER, owner, world->hits.at[i].id);
    }
}

/* The units in a region, or else within a range. */
void tm_find_inside(TmWorld *world, TmBox box, const TmRegion *region, TmXY center, TmReal range) {
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_points_in_box(world->points, tm_sees_walkers(world) ? tm_box_widened(box, world->walks.longest_stride) : box,
                     hits);
    tm_spend(world, world->advancing ? hits->count : 0);
    uint32_t count = 0;
    for (uint32_t i = 0; i < hits->count; i++) {
        int64_t unit = hits->at[i].id;
        TmXY at = tm_position(world, unit).xy;
        if (region != NULL ? tm_region_contains(region, at) : tm_within(center, at, range))
            hits->at[count++] = hits->at[i];
    }
    hits->count = count;
    tm_sort_hits(world);
}

void tm_find_near(TmWorld *world, TmXY at, TmReal range) {
    world->hits.count = 0;
    if (range >= 0) {
        range = MIN(range, TM_RANGE_MAX);
        tm_find_inside(world, tm_box_around(at, range), NULL, at, range);
    }
}
