/* Writes what lies on the map: terrain, regions, points, paths and placed units. */
#include "tools/view/json.h"
#include "tools/view/view.h"

static void write_point(GString *out, trigmap_point point) {
    tm_json_real(out, NULL, point.x);
    tm_json_real(out, NULL, point.y);
}

void tm_write_shapes(GString *out, const trigmap_region *region) {
    tm_json_open(out, "shapes", '[');
    trigmap_shape shape;
    for (size_t i = 0; region != NULL && trigmap_region_shape(region, i, &shape); i++) {
        tm_json_open(out, NULL, '{');
        tm_json_real(out, "radius", shape.kind == TRIGMAP_CIRCLE ? shape.radius : 0);
        tm_json_open(out, "points", '[');
        if (shape.kind == TRIGMAP_CIRCLE) {
            write_point(out, shape.center);
        } else if (shape.kind == TRIGMAP_RECT) {
            write_point(out, shape.low);
            write_point(out, (trigmap_point){shape.high.x, shape.low.y, 0});
            write_point(out, shape.high);
            write_point(out, (trigmap_point){shape.low.x, shape.high.y, 0});
        }
        trigmap_point corner;
        for (size_t j = 0; shape.kind == TRIGMAP_POLYGON && trigmap_region_corner(region, i, j, &corner); j++)
            write_point(out, corner);
        tm_json_close(out, ']');
        tm_json_close(out, '}');
    }
    tm_json_close(out, ']');
}

/* NULL unless it is a constant. */
static const trigmap_value *member_of(const trigmap_info *info, const char *name) {
    const trigmap_info *member = trigmap_info_member(info, name);
    return member != NULL ? member->value : NULL;
}

static void write_terrain(GString *out, const trigmap_info *terrain) {
    static const char *const sizes[] = {"width", "height", "cell"};
    tm_json_open(out, "terrain", '{');
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        tm_json_real(out, sizes[i], member_of(terrain, sizes[i])->as.real);
    tm_write_shapes(out, member_of(terrain, "blocked")->as.region);
    const trigmap_value *rows = member_of(terrain, "rows");
    tm_json_open(out, "rows", '[');
    for (size_t i = 0; i < rows->as.list.count; i++)
        tm_json_text(out, NULL, rows->as.list.items[i].as.text);
    tm_json_close(out, ']');
    tm_json_close(out, '}');
}

/* A point, or a path's list of them. */
static void write_points(GString *out, const trigmap_value *value) {
    tm_json_open(out, "points", '[');
    if (value != NULL && value->kind == TRIGMAP_POINT)
        write_point(out, value->as.point);
    for (size_t i = 0; value != NULL && value->kind == TRIGMAP_LIST && i < value->as.list.count; i++)
        write_point(out, value->as.list.items[i].as.point);
    tm_json_close(out, ']');
}

static void write_category(GString *out, const TmView *view, const char *key, trigmap_category category) {
    tm_json_open(out, key, '[');
    for (trigmap_id id = 1; id <= trigmap_map_count(view->map, category); id++) {
        const trigmap_info *info = trigmap_map_info(view->map, category, id);
        tm_json_open(out, NULL, '{');
        tm_json_int(out, "entry", tm_view_entry_by_id(view, category, id));
        if (category == TRIGMAP_REGIONS) {
            tm_write_shapes(out, info->value->as.region);
        } else if (category == TRIGMAP_UNITS) {
            const trigmap_value *owner = member_of(info, "owner");
            tm_json_int(out, "owner", owner != NULL ? owner->as.id : 0);
            write_points(out, member_of(info, "at"));
        } else {
            write_points(out, info->value);
        }
        tm_json_close(out, '}');
    }
    tm_json_close(out, ']');
}

void tm_write_ground(GString *out, const TmView *view) {
    tm_json_open(out, "ground", '{');
    if (trigmap_map_count(view->map, TRIGMAP_TERRAINS) > 0)
        write_terrain(out, trigmap_map_info(view->map, TRIGMAP_TERRAINS, 1));
    write_category(out, view, "regions", TRIGMAP_REGIONS);
    write_category(out, view, "points", TRIGMAP_POINTS);
    write_category(out, view, "paths", TRIGMAP_PATHS);
    write_category(out, view, "units", TRIGMAP_UNITS);
    tm_json_close(out, '}');
}
