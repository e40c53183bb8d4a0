/* Reads the table of units, and then each unit's fields and orders. */
#include "run/save/read-units.h"

#include "run/engine/host.h"
#include "run/engine/orders.h"
#include "run/engine/start.h"
#include "run/save/behaves.h"
#include "run/save/format.h"
#include "run/save/match-names.h"
#include "run/save/read-fields.h"
#include "run/save/read-modifiers.h"
#include "run/save/read-names.h"
#include "run/save/read-subscriptions.h"
#include "run/save/read-triggers.h"
#include "run/save/read-values.h"
#include "run/save/report.h"
#include "run/save/walks.h"
#include "run/store/heap.h"
#include "run/store/sides.h"
#include "run/store/stack.h"
#include "run/store/unit-index.h"
#include "run/store/unit-table.h"

#include <string.h>

typedef struct Identity {
    uint64_t serial, gone_at, host_id;
    uint32_t type; /* in the map; 0 for a free place */
    uint32_t generation;
    TmPresence presence;
    bool is_free, kept;
} Identity;

static Identity scan_identity(TmReader *reader, bool is_placed) {
    const TmUnitTable *table = &reader->world->units;
    Identity unit = {.is_free = tm_scan_open(reader, "free")};
    while (!unit.is_free && unit.presence < TM_PRESENCE_COUNT &&
           !tm_scan_open(reader, tm_presence_words[unit.presence]))
        unit.presence++;
    if (!tm_require(reader, unit.presence < TM_PRESENCE_COUNT, "a unit's place should come next"))
        return (Identity){.is_free = true};
    if (!unit.is_free) {
        unit.type = tm_scan_id(reader, reader->outline->decls[TRIGMAP_UNIT_TYPES], false);
        if (unit.type == 0 && !is_placed)
            tm_drop(reader, "a unit of the type '%s'", tm_shown_name(reader, reader->name));
        bool has_number = is_placed || unit.presence == TM_LIVING || unit.presence == TM_GONE;
        unit.serial = (uint64_t)tm_scan_number(reader, has_number, (int64_t)table->made);
        unit.gone_at = unit.presence == TM_GONE ? (uint64_t)tm_scan_number(reader, 1, (int64_t)table->departures) : 0;
    }
    unit.generation = (uint32_t)tm_scan_number(reader, 0, is_placed ? 0 : TM_LAST_GENERATION);
    if (!unit.is_free) {
        unit.host_id = (uint64_t)tm_scan_any(reader);
        unit.kept = tm_scan_bool(reader);
    }
    tm_scan_close(reader);
    /* Before the start every unit is awaited. After it, only those that the host has spawned since are. */
    bool is_awaited = !unit.is_free && unit.presence == TM_AWAITED;
    tm_require(reader,
               reader->world->stage == TM_UNSTARTED ? is_awaited || (unit.is_free && !is_placed)
                                                    : !is_placed || (!unit.is_free && !is_awaited),
               "a unit doesn't fit the stage of the game");
    return unit;
}

/* Makes a reserved unit with the map's initial values in a place that is free. */
static TmUnit *reserve_at(TmReader *reader, uint32_t place, uint32_t type) {
    TmWorld *world = reader->world;
    uint32_t living = world->units.living;
    tm_units_offer(world, place);
    world->units.living = 0;
    bool fits = place <= tm_map_count(world->map, TRIGMAP_UNITS)
                    ? tm_reserve_placed(world, tm_map_get(world->map, TRIGMAP_UNITS, place))
                    : tm_unit_reserve(world, type, 0, tm_simple_type(world->map, TM_POINT)->zero) != 0;
    world->units.living = living;
    return tm_within_limits(reader, fits) ? tm_unit(world, place) : NULL;
}

static void count_living(TmReader *reader) {
    tm_within_limits(reader, tm_has_room_for_unit(reader->world));
    reader->world->units.living++;
}

static void settle(TmReader *reader, uint32_t place, const Identity *identity) {
    uint64_t made = reader->world->units.made;
    TmUnit *unit = reserve_at(reader, place, identity->type);
    reader->world->units.made = made;
    if (unit == NULL)
        return;
    unit->serial = identity->serial;
    /* A placed unit may have changed its type. */
    if (identity->type != 0)
        unit->fields[TM_UNIT_KIND].i = identity->type;
    tm_set_generation(reader->world, place, identity->generation);
    unit->host_id = identity->host_id;
    unit->kept = identity->kept;
    unit->state = identity->presence == TM_AWAITED ? TM_RESERVED : TM_PRESENT;
    unit->fields[TM_UNIT_ALIVE].i = identity->presence == TM_LIVING;
    tm_note_gone(reader->world, place, identity->presence == TM_GONE || identity->presence == TM_REFUSED);
    if (identity->presence == TM_GONE) {
        unit->has_gone_at = true;
        unit->gone_at = identity->gone_at;
    } else if (identity->presence != TM_REFUSED) {
        count_living(reader);
    }
}

