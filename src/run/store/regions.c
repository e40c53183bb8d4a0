/* unit_enters and unit_leaves. Nothing remembers who is in a region: each move is compared with the regions near it, so
 * enters and leaves alternate by themselves. */
#include "run/store/regions.h"

#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/query-groups.h"
#include "run/store/queue.h"

#include <stdlib.h>

typedef enum Way { OUT, THROUGH, IN } Way;

typedef struct RegionCrossing {
    TmRegion *region;
    uint64_t way;
} RegionCrossing;

enum { CROSSING_WIDTH = (sizeof(RegionCrossing) + sizeof(TmSlot) - 1) / sizeof(TmSlot) };

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

/* Declared regions in file order, then constant ones by their corners, then the rest as they were made. */
static int in_order(const void *a, const void *b) {
    const RegionCrossing *left = a;
    const RegionCrossing *right = b;
    const TmRegion *one = left->region;
    const TmRegion *other = right->region;
    const int orders[] = {compare((int64_t)left->way, (int64_t)right->way),
                          compare(one->id - 1U, other->id - 1U),
                          compare((int64_t)one->serial, (int64_t)other->serial),
                          compare(one->box.low.x, other->box.low.x),
                          compare(one->box.low.y, other->box.low.y),
                          compare(one->box.high.x, other->box.high.x),
                          compare(one->box.high.y, other->box.high.y),
                          compare(one->shapes->kind, other->shapes->kind)};
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(orders) && orders[i] == 0)
        i++;
    return orders[i];
}

/* Adds the crossings of these ways, among the regions that touch the box. */
static void find_crossings(TmWorld *world, int64_t unit, TmBox box, const TmXY *from, const TmXY *to, Way first,
                           Way last) {
    TmHits *hits = &world->hits;
    hits->count = 0;
    tm_boxes_touching(world->regions, box, hits);
    for (uint32_t i = 0; i < hits->count; i++) {
        TmRegion *region = hits->at[i].owner;
        tm_spend(world, TM_WORK_OF_UNIT);
        bool was_in = from != NULL && tm_region_contains(region, *from);
        bool is_in = to != NULL && tm_region_contains(region, *to);
        Way way = was_in ? OUT : (is_in ? IN : THROUGH);
        if ((was_in && is_in) || way < first || way > last ||
            (way == THROUGH && (from == NULL || to == NULL || !tm_region_meets(region, *from, *to))))
            continue;
        if (way != THROUGH && world->region_watches > 0) {
            if (tm_has_queries(world))
                tm_query_groups_cross(world, region, unit, way == IN);
            tm_invalidate_member(world, tm_key_at(TM_ON_REGION, region, 0), unit);
        }
        if (region->id != 0 || tm_index_first(&world->index, tm_key_at(TM_FOR_REGION, region, 0)) != NULL)
            *(RegionCrossing *)(void *)tm_buffer_add(&world->memory, &world->sorted, CROSSING_WIDTH) =
                (RegionCrossing){region, way};
    }
}

void tm_cross_regions(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to, TmCause cause) {
    /* Crossings of ranges may be waiting in the buffer. */
    size_t first = world->sorted.tail;
    if (cause == TM_WALKED && from != NULL && to != NULL) {
        find_crossings(world, unit, tm_box_between(*from, *to), from, to, OUT, IN);
    } else {
        if (from != NULL)
            find_crossings(world, unit, (TmBox){*from, *from}, from, to, OUT, OUT);
        if (to != NULL)
            find_crossings(world, unit, (TmBox){*to, *to}, from, to, IN, IN);
    }
    size_t count = (world->sorted.tail - first) / CROSSING_WIDTH;
    if (count == 0)
        return;
    RegionCrossing *crossings = (RegionCrossing *)(void *)(world->sorted.slots + first);
    if (count > 1)
        qsort(crossings, count, sizeof *crossings, in_order);
    for (size_t i = 0; i < count; i++) {
        TmSlot args[] = {{.i = unit}, {.i = 0}, {.i = cause}};
        args[1].region = crossings[i].region;
        if (crossings[i].way != OUT)
            tm_raise(world, TM_UNIT_ENTERS, args);
        if (crossings[i].way != IN)
            tm_raise(world, TM_UNIT_LEAVES, args);
    }
    world->sorted.tail = first;
}
