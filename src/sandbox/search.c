/* A* over the ground's cells. Ties are broken by place, so the same question always gets the same answer. */
#include "sandbox/search.h"

/* 99 / 70 is the square root of 2 to four places. */
enum { STRAIGHT = 70, DIAGONAL = 99 };

/* The shortest way is worth a search of this many cells. Past it, any way will do, and a greedy search finds one. */
#define EXACT_CELLS (1 << 16)
#define GREEDY_CELLS (1 << 20)
#define GREED 2

static const TmSpot directions[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
enum { FIRST_DIAGONAL = 4, NO_DIRECTION = 8 };

typedef struct TileVisit {
    uint32_t cost;
    uint8_t came; /* the direction of the step that led here */
    bool seen, closed;
} TileVisit;

typedef struct Candidate {
    uint32_t total, left;
    int32_t x, y;
} Candidate;

typedef enum Result { FOUND, NO_WAY, GAVE_UP } Result;

typedef struct PathSearch {
    TmGround *ground;
    TmSpot from, to;
    int64_t reach;
    uint32_t greed, most_cells;

    TmSpot goal_cell;
    TmArea bounds; /* the cells worth trying */
    TmTiles visits;
    GArray *heap; /* of Candidate */
} PathSearch;

static bool comes_first(const Candidate *a, const Candidate *b) {
    if (a->total != b->total)
        return a->total < b->total;
    if (a->left != b->left)
        return a->left < b->left;
    return a->y != b->y ? a->y < b->y : a->x < b->x;
}

static void push(GArray *heap, Candidate candidate) {
    guint at = heap->len;
    Candidate *items = (Candidate *)g_array_set_size(heap, at + 1)->data;
    for (; at > 0 && comes_first(&candidate, &items[(at - 1) / 2]); at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = candidate;
}

static TmSpot pop(GArray *heap) {
    Candidate *items = (Candidate *)heap->data;
    TmSpot best = {items[0].x, items[0].y};
    guint count = heap->len - 1;
    guint at = 0;
    for (guint child = 1; child < count; at = child, child = 2 * child + 1) {
        child += child + 1 < count && comes_first(&items[child + 1], &items[child]);
        if (!comes_first(&items[child], &items[count]))
            break;
        items[at] = items[child];
    }
    items[at] = items[count];
    g_array_set_size(heap, count);
    return best;
}

static TileVisit *visit_of(PathSearch *search, TmSpot cell) {
    return (TileVisit *)tm_tiles_get(&search->visits, cell) + tm_tile_index(cell);
}

static void offer(PathSearch *search, TmSpot cell, uint32_t cost, uint8_t came) {
    TileVisit *visit = visit_of(search, cell);
    if (visit->closed || (visit->seen && visit->cost <= cost))
        return;
    *visit = (TileVisit){.cost = cost, .came = came, .seen = true};
    int64_t x = ABS(cell.x - search->goal_cell.x);
    int64_t y = ABS(cell.y - search->goal_cell.y);
    uint32_t left = (uint32_t)(STRAIGHT * MAX(x, y) + (DIAGONAL - STRAIGHT) * MIN(x, y));
    push(search->heap, (Candidate){cost + search->greed * left, left, (int32_t)cell.x, (int32_t)cell.y});
}

static void offer_neighbours(PathSearch *search, TmSpot cell, uint32_t cost) {
    bool open[FIRST_DIAGONAL];
    for (int way = 0; way < NO_DIRECTION; way++) {
        bool diagonal = way >= FIRST_DIAGONAL;
        if (diagonal && !(open[way % FIRST_DIAGONAL] && open[(way + 1) % FIRST_DIAGONAL]))
            continue;
        TmSpot next = {cell.x + directions[way].x, cell.y + directions[way].y};
        bool passable = tm_area_holds(search->bounds, next) && tm_ground_is_open(search->ground, next);
        if (!diagonal)
            open[way] = passable;
        if (passable)
            offer(search, next, cost + (diagonal ? DIAGONAL : STRAIGHT), (uint8_t)way);
    }
}

/* A spot on a line of the grid belongs to the cells on both sides. */
static void offer_starts(PathSearch *search) {
    TmSpot low = tm_ground_cell_at(search->ground, (TmSpot){search->from.x - 1, search->from.y - 1});
    TmSpot high = tm_ground_cell_at(search->ground, search->from);
    for (TmSpot cell = low; cell.y <= high.y; cell.y++) {
        for (cell.x = low.x; cell.x <= high.x; cell.x++)
            if (tm_ground_is_open(search->ground, cell))
                offer(search, cell, 0, NO_DIRECTION);
    }
}

static void write_chain(PathSearch *search, TmSpot cell, GArray *chain) {
    guint first = chain->len;
    for (;;) {
        g_array_append_val(chain, cell);
        uint8_t came = visit_of(search, cell)->came;
        if (came == NO_DIRECTION)
            break;
        cell = (TmSpot){cell.x - directions[came].x, cell.y - directions[came].y};
    }
    TmSpot *cells = (TmSpot *)chain->data;
    for (guint low = first, high = chain->len - 1; low < high; low++, high--) {
        TmSpot swapped = cells[low];
        cells[low] = cells[high];
        cells[high] = swapped;
    }
}

static Result explore(PathSearch *search, GArray *chain) {
    for (uint32_t closed = 0; search->heap->len > 0;) {
        TmSpot cell = pop(search->heap);
        TileVisit *visit = visit_of(search, cell);
        if (visit->closed)
            continue;
        if (++closed > search->most_cells)
            return GAVE_UP;
        visit->closed = true;
        TmSpot nearest = tm_area_nearest(tm_ground_cell_area(search->ground, cell), search->to);
        if (tm_spot_within(nearest, search->to, search->reach)) {
            if (chain)
                write_chain(search, cell, chain);
            return FOUND;
        }
        offer_neighbours(search, cell, visit->cost);
    }
    return NO_WAY;
}

static Result run(PathSearch search, GArray *chain) {
    TmGround *ground = search.ground;
    /* No way gains by straying further than a cell beyond all that is blocked. */
    TmArea area = tm_area_between(search.from, search.to);
    area = tm_area_grown(ground->any_blocked ? tm_area_union(area, ground->blocked) : area, ground->cell);
    search.bounds = (TmArea){tm_ground_cell_at(ground, area.low), tm_ground_cell_at(ground, area.high)};
    search.goal_cell = tm_ground_cell_at(ground, search.to);
    search.visits = tm_tiles_new(TM_TILE_CELLS * sizeof(TileVisit));
    search.heap = g_array_new(false, false, sizeof(Candidate));
    offer_starts(&search);
    Result result = explore(&search, chain);
    g_array_unref(search.heap);
    tm_tiles_free(&search.visits);
    return result;
}

/* Searching backwards tells at little cost that a goal is blocked, or shut in a room. */
static bool is_shut_in(TmGround *ground, TmSpot goal, TmSpot from, uint32_t most_cells) {
    PathSearch search = {.ground = ground, .from = goal, .to = from, .greed = GREED, .most_cells = most_cells};
    return run(search, NULL) == NO_WAY;
}

bool tm_search_cells(TmGround *ground, TmSpot from, TmSpot to, int64_t reach, GArray *chain) {
    bool exact_goal = reach <= 0;
    if (exact_goal && (!tm_area_holds(ground->area, to) || is_shut_in(ground, to, from, 0)))
        return false;
    PathSearch search = {
        .ground = ground, .from = from, .to = to, .reach = reach, .greed = 1, .most_cells = EXACT_CELLS};
    Result result = run(search, chain);
    if (result != GAVE_UP)
        return result == FOUND;
    if (exact_goal && is_shut_in(ground, to, from, EXACT_CELLS))
        return false;
    search.greed = GREED;
    search.most_cells = GREEDY_CELLS;
    return run(search, chain) == FOUND;
}
