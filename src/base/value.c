/* A map's constant objects, and points on their way to and from the host. */
#include "base/value.h"

#include <string.h>

void tm_text_fill(TmText *text, const char *bytes, size_t size) {
    memcpy(text->bytes, bytes, size);
    text->length = (uint32_t)strlen(text->bytes);
    text->size = (uint32_t)size;
}

TmText *tm_text_constant(TmArena *arena, const char *bytes, size_t size) {
    if (size == 0)
        return NULL;
    TmText *text = tm_arena_alloc(arena, sizeof *text + size + 1);
    text->object.kind = TM_OBJECT_TEXT;
    tm_text_fill(text, bytes, size);
    return text;
}

TmList *tm_list_constant(TmArena *arena, const struct TmType *element, uint32_t width, uint32_t count) {
    TmList *list = TM_NEW(arena, TmList);
    list->object.kind = TM_OBJECT_LIST;
    list->count = list->capacity = count;
    list->items = TM_NEW_ARRAY(arena, TmSlot, (size_t)width * count);
    list->element = element;
    return list;
}

bool tm_text_equal(const TmText *a, const TmText *b) {
    uint32_t length = a != NULL ? a->length : 0;
    return a == b || (length == (b != NULL ? b->length : 0) && memcmp(tm_text_bytes(a), tm_text_bytes(b), length) == 0);
}

bool tm_point_from_host(trigmap_point point, TmSlot slots[TM_POINT_WIDTH]) {
    TmReal x = 0;
    TmReal y = 0;
    TmReal z = 0;
    return tm_real_from_double(point.x, &x) && tm_real_from_double(point.y, &y) && tm_real_from_double(point.z, &z) &&
           tm_point_make(x, y, z, slots);
}

trigmap_point tm_point_to_host(const TmSlot slots[TM_POINT_WIDTH]) {
    TmXY xy = slots[0].xy;
    return (trigmap_point){tm_real_to_double(xy.x), tm_real_to_double(xy.y), tm_real_to_double(slots[1].i)};
}
