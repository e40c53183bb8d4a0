/* How values lie in memory, in a map and in a world. */
#pragma once

#include "base/arena.h"
#include "base/geometry.h"
#include "base/random.h"
#include "trigmap.h"

typedef struct TmText TmText;
typedef struct TmList TmList;
typedef trigmap_region TmRegion;

/* A value is one slot or a few in a row, and only its type tells how to read them:
 *
 *   bool, int, real, duration, id type   i
 *   preset                               i: the option's place, from 0
 *   unit                                 i: its place in the world's table, which for a placed unit is its id
 *   path, player, tag and the like       i: the id
 *   point                                two slots: xy, then z in i
 *   text, region                         text, region
 *   list, table, group, set of players   list
 *   record                               its fields, one after the other
 *
 * All zero bits are false, 0, none, (0, 0), the empty text and the empty list. */
typedef union TmSlot {
    int64_t i;
    TmXY xy;
    struct TmObject *object;
    TmText *text;
    TmList *list;
    TmRegion *region;
} TmSlot;

#define TM_POINT_WIDTH 2

typedef enum TmObjectKind { TM_OBJECT_TEXT, TM_OBJECT_LIST, TM_OBJECT_REGION } TmObjectKind;

/* The head of whatever a slot can point to. A map's objects are shared by its worlds, and never written to. */
typedef struct TmObject {
    struct TmObject *next; /* in its world's heap */
    uint8_t kind;          /* a TmObjectKind */
    bool in_world;
    uint8_t epoch; /* of the last collection that reached it */
} TmObject;

/* Never changes. Its translations follow its first wording: see model/texts.h. */
struct TmText {
    TmObject object;
    uint32_t length; /* of the first wording */
    uint32_t size;   /* with the translations */
    char bytes[];    /* ended by a NUL */
};

/* Belongs to one variable, field or element, so it can change in place; assignment copies it. */
struct TmList {
    TmObject object;
    uint32_t count, capacity; /* in elements */
    TmSlot *items;
    const struct TmType *element;
    struct TmMembers *members; /* of a group that is kept in a variable; see run/store/groups.h */
};

/* A union of shapes. Never changes. */
struct trigmap_region {
    TmObject object;
    uint32_t id;     /* 0 if it was made by a call, such as circle() */
    uint64_t serial; /* orders those made in a world */
    const char *name;
    TmBox box;
    uint32_t shape_count;
    const TmShape *shapes;
};

static inline const char *tm_text_bytes(const TmText *text) {
    return text != NULL ? text->bytes : "";
}

static inline bool tm_text_is_translated(const TmText *text) {
    return text != NULL && text->size > text->length;
}

/* For a new text, whose room is zeroed. */
void tm_text_fill(TmText *text, const char *bytes, size_t size);

static inline uint32_t tm_list_count(const TmList *list) {
    return list != NULL ? list->count : 0;
}

/* Objects of a map. An empty text is NULL. A list's items are zero, for the caller to fill. The region borrows its
 * shapes. */
TmText *tm_text_constant(TmArena *arena, const char *bytes, size_t size);
TmList *tm_list_constant(TmArena *arena, const struct TmType *element, uint32_t width, uint32_t count);
TmRegion *tm_region_constant(TmArena *arena, const TmShape *shapes, uint32_t count);

/* By their first wordings. */
bool tm_text_equal(const TmText *a, const TmText *b);

bool tm_region_contains(const TmRegion *region, TmXY at);
bool tm_region_meets(const TmRegion *region, TmXY from, TmXY to);
/* The middle of its box. */
TmXY tm_region_center(const TmRegion *region);
/* A point inside, spread evenly over its area, after a bounded number of draws even for a region with no area. */
TmXY tm_region_random_point(const TmRegion *region, TmRandom *random);

/* False for a coordinate out of range. */
static inline bool tm_point_make(TmReal x, TmReal y, TmReal z, TmSlot slots[TM_POINT_WIDTH]) {
    if (!tm_is_coordinate(x) || !tm_is_coordinate(y) || !tm_is_coordinate(z))
        return false;
    slots[0].xy = (TmXY){(int32_t)x, (int32_t)y};
    slots[1].i = z;
    return true;
}

/* False for NaN, or a coordinate out of range. */
bool tm_point_from_host(trigmap_point point, TmSlot slots[TM_POINT_WIDTH]);
trigmap_point tm_point_to_host(const TmSlot slots[TM_POINT_WIDTH]);
