/* Points, paths, regions and the terrain. */
#include "load/decl/geometry.h"

#include "load/expr/attributes.h"
#include "load/expr/expr.h"

#include <inttypes.h>
#include <string.h>

typedef struct Bounds {
    TmReal low, high;
    const char *words;
} Bounds;

static const Bounds coordinate = {-TM_COORDINATE_MAX, TM_COORDINATE_MAX, "lie between -100000 and 100000"};
static const Bounds extent = {1, TM_COORDINATE_MAX, "be above 0, and at most 100000"};
static const Bounds length = {0, INT64_MAX, "not be negative"};

/* Clears *whole if the attribute is missing or wrong. */
static TmReal read_real(TmScope *scope, const TmElement *element, const char *attribute, const Bounds *bounds,
                        bool *whole) {
    const TmExpr *expr = tm_read_constant(scope, element, attribute, tm_type_of(scope, TM_REAL));
    bool inside = expr->constant != NULL && expr->constant->i >= bounds->low && expr->constant->i <= bounds->high;
    if (expr->constant != NULL && !inside)
        TM_REPORT(scope, expr->span, "out-of-range", "'%s' must %s", attribute, bounds->words);
    *whole &= inside;
    return inside ? expr->constant->i : 0;
}

static TmXY read_xy(TmScope *scope, const TmElement *element, bool *whole) {
    TmReal x = read_real(scope, element, "x", &coordinate, whole);
    TmReal y = read_real(scope, element, "y", &coordinate, whole);
    return (TmXY){(int32_t)x, (int32_t)y};
}

static void read_point(TmScope *scope, const TmElement *element, TmSlot slots[TM_POINT_WIDTH], bool *whole) {
    slots[0].xy = read_xy(scope, element, whole);
    slots[1].i = tm_attribute(element, "z") != NULL ? read_real(scope, element, "z", &coordinate, whole) : 0;
}

static uint32_t count_children(const TmElement *parent, const char *tag) {
    uint32_t count = 0;
    TM_EACH_CHILD(child, parent) {
        count += tm_is_named(child, tag);
    }
    return count;
}

void tm_resolve_point(TmScope *scope, TmVariable *point) {
    bool whole = true;
    TmSlot *slots = TM_MAKE_ARRAY(scope, TmSlot, TM_POINT_WIDTH);
    read_point(scope, scope->symbol->element, slots, &whole);
    point->value = tm_new_expr(scope, TM_EXPR_LITERAL, point->type, point->decl.span, 0);
    point->value->constant = whole ? slots : NULL;
}

/* The <point>s in a path or a polygon; NULL if any is wrong. */
static TmList *read_points(TmScope *scope, const TmElement *parent, TmArena *arena) {
    uint32_t count = count_children(parent, "point");
    TmList *points = tm_list_constant(arena, tm_type_of(scope, TM_POINT), TM_POINT_WIDTH, count);
    bool whole = count > 0;
    size_t at = 0;
    TM_EACH_CHILD(child, parent) {
        read_point(scope, child, &points->items[at], &whole);
        at += TM_POINT_WIDTH;
    }
    return whole ? points : NULL;
}

void tm_resolve_path(TmScope *scope, TmPath *path) {
    path->points = read_points(scope, scope->symbol->element, &scope->checker->map->arena);
}

/* == Shapes == */

static int32_t read_far_side(TmScope *scope, const TmElement *element, const char *attribute, int32_t near_side,
                             bool *whole) {
    Bounds bounds = {0, TM_COORDINATE_MAX - near_side, "not be negative, or reach past 100000"};
    return (int32_t)(near_side + read_real(scope, element, attribute, &bounds, whole));
}

static TmShape read_polygon(TmScope *scope, const TmElement *element, bool *whole) {
    const TmList *points = read_points(scope, element, &scope->checker->scratch);
    if (points == NULL || points->count < 3) {
        *whole = false;
        return (TmShape){0};
    }
    TmXY *corners = TM_MAKE_ARRAY(scope, TmXY, points->count);
    for (size_t i = 0; i < points->count; i++)
        corners[i] = points->items[i * TM_POINT_WIDTH].xy;
    return tm_polygon(corners, points->count);
}