/* A placed unit's place is its id, so where the map has gained some, others move to the end. Returns the last place. */
static uint32_t choose_places(TmReader *reader, GArray *identities) {
    const TmMatch *placed = tm_match(reader, reader->outline->decls[TRIGMAP_UNITS]);
    uint32_t placed_now = tm_map_count(reader->world->map, TRIGMAP_UNITS);
    uint32_t last = MAX(identities->len, placed_now);
    for (uint32_t place = 1; place <= identities->len; place++) {
        if (place <= placed->count) {
            reader->places[place] = placed->to[place];
            reader->of_library = false;
            if (placed->to[place] == 0)
                tm_drop(reader, "the unit '%s'", placed->entries[place].name);
        } else if (g_array_index(identities, Identity, place - 1).type != 0 && reader->handles != NULL) {
            g_array_index(identities, Identity, place - 1).generation = (uint32_t)(reader->handles[place] >> 32);
            reader->places[place] = (uint32_t)reader->handles[place];
            last = MAX(last, reader->places[place]);
        } else if (g_array_index(identities, Identity, place - 1).type != 0) {
            reader->places[place] = place > placed_now ? place : ++last;
        }
    }
    return last;
}

static void add_new_placed(TmReader *reader) {
    TmWorld *world = reader->world;
    const TmMatch *placed = tm_match(reader, reader->outline->decls[TRIGMAP_UNITS]);
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_UNITS); id++) {
        if (placed->from[id] == 0 && tm_require(reader, reader->carries, "a placed unit is missing") &&
            reserve_at(reader, id, 0) != NULL) {
            count_living(reader);
            reader->has_body[id] = true;
            if (world->stage == TM_OVER)
                tm_unit_abandon(world, id);
        }
    }
}

static void offer_free_places(TmWorld *world) {
    for (uint32_t place = 1; place < world->units.count; place++)
        if (tm_unit(world, place)->state == TM_FREE)
            tm_units_offer(world, place);
}

/* Version 1 has an item for each free place, and later ones a count of those in a row. */
static void scan_identities(TmReader *reader, GArray *identities, uint32_t placed) {
    tm_scan_expect(reader, "places");
    while (tm_scan_more(reader) && tm_require(reader, identities->len < INT32_MAX / 2, "there are too many units")) {
        Identity identity = {.is_free = true};
        int64_t count = 1;
        if (identities->len >= placed && tm_scan_open(reader, "unused")) {
            count = tm_scan_number(reader, 1, INT32_MAX / 2);
            tm_scan_close(reader);
            tm_within_limits(reader, tm_has_room(reader->world, (size_t)MIN((uint64_t)(identities->len + count) *
                                                                                reader->world->units.stride,
                                                                            SIZE_MAX / 2)));
        } else {
            identity = scan_identity(reader, identities->len < placed);
        }
        for (int64_t i = 0; i < count && !reader->failed; i++)
            g_array_append_val(identities, identity);
    }
    tm_scan_close(reader);
}

/* Unit indexes find their units by these. */
static void check_numbers(TmReader *reader, const GArray *identities) {
    g_autoptr(GArray) numbers = g_array_sized_new(FALSE, FALSE, sizeof(uint64_t), identities->len);
    for (guint i = 0; i < identities->len; i++)
        if (g_array_index(identities, Identity, i).serial != 0)
            g_array_append_val(numbers, g_array_index(identities, Identity, i).serial);
    g_array_sort(numbers, tm_compare_serials);
    for (guint i = 1; i < numbers->len; i++) {
        tm_require(reader, g_array_index(numbers, uint64_t, i) != g_array_index(numbers, uint64_t, i - 1),
                   "two units have one number");
    }
}

static void note_new_handles(TmReader *reader, const GArray *identities) {
    TmWorld *world = reader->world;
    world->carried = tm_alloc(world, sizeof(TmCarried) + ((size_t)identities->len + 1) * sizeof world->carried->at[0]);
    world->carried->count = identities->len + 1;
    for (uint32_t place = 1; place <= identities->len; place++) {
        world->carried->at[place].generation = g_array_index(identities, Identity, place - 1).generation;
        world->carried->at[place].place = reader->places[place];
    }
}

