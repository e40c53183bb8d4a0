/* Writes a whole world. Of the gone units, only those that something refers to are written, so neither a save's
 * contents nor the hash depend on when the collector last ran. */
#include "run/save/write-world.h"

#include "base/digest.h"
#include "run/engine/host.h"
#include "run/engine/modifiers.h"
#include "run/save/format.h"
#include "run/save/initial-values.h"
#include "run/save/put.h"
#include "run/save/write-inbox.h"
#include "run/save/write-links.h"
#include "run/save/write-modifiers.h"
#include "run/save/write-names.h"
#include "run/save/write-regions.h"
#include "run/save/write-runs.h"
#include "run/save/write-values.h"
#include "run/store/unit-table.h"

#include <string.h>

static void put_string(TmWriter *writer, const char *text) {
    tm_put_text(writer, text, strlen(text));
}

static void write_counters(TmWriter *writer) {
    const TmWorld *world = writer->world;
    tm_put_line(writer, "world");
    tm_put_word(writer, world->stage == TM_UNSTARTED ? "unstarted" : (world->stage == TM_OVER ? "over" : "playing"));
    tm_put_number(writer, world->now);
    tm_put_number(writer, (int64_t)world->serial);
    tm_put_number(writer, (int64_t)world->units.made);
    tm_put_number(writer, (int64_t)world->units.departures);
    for (size_t i = 0; i < G_N_ELEMENTS(world->random.state); i++)
        tm_put_number(writer, (int64_t)world->random.state[i]);
    if (!tm_is_hashing(writer))
        tm_put_number(writer, (int64_t)world->heap.regions_made);

    tm_put_close(writer);
    tm_put_line(writer, "players");
    for (uint32_t id = 1; id <= world->players->len; id++)
        put_string(writer, tm_player(world, id)->name);
    tm_put_close(writer);
}

