/* Writes what lies on the map: terrain, regions, points, paths and placed units. */
#include "tools/view/ground.h"
#include "tools/view/view.h"

static void add_point(json_t *points, trigmap_point point) {
    json_array_append_new(points, tm_json_real(point.x));
    json_array_append_new(points, tm_json_real(point.y));
}

json_t *tm_shapes_json(const trigmap_region *region) {
    json_t *shapes = json_array();
    trigmap_shape shape;
    for (size_t i = 0; region != NULL && trigmap_region_shape(region, i, &shape); i++) {
        json_t *points = json_array();
        if (shape.kind == TRIGMAP_CIRCLE) {
            add_point(points, shape.center);
        } else if (shape.kind == TRIGMAP_RECT) {
            add_point(points, shape.low);
            add_point(points, (trigmap_point){shape.high.x, shape.low.y, 0});
            add_point(points, shape.high);
            add_point(points, (trigmap_point){shape.low.x, shape.high.y, 0});
        }
        trigmap_point corner;
        for (size_t j = 0; shape.kind == TRIGMAP_POLYGON && trigmap_region_corner(region, i, j, &corner); j++)
            add_point(points, corner);
        json_t *radius = tm_json_real(shape.kind == TRIGMAP_CIRCLE ? shape.radius : 0);
        json_array_append_new(shapes, tm_json_object("radius", radius, "points", points, NULL));
    }
    return shapes;
}

/* NULL unless it is a constant. */
static const trigmap_value *member_of(const trigmap_info *info, const char *name) {
    const trigmap_info *member = trigmap_info_member(info, name);
    return member != NULL ? member->value : NULL;
}

static json_t *terrain_json(const trigmap_info *terrain) {
    static const char *const sizes[] = {"width", "height", "cell"};
    json_t *object = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        json_object_set_new(object, sizes[i], tm_json_real(member_of(terrain, sizes[i])->as.real));
    json_object_set_new(object, "shapes", tm_shapes_json(member_of(terrain, "blocked")->as.region));
    const trigmap_value *rows = member_of(terrain, "rows");
    json_t *texts = tm_json_array_in(object, "rows");
    for (size_t i = 0; i < rows->as.list.count; i++)
        json_array_append_new(texts, tm_json_text(rows->as.list.items[i].as.text));
    return object;
}

/* Takes a point, or a path's list of them. */
static json_t *points_json(const trigmap_value *value) {
    json_t *points = json_array();
    if (value != NULL && value->kind == TRIGMAP_POINT)
        add_point(points, value->as.point);
    for (size_t i = 0; value != NULL && value->kind == TRIGMAP_LIST && i < value->as.list.count; i++)
        add_point(points, value->as.list.items[i].as.point);
    return points;
}

static json_t *category_json(const TmView *view, trigmap_category category) {
    json_t *items = json_array();
    for (trigmap_id id = 1; id <= trigmap_map_count(view->map, category); id++) {
        const trigmap_info *info = trigmap_map_info(view->map, category, id);
        json_t *item = json_pack("{s:i}", "entry", tm_view_entry_by_id(view, category, id));
        if (category == TRIGMAP_REGIONS) {
            json_object_set_new(item, "shapes", tm_shapes_json(info->value->as.region));
        } else if (category == TRIGMAP_UNITS) {
            const trigmap_value *owner = member_of(info, "owner");
            json_object_set_new(item, "owner", json_integer(owner != NULL ? owner->as.id : 0));
            json_object_set_new(item, "points", points_json(member_of(info, "at")));
        } else {
            json_object_set_new(item, "points", points_json(info->value));
        }
        json_array_append_new(items, item);
    }
    return items;
}

json_t *tm_ground_json(const TmView *view) {
    const trigmap_info *terrain = trigmap_map_info(view->map, TRIGMAP_TERRAINS, 1);
    return tm_json_object("terrain", terrain != NULL ? terrain_json(terrain) : NULL, "regions",
                          category_json(view, TRIGMAP_REGIONS), "points", category_json(view, TRIGMAP_POINTS), "paths",
                          category_json(view, TRIGMAP_PATHS), "units", category_json(view, TRIGMAP_UNITS), NULL);
}