void tm_restore_places(TmReader *reader) {
    TmWorld *world = reader->world;
    uint32_t placed = tm_match(reader, reader->outline->decls[TRIGMAP_UNITS])->count;
    g_autoptr(GArray) identities = g_array_new(FALSE, FALSE, sizeof(Identity));
    scan_identities(reader, identities, placed);
    check_numbers(reader, identities);
    if (!tm_require(reader, identities->len >= placed, "a placed unit is missing"))
        return;
    reader->place_count = identities->len;
    reader->places = TM_NEW_ARRAY(&reader->arena, uint32_t, (size_t)identities->len + 1);
    uint32_t last = choose_places(reader, identities);
    if (!tm_within_limits(reader, tm_has_room(world, last * world->units.stride)))
        return;
    while (world->units.count <= last)
        tm_units_extend(world);
    reader->has_body = TM_NEW_ARRAY(&reader->arena, bool, world->units.count);
    reader->has_spawn = TM_NEW_ARRAY(&reader->arena, bool, world->units.count);
    for (uint32_t place = 1; place <= identities->len && !reader->failed; place++)
        if (reader->places[place] != 0)
            settle(reader, reader->places[place], &g_array_index(identities, Identity, place - 1));
    add_new_placed(reader);
    offer_free_places(world);
    if (reader->carries)
        note_new_handles(reader, identities);
}

static TmOrder *restore_order(TmReader *reader, TmOrderBlock *block) {
    TmWorld *world = reader->world;
    const TmEntry *entry = tm_scan_decl(reader, TRIGMAP_ORDERS);
    const TmBinding *binding = entry != NULL ? &world->host->orders[entry->decl.id] : NULL;
    if (binding == NULL || (binding->start == NULL && !binding->is_hold)) {
        tm_drop(reader, "an order '%s', which %s", tm_shown_name(reader, reader->name),
                binding == NULL ? "the map doesn't have" : "the host hasn't bound");
        tm_scan_leave(reader);
        return NULL;
    }
    const TmNames *params = tm_members(reader->outline, &entry->decl);
    TmSlot *args = tm_stack_push(world, entry->params.width);
    memset(args, 0, entry->params.width * sizeof(TmSlot));
    int32_t highest = block->last != NULL ? block->last->priority : TM_TOP_PRIORITY;
    TmOrder *order = tm_block_add(world, block, entry, args);
    order->unit = reader->holder.id;
    tm_stack_pop(world, args);
    order->block = tm_scan_serial(reader);
    order->started = tm_scan_bool(reader);
    order->progress = tm_scan_any(reader);
    tm_scan_text(reader, &order->name);
    tm_fill_members(reader, params, order->args);
    tm_restore_members(reader, params, order->args, TM_OWNED);
    if (tm_scan_open(reader, "priority")) {
        order->priority = (int32_t)tm_scan_number(reader, INT32_MIN, highest);
        tm_scan_close(reader);
    }
    tm_require(reader, order->priority <= highest, "a unit's orders are out of order");
    tm_restore_lifetime(reader, TM_GIVER_OF_ORDER, order->block, order, &order->lasts);
    tm_scan_close(reader);
    tm_within_limits(reader, tm_has_room(world, 0));
    return order;
}

/* Version 1 doesn't say which blocks were inserted. With a priority of 0 any insert goes ahead of one, as it did then.
 * Only a stun, by the name that the library's manual gives it, is raised so that it holds. */
static void rank_old_orders(TmOrder *first) {
    const TmOrder *stun = NULL;
    for (const TmOrder *order = first; order != NULL; order = order->next)
        stun = strcmp(tm_text_bytes(order->name.text), "stun") == 0 ? order : stun;
    for (TmOrder *order = first; stun != NULL && order != stun->next; order = order->next)
        order->priority = TM_TOP_PRIORITY;
}

