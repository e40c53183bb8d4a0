/* The index of circles. Each doubling of the range has a hashed grid whose cells are as wide as its circles, so a step
 * looks at the centers in about four cells. What doesn't fit in a crowded bucket goes to a quadtree, which is slower
 * to enter but can pass over a whole crowd at once. */
#include "run/space-parts.h"

#include <string.h>

enum {
    LEAST_RANGE_BITS = 13, /* ranges below 0.8 share a grid */
    GRIDS = 32 - LEAST_RANGE_BITS + 1,
    BUCKET_LIMIT = 128,
    GROW_ABOVE = 12, /* circles for each bucket */
    SHRINK_BELOW = 3,
    BYTES_EACH = sizeof(TmXY) + sizeof(TmCircle *) + sizeof(uint32_t)
};

/* Marks a circle's place as an id in the crowd. */
#define IN_CROWD (UINT32_C(1) << 31U)

/* One allocation holds the centers, then the circles, then the ranges: most queries read only the centers. Cells that
 * hash alike share a bucket, so that thinly spread circles take no more memory than others. */
typedef struct Bucket {
    TmXY *centers;
    uint32_t count, capacity;
} Bucket;

typedef struct Grid {
    Bucket *buckets;
    uint32_t bucket_count; /* a power of two */
    uint32_t count;        /* in the buckets */
    uint32_t least, most;  /* of the ranges that it has held */
    unsigned cell_bits;
    size_t bucket_bytes;
    TmRoster crowd;
} Grid;

struct TmCircles {
    uint32_t present; /* a bit for each grid */
    Grid *grids[GRIDS];
};

typedef struct Cell {
    uint32_t x, y;
} Cell;

static TmCircle **circles_of(const Bucket *bucket) {
    return (TmCircle **)(void *)(bucket->centers + bucket->capacity);
}

static uint32_t *ranges_of(const Bucket *bucket) {
    return (uint32_t *)(void *)(circles_of(bucket) + bucket->capacity);
}

static unsigned grid_number(uint32_t range) {
    return 32U - (unsigned)__builtin_clz(range | 1U << (LEAST_RANGE_BITS - 1)) - LEAST_RANGE_BITS;
}

static Cell cell_at(const Grid *grid, TmXY at) {
    return (Cell){(uint32_t)(at.x - TM_PLANE_START) >> grid->cell_bits,
                  (uint32_t)(at.y - TM_PLANE_START) >> grid->cell_bits};
}

/* Rows are scattered, but the cells of a row stay side by side in memory. */
static Bucket *bucket_for(const Grid *grid, Cell cell) {
    uint32_t row = (uint32_t)((uint64_t)(cell.y * UINT32_C(0x9E3779B9)) * grid->bucket_count >> 32U);
    return &grid->buckets[(row + cell.x) & (grid->bucket_count - 1)];
}

static void free_buckets(Bucket *buckets, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        g_free(buckets[i].centers);
    }
    g_free(buckets);
}

static void free_grid(TmCircles *circles, unsigned number) {
    Grid *grid = circles->grids[number];
    free_buckets(grid->buckets, grid->bucket_count);
    tm_roster_clear(&grid->crowd);
    g_free(grid);
    circles->grids[number] = NULL;
    circles->present &= ~(1U << number);
}

TmCircles *tm_circles_new(void) {
    return g_new0(TmCircles, 1);
}

void tm_circles_free(TmCircles *circles) {
    while (circles != NULL && circles->present != 0) {
        free_grid(circles, (unsigned)__builtin_ctz(circles->present));
    }
    g_free(circles);
}

size_t tm_circles_bytes(const TmCircles *circles) {
    size_t bytes = sizeof *circles;
    for (uint32_t left = circles->present; left != 0; left &= left - 1) {
        const Grid *grid = circles->grids[__builtin_ctz(left)];
        bytes +=
            sizeof *grid + grid->bucket_count * sizeof(Bucket) + grid->bucket_bytes + tm_roster_bytes(&grid->crowd);
    }
    return bytes;
}

