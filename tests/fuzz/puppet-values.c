/* The puppet's choices of ids, handles and values. */
#include "fuzz/puppet.h"

#include <math.h>

unsigned choose(Puppet *puppet, unsigned count) {
    return puppet->bytes < puppet->end ? *puppet->bytes++ % count : 0;
}

static bool goes_wrong(Puppet *puppet) {
    return choose(puppet, 64) == 63;
}

void remember_unit(Puppet *puppet, trigmap_unit unit) {
    puppet->units[puppet->unit_count++ % REMEMBERED] = unit;
}

trigmap_id any_id(Puppet *puppet, trigmap_category category) {
    unsigned count = (unsigned)trigmap_map_count(puppet->map, category);
    return goes_wrong(puppet) || count == 0 ? choose(puppet, 256) : 1 + choose(puppet, count);
}

/* Sometimes it is none, or one that has been removed. */
trigmap_id any_player(Puppet *puppet) {
    return choose(puppet, (unsigned)trigmap_player_count(puppet->world) + 2);
}

trigmap_unit any_unit(Puppet *puppet) {
    if (goes_wrong(puppet))
        return (trigmap_unit)choose(puppet, 3) << 32 | 1000;
    unsigned which = choose(puppet, 8);
    return which < 4 ? which : puppet->units[choose(puppet, CLAMP(puppet->unit_count, 1, REMEMBERED))];
}

trigmap_ticket any_ticket(Puppet *puppet) {
    return puppet->tickets[(puppet->ticket_count - 1 - choose(puppet, 6)) % REMEMBERED];
}

double any_real(Puppet *puppet) {
    static const double odd[] = {NAN, HUGE_VAL, -HUGE_VAL, 1e300, 9e14, -9e14, 100000, -100000, -1, 0.00005};
    return goes_wrong(puppet) ? odd[choose(puppet, G_N_ELEMENTS(odd))] : choose(puppet, 28) / 2.0;
}

trigmap_point any_point(Puppet *puppet) {
    trigmap_point point = {.x = any_real(puppet)};
    point.y = any_real(puppet);
    return point;
}

const char *any_text(Puppet *puppet) {
    static const char *const texts[] = {"a", "errand", "red", "", "你好", "two\nlines \"'\\", "\xff", NULL};
    return texts[choose(puppet, G_N_ELEMENTS(texts))];
}

static int64_t any_integer(Puppet *puppet) {
    static const int64_t odd[] = {INT64_MAX, INT64_MIN, -1, TRIGMAP_TIME_MAX};
    return goes_wrong(puppet) ? odd[choose(puppet, G_N_ELEMENTS(odd))] : choose(puppet, 6);
}

static const trigmap_region *any_region(Puppet *puppet) {
    const trigmap_info *info = trigmap_map_info(puppet->map, TRIGMAP_REGIONS, choose(puppet, 4));
    if (info != NULL)
        return info->value->as.region;
    trigmap_shape shape = {.kind = (trigmap_shape_kind)choose(puppet, 3)};
    shape.center = shape.low = any_point(puppet);
    shape.radius = any_real(puppet);
    shape.high = (trigmap_point){shape.low.x + shape.radius, shape.low.y + 3, 0};
    const trigmap_region *region = NULL;
    return trigmap_make_region(puppet->world, &shape, &region) == TRIGMAP_OK ? region : NULL;
}

static trigmap_value *new_items(Puppet *puppet, size_t count) {
    trigmap_value *items = g_new0(trigmap_value, count + 1);
    g_ptr_array_add(puppet->lists, items);
    return items;
}

trigmap_value any_values(Puppet *puppet, const trigmap_info *const *members, size_t count) {
    trigmap_value *items = new_items(puppet, count);
    for (size_t i = 0; i < count; i++)
        items[i] = any_value(puppet, members[i]->type);
    return trigmap_record_value(items, count > 0 && goes_wrong(puppet) ? count - 1 : count);
}

static trigmap_value any_list(Puppet *puppet, const trigmap_type *type) {
    size_t count = type->key != NULL && !goes_wrong(puppet) ? type->key->member_count : choose(puppet, 4);
    trigmap_value *items = new_items(puppet, count);
    for (size_t i = 0; i < count; i++)
        items[i] = any_value(puppet, type->element);
    return trigmap_list_value(items, count);
}

trigmap_value any_value(Puppet *puppet, const trigmap_type *type) {
    if (type == NULL || goes_wrong(puppet))
        return trigmap_integer_value((trigmap_kind)choose(puppet, TRIGMAP_LIST), 0);
    switch (type->kind) {
    case TRIGMAP_BOOL:
        return trigmap_bool_value(choose(puppet, 2) != 0);
    case TRIGMAP_INT:
    case TRIGMAP_GAME_ID:
        return trigmap_int_value(any_integer(puppet));
    case TRIGMAP_REAL:
        return trigmap_real_value(any_real(puppet));
    case TRIGMAP_DURATION:
        return trigmap_duration_value(goes_wrong(puppet) ? any_integer(puppet) : choose(puppet, 256) * 4);
    case TRIGMAP_TEXT:
        return trigmap_text_value(any_text(puppet));
    case TRIGMAP_POINT:
        return trigmap_point_value(any_point(puppet));
    case TRIGMAP_REGION:
        return trigmap_region_value(any_region(puppet));
    case TRIGMAP_UNIT:
        return trigmap_unit_value(any_unit(puppet));
    case TRIGMAP_PLAYER:
        return trigmap_id_value(TRIGMAP_PLAYER, any_player(puppet));
    case TRIGMAP_OPTION:
        return *type->members[choose(puppet, (unsigned)type->member_count)]->value;
    case TRIGMAP_LIST:
        return any_list(puppet, type);
    case TRIGMAP_RECORD:
        return any_values(puppet, type->members, type->member_count);
    default:
        return trigmap_id_value(type->kind, choose(puppet, type->kind == TRIGMAP_TRIGGER ? 24 : 4));
    }
}
