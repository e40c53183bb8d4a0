/* The index of circles. Each doubling of the range has a hashed grid whose cells are as wide as its circles, so a step
 * looks at the centers in up to four cells, which is a cache line each. What doesn't fit in a crowded bucket goes to a
 * quadtree, which is slower to enter but can pass over a whole crowd at once. */
#include "base/memory.h"
#include "base/slab.h"
#include "base/space-marks.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_RANGE_BITS = 13, /* ranges below 0.8 share a grid */
    GRIDS = 32 - LEAST_RANGE_BITS + 1,
    BUCKET_LIMIT = 128,
    GROW_ABOVE = 6, /* circles for each bucket, so that few have more than their line holds */
    SHRINK_BELOW = 2,
    CACHE_LINE = 64
};

/* In a circle's place: the rest is an id in the crowd. */
#define IN_CROWD (UINT32_C(1) << 31U)

typedef struct GridEntry {
    TmCircle *circle;
    TmMark mark; /* of its center */
    uint32_t range;
} GridEntry;

/* Cells that hash alike share a bucket, so that thinly spread circles take no more memory than others. */
typedef struct GridBucket {
    _Alignas(
        CACHE_LINE) TmMark marks[TM_MARKS_AT_ONCE]; /* of the first entries, which is all that most searches read */
    GridEntry *entries;
    uint16_t count, capacity;
    uint16_t filled; /* a bit for each of those marks, and then one for all later entries */
} GridBucket;

typedef struct Grid {
    GridBucket *buckets;
    uint32_t bucket_count;          /* a power of two */
    uint32_t count;                 /* in the buckets */
    uint32_t least, most;           /* of the ranges that it has held */
    unsigned cell_bits, grain_bits; /* marks wrap round after four cells */
    size_t entry_bytes;
    TmPointSet crowd;
} Grid;

struct TmCircles {
    uint32_t present; /* a bit for each grid */
    Grid *grids[GRIDS];
};

typedef struct Cell {
    uint32_t x, y;
} Cell;

static unsigned grid_number(uint32_t range) {
    return 32U - (unsigned)__builtin_clz(range | 1U << (LEAST_RANGE_BITS - 1)) - LEAST_RANGE_BITS;
}

static Cell cell_at(const Grid *grid, TmXY at) {
    return (Cell){(uint32_t)(at.x - TM_PLANE_START) >> grid->cell_bits,
                  (uint32_t)(at.y - TM_PLANE_START) >> grid->cell_bits};
}

/* Rows are scattered, but the cells of a row stay side by side in memory. */
static GridBucket *bucket_for(const Grid *grid, Cell cell) {
    uint32_t row = (uint32_t)((uint64_t)(cell.y * UINT32_C(0x9E3779B9)) * grid->bucket_count >> 32U);
    return &grid->buckets[(row + cell.x) & (grid->bucket_count - 1)];
}

static void free_grid(TmCircles *circles, unsigned number) {
    Grid *grid = circles->grids[number];
    for (uint32_t i = 0; i < grid->bucket_count; i++)
        g_free(grid->buckets[i].entries);
    tm_slab_free(grid->buckets, grid->bucket_count * sizeof(GridBucket));
    tm_point_set_clear(&grid->crowd);
    g_free(grid);
    circles->grids[number] = NULL;
    circles->present &= ~(1U << number);
}

TmCircles *tm_circles_new(void) {
    return g_new0(TmCircles, 1);
}

void tm_circles_free(TmCircles *circles) {
    while (circles != NULL && circles->present != 0)
        free_grid(circles, (unsigned)__builtin_ctz(circles->present));
    g_free(circles);
}

size_t tm_circles_bytes(const TmCircles *circles) {
    size_t bytes = sizeof *circles;
    for (uint32_t left = circles->present; left != 0; left &= left - 1) {
        const Grid *grid = circles->grids[__builtin_ctz(left)];
        bytes += sizeof *grid + grid->bucket_count * sizeof(GridBucket) + grid->entry_bytes +
                 tm_point_set_bytes(&grid->crowd);
    }
    return bytes;
}

bool tm_circles_ranges(const TmCircles *circles, TmReal *least, TmReal *most) {
    if (circles->present == 0)
        return false;
    *least = circles->grids[__builtin_ctz(circles->present)]->least;
    *most = circles->grids[31 - __builtin_clz(circles->present)]->most;
    return true;
}

