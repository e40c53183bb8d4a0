/* Reserves, completes and frees the places of units. */
#include "run/store/unit-table.h"

#include "run/store/faults.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/instances.h"
#include "run/store/journal-hooks.h"
#include "run/store/ownership.h"

#include <string.h>

/* As a life or a life_percent of a reserved unit: it wasn't given. */
enum { NOT_GIVEN = -1 };

uint32_t tm_units_extend(TmWorld *world) {
    TmUnitTable *table = &world->units;
    uint32_t page = table->count >> TM_PAGE_BITS;
    if (table->count % TM_PAGE_UNITS == 0) {
        if (page == table->page_capacity) {
            table->page_capacity = page + page / 4 + 1;
            table->stamps = tm_memory_resize(&world->memory, table->stamps, table->count * sizeof(uint32_t),
                                             (size_t)table->page_capacity * TM_PAGE_UNITS * sizeof(uint32_t));
            table->pages = tm_memory_resize(&world->memory, table->pages, page * sizeof(uintptr_t),
                                            table->page_capacity * sizeof(uintptr_t));
        }
        table->pages[page] = (uintptr_t)tm_memory_alloc_permanent(&world->memory, table->stride * TM_PAGE_UNITS) -
                             table->count * table->stride;
    }
    return table->count++;
}

void tm_units_open(TmWorld *world) {
    world->units.stride = sizeof(TmUnit) + world->map->unit_fields.width * sizeof(TmSlot);
    world->units.templates = tm_alloc(world, (tm_map_count(world->map, TRIGMAP_UNIT_TYPES) + 1) * sizeof(TmSlot *));
    tm_set_generation(world, tm_units_extend(world), 0);
}

static void preset(TmSlot *fields, const TmVariable *field, const TmSlot *value) {
    tm_copy_slots(fields + field->offset, value, field->type->width);
    if (field->offset == TM_UNIT_LIFE || field->offset == TM_UNIT_LIFE_PERCENT) {
        fields[TM_UNIT_LIFE].i = fields[TM_UNIT_LIFE_PERCENT].i = NOT_GIVEN;
        fields[field->offset].i = MAX(value->i, 0);
    }
}

void tm_unit_preset(TmUnit *unit, const TmVariable *field, const TmSlot *value) {
    preset(unit->fields, field, value);
}

static const TmSlot *template_of(TmWorld *world, int64_t id) {
    if (world->units.templates[id] != NULL)
        return world->units.templates[id];
    const TmVariables *fields = &world->map->unit_fields;
    TmSlot *template = tm_alloc(world, fields->width * sizeof(TmSlot));
    for (uint32_t i = 0; i < fields->count; i++) {
        const TmVariable *field = fields->at[i];
        preset(template, field, field->value != NULL ? field->value->constant : field->type->zero);
    }
    template[TM_UNIT_KIND].i = id;
    template[TM_UNIT_ALIVE].i = 0;
    template[TM_UNIT_LIFE].i = template[TM_UNIT_LIFE_PERCENT].i = NOT_GIVEN;
    const TmUnitType *type = tm_map_get(world->map, TRIGMAP_UNIT_TYPES, id);
    for (const TmInitialValue *first = type->initial_setup.values; first != NULL; first = first->next)
        preset(template, first->field, first->value->constant);
    world->units.templates[id] = template;
    return template;
}

bool tm_has_room_for_unit(TmWorld *world) {
    uint64_t most = MIN(world->limits.units, (uint64_t)INT32_MAX / 2);
    if (world->units.living >= most || world->units.count == INT32_MAX)
        return tm_fail(world, "limit-passed", "there would be more than %" G_GUINT64_FORMAT " units", (guint64)most);
    return tm_has_room(world, world->units.stride);
}

int64_t tm_unit_reserve(TmWorld *world, int64_t type, int64_t owner, const TmSlot *at) {
    TmUnitTable *table = &world->units;
    if (!tm_has_room_for_unit(world))
        return 0;
    uint32_t place = table->first_free != 0 ? table->first_free : tm_units_extend(world);
    TmUnit *unit = tm_unit(world, place);
    table->first_free = (uint32_t)unit->serial;
    table->living++;
    unit->serial = 0;
    unit->state = TM_RESERVED;
    tm_set_generation(world, place, unit->generation);
    const TmVariables *fields = &world->map->unit_fields;
    memcpy(unit->fields, template_of(world, type), fields->width * sizeof(TmSlot));
    unit->fields[TM_UNIT_OWNER].i = owner;
    tm_copy_slots(unit->fields + TM_UNIT_XY, at, TM_POINT_WIDTH);
    for (uint32_t i = 0; i < fields->count; i++) {
        if (fields->at[i]->type->has_lists &&
            !tm_own(world, fields->at[i]->type, unit->fields + fields->at[i]->offset, false)) {
            table->living--;
            tm_unit_free(world, place);
            return 0;
        }
    }
    return place;
}

