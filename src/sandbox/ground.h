/* Which ground is blocked: a grid of cells, worked out from rows and shapes only where units look. */
#pragma once

#include "sandbox/tiles.h"

/* How many grains a straight walk keeps from blocked cells, so that no rounded position lies on one. */
#define TM_CLEARANCE 2

typedef struct TmGround {
    TmArea area;  /* the terrain, or else the whole plane */
    TmArea cells; /* the columns and rows that cover it */
    int64_t cell; /* a cell's side */

    GPtrArray *rows;  /* of GByteArray, top first: whether each character blocks */
    int64_t row_cell; /* a character's side */
    GArray *shapes;   /* of TmPatch: the terrain's own */
    GArray *edits;    /* of TmPatch: what the map has blocked and cleared since, oldest first */

    bool any_blocked;
    TmArea blocked;   /* round every cell that may be blocked */
    uint64_t version; /* counts changes from 1 */
    TmTiles known;
} TmGround;

/* Open ground. Without a size, it is the whole plane. */
TmGround *tm_ground_new(const TmSpot *size, int64_t cell);
/* The ground of a map's terrain. */
TmGround *tm_ground_of_map(const trigmap_map *map);
void tm_ground_free(TmGround *ground);
/* Adds a row of characters under the earlier ones. */
void tm_ground_add_row(TmGround *ground, const char *row);
/* Lays patches over the ground. It takes the array. */
void tm_ground_edit(TmGround *ground, GArray *patches);
/* Puts these in place of all edits so far. It takes the array. */
void tm_ground_set_edits(TmGround *ground, GArray *patches);
/* A number that differs between terrains. Edits don't count. */
uint64_t tm_ground_fingerprint(const TmGround *ground);

/* The cell that a spot is in, or for one outside the terrain, the nearest. */
TmSpot tm_ground_cell_at(const TmGround *ground, TmSpot spot);
TmArea tm_ground_cell_area(const TmGround *ground, TmSpot cell);
/* False outside the terrain too. */
bool tm_ground_is_open(TmGround *ground, TmSpot cell);
/* Whether a straight walk stays on the terrain, and clear of blocked cells. */
bool tm_ground_is_clear(TmGround *ground, TmSpot from, TmSpot to);
