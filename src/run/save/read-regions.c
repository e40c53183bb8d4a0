/* Reads the old shapes of regions, and notes those that differ from the map's. */
#include "run/save/read-regions.h"

#include "base/digest.h"
#include "run/save/read-names.h"
#include "run/save/read-values.h"
#include "run/save/write-regions.h"

static TmShape scan_polygon(TmReader *reader) {
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(TmXY));
    while (tm_scan_more(reader)) {
        TmXY corner = tm_scan_xy(reader);
        g_array_append_val(corners, corner);
    }
    if (!tm_require(reader, corners->len >= 3, "a polygon has too few corners"))
        return tm_circle((TmXY){0, 0}, 0);
    return tm_polygon(tm_arena_copy(&reader->resumption->arena, corners->data, corners->len * sizeof(TmXY)),
                      corners->len);
}

static TmOldShapes scan_shapes(TmReader *reader) {
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(TmShape));
    do {
        bool is_polygon = tm_scan_open(reader, "polygon");
        bool is_circle = !is_polygon && tm_scan_open(reader, "circle");
        if (!is_polygon && !is_circle)
            tm_scan_expect(reader, "rect");
        TmShape shape = is_polygon ? scan_polygon(reader) : tm_scan_shape(reader, is_circle);
        g_array_append_val(shapes, shape);
        tm_scan_close(reader);
    } while (tm_scan_more(reader));
    tm_scan_close(reader);
    return (TmOldShapes){.at = tm_arena_copy(&reader->resumption->arena, shapes->data, shapes->len * sizeof(TmShape)),
                         .count = shapes->len};
}

static uint64_t add_xy(uint64_t digest, TmXY at) {
    return tm_digest_number(digest, (uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y);
}

static uint64_t digest_of(const TmShape *shapes, uint32_t count) {
    uint64_t digest = TM_DIGEST_START;
    for (const TmShape *shape = shapes; shape < shapes + count; shape++) {
        digest = add_xy(add_xy(tm_digest_number(digest, shape->kind), shape->box.low), shape->box.high);
        if (shape->kind == TM_CIRCLE)
            digest = tm_digest_number(add_xy(digest, shape->center), (uint64_t)shape->radius);
        for (uint32_t i = 0; i < shape->corner_count; i++)
            digest = add_xy(digest, shape->corners[i]);
    }
    return digest;
}

void tm_restore_regions(TmReader *reader) {
    while (tm_scan_open(reader, "shapes")) {
        uint32_t id = tm_scan_id(reader, reader->outline->decls[TRIGMAP_REGIONS], true);
        if (!reader->carries || (id == 0 && reader->name != NULL)) {
            tm_scan_leave(reader);
            continue;
        }
        TmOldShapes old = scan_shapes(reader);
        old.region =
            id != 0 ? ((const TmRegionDecl *)tm_map_get(reader->world->map, TRIGMAP_REGIONS, id))->region : NULL;
        if (id == 0)
            g_array_append_val(reader->nameless, old);
        else if (digest_of(old.at, old.count) != digest_of(old.region->shapes, old.region->shape_count))
            g_array_append_val(reader->resumption->reshaped, old);
    }
}

/* Those that are in only one of the two maps are paired in their order, if there are as many in each. */
void tm_compare_nameless(TmReader *reader) {
    const GPtrArray *regions = reader->outline->regions;
    g_autoptr(GHashTable) old_digests = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autoptr(GHashTable) new_digests = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(TmOldShapes));
    uint64_t *digests = TM_NEW_ARRAY(&reader->arena, uint64_t, (size_t)reader->nameless->len + regions->len + 1);
    for (guint i = 0; i < reader->nameless->len; i++) {
        const TmOldShapes *old = &g_array_index(reader->nameless, TmOldShapes, i);
        digests[i] = digest_of(old->at, old->count);
        g_hash_table_add(old_digests, &digests[i]);
    }
    for (guint i = 0; i < regions->len; i++) {
        TmRegion *region = regions->pdata[i];
        uint64_t *digest = &digests[reader->nameless->len + i];
        *digest = digest_of(region->shapes, region->shape_count);
        g_hash_table_add(new_digests, digest);
        if (tm_is_listened_to(reader->world, region) && !g_hash_table_contains(old_digests, digest))
            g_ptr_array_add(added, region);
    }
    for (guint i = 0; i < reader->nameless->len; i++)
        if (!g_hash_table_contains(new_digests, &digests[i]))
            g_array_append_val(removed, g_array_index(reader->nameless, TmOldShapes, i));
    for (guint i = 0; i < removed->len && removed->len == added->len; i++) {
        g_array_index(removed, TmOldShapes, i).region = added->pdata[i];
        g_array_append_val(reader->resumption->reshaped, g_array_index(removed, TmOldShapes, i));
    }
}
