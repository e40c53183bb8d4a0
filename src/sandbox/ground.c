/* Which ground is blocked. The rows and shapes are the truth, and the cells only a cache of it. */
#include "sandbox/ground.h"

/* A finer grid is made coarser, which bounds the work of one straight line. */
#define MOST_CELLS_ACROSS (1 << 18)
#define LEAST_CELL 100
#define MOST_KNOWN_TILES (1 << 17)

typedef struct Tile {
    bool filled;
    bool blocked[TM_TILE_CELLS];
} Tile;

static int64_t cells_across(int64_t length, int64_t cell) {
    return MAX(1, (length + cell - 1) / cell);
}

TmGround *tm_ground_new(const TmSpot *size, int64_t cell) {
    TmGround *ground = g_new0(TmGround, 1);
    TmSpot high = size ? *size : (TmSpot){TM_PLANE_EDGE, TM_PLANE_EDGE};
    ground->area = (TmArea){size ? (TmSpot){0, 0} : (TmSpot){-high.x, -high.y}, high};
    ground->row_cell = CLAMP(cell, 1, TM_PLANE_EDGE);
    cell = MAX(ground->row_cell, LEAST_CELL);
    cell = MAX(cell, cells_across(MAX(high.x, high.y), MOST_CELLS_ACROSS));
    ground->cell = cell;
    ground->cells = (TmArea){{tm_floor_divide(ground->area.low.x, cell), tm_floor_divide(ground->area.low.y, cell)},
                             {cells_across(high.x, cell) - 1, cells_across(high.y, cell) - 1}};
    ground->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    ground->shapes = tm_patches_new();
    ground->edits = tm_patches_new();
    ground->version = 1;
    ground->known = tm_tiles_new(sizeof(Tile));
    return ground;
}

void tm_ground_free(TmGround *ground) {
    g_ptr_array_unref(ground->rows);
    g_array_unref(ground->shapes);
    g_array_unref(ground->edits);
    tm_tiles_free(&ground->known);
    g_free(ground);
}

static void widen_blocked(TmGround *ground, TmArea area) {
    area = tm_area_grown(area, ground->cell);
    ground->blocked = ground->any_blocked ? tm_area_union(ground->blocked, area) : area;
    ground->any_blocked = true;
}

static void widen_by_patches(TmGround *ground, const GArray *patches) {
    for (guint i = 0; i < patches->len; i++) {
        const TmPatch *patch = &g_array_index(patches, TmPatch, i);
        if (patch->blocks)
            widen_blocked(ground, patch->bounds);
    }
}

/* The bounds are worked out afresh, so that they depend on nothing that a save leaves out. */
static void changed(TmGround *ground) {
    ground->any_blocked = false;
    if (ground->rows->len > 0)
        widen_blocked(ground, ground->area);
    widen_by_patches(ground, ground->shapes);
    widen_by_patches(ground, ground->edits);
    ground->version++;
    tm_tiles_empty(&ground->known);
}

void tm_ground_add_row(TmGround *ground, const char *row) {
    GByteArray *cells = g_byte_array_new();
    for (; *row; row = g_utf8_next_char(row)) {
        guint8 blocked = *row == '#';
        g_byte_array_append(cells, &blocked, 1);
    }
    g_ptr_array_add(ground->rows, cells);
    changed(ground);
}

static const trigmap_value *member(const trigmap_info *terrain, const char *name, trigmap_kind kind) {
    const trigmap_info *info = trigmap_info_member(terrain, name);
    return info && info->value && info->value->kind == kind ? info->value : NULL;
}

TmGround *tm_ground_of_map(const trigmap_map *map) {
    const trigmap_info *terrain = trigmap_map_info(map, TRIGMAP_TERRAINS, 1);
    if (!terrain)
        return tm_ground_new(NULL, TM_GRAINS);
    TmSpot size = tm_spot((trigmap_point){member(terrain, "width", TRIGMAP_REAL)->as.real,
                                          member(terrain, "height", TRIGMAP_REAL)->as.real, 0});
    TmGround *ground = tm_ground_new(&size, tm_grains(member(terrain, "cell", TRIGMAP_REAL)->as.real));
    const trigmap_value *rows = member(terrain, "rows", TRIGMAP_LIST);
    for (size_t i = 0; rows && i < rows->as.list.count; i++)
        tm_ground_add_row(ground, rows->as.list.items[i].as.text);
    const trigmap_value *blocked = member(terrain, "blocked", TRIGMAP_REGION);
    tm_patches_add(ground->shapes, blocked ? blocked->as.region : NULL, true);
    changed(ground);
    return ground;
}