static void restore_orders(TmReader *reader, uint32_t place) {
    TmWorld *world = reader->world;
    TmOrders *orders = tm_alloc(world, sizeof *orders);
    *orders = (TmOrders){.alarm.kind = TM_HOLD_ALARM, .unit = place, .known_busy = true};
    orders->serial = tm_scan_serial(reader);
    bool is_timed = tm_restore_alarm(reader, &orders->alarm);
    TmOrderBlock block = {0};
    for (bool is_first = true; tm_scan_open(reader, "order"); is_first = false) {
        if (restore_order(reader, &block) == NULL && is_first) {
            orders->serial = 0;
            g_array_set_size(reader->dues, reader->dues->len - is_timed);
            is_timed = false;
        }
    }
    tm_scan_close(reader);
    if (block.first == NULL) {
        tm_require(reader, !is_timed, "a unit holds with no order");
        tm_dealloc(world, orders, sizeof *orders);
        return;
    }
    tm_require(reader,
               (orders->serial == 0 || block.first->started) &&
                   (!is_timed || (orders->serial != 0 && world->host->orders[block.first->entry->decl.id].is_hold)),
               "an order's state is impossible");
    if (reader->version == 1)
        rank_old_orders(block.first);
    orders->first = block.first;
    orders->last = block.last;
    orders->count = block.count;
    tm_unit(world, place)->orders = orders;
}

void tm_restore_unit(TmReader *reader) {
    TmWorld *world = reader->world;
    uint32_t place = (uint32_t)tm_scan_unit(reader);
    if (place == 0) {
        tm_require(reader, reader->carries, "a unit has no place");
        tm_scan_leave(reader);
        return;
    }
    if (!tm_require(reader, !reader->has_body[place], "a unit comes twice"))
        return;
    reader->has_body[place] = true;
    reader->holder = (TmHolder){.id = place};
    reader->first_holders_due = reader->dues->len;
    TmUnit *unit = tm_unit(world, place);
    TmSlot type = unit->fields[TM_UNIT_KIND];
    TmSlot alive = unit->fields[TM_UNIT_ALIVE];
    TmSlot owner = unit->fields[TM_UNIT_OWNER];
    /* Groups among the fields ask who is alive, so those two are read beside the unit. */
    const TmNames *fields = reader->outline->decls[TRIGMAP_UNIT_FIELDS];
    TmSlot *read = tm_stack_push(world, world->map->unit_fields.width);
    tm_copy_slots(read, unit->fields, world->map->unit_fields.width);
    tm_restore_members(reader, fields, read, TM_OWNED);
    /* One whose later type is gone from the map has the one that it was placed with. */
    if (reader->carries && read[TM_UNIT_KIND].i == 0)
        read[TM_UNIT_KIND] = type;
    if (tm_require(reader,
                   read[TM_UNIT_KIND].i == type.i && read[TM_UNIT_ALIVE].i == alive.i &&
                       (reader->travel == NULL || read[TM_UNIT_OWNER].i == owner.i),
                   "a unit's fields contradict its place"))
        tm_copy_slots(unit->fields, read, world->map->unit_fields.width);
    tm_stack_pop(world, read);
    tm_require(reader,
               unit->fields[TM_UNIT_MAX_LIFE].i >= 0 && unit->fields[TM_UNIT_LIFE].i >= 0 &&
                   unit->fields[TM_UNIT_LIFE].i <= unit->fields[TM_UNIT_MAX_LIFE].i,
               "a unit's life is out of range");
    TmInitialValues initial = tm_unit_initial_values(world, place);
    tm_follow_initial_values(reader, &initial, unit->fields);
    if (alive.i != 0)
        tm_restore_modified_fields(reader, place, &initial);
    unit->fields[TM_UNIT_LIFE].i = MIN(unit->fields[TM_UNIT_LIFE].i, unit->fields[TM_UNIT_MAX_LIFE].i);
    /* A traveller's appears when all is read. */
    if (alive.i != 0 && reader->travel == NULL)
        tm_count_owned(world, unit->fields[TM_UNIT_OWNER].i, 1);
    if (alive.i != 0 && unit->fields[TM_UNIT_HIDDEN].i == 0 && reader->travel == NULL) {
        unit->in_space = true;
        tm_move_in_space(world, place, NULL, &unit->fields[TM_UNIT_XY].xy);
    }
    if (alive.i != 0 && reader->travel == NULL && tm_scan_open(reader, "orders"))
        restore_orders(reader, place);
    if (alive.i != 0 && reader->travel == NULL)
        tm_restore_walk(reader, place);
    if (unit->state == TM_PRESENT)
        tm_restore_instances(reader);
    if (unit->state == TM_PRESENT && (alive.i != 0 || unit->has_gone_at))
        tm_compare_behaves(reader);
    /* A library's conversion may have taken orders away. */
    TmOrders *orders = tm_unit_orders(unit);
    if (orders != NULL)
        tm_add_pending_link(reader, (TmPendingLink){.serial = orders->serial, .orders = orders});
    reader->holder = (TmHolder){0};
    tm_scan_close(reader);
}