static void refit_bucket(Grid *grid, Bucket *bucket) {
    Bucket made = {.count = bucket->count, .capacity = bucket->count + bucket->count / 4 + 2};
    made.centers = g_malloc((size_t)made.capacity * BYTES_EACH);
    if (bucket->count > 0) {
        memcpy(made.centers, bucket->centers, bucket->count * sizeof(TmXY));
        memcpy(circles_of(&made), circles_of(bucket), bucket->count * sizeof(TmCircle *));
        memcpy(ranges_of(&made), ranges_of(bucket), bucket->count * sizeof(uint32_t));
    }
    grid->bucket_bytes += (size_t)made.capacity * BYTES_EACH - (size_t)bucket->capacity * BYTES_EACH;
    g_free(bucket->centers);
    *bucket = made;
}

static void put_at(Bucket *bucket, uint32_t place, TmCircle *circle) {
    bucket->centers[place] = circle->center;
    circles_of(bucket)[place] = circle;
    ranges_of(bucket)[place] = circle->range;
    circle->place = place;
}

static void put_in(Grid *grid, TmCircle *circle) {
    Bucket *bucket = bucket_for(grid, cell_at(grid, circle->center));
    if (bucket->count == BUCKET_LIMIT) {
        circle->place = tm_roster_add(&grid->crowd, circle->center, circle) | IN_CROWD;
        return;
    }
    if (bucket->count == bucket->capacity) {
        refit_bucket(grid, bucket);
    }
    put_at(bucket, bucket->count++, circle);
    grid->count++;
}

static void take_out(Grid *grid, const TmCircle *circle) {
    if ((circle->place & IN_CROWD) != 0) {
        tm_roster_remove(&grid->crowd, circle->place & ~IN_CROWD, circle->center);
        return;
    }
    Bucket *bucket = bucket_for(grid, cell_at(grid, circle->center));
    put_at(bucket, circle->place, circles_of(bucket)[--bucket->count]);
    grid->count--;
    if (bucket->capacity > bucket->count * 2 + 6) {
        refit_bucket(grid, bucket);
    }
}

static void rehash(Grid *grid, uint32_t bucket_count) {
    Bucket *old = grid->buckets;
    uint32_t old_count = grid->bucket_count;
    grid->buckets = g_new0(Bucket, bucket_count);
    grid->bucket_count = bucket_count;
    grid->bucket_bytes = grid->count = 0;
    for (uint32_t i = 0; i < old_count; i++) {
        for (uint32_t j = 0; j < old[i].count; j++) {
            put_in(grid, circles_of(&old[i])[j]);
        }
        g_free(old[i].centers);
    }
    g_free(old);
}

/* A crowd counts too: when it scatters, the buckets are there for it. */
static void fit_grid(Grid *grid) {
    uint64_t count = (uint64_t)grid->count + grid->crowd.count;
    if (count > (uint64_t)grid->bucket_count * GROW_ABOVE) {
        rehash(grid, grid->bucket_count * 2);
    } else if (grid->bucket_count > 1 && count < (uint64_t)grid->bucket_count * SHRINK_BELOW) {
        rehash(grid, grid->bucket_count / 2);
    }
}

