/* Matches a value against a pattern. */
#include "run/store/match.h"

#include "model/operations.h"
#include "run/store/budget.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/unit-table.h"
#include "run/store/walks.h"

static bool unit_matches(TmWorld *world, int64_t place, TmKind kind, const TmSlot *pattern) {
    const TmUnit *unit = tm_unit(world, place);
    if (place == 0 || pattern->i == 0)
        return false;
    switch (kind) {
    case TM_UNIT_TYPE:
        tm_track_unit_read(world, place, TM_UNIT_KIND);
        return unit->fields[TM_UNIT_KIND].i == pattern->i;
    case TM_TAG:
        tm_track_unit_read(world, place, TM_UNIT_KIND);
        return tm_has_tag(world, unit, pattern->i);
    case TM_PLAYER:
        tm_track_unit_read(world, place, TM_UNIT_OWNER);
        return unit->fields[TM_UNIT_OWNER].i == pattern->i;
    case TM_REGION:
        tm_track_unit_read(world, place, TM_UNIT_XY);
        tm_track_unit_read(world, place, TM_UNIT_HIDDEN);
        return unit->fields[TM_UNIT_HIDDEN].i == 0 && tm_region_contains(pattern->region, tm_position(world, place).xy);
    case TM_GROUP:
        return tm_group_has(world, pattern->list, place) ||
               (tm_tracking_watch(world) == NULL && tm_group_had(world, pattern->list, place));
    default:
        return false;
    }
}

/* A filter's regions match only themselves, as the index has them; `in` takes equal ones too. */
static bool matches(TmWorld *world, const TmType *type, const TmSlot *value, const TmType *pattern_type,
                    const TmSlot *pattern, bool in_filter) {
    if (type == pattern_type) {
        bool is_plain = type->width == 1 && (!type->has_objects || (in_filter && type->kind == TM_REGION));
        return is_plain ? value->i == pattern->i : tm_same(world, type, value, pattern);
    }
    if (tm_type_is_list(pattern_type) && !(type->kind == TM_UNIT && pattern_type->kind == TM_GROUP)) {
        uint32_t count = tm_list_count(pattern->list);
        const TmType *element = pattern_type->element;
        bool affordable = tm_spend(world, count);
        for (size_t i = 0; affordable && i < count; i++)
            if (matches(world, type, value, element, tm_list_items(pattern->list) + i * element->width, in_filter))
                return true;
        return false;
    }
    int64_t real = 0;
    switch (type->kind) {
    case TM_UNIT:
        return unit_matches(world, value->i, pattern_type->kind, pattern);
    case TM_POINT:
        return tm_point_in_region(value, pattern->region);
    case TM_REAL:
        return tm_multiply(pattern->i, TM_ONE, &real) && real == value->i;
    default:
        return false;
    }
}

bool tm_matches(TmWorld *world, const TmType *type, const TmSlot *value, const TmType *pattern_type,
                const TmSlot *pattern) {
    return matches(world, type, value, pattern_type, pattern, false);
}

uint64_t tm_text_key(const TmText *text) {
    return g_str_hash(tm_text_bytes(text));
}

bool tm_filter_matches(TmWorld *world, const TmType *type, const TmSlot *value, const TmType *pattern_type,
                       const TmSlot *pattern) {
    return matches(world, type, value, pattern_type, pattern, true);
}