void tm_unit_settle_life(TmUnit *unit) {
    TmSlot *fields = unit->fields;
    TmReal most = fields[TM_UNIT_MAX_LIFE].i = MAX(fields[TM_UNIT_MAX_LIFE].i, 0);
    if (fields[TM_UNIT_LIFE_PERCENT].i != NOT_GIVEN)
        fields[TM_UNIT_LIFE].i = tm_life_of_percent(unit, fields[TM_UNIT_LIFE_PERCENT].i);
    fields[TM_UNIT_LIFE].i = fields[TM_UNIT_LIFE].i == NOT_GIVEN ? most : MIN(fields[TM_UNIT_LIFE].i, most);
    fields[TM_UNIT_LIFE_PERCENT].i = NOT_GIVEN;
}

void tm_unit_complete(TmWorld *world, int64_t place) {
    TmUnit *unit = tm_unit(world, place);
    if (unit->serial == 0) {
        unit->serial = ++world->units.made;
        TM_RECORD(world, numbered, world, place);
    }
    tm_unit_settle_life(unit);
}

void tm_unit_abandon(TmWorld *world, int64_t place) {
    TmUnit *unit = tm_unit(world, place);
    if (unit->serial == world->units.made && place > tm_map_count(world->map, TRIGMAP_UNITS)) {
        world->units.made -= unit->serial != 0;
        unit->serial = 0;
    }
    tm_unit_settle_life(unit);
    unit->state = TM_PRESENT;
    world->units.living--;
    tm_may_be_garbage(world, world->units.stride);
}

void tm_unit_free(TmWorld *world, int64_t place) {
    TmUnit *unit = tm_unit(world, place);
    uint32_t generation = unit->generation;
    tm_free_instances(world, &unit->instances);
    tm_forget_memberships(world, unit);
    memset(unit, 0, world->units.stride);
    world->units.stamps[place] = 0;
    /* A place that has used up its generations is left empty, so that no handle ever comes round again. */
    if (generation < TM_LAST_GENERATION) {
        unit->generation = generation + 1;
        unit->serial = world->units.first_free;
        world->units.first_free = (uint32_t)place;
    }
}

bool tm_unit_is_root(const TmWorld *world, uint32_t place) {
    const TmUnit *unit = tm_unit(world, place);
    if (unit->fields[TM_UNIT_ALIVE].i != 0 || unit->state == TM_RESERVED ||
        place <= tm_map_count(world->map, TRIGMAP_UNITS))
        return true;
    const TmInstance *instance = unit->instances;
    while (instance != NULL && instance->activity.runs == NULL)
        instance = instance->next;
    return instance != NULL;
}

void tm_format_unit(void *context, GString *out, int64_t place) {
    const TmWorld *world = context;
    const TmUnit *unit = tm_unit(world, place);
    if (place == 0) {
        g_string_append(out, "none");
    } else if (place <= tm_map_count(world->map, TRIGMAP_UNITS)) {
        tm_decl_format(out, tm_map_get(world->map, TRIGMAP_UNITS, place));
    } else {
        tm_decl_format(out, tm_map_get(world->map, TRIGMAP_UNIT_TYPES, unit->fields[TM_UNIT_KIND].i));
        g_string_append_printf(out, "#%" G_GUINT64_FORMAT, (guint64)unit->serial);
    }
}

TmReal tm_life_percent(const TmUnit *unit) {
    TmReal percent = 0;
    if (unit->fields[TM_UNIT_MAX_LIFE].i > 0)
        tm_scale(unit->fields[TM_UNIT_LIFE].i, 100 * TM_ONE, unit->fields[TM_UNIT_MAX_LIFE].i, &percent);
    return percent;
}

TmReal tm_life_of_percent(const TmUnit *unit, TmReal percent) {
    TmReal life = 0;
    tm_scale(unit->fields[TM_UNIT_MAX_LIFE].i, CLAMP(percent, 0, 100 * TM_ONE), 100 * TM_ONE, &life);
    return life;
}

bool tm_has_tag(const TmWorld *world, const TmUnit *unit, int64_t tag) {
    return tm_type_has_tag(tm_map_get(world->map, TRIGMAP_UNIT_TYPES, unit->fields[TM_UNIT_KIND].i), tag);
}
