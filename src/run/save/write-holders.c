/* Writes one unit or one player, with all that it holds. */
#include "run/save/write-holders.h"

#include "run/engine/host.h"
#include "run/engine/modifiers.h"
#include "run/save/format.h"
#include "run/save/initial-values.h"
#include "run/save/put.h"
#include "run/save/walks.h"
#include "run/save/write-modifiers.h"
#include "run/save/write-names.h"
#include "run/save/write-runs.h"
#include "run/save/write-values.h"
#include "run/store/unit-table.h"

void tm_write_identity(TmWriter *writer, uint32_t place) {
    const TmUnit *unit = tm_unit(writer->world, place);
    TmPresence presence = unit->has_gone_at ? TM_GONE : TM_REFUSED;
    if (unit->state == TM_RESERVED || unit->fields[TM_UNIT_ALIVE].i != 0)
        presence = unit->state == TM_RESERVED ? TM_AWAITED : TM_LIVING;
    tm_put_line(writer, tm_presence_words[presence]);
    tm_put_decl(writer, TRIGMAP_UNIT_TYPES, unit->fields[TM_UNIT_KIND].i);
    tm_put_number(writer, (int64_t)unit->serial);
    if (presence == TM_GONE)
        tm_put_number(writer, (int64_t)unit->gone_at);
    if (!tm_is_hashing(writer)) {
        tm_put_number(writer, tm_generation(writer->world, place));
        tm_put_number(writer, (int64_t)unit->host_id);
        tm_put_number(writer, unit->kept);
    }
    tm_put_close(writer);
}

static void write_orders(TmWriter *writer, const TmOrders *orders) {
    tm_put_line(writer, "orders");
    tm_put_number(writer, (int64_t)orders->serial);
    tm_write_alarm(writer, &orders->alarm);
    for (const TmOrder *order = orders->first; order != NULL; order = order->next) {
        bool is_seen = !tm_is_hashing(writer) || writer->world->host->orders[order->entry->decl.id].is_hold;
        tm_put_line(writer, "order");
        tm_put_decl(writer, TRIGMAP_ORDERS, order->entry->decl.id);
        tm_put_number(writer, (int64_t)order->block);
        tm_put_number(writer, order->started);
        tm_put_number(writer, is_seen ? order->progress : 0);
        tm_write_value(writer, tm_simple_type(writer->world->map, TM_TEXT), &order->name);
        tm_write_members(writer, tm_members(writer->outline, &order->entry->decl), order->args);
        /* The hashes of version 1 knew no priorities, so an insert that has none counts as it did there. */
        if (order->priority != 0 && (order->priority != TM_TOP_PRIORITY || !tm_is_hashing(writer))) {
            tm_put_open(writer, "priority");
            tm_put_number(writer, order->priority);
            tm_put_close(writer);
        }
        tm_write_lifetime(writer, order->lasts);
        tm_put_close(writer);
    }
    tm_put_close(writer);
}

static bool has_changed(TmWorld *world, const TmInitialValues *initial, const TmVariable *field, const TmSlot *slots) {
    TmSlot scratch;
    const TmSlot *first = tm_initial_value_of(initial, field, &scratch);
    if (first == NULL)
        return false;
    /* A life that only happens to be the first one, under another max_life, is the unit's own. */
    if (initial->of_type != NULL && field->offset == TM_UNIT_LIFE &&
        has_changed(world, initial, tm_unit_field(world->map, TM_UNIT_MAX_LIFE), slots))
        return true;
    return !tm_value_equal(&world->values, field->type, slots + field->offset, first);
}

static void write_changed(TmWriter *writer, TmInitialValues initial, const TmSlot *slots) {
    bool is_open = false;
    /* What its own declaration gave it is the traveller's own elsewhere. */
    initial.own = writer->travels ? NULL : initial.own;
    for (uint32_t i = 0; i < initial.fields->count && !tm_is_hashing(writer); i++) {
        if (has_changed(writer->world, &initial, initial.fields->at[i], slots)) {
            if (!is_open)
                tm_put_open(writer, "changed");
            is_open = true;
            tm_put_number(writer, initial.fields->at[i]->decl.id);
        }
    }
    if (is_open)
        tm_put_close(writer);
}

/* The hashes of version 1 didn't have the flag in the `newer` slot, so it counts only if it is set. */
static void write_fields(TmWriter *writer, const TmNames *fields, const TmSlot *slots, uint32_t newer) {
    tm_put_open(writer, "");
    for (uint32_t i = 1; i <= fields->count; i++)
        if (!tm_is_hashing(writer) || fields->at[i].offset != newer || slots[newer].i != 0)
            tm_write_value(writer, fields->at[i].type, slots + fields->at[i].offset);
    tm_put_close(writer);
}

static void write_unit_fields(TmWriter *writer, uint32_t place) {
    TmWorld *world = writer->world;
    const TmNames *fields = writer->outline->decls[TRIGMAP_UNIT_FIELDS];
    const TmSlot *slots = tm_unit(world, place)->fields;
    write_fields(writer, fields, slots, TM_UNIT_DORMANT);
    /* It is a modified field's base that may follow an edit. */
    const TmLink *link = tm_modified_fields(world, place);
    g_autofree TmSlot *bases = link != NULL ? g_memdup2(slots, world->map->unit_fields.width * sizeof(TmSlot)) : NULL;
    for (; link != NULL; link = link->next) {
        const TmModifiedField *modified = link->owner;
        bases[modified->field->offset].i = modified->base;
    }
    write_changed(writer, tm_unit_initial_values(world, place), bases != NULL ? bases : slots);
    tm_write_modified_fields(writer, place);
}

void tm_write_whole_unit(TmWriter *writer, uint32_t place) {
    const TmUnit *unit = tm_unit(writer->world, place);
    tm_put_line(writer, "unit");
    if (tm_is_hashing(writer))
        tm_write_identity(writer, place);
    else
        tm_write_unit(writer, place);
    write_unit_fields(writer, place);
    if (tm_unit_orders(unit) != NULL && !writer->travels)
        write_orders(writer, unit->orders);
    if (!writer->travels)
        tm_write_walk(writer, place);
    tm_write_instances(writer, unit->instances);
    tm_put_close(writer);
}

static void write_goals(TmWriter *writer, const TmGoal *goal) {
    for (; goal != NULL; goal = goal->next) {
        tm_put_line(writer, "goal");
        tm_put_decl(writer, TRIGMAP_OBJECTIVES, goal->objective);
        tm_put_number(writer, goal->status);
        tm_write_value(writer, tm_simple_type(writer->world->map, TM_TEXT), &goal->text);
        tm_put_number(writer, goal->done);
        tm_put_number(writer, goal->total);
        tm_put_close(writer);
    }
}

void tm_write_whole_player(TmWriter *writer, uint32_t id) {
    const TmWorld *world = writer->world;
    tm_put_line(writer, "player");
    tm_write_player(writer, id);
    write_fields(writer, writer->outline->decls[TRIGMAP_PLAYER_FIELDS], tm_player(world, id)->fields,
                 TM_PLAYER_DEFEATED);
    write_changed(writer, tm_player_initial_values(world, id), tm_player(world, id)->fields);
    if (!tm_is_hashing(writer) || world->program->has_own_objectives)
        write_goals(writer, tm_player(world, id)->goals);
    tm_write_instances(writer, tm_player(world, id)->instances);
    tm_put_close(writer);
}
