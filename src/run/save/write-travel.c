/* Writes a player or a bank. Units and players get numbers of their own there, and those that stay behind go by name.
 */
#include "run/save/write-travel.h"

#include "run/save/format.h"
#include "run/save/put.h"
#include "run/save/write-holders.h"
#include "run/save/write-names.h"
#include "run/save/write-values.h"
#include "run/store/unit-index.h"
#include "run/store/unit-table.h"

static TmNumbering new_numbering(void) {
    return (TmNumbering){g_hash_table_new(NULL, NULL), g_array_new(FALSE, FALSE, sizeof(uint32_t))};
}

static TmWriter begin(TmWorld *world) {
    TmWriter writer = tm_open_writer(world, g_string_new(NULL));
    writer.travels = true;
    writer.units = new_numbering();
    writer.players = new_numbering();
    tm_open_listings(&writer);
    return writer;
}

/* The names come first, but only writing the rest has told which are in use. */
static bool finish(TmWriter *writer, GString *out) {
    bool fits = !tm_is_too_large(writer);
    g_autoptr(GString) rest = writer->out;
    writer->out = out;
    if (fits) {
        tm_write_names(writer);
        g_string_append_len(out, rest->str, (gssize)rest->len);
    }
    g_hash_table_unref(writer->units.numbers);
    g_array_unref(writer->units.ids);
    g_hash_table_unref(writer->players.numbers);
    g_array_unref(writer->players.ids);
    tm_close_listings(writer);
    tm_close_writer(writer);
    return fits;
}

static void number_own_units(TmWriter *writer, uint32_t player) {
    TmWorld *world = writer->world;
    world->hits.count = 0;
    for (uint32_t place = 1; place < world->units.count; place++) {
        const TmUnit *unit = tm_unit(world, place);
        if (unit->fields[TM_UNIT_OWNER].i == player && (tm_is_alive(world, place) || (unit->kept && unit->has_gone_at)))
            tm_hits_add(&world->hits, (TmHit){.id = place});
    }
    tm_sort_hits(world);
    for (uint32_t i = 0; i < world->hits.count; i++)
        tm_number_of(&writer->units, world->hits.at[i].id);
}

static void put_unit_name(TmWriter *writer, const char *before, uint32_t place) {
    g_autoptr(GString) text = g_string_new(before);
    tm_format_unit(writer->world, text, place);
    tm_put_string(writer, text->str);
}

static void write_mention(TmWriter *writer, uint32_t place, bool is_own) {
    const TmUnit *unit = tm_unit(writer->world, place);
    if (is_own) {
        tm_put_line(writer, tm_presence_words[tm_is_alive(writer->world, place) ? TM_LIVING : TM_GONE]);
        tm_put_decl(writer, TRIGMAP_UNIT_TYPES, unit->fields[TM_UNIT_KIND].i);
        tm_put_number(writer, (int64_t)unit->host_id);
        tm_put_number(writer, unit->kept);
    } else if (place <= tm_map_count(writer->world->map, TRIGMAP_UNITS)) {
        tm_put_line(writer, "placed");
        tm_put_decl(writer, TRIGMAP_UNITS, place);
    } else {
        tm_put_line(writer, "other");
        put_unit_name(writer, "", place);
    }
    tm_put_close(writer);
}

static void write_losses(TmWriter *writer, const TmPlayer *player, guint own_units) {
    tm_put_line(writer, "left");
    if (player->pacts != NULL)
        tm_put_string(writer, "the alliances that were set for the player");
    for (guint i = 0; i < own_units; i++) {
        uint32_t place = g_array_index(writer->units.ids, uint32_t, i);
        if (tm_unit_orders(tm_unit(writer->world, place)) != NULL)
            put_unit_name(writer, "the orders of ", place);
    }
    tm_put_close(writer);
}

static void write_head(TmWriter *writer, uint32_t player, guint own_units) {
    const TmWorld *world = writer->world;
    tm_put_line(writer, "traveller");
    tm_put_number(writer, world->now);
    tm_write_clock(writer);
    tm_put_close(writer);
    tm_put_line(writer, "players");
    for (guint i = 0; i < writer->players.ids->len; i++)
        tm_put_string(writer, tm_player(world, g_array_index(writer->players.ids, uint32_t, i))->name);
    tm_put_close(writer);
    tm_put_line(writer, "units");
    for (guint i = 0; i < writer->units.ids->len; i++)
        write_mention(writer, g_array_index(writer->units.ids, uint32_t, i), i < own_units);
    tm_put_close(writer);
    write_losses(writer, tm_player(world, player), own_units);
}

bool tm_write_traveller(TmWorld *world, uint32_t player, bool with_units, GString *out) {
    TmWriter writer = begin(world);
    if (with_units)
        number_own_units(&writer, player);
    guint own_units = writer.units.ids->len;
    tm_list_whole(&writer, writer.outline->decls[TRIGMAP_PLAYER_FIELDS]);
    if (own_units > 0)
        tm_list_whole(&writer, writer.outline->decls[TRIGMAP_UNIT_FIELDS]);
    tm_write_whole_player(&writer, player);
    for (guint i = 0; i < own_units && !tm_is_too_large(&writer); i++)
        tm_write_whole_unit(&writer, g_array_index(writer.units.ids, uint32_t, i));

    g_autoptr(GString) bodies = writer.out;
    writer.out = g_string_new(NULL);
    write_head(&writer, player, own_units);
    g_string_append_len(writer.out, bodies->str, (gssize)bodies->len);
    return finish(&writer, out);
}

bool tm_write_bank(TmWorld *world, GString *out) {
    TmWriter writer = begin(world);
    tm_put_line(&writer, "bank");
    for (uint32_t i = 0; i < world->map->globals.count; i++) {
        const TmVariable *variable = world->map->globals.at[i];
        if (variable->in_bank) {
            tm_put_line(&writer, "set");
            tm_put_decl(&writer, TRIGMAP_VARIABLES, variable->decl.id);
            tm_write_value(&writer, variable->type, world->globals + variable->offset);
            tm_put_close(&writer);
        }
    }
    tm_put_close(&writer);
    return finish(&writer, out);
}