void tm_circles_add(TmCircles *circles, TmCircle *circle) {
    unsigned number = grid_number(circle->range);
    Grid *grid = circles->grids[number];
    if (grid == NULL) {
        grid = circles->grids[number] = g_new0(Grid, 1);
        grid->least = UINT32_MAX;
        grid->cell_bits = MIN(number + LEAST_RANGE_BITS + 1, TM_PLANE_BITS);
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
    Bucket *bucket = bucket_for(grid, cell_at(grid, to));
    TmXY from = circle->center;
    bool in_crowd = (circle->place & IN_CROWD) != 0;
    if (in_crowd && bucket->count == BUCKET_LIMIT) {
        circle->center = to;
        tm_points_move(grid->crowd.points, circle->place & ~IN_CROWD, &from, &to);
    } else if (!in_crowd && bucket == bucket_for(grid, cell_at(grid, from))) {
        circle->center = bucket->centers[circle->place] = to;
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
    if (grid->count == 0 && grid->crowd.count == 0) {
        free_grid(circles, number);
    } else {
        fit_grid(grid);
    }
}

typedef struct Search {
    const Grid *grid;
    const TmRing *ring;
    TmHits *hits;
} Search;

static void test_circle(const Search *search, TmXY center, uint32_t range, TmCircle *const *circle) {
    bool inside = false;
    if (tm_ring_finds(search->ring, center, range, &inside)) {
        /* Whoever asked will read the circle's owner next. */
        __builtin_prefetch(*circle);
        tm_hits_add(search->hits, (TmHit){.owner = *circle, .inside = inside});
    } else {
        search->hits->near_misses++;
    }
}

static void test_in_crowd(void *context, uint32_t id, TmXY center) {
    const Search *search = context;
    TmCircle *circle = search->grid->crowd.seats[id].thing;
    test_circle(search, center, circle->range, &circle);
}

/* Two cells of one search may share a bucket, so each takes only its own circles. NULL takes them all. */
static inline void search_bucket(const Search *search, const Bucket *bucket, const Cell *cell) {
    const TmRing ring = *search->ring;
    const TmXY *centers = bucket->centers;
    for (uint32_t i = 0, count = bucket->count; i < count; i++) {
        if (G_UNLIKELY(tm_ring_holds(&ring, centers[i]))) {
            Cell own = cell_at(search->grid, centers[i]);
            if (cell == NULL || (own.x == cell->x && own.y == cell->y)) {
                test_circle(search, centers[i], ranges_of(bucket)[i], &circles_of(bucket)[i]);
            }
        }
    }
}

static void search_grid(Search *search) {
    const Grid *grid = search->grid;
    if (grid->crowd.count > 0) {
        tm_points_in_ring(grid->crowd.points, search->ring, test_in_crowd, search);
    }
    if (grid->bucket_count == 1) {
        search_bucket(search, grid->buckets, NULL);
        return;
    }
    Cell low = cell_at(grid, search->ring->box.low);
    Cell high = cell_at(grid, search->ring->box.high);
    for (Cell cell = low; cell.y <= high.y; cell.y++) {
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            __builtin_prefetch(bucket_for(grid, cell)->centers);
        }
    }
    for (Cell cell = low; cell.y <= high.y; cell.y++) {
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            search_bucket(search, bucket_for(grid, cell), &cell);
        }
    }
}

void tm_circles_crossed(const TmCircles *circles, const TmXY *from, const TmXY *to, TmHits *hits) {
    for (uint32_t left = circles->present; left != 0; left &= left - 1) {
        const Grid *grid = circles->grids[__builtin_ctz(left)];
        TmRing rings[2];
        int count = tm_rings_of_move(from, to, grid->least, grid->most, rings);
        for (int i = 0; i < count; i++) {
            search_grid(&(Search){grid, &rings[i], hits});
        }
    }
}

static void fetch_centers(const Bucket *bucket) {
    enum { CENTERS_IN_A_LINE = 64 / sizeof(TmXY) };
    for (uint32_t i = 0; i < bucket->count; i += CENTERS_IN_A_LINE) {
        __builtin_prefetch(&bucket->centers[i]);
    }
    if (bucket->count > 0) {
        __builtin_prefetch(&bucket->centers[bucket->count - 1]);
    }
}

void tm_circles_expect(const TmCircles *circles, TmXY to, TmNotice notice) {
    enum { FITS_THE_CACHE = 1024 };
    for (uint32_t left = circles->present; left != 0; left &= left - 1) {
        const Grid *grid = circles->grids[__builtin_ctz(left)];
        if (grid->bucket_count <= FITS_THE_CACHE) {
            continue;
        }
        TmBox box = tm_box_around(to, grid->most);
        Cell low = cell_at(grid, box.low);
        Cell high = cell_at(grid, box.high);
        for (Cell cell = low; cell.y <= high.y; cell.y++) {
            for (cell.x = low.x; cell.x <= high.x; cell.x++) {
                if (notice == TM_EARLY_NOTICE) {
                    __builtin_prefetch(bucket_for(grid, cell));
                } else {
                    fetch_centers(bucket_for(grid, cell));
                }
            }
        }
    }
}
