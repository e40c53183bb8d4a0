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

static void set_page(TmUnitTable *table, uint32_t page, const void *memory) {
    table->pages[page] = (uintptr_t)memory - (size_t)page * TM_PAGE_UNITS * table->stride;
}

static void *new_page(TmWorld *world) {
    return tm_memory_alloc_page(&world->memory, world->units.stride * TM_PAGE_UNITS);
}

static void *grow(TmWorld *world, void *array, uint32_t pages, size_t bytes_per_page) {
    return tm_memory_resize(&world->memory, array, pages * bytes_per_page, world->units.page_capacity * bytes_per_page);
}

uint32_t tm_units_extend(TmWorld *world) {
    TmUnitTable *table = &world->units;
    uint32_t page = table->count >> TM_PAGE_BITS;
    if (table->count % TM_PAGE_UNITS == 0) {
        if (page == table->page_capacity) {
            table->page_capacity = page + page / 4 + 1;
            table->stamps = grow(world, table->stamps, page, TM_PAGE_UNITS * sizeof(uint32_t));
            table->pages = grow(world, table->pages, page, sizeof(uintptr_t));
            table->bits = grow(world, table->bits, page, sizeof(TmPageBits));
        }
        set_page(table, page, new_page(world));
    }
    table->stamps[table->count] =
        table->count > tm_map_count(world->map, TRIGMAP_UNITS) ? table->first_generation * 2 : 0;
    return table->count++;
}

void tm_units_offer(TmWorld *world, int64_t place) {
    TmUnitTable *table = &world->units;
    uint32_t page = (uint32_t)(place >> TM_PAGE_BITS);
    table->first_free_page = MIN(table->first_free_page, page);
    if ((table->bits[page].free |= tm_place_bit(place)) == UINT64_MAX) {
        void *memory = tm_unit(world, (int64_t)page << TM_PAGE_BITS);
        if (table->blank_page == NULL)
            table->blank_page = memory;
        else
            tm_memory_dealloc_page(&world->memory, memory);
        set_page(table, page, table->blank_page);
    }
}

/* The lowest, so that the units of a world that shrinks gather in few pages. */
static uint32_t take_free_place(TmWorld *world) {
    TmUnitTable *table = &world->units;
    uint32_t page = table->first_free_page;
    while (page < tm_page_count(table) && table->bits[page].free == 0)
        page++;
    table->first_free_page = page;
    if (page == tm_page_count(table))
        return tm_units_extend(world);
    uint64_t *free = &table->bits[page].free;
    if (*free == UINT64_MAX)
        set_page(table, page, new_page(world));
    uint32_t place = page * TM_PAGE_UNITS + (uint32_t)__builtin_ctzll(*free);
    *free &= *free - 1;
    return place;
}

void tm_units_branch(TmWorld *world, uint32_t first, uint32_t step) {
    world->units.first_generation = first & TM_LAST_GENERATION;
    world->units.generation_step = step | 1;
}

void tm_units_open(TmWorld *world) {
    world->units.stride = sizeof(TmUnit) + world->map->unit_fields.width * sizeof(TmSlot);
    world->units.generation_step = 1;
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
    const TmSlot *known = tm_sparse_get(&world->units.templates, (uint32_t)id);
    if (known != NULL)
        return known;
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
    tm_sparse_set(&world->units.templates, &world->memory, (uint32_t)id, template);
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
    uint32_t place = take_free_place(world);
    TmUnit *unit = tm_unit(world, place);

    table->living++;
    unit->state = TM_RESERVED;
    table->stamps[place] |= 1;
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
    tm_note_gone(world, place, true);
    world->units.living--;
    tm_may_be_garbage(world, world->units.stride);
}

void tm_unit_free(TmWorld *world, int64_t place) {
    TmUnitTable *table = &world->units;
    TmUnit *unit = tm_unit(world, place);
    tm_free_instances(world, &unit->instances);
    tm_forget_memberships(world, unit);
    memset(unit, 0, table->stride);
    tm_note_gone(world, place, false);
    tm_page_bits(world, place)->unreached &= ~tm_place_bit(place);
    uint32_t generation = (tm_generation(world, place) + table->generation_step) & TM_LAST_GENERATION;
    table->stamps[place] = generation * 2;
    /* A place that has used up its generations is left empty, so that no handle ever comes round again. */
    if (generation != table->first_generation)
        tm_units_offer(world, place);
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