static void write_identity(TmWriter *writer, uint32_t place) {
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

static void write_places(TmWriter *writer) {
    tm_put_line(writer, "places");
    uint32_t unused = 0;
    for (uint32_t place = 1; place < writer->world->units.count; place++) {
        if (!writer->reached[place]) {
            unused++;
            continue;
        }
        if (unused > 0) {
            tm_put_line(writer, "unused");
            tm_put_number(writer, unused);
            tm_put_close(writer);
        }
        unused = 0;
        write_identity(writer, place);
    }
    tm_put_close(writer);
}

static int by_pair(gconstpointer a, gconstpointer b) {
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static void write_standing(TmWriter *writer) {
    const TmWorld *world = writer->world;
    tm_put_line(writer, "standing");
    tm_put_number(writer, world->winner);
    GList *pairs = g_list_sort(g_hash_table_get_keys(world->stances), by_pair);
    for (const GList *link = pairs; link != NULL; link = link->next) {
        tm_put_open(writer, "stance");
        tm_put_number(writer, *(const int64_t *)link->data >> 32);
        tm_put_number(writer, *(const int64_t *)link->data & UINT32_MAX);
        tm_put_number(writer, GPOINTER_TO_INT(g_hash_table_lookup(world->stances, link->data)));
        tm_put_close(writer);
    }
    g_list_free(pairs);
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_OBJECTIVES); id++) {
        if (world->objectives[id] != 0) {
            tm_put_open(writer, "objective");
            tm_put_decl(writer, TRIGMAP_OBJECTIVES, id);
            tm_put_number(writer, world->objectives[id]);
            tm_put_close(writer);
        }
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

static void write_unit_fields(TmWriter *writer, uint32_t place) {
    TmWorld *world = writer->world;
    const TmNames *fields = writer->outline->decls[TRIGMAP_UNIT_FIELDS];
    const TmSlot *slots = tm_unit(world, place)->fields;
    tm_put_open(writer, "");
    /* The hashes of version 1 had no `dormant`. */
    for (uint32_t i = 1; i <= fields->count; i++)
        if (!tm_is_hashing(writer) || fields->at[i].offset != TM_UNIT_DORMANT || slots[TM_UNIT_DORMANT].i != 0)
            tm_write_value(writer, fields->at[i].type, slots + fields->at[i].offset);
    tm_put_close(writer);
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

static void write_unit(TmWriter *writer, uint32_t place) {
    const TmUnit *unit = tm_unit(writer->world, place);
    tm_put_line(writer, "unit");
    if (tm_is_hashing(writer))
        write_identity(writer, place);
    else
        tm_put_number(writer, place);
    write_unit_fields(writer, place);
    if (tm_unit_orders(unit) != NULL)
        write_orders(writer, unit->orders);
    tm_write_instances(writer, unit->instances);
    tm_put_close(writer);
}

static void reach_roots(TmWriter *writer) {
    const TmWorld *world = writer->world;
    for (uint32_t place = 1; place < world->units.count; place++)
        if (tm_unit_is_root(world, place) || (tm_unit(world, place)->kept && !tm_is_hashing(writer)))
            tm_reach_unit(writer, place);
}

/* Writes a unit, and returns its own digest. */
static uint64_t hash_unit(TmWriter *writer, uint32_t place) {
    writer->digest = TM_DIGEST_START;
    write_unit(writer, place);
    return tm_digest_number(writer->digest, 0);
}

/* The hash takes the sum of the units' own, so their order in the table doesn't count. */
static void write_units(TmWriter *writer) {
    uint64_t sum = writer->digest;
    for (guint i = 0; i < writer->unwritten->len && !tm_is_too_large(writer); i++)
        sum += hash_unit(writer, g_array_index(writer->unwritten, uint32_t, i));
    writer->digest = sum;
}

static void write_map_state(TmWriter *writer) {
    write_standing(writer);
    tm_put_line(writer, "variables");
    tm_write_members(writer, writer->outline->decls[TRIGMAP_VARIABLES], writer->world->globals);
    tm_put_close(writer);
    tm_write_triggers(writer);
}

static void write_player(TmWriter *writer, uint32_t id) {
    const TmWorld *world = writer->world;
    tm_put_line(writer, "player");
    tm_put_number(writer, id);
    tm_write_members(writer, writer->outline->decls[TRIGMAP_PLAYER_FIELDS], tm_player(world, id)->fields);
    write_changed(writer, tm_player_initial_values(world, id), tm_player(world, id)->fields);
    tm_write_instances(writer, tm_player(world, id)->instances);
    tm_put_close(writer);
}

static void write_contents(TmWriter *writer) {
    tm_rank_alarms(writer);
    reach_roots(writer);
    write_map_state(writer);
    for (uint32_t id = 1; id <= writer->world->players->len; id++)
        write_player(writer, id);
    tm_write_inbox(writer);
    write_units(writer);
}

static TmWriter open_writer(TmWorld *world, GString *out) {
    return (TmWriter){.world = world,
                      .outline = tm_outline(world->map),
                      .out = out,
                      .digest = TM_DIGEST_START,
                      .reached = g_new0(bool, world->units.count),
                      .unwritten = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                      .ranks = g_hash_table_new(NULL, NULL),
                      .shared = g_hash_table_new(NULL, NULL),
                      .digests = g_array_new(FALSE, TRUE, sizeof(uint64_t)),
                      .watches = g_ptr_array_new()};
}

static void close_writer(TmWriter *writer) {
    g_free(writer->reached);
    g_array_unref(writer->unwritten);
    g_hash_table_unref(writer->ranks);
    g_hash_table_unref(writer->shared);
    g_array_unref(writer->digests);
    g_ptr_array_unref(writer->watches);
}

bool tm_write_world(TmWorld *world, GString *out) {
    /* The names and places come before the contents, but only writing the contents tells which are in use. */
    GString *contents = g_string_new(NULL);
    TmWriter writer = open_writer(world, contents);
    tm_open_listings(&writer);
    write_contents(&writer);
    tm_write_links(&writer);
    tm_write_regions(&writer);
    bool fits = !tm_is_too_large(&writer);
    if (fits) {
        g_autoptr(GString) places = g_string_new(NULL);
        writer.out = places;
        write_counters(&writer);
        write_places(&writer);
        writer.out = out;
        tm_write_names(&writer);
        g_string_append_len(out, places->str, (gssize)places->len);
        g_string_append_len(out, contents->str, (gssize)contents->len);
    }
    g_string_free(contents, TRUE);
    tm_close_listings(&writer);
    close_writer(&writer);
    return fits;
}

uint64_t tm_hash_world(TmWorld *world) {
    TmWriter writer = open_writer(world, NULL);
    write_counters(&writer);
    write_contents(&writer);
    close_writer(&writer);
    return tm_digest_number(writer.digest, 0);
}

uint64_t tm_hash_part(TmWorld *world, const TmWorldPart *part) {
    TmWriter writer = open_writer(world, NULL);
    if (part->has_rest) {
        write_counters(&writer);
        write_map_state(&writer);
        tm_write_inbox(&writer);
    }
    for (size_t i = 0; i < part->player_count; i++)
        write_player(&writer, part->players[i]);
    uint64_t sum = writer.digest;
    for (size_t i = 0; i < part->unit_count; i++)
        if (tm_unit_is_root(world, part->units[i]))
            sum += hash_unit(&writer, part->units[i]);
    /* A unit that is referred to belongs to another part, unless only such references keep it in the world. */
    for (guint i = 0; i < writer.unwritten->len; i++) {
        uint32_t place = g_array_index(writer.unwritten, uint32_t, i);
        if (!tm_unit_is_root(world, place))
            sum += hash_unit(&writer, place);
    }
    close_writer(&writer);
    return tm_digest_number(sum, 0);
}
