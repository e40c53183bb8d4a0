/* A grid that takes memory only where it is used: square tiles of cells, made on demand. */
#pragma once

#include "sandbox/plane.h"

#define TM_TILE_SIDE 16
#define TM_TILE_CELLS (TM_TILE_SIDE * TM_TILE_SIDE)

typedef struct TmTiles {
    GHashTable *table;
    size_t tile_bytes;
    struct TmTile *latest; /* neighbours mostly share a tile */
} TmTiles;

TmTiles tm_tiles_new(size_t tile_bytes);
void tm_tiles_free(TmTiles *tiles);
void tm_tiles_empty(TmTiles *tiles);
/* The tile that holds a cell. A new one is all zeros. */
void *tm_tiles_get(TmTiles *tiles, TmSpot cell);

/* A cell's place in its tile. */
static inline size_t tm_tile_index(TmSpot cell) {
    return (uint64_t)cell.y % TM_TILE_SIDE * TM_TILE_SIDE + (uint64_t)cell.x % TM_TILE_SIDE;
}

/* The lowest cell of the tile that holds a cell. */
static inline TmSpot tm_tile_corner(TmSpot cell) {
    return (TmSpot){cell.x - (int64_t)((uint64_t)cell.x % TM_TILE_SIDE),
                    cell.y - (int64_t)((uint64_t)cell.y % TM_TILE_SIDE)};
}