static void refit_bucket(Grid *grid, GridBucket *bucket) {
    uint16_t capacity = (uint16_t)(bucket->count + bucket->count / 8 + 1);
    grid->entry_bytes += capacity * sizeof(GridEntry) - bucket->capacity * sizeof(GridEntry);
    bucket->entries = g_renew(GridEntry, bucket->entries, capacity);
    bucket->capacity = capacity;
}

static void set_count(Grid *grid, GridBucket *bucket, uint32_t count) {
    grid->count += count - bucket->count;
    bucket->count = (uint16_t)count;
    bucket->filled = (uint16_t)((1U << MIN(count, TM_MARKS_AT_ONCE + 1U)) - 1);
}

static void put_at(GridBucket *bucket, uint32_t place, GridEntry entry) {
    bucket->entries[place] = entry;
    if (place < TM_MARKS_AT_ONCE)
        bucket->marks[place] = entry.mark;
    entry.circle->place = place;
}

static GridEntry entry_for(const Grid *grid, TmCircle *circle) {
    return (GridEntry){circle, tm_mark_of(circle->center, grid->grain_bits), circle->range};
}

static void put_in(Grid *grid, TmCircle *circle) {
    GridBucket *bucket = bucket_for(grid, cell_at(grid, circle->center));
    if (bucket->count == BUCKET_LIMIT) {
        circle->place = tm_point_set_add(&grid->crowd, circle->center, circle) | IN_CROWD;
        return;
    }
    if (bucket->count == bucket->capacity)
        refit_bucket(grid, bucket);
    put_at(bucket, bucket->count, entry_for(grid, circle));
    set_count(grid, bucket, bucket->count + 1U);
}

static void take_out(Grid *grid, const TmCircle *circle) {
    if ((circle->place & IN_CROWD) != 0) {
        tm_point_set_remove(&grid->crowd, circle->place & ~IN_CROWD, circle->center);
        return;
    }
    GridBucket *bucket = bucket_for(grid, cell_at(grid, circle->center));
    set_count(grid, bucket, bucket->count - 1U);
    put_at(bucket, circle->place, bucket->entries[bucket->count]);
    if (bucket->capacity > bucket->count * 2 + 4)
        refit_bucket(grid, bucket);
}

static void rehash(Grid *grid, uint32_t bucket_count) {
    Grid old = *grid;
    grid->buckets = memset(tm_slab_new(bucket_count * sizeof(GridBucket)), 0, bucket_count * sizeof(GridBucket));
    grid->bucket_count = bucket_count;
    grid->entry_bytes = grid->count = 0;
    for (uint32_t i = 0; i < old.bucket_count; i++) {
        for (uint32_t j = 0; j < old.buckets[i].count; j++)
            put_in(grid, old.buckets[i].entries[j].circle);
        g_free(old.buckets[i].entries);
    }
    tm_slab_free(old.buckets, old.bucket_count * sizeof(GridBucket));
}

/* A crowd counts too: when it scatters, the buckets are there for it. */
static void fit_grid(Grid *grid) {
    uint64_t count = (uint64_t)grid->count + grid->crowd.count;
    if (count > (uint64_t)grid->bucket_count * GROW_ABOVE)
        rehash(grid, grid->bucket_count * 2);
    else if (grid->bucket_count > 1 && count < (uint64_t)grid->bucket_count * SHRINK_BELOW)
        rehash(grid, grid->bucket_count / 2);
}

void tm_circles_add(TmCircles *circles, TmCircle *circle) {
    unsigned number = grid_number(circle->range);
    Grid *grid = circles->grids[number];
    if (grid == NULL) {
        grid = circles->grids[number] = g_new0(Grid, 1);
        grid->least = UINT32_MAX;
        grid->cell_bits = MIN(number + LEAST_RANGE_BITS + 1, TM_PLANE_BITS);
        grid->grain_bits = grid->cell_bits + 2 - TM_MARK_BITS;
        rehash(grid, 1);
        circles->present |= 1U << number;
    }
    grid->least = MIN(grid->least, circle->range);
    grid->most = MAX(grid->most, circle->range);
    put_in(grid, circle);
    fit_grid(grid);
}

void tm_circles_move(TmCircles *circles, TmCircle *circle, TmXY to) {
    Grid *grid = circles->grids[grid_number(circle->range)];
    GridBucket *bucket = bucket_for(grid, cell_at(grid, to));
    TmXY from = circle->center;
    bool in_crowd = (circle->place & IN_CROWD) != 0;
    if (in_crowd && bucket->count == BUCKET_LIMIT) {
        circle->center = to;
        tm_points_move(grid->crowd.points, circle->place & ~IN_CROWD, &from, &to);
    } else if (!in_crowd && bucket == bucket_for(grid, cell_at(grid, from))) {
        circle->center = to;
        put_at(bucket, circle->place, entry_for(grid, circle));
    } else {
        take_out(grid, circle);
        circle->center = to;
        put_in(grid, circle);
    }
}