static TmShape read_shape(TmScope *scope, const TmElement *element, bool *whole) {
    if (tm_is_named(element, "polygon"))
        return read_polygon(scope, element, whole);
    TmXY at = read_xy(scope, element, whole);
    if (tm_is_named(element, "circle")) {
        TmReal radius = read_real(scope, element, "radius", &length, whole);
        return tm_circle(at, MIN(radius, TM_RANGE_MAX));
    }
    int32_t right = read_far_side(scope, element, "width", at.x, whole);
    int32_t top = read_far_side(scope, element, "height", at.y, whole);
    return tm_rect(at, (TmXY){right, top});
}

/* NULL if there are none, or any is wrong. */
static TmRegion *read_shapes(TmScope *scope, const TmElement *parent) {
    uint32_t count =
        count_children(parent, "circle") + count_children(parent, "rect") + count_children(parent, "polygon");
    TmShape *shapes = TM_MAKE_ARRAY(scope, TmShape, count);
    bool whole = count > 0;
    size_t at = 0;
    TM_EACH_CHILD(child, parent) {
        if (!tm_is_named(child, "row"))
            shapes[at++] = read_shape(scope, child, &whole);
    }
    return whole ? tm_region_constant(&scope->checker->map->arena, shapes, count) : NULL;
}

void tm_resolve_region(TmScope *scope, TmRegionDecl *region) {
    region->region = read_shapes(scope, scope->symbol->element);
    if (region->region != NULL) {
        region->region->id = region->decl.id;
        region->region->name = region->decl.name;
    }
}

/* == The terrain == */

/* `columns` is negative if it isn't known. */
static const char *read_row(const TmScope *scope, const TmElement *element, int64_t columns) {
    TmPhrase row = tm_phrase_of_text(element);
    const char *text = row.text + row.start;
    size_t size = row.end - row.start;
    size_t good = strspn(text, ".#");
    if (good < size) {
        size_t end = (size_t)(g_utf8_next_char(text + good) - row.text);
        TM_REPORT(scope, tm_phrase_span(&row, row.start + good, end), "bad-value",
                  "a row holds only '.' for open ground and '#' for blocked ground");
    } else if (columns >= 0 && size > (uint64_t)columns) {
        TM_REPORT(scope, tm_phrase_span(&row, row.start + (size_t)columns, row.end), "out-of-range",
                  "the row has %zu cells, but the terrain is only %" PRId64 " wide", size, columns);
    }
    return tm_arena_strndup(&scope->checker->map->arena, text, size);
}

static int64_t cells_in(TmReal size, TmReal cell) {
    return (size + cell - 1) / cell;
}

void tm_resolve_terrain(TmScope *scope, TmTerrain *terrain) {
    const TmElement *element = scope->symbol->element;
    if (terrain->decl.id > 1) {
        const TmDecl *first = tm_map_get(scope->checker->map, TRIGMAP_TERRAINS, 1);
        TmDiagnostic *error = TM_REPORT(scope, terrain->decl.span, "duplicate-name", "a map has only one <terrain>");
        tm_note(error, first->span, "first declared here");
    }
    bool whole = true;
    terrain->width = read_real(scope, element, "width", &extent, &whole);
    terrain->height = read_real(scope, element, "height", &extent, &whole);
    terrain->cell = tm_attribute(element, "cell") != NULL ? read_real(scope, element, "cell", &extent, &whole) : TM_ONE;
    terrain->blocked = read_shapes(scope, element);
    terrain->rows = TM_MAKE_ARRAY(scope, const char *, count_children(element, "row"));
    TM_EACH_CHILD(child, element) {
        if (!tm_is_named(child, "row"))
            continue;
        if (whole && terrain->row_count == cells_in(terrain->height, terrain->cell)) {
            TM_REPORT(scope, tm_element_name_span(child), "out-of-range",
                      "this row is below the terrain, which is only %" PRIu32 " cells high", terrain->row_count);
        }
        terrain->rows[terrain->row_count++] =
            read_row(scope, child, whole ? cells_in(terrain->width, terrain->cell) : -1);
    }
}