/* A patch hides all of an earlier one of its shape, so a door that opens and shuts for ever takes no more room. */
static void drop_same_shape(GArray *edits, const TmPatch *patch) {
    for (guint i = 0; i < edits->len; i++) {
        if (tm_patch_same_shape(&g_array_index(edits, TmPatch, i), patch)) {
            g_array_remove_index(edits, i);
            return;
        }
    }
}

static bool any_blocks_near(const GArray *patches, TmArea area) {
    for (guint i = 0; i < patches->len; i++) {
        const TmPatch *patch = &g_array_index(patches, TmPatch, i);
        if (patch->blocks && tm_areas_touch(patch->bounds, area))
            return true;
    }
    return false;
}

static bool may_be_blocked(const TmGround *ground, TmArea area) {
    area = tm_area_grown(area, ground->cell);
    return ground->rows->len > 0 || any_blocks_near(ground->shapes, area) || any_blocks_near(ground->edits, area);
}

void tm_ground_edit(TmGround *ground, GArray *patches) {
    for (guint i = 0; i < patches->len; i++) {
        const TmPatch *patch = &g_array_index(patches, TmPatch, i);
        drop_same_shape(ground->edits, patch);
        if (patch->blocks || may_be_blocked(ground, patch->bounds)) {
            g_array_ref(patch->corners);
            g_array_append_vals(ground->edits, patch, 1);
        }
    }
    g_array_unref(patches);
    changed(ground);
}

void tm_ground_set_edits(TmGround *ground, GArray *patches) {
    g_array_unref(ground->edits);
    ground->edits = patches;
    changed(ground);
}

static void mix(uint64_t *hash, int64_t number) {
    *hash = (*hash ^ (uint64_t)number) * UINT64_C(0x100000001B3);
}

static void mix_spot(uint64_t *hash, TmSpot spot) {
    mix(hash, spot.x);
    mix(hash, spot.y);
}

uint64_t tm_ground_fingerprint(const TmGround *ground) {
    uint64_t hash = (uint64_t)ground->row_cell;
    mix_spot(&hash, ground->area.high);
    for (guint i = 0; i < ground->rows->len; i++) {
        const GByteArray *row = ground->rows->pdata[i];
        mix(&hash, row->len);
        for (guint k = 0; k < row->len; k++)
            mix(&hash, row->data[k]);
    }
    for (guint i = 0; i < ground->shapes->len; i++) {
        const TmPatch *patch = &g_array_index(ground->shapes, TmPatch, i);
        mix(&hash, patch->kind);
        mix_spot(&hash, patch->bounds.low);
        mix_spot(&hash, patch->bounds.high);
        for (guint k = 0; k < patch->corners->len; k++)
            mix_spot(&hash, g_array_index(patch->corners, TmSpot, k));
    }
    return hash;
}

TmSpot tm_ground_cell_at(const TmGround *ground, TmSpot spot) {
    TmSpot cell = {tm_floor_divide(spot.x, ground->cell), tm_floor_divide(spot.y, ground->cell)};
    return tm_area_nearest(ground->cells, cell);
}

TmArea tm_ground_cell_area(const TmGround *ground, TmSpot cell) {
    TmSpot low = {cell.x * ground->cell, cell.y * ground->cell};
    TmSpot high = {low.x + ground->cell, low.y + ground->cell};
    return (TmArea){tm_area_nearest(ground->area, low), tm_area_nearest(ground->area, high)};
}

static bool row_blocks(const TmGround *ground, TmSpot cell) {
    int64_t column = (cell.x * ground->cell + ground->cell / 2) / ground->row_cell;
    int64_t from_bottom = (cell.y * ground->cell + ground->cell / 2) / ground->row_cell;
    int64_t index = cells_across(ground->area.high.y, ground->row_cell) - 1 - from_bottom;
    if (index < 0 || index >= ground->rows->len)
        return false;
    const GByteArray *row = ground->rows->pdata[index];
    return column < row->len && row->data[column];
}

