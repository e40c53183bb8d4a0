/* Writes the shapes of the regions that raise events. */
#include "run/save/write-regions.h"

#include "run/save/put.h"
#include "run/save/write-names.h"

static void put_xy(TmWriter *writer, TmXY at) {
    tm_put_number(writer, at.x);
    tm_put_number(writer, at.y);
}

static void write_shape(TmWriter *writer, const TmShape *shape) {
    if (shape->kind == TM_CIRCLE) {
        tm_put_open(writer, "circle");
        put_xy(writer, shape->center);
        tm_put_number(writer, shape->radius);
    } else if (shape->kind == TM_RECT) {
        tm_put_open(writer, "rect");
        put_xy(writer, shape->box.low);
        put_xy(writer, shape->box.high);
    } else {
        tm_put_open(writer, "polygon");
        for (uint32_t i = 0; i < shape->corner_count; i++)
            put_xy(writer, shape->corners[i]);
    }
    tm_put_close(writer);
}

static void write_region(TmWriter *writer, const TmRegion *region) {
    tm_put_line(writer, "shapes");
    tm_put_decl(writer, TRIGMAP_REGIONS, region->id);
    for (uint32_t i = 0; i < region->shape_count; i++)
        write_shape(writer, &region->shapes[i]);
    tm_put_close(writer);
}

void tm_write_regions(TmWriter *writer) {
    const TmWorld *world = writer->world;
    const GPtrArray *nameless = writer->outline->regions;
    if (world->units.living == 0)
        return;
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_REGIONS); id++)
        write_region(writer, ((const TmRegionDecl *)tm_map_get(world->map, TRIGMAP_REGIONS, id))->region);
    for (guint i = 0; i < nameless->len; i++)
        if (tm_is_listened_to(world, nameless->pdata[i]))
            write_region(writer, nameless->pdata[i]);
}