void tm_circles_remove(TmCircles *circles, TmCircle *circle) {
    unsigned number = grid_number(circle->range);
    Grid *grid = circles->grids[number];
    take_out(grid, circle);
    if (grid->count == 0 && grid->crowd.count == 0)
        free_grid(circles, number);
    else
        fit_grid(grid);
}

typedef struct CircleSearch {
    const Grid *grid;
    const TmRing *ring;
    TmHits *hits;
    TmMark center;
    TmOutlook *outlook; /* or NULL */
} CircleSearch;

static void test_circle(const CircleSearch *search, TmCircle *circle) {
    bool inside = false;
    if (tm_ring_finds(search->ring, circle->center, circle->range, &inside))
        tm_hits_add(search->hits, (TmHit){.owner = circle, .inside = inside});
    else
        search->hits->near_misses++;
}

static void test_in_crowd(void *context, uint32_t id, G_GNUC_UNUSED TmXY center) {
    const CircleSearch *search = context;
    test_circle(search, search->grid->crowd.entries[id].thing);
}

TM_INLINE TmBand band_of(const CircleSearch *search, TmReal least, TmReal most) {
    const TmRing *ring = search->ring;
    return tm_band(search->center, least - ring->inward, most + ring->outward, search->grid->grain_bits);
}

/* Two cells of one search may share a bucket, so each takes only its own circles. */
static void test_entry(const CircleSearch *search, const GridEntry *entry, Cell cell) {
    if (tm_band_holds(band_of(search, entry->range, entry->range), entry->mark)) {
        Cell own = cell_at(search->grid, entry->circle->center);
        if (own.x == cell.x && own.y == cell.y)
            test_circle(search, entry->circle);
    }
}

/* Whether a step's ends are both well within the least range of a mark, or both well beyond the greatest. That rules
 * out half of what its ring holds, before their entries are waited for. */
static bool stays_on_one_side(const CircleSearch *search, TmMark mark) {
    const Grid *grid = search->grid;
    const TmRing *ring = search->ring;
    if (!ring->finds_entries || !ring->finds_exits)
        return false;
    TmBand edge = tm_band(mark, grid->least, grid->most, grid->grain_bits);
    uint32_t before = tm_marks_apart(mark, tm_mark_of(*ring->from, grid->grain_bits));
    uint32_t after = tm_marks_apart(mark, tm_mark_of(*ring->to, grid->grain_bits));
    return MAX(before, after) < edge.inner || MIN(before, after) > edge.inner + edge.width;
}

/* A bucket's marks are enough if all ranges are alike. */
TM_INLINE void limit_clearance(const CircleSearch *search, const GridBucket *bucket, uint32_t place, TmMark mark) {
    const Grid *grid = search->grid;
    TmOutlook *outlook = search->outlook;
    if (outlook == NULL)
        return;
    uint32_t range = grid->least == grid->most ? grid->least : bucket->entries[place].range;
    TmReal way =
        tm_way_to_edge(tm_mark_of(*search->ring->to, grid->grain_bits), outlook, mark, range >> grid->grain_bits)
        << grid->grain_bits;
    outlook->clearance = MIN(outlook->clearance, way);
}

/* `found` has 16 bits for each cell of a square, like a bucket's `filled`. */
__attribute__((noinline)) static void test_found(const CircleSearch *search, Cell corner, uint64_t found) {
    for (; found != 0; found &= found - 1) {
        uint32_t bit = (uint32_t)__builtin_ctzll(found);
        Cell cell = {corner.x + bit / 16 % 2, corner.y + bit / 32};
        const GridBucket *bucket = bucket_for(search->grid, cell);
        if (bit % 16 == TM_MARKS_AT_ONCE) {
            TmBand band = band_of(search, search->grid->least, search->grid->most);
            for (uint32_t i = TM_MARKS_AT_ONCE; i < bucket->count; i++) {
                if (tm_band_holds(band, bucket->entries[i].mark)) {
                    limit_clearance(search, bucket, i, bucket->entries[i].mark);
                    test_entry(search, &bucket->entries[i], cell);
                }
            }
        } else {
            limit_clearance(search, bucket, bit % 16, bucket->marks[bit % 16]);
            if (!stays_on_one_side(search, bucket->marks[bit % 16]))
                test_entry(search, &bucket->entries[bit % 16], cell);
        }
    }
}