static TmSpot cell_of_tile(TmSpot corner, int index) {
    return (TmSpot){corner.x + index % TM_TILE_SIDE, corner.y + index / TM_TILE_SIDE};
}

static void lay_patches(const TmGround *ground, const GArray *patches, Tile *tile, TmSpot corner) {
    TmArea whole = {tm_ground_cell_area(ground, corner).low,
                    tm_ground_cell_area(ground, cell_of_tile(corner, TM_TILE_CELLS - 1)).high};
    for (guint i = 0; i < patches->len; i++) {
        const TmPatch *patch = &g_array_index(patches, TmPatch, i);
        if (!tm_patch_overlaps(patch, whole))
            continue;
        for (int k = 0; k < TM_TILE_CELLS; k++)
            if (tile->blocked[k] != patch->blocks &&
                tm_patch_overlaps(patch, tm_ground_cell_area(ground, cell_of_tile(corner, k))))
                tile->blocked[k] = patch->blocks;
    }
}

static const Tile *fill_tile(TmGround *ground, TmSpot corner) {
    if (g_hash_table_size(ground->known.table) > MOST_KNOWN_TILES)
        tm_tiles_empty(&ground->known);
    Tile *tile = tm_tiles_get(&ground->known, corner);
    for (int k = 0; ground->rows->len > 0 && k < TM_TILE_CELLS; k++)
        tile->blocked[k] = row_blocks(ground, cell_of_tile(corner, k));
    lay_patches(ground, ground->shapes, tile, corner);
    lay_patches(ground, ground->edits, tile, corner);
    tile->filled = true;
    return tile;
}

bool tm_ground_is_open(TmGround *ground, TmSpot cell) {
    if (!tm_area_holds(ground->cells, cell))
        return false;
    const Tile *tile = tm_tiles_get(&ground->known, cell);
    if (!tile->filled)
        tile = fill_tile(ground, tm_tile_corner(cell));
    return !tile->blocked[tm_tile_index(cell)];
}

/* The part of a line, whose ends are in order of x, that lies within the clearance of a column. */
static TmArea line_in_column(const TmGround *ground, TmSpot left, TmSpot right, int64_t column) {
    if (left.x == right.x)
        return tm_area_between(left, right);
    int64_t low = MAX(column * ground->cell - TM_CLEARANCE, left.x);
    int64_t high = MIN((column + 1) * ground->cell + TM_CLEARANCE, right.x);
    return tm_area_between(tm_spot_along(left, right, low - left.x, right.x - left.x),
                           tm_spot_along(left, right, high - left.x, right.x - left.x));
}

/* The cells that come within the clearance of an area, as far as they may be blocked. */
static TmArea cells_near(const TmGround *ground, TmArea area) {
    area = tm_area_grown(area, TM_CLEARANCE);
    area = (TmArea){{MAX(area.low.x - 1, ground->blocked.low.x), MAX(area.low.y - 1, ground->blocked.low.y)},
                    {MIN(area.high.x, ground->blocked.high.x), MIN(area.high.y, ground->blocked.high.y)}};
    return (TmArea){tm_ground_cell_at(ground, area.low), tm_ground_cell_at(ground, area.high)};
}

bool tm_ground_is_clear(TmGround *ground, TmSpot from, TmSpot to) {
    if (!tm_area_holds(ground->area, from) || !tm_area_holds(ground->area, to))
        return false;
    TmArea line = tm_area_between(from, to);
    if (!ground->any_blocked || !tm_areas_touch(tm_area_grown(line, TM_CLEARANCE), ground->blocked))
        return true;
    TmSpot left = from.x <= to.x ? from : to;
    TmSpot right = from.x <= to.x ? to : from;
    TmArea columns = cells_near(ground, line);
    for (int64_t x = columns.low.x; x <= columns.high.x; x++) {
        TmArea rows = cells_near(ground, line_in_column(ground, left, right, x));
        for (int64_t y = rows.low.y; y <= rows.high.y; y++)
            if (!tm_ground_is_open(ground, (TmSpot){x, y}))
                return false;
    }
    return true;
}
