/* What the spatial indexes share among themselves: lists of hits and point sets. */
#include "base/space-parts.h"

void tm_hits_grow(TmHits *hits) {
    hits->capacity = MAX(hits->capacity * 2, 16);
    hits->at = g_renew(TmHit, hits->at, hits->capacity);
}

uint32_t tm_point_set_add(TmPointSet *set, TmXY at, void *thing) {
    if (set->points == NULL)
        set->points = tm_points_new();
    uint32_t id = set->first_free;
    if (set->count < set->used)
        set->first_free = set->entries[id].next_free;
    else
        id = set->used++;
    if (id == set->capacity) {
        set->capacity += set->capacity / 2 + 4;
        set->entries = g_renew(union TmPointSetEntry, set->entries, set->capacity);
    }
    set->count++;
    set->entries[id].thing = thing;
    tm_points_move(set->points, id, NULL, &at);
    return id;
}

void tm_point_set_remove(TmPointSet *set, uint32_t id, TmXY at) {
    if (--set->count == 0) {
        tm_point_set_clear(set);
        return;
    }
    tm_points_move(set->points, id, &at, NULL);
    set->entries[id].next_free = set->first_free;
    set->first_free = id;
}

void tm_point_set_clear(TmPointSet *set) {
    tm_points_free(set->points);
    g_free(set->entries);
    *set = (TmPointSet){0};
}

size_t tm_point_set_bytes(const TmPointSet *set) {
    return set->points != NULL ? tm_points_bytes(set->points) + set->capacity * sizeof *set->entries : 0;
}
