/* The index of boxes. Boxes of about the same width and height share a quadtree of their low corners, and a query
 * stretches back by the largest of them. */
#include "base/space-parts.h"

/* Each step of size is eight times the one before. The first holds all lengths up to 26. */
enum { FIRST_STEP_BITS = 18, STEP_BITS = 3, STEPS = 6, TABLE_BYTES_EACH = 32 };

typedef struct BoxEntry {
    TmBox box;
    void *owner;
    uint32_t id;
} BoxEntry;

typedef struct Shelf {
    TmPointSet set;
    TmXY largest; /* width and height */
} Shelf;

struct TmBoxes {
    GHashTable *entries; /* by owner; NULL until the first */
    uint64_t present;    /* a bit for each shelf */
    Shelf *shelves[STEPS * STEPS];
};

static TmXY size_of(TmBox box) {
    return (TmXY){box.high.x - box.low.x, box.high.y - box.low.y};
}

static unsigned step_for(int32_t length) {
    unsigned step = 0;
    for (uint32_t rest = (uint32_t)length >> FIRST_STEP_BITS; rest != 0; rest >>= STEP_BITS)
        step++;
    return step;
}

static unsigned shelf_number(TmBox box) {
    return step_for(size_of(box).x) * STEPS + step_for(size_of(box).y);
}

static void free_shelf(TmBoxes *boxes, unsigned number) {
    tm_point_set_clear(&boxes->shelves[number]->set);
    g_free(boxes->shelves[number]);
    boxes->shelves[number] = NULL;
    boxes->present &= ~(UINT64_C(1) << number);
}

TmBoxes *tm_boxes_new(void) {
    return g_new0(TmBoxes, 1);
}

void tm_boxes_free(TmBoxes *boxes) {
    if (boxes == NULL)
        return;
    while (boxes->present != 0)
        free_shelf(boxes, (unsigned)__builtin_ctzll(boxes->present));
    if (boxes->entries != NULL)
        g_hash_table_unref(boxes->entries);
    g_free(boxes);
}

size_t tm_boxes_bytes(const TmBoxes *boxes) {
    size_t bytes = sizeof *boxes;
    for (uint64_t left = boxes->present; left != 0; left &= left - 1) {
        const TmPointSet *set = &boxes->shelves[__builtin_ctzll(left)]->set;
        bytes += sizeof(Shelf) + tm_point_set_bytes(set) + set->count * (sizeof(BoxEntry) + TABLE_BYTES_EACH);
    }
    return bytes;
}

bool tm_boxes_are_empty(const TmBoxes *boxes) {
    return boxes->present == 0;
}

void tm_boxes_add(TmBoxes *boxes, TmBox box, void *owner) {
    if (boxes->entries == NULL)
        boxes->entries = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    unsigned number = shelf_number(box);
    if (boxes->shelves[number] == NULL) {
        boxes->shelves[number] = g_new0(Shelf, 1);
        boxes->present |= UINT64_C(1) << number;
    }
    Shelf *shelf = boxes->shelves[number];
    TmXY size = size_of(box);
    shelf->largest = (TmXY){MAX(shelf->largest.x, size.x), MAX(shelf->largest.y, size.y)};
    BoxEntry *entry = g_new(BoxEntry, 1);
    *entry = (BoxEntry){box, owner, tm_point_set_add(&shelf->set, box.low, entry)};
    g_hash_table_insert(boxes->entries, owner, entry);
}

void tm_boxes_remove(TmBoxes *boxes, TmBox box, void *owner) {
    unsigned number = shelf_number(box);
    TmPointSet *set = &boxes->shelves[number]->set;
    const BoxEntry *entry = g_hash_table_lookup(boxes->entries, owner);
    tm_point_set_remove(set, entry->id, box.low);
    g_hash_table_remove(boxes->entries, owner);
    if (set->count == 0)
        free_shelf(boxes, number);
}

static int32_t stretch_back(int32_t from, int32_t by) {
    return (int32_t)MAX((int64_t)from - by, -TM_COORDINATE_MAX);
}

static void search_shelf(const Shelf *shelf, TmBox box, TmHits *hits) {
    TmXY low = {stretch_back(box.low.x, shelf->largest.x), stretch_back(box.low.y, shelf->largest.y)};
    uint32_t kept = hits->count;
    tm_points_in_box(shelf->set.points, (TmBox){low, box.high}, hits);
    for (uint32_t i = kept; i < hits->count; i++) {
        const BoxEntry *entry = shelf->set.entries[hits->at[i].id].thing;
        if (tm_box_touches(entry->box, box))
            hits->at[kept++] = (TmHit){.owner = entry->owner};
    }
    hits->count = kept;
}

void tm_boxes_touching(const TmBoxes *boxes, TmBox box, TmHits *hits) {
    for (uint64_t left = boxes->present; left != 0; left &= left - 1)
        search_shelf(boxes->shelves[__builtin_ctzll(left)], box, hits);
}