TM_INLINE uint64_t find_in_cell(const Grid *grid, TmBand band, Cell cell) {
    const GridBucket *bucket = bucket_for(grid, cell);
    return tm_band_holds_each(band, bucket->marks) & bucket->filled;
}

/* Up to two cells by two. It always does four, as how many there are can't be predicted, and drops the repeats. */
TM_INLINE void search_square(const CircleSearch *search, TmBand band, Cell low, Cell last) {
    const Grid *grid = search->grid;
    Cell high = {low.x + (low.x < last.x), low.y + (low.y < last.y)};
    uint64_t found = find_in_cell(grid, band, low) | find_in_cell(grid, band, (Cell){high.x, low.y}) << 16U |
                     find_in_cell(grid, band, (Cell){low.x, high.y}) << 32U | find_in_cell(grid, band, high) << 48U;
    found &= UINT64_C(0x0000ffff0000ffff) | -(uint64_t)(high.x - low.x);
    found &= UINT64_C(0x00000000ffffffff) | -(uint64_t)(high.y - low.y);
    if (found != 0)
        test_found(search, low, found);
}

/* The cell that is this far from a place in both x and y, which may be past the plane's end. */
TM_INLINE Cell cell_beside(const Grid *grid, TmXY at, TmReal distance) {
    return (Cell){(uint32_t)(MAX(at.x + distance - TM_PLANE_START, 0) >> grid->cell_bits),
                  (uint32_t)(MAX(at.y + distance - TM_PLANE_START, 0) >> grid->cell_bits)};
}

TM_INLINE void search_grid(const Grid *grid, const TmRing *ring, TmOutlook *outlook, TmHits *hits) {
    CircleSearch search = {grid, ring, hits, tm_mark_of(ring->center, grid->grain_bits), outlook};
    TmBand band = band_of(&search, grid->least, grid->most);
    Cell low = cell_beside(grid, ring->center, -(grid->most + ring->outward));
    Cell high = cell_beside(grid, ring->center, grid->most + ring->outward);
    search_square(&search, band, low, high);
    for (uint32_t corner = 1; G_UNLIKELY(((high.x - low.x) | (high.y - low.y)) > 1) && corner < 4; corner++) {
        Cell cell = {low.x + corner % 2 * 2, low.y + corner / 2 * 2};
        if (cell.x <= high.x && cell.y <= high.y)
            search_square(&search, band, cell, high);
    }
    if (G_UNLIKELY(grid->crowd.count > 0))
        tm_points_in_ring(grid->crowd.points, ring, grid->least, grid->most, test_in_crowd, &search);
}

TM_INLINE void search_move(const Grid *grid, const TmXY *from, const TmXY *to, TmHits *hits) {
    TmRing rings[2];
    int count = tm_rings_of_move(from, to, grid->most, rings);
    for (int i = 0; i < count; i++)
        search_grid(grid, &rings[i], NULL, hits);
}

void tm_circles_crossed(const TmCircles *circles, const TmXY *from, const TmXY *to, TmHits *hits) {
    for (uint32_t left = circles->present; left != 0; left &= left - 1)
        search_move(circles->grids[__builtin_ctz(left)], from, to, hits);
}

void tm_circles_look(const TmCircles *circles, const TmXY *from, const TmXY *to, TmOutlook *outlook, TmHits *hits) {
    for (uint32_t left = circles->present; left != 0; left &= left - 1) {
        const Grid *grid = circles->grids[__builtin_ctz(left)];
        TmRing ring;
        if (grid->crowd.count == 0 && tm_ring_of_outlook(from, to, outlook, grid->most, &ring)) {
            search_grid(grid, &ring, outlook, hits);
        } else {
            outlook->clearance = 0;
            search_move(grid, from, to, hits);
        }
    }
}

void tm_circles_expect(const TmCircles *circles, TmXY to) {
    enum { FITS_THE_CACHE = 1024 };
    for (uint32_t left = circles->present; left != 0; left &= left - 1) {
        const Grid *grid = circles->grids[__builtin_ctz(left)];
        if (grid->bucket_count > FITS_THE_CACHE) {
            Cell low = cell_beside(grid, to, -(TmReal)grid->most);
            Cell high = cell_beside(grid, to, grid->most);
            __builtin_prefetch(bucket_for(grid, low));
            __builtin_prefetch(bucket_for(grid, (Cell){high.x, low.y}));
            __builtin_prefetch(bucket_for(grid, (Cell){low.x, high.y}));
            __builtin_prefetch(bucket_for(grid, high));
        }
    }
}
