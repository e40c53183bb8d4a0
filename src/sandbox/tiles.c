/* A grid that takes memory only where it is used. */
#include "sandbox/tiles.h"

typedef struct TmTile {
    TmSpot corner; /* first, so that a tile is its own key */
    int64_t cells[];
} TmTile;

static guint hash_corner(const void *key) {
    const TmSpot *corner = key;
    return (guint)(((uint64_t)corner->x * 0x9E3779B97F4A7C15U + (uint64_t)corner->y * 0xC2B2AE3D27D4EB4FU) >> 32);
}

static gboolean same_corner(const void *a, const void *b) {
    return tm_spot_equal(*(const TmSpot *)a, *(const TmSpot *)b);
}

TmTiles tm_tiles_new(size_t tile_bytes) {
    return (TmTiles){g_hash_table_new_full(hash_corner, same_corner, g_free, NULL), tile_bytes, NULL};
}

void tm_tiles_free(TmTiles *tiles) {
    g_hash_table_unref(tiles->table);
}

void tm_tiles_empty(TmTiles *tiles) {
    g_hash_table_remove_all(tiles->table);
    tiles->latest = NULL;
}

void *tm_tiles_get(TmTiles *tiles, TmSpot cell) {
    TmSpot corner = tm_tile_corner(cell);
    if (!tiles->latest || !tm_spot_equal(tiles->latest->corner, corner))
        tiles->latest = g_hash_table_lookup(tiles->table, &corner);
    if (!tiles->latest) {
        tiles->latest = g_malloc0(sizeof(TmTile) + tiles->tile_bytes);
        tiles->latest->corner = corner;
        g_hash_table_add(tiles->table, tiles->latest);
    }
    return tiles->latest->cells;
}
