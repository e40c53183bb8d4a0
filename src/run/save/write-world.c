/* Writes a whole world. Of the gone units, only those that something refers to are written, so neither a save's
 * contents nor the hash depend on when the collector last ran. */
#include "run/save/write-world.h"

#include "base/digest.h"
#include "run/save/put.h"
#include "run/save/scan.h"
#include "run/save/walks.h"
#include "run/save/write-holders.h"
#include "run/save/write-inbox.h"
#include "run/save/write-links.h"
#include "run/save/write-names.h"
#include "run/save/write-regions.h"
#include "run/save/write-runs.h"
#include "run/save/write-values.h"
#include "run/store/unit-table.h"

static void write_removed(TmWriter *writer, uint32_t count) {
    if (count > 0) {
        tm_put_open(writer, "removed");
        tm_put_number(writer, count);
        tm_put_close(writer);
    }
}

static void write_player_names(TmWriter *writer) {
    const TmPlayerTable *players = &writer->world->players;
    uint32_t last = 0;
    tm_put_line(writer, "players");
    for (uint32_t i = 0; i < players->ids.count; i++) {
        write_removed(writer, players->ids.at[i] - last - 1);
        last = players->ids.at[i];
        tm_put_string(writer, ((const TmPlayer *)players->at->pdata[i])->name);
    }
    write_removed(writer, players->last_id - last);
    tm_put_close(writer);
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

    if (!tm_is_hashing(writer) || tm_map_uses_calendar(world->map))
        tm_write_clock(writer);
    tm_put_close(writer);
    write_player_names(writer);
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
        tm_write_identity(writer, place);
    }
    tm_put_close(writer);
}

static void write_standing(TmWriter *writer) {
    const TmWorld *world = writer->world;
    tm_put_line(writer, "standing");
    tm_put_number(writer, world->winner);
    tm_write_next_step(writer);
    GList *pairs = g_list_sort(g_hash_table_get_keys(world->stances), tm_compare_serials);
    for (const GList *link = pairs; link != NULL; link = link->next) {
        tm_put_open(writer, "stance");
        tm_put_number(writer, *(const int64_t *)link->data >> 32);
        tm_put_number(writer, *(const int64_t *)link->data & UINT32_MAX);
        tm_put_number(writer, GPOINTER_TO_INT(g_hash_table_lookup(world->stances, link->data)));
        tm_put_close(writer);
    }
    g_list_free(pairs);
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_OBJECTIVES); id++) {
        const TmObjective *objective = &world->objectives[id];
        if (objective->status != TRIGMAP_OBJECTIVE_UNKNOWN) {
            tm_put_open(writer, "objective");
            tm_put_decl(writer, TRIGMAP_OBJECTIVES, id);
            tm_put_number(writer, objective->status);
            if (objective->status == TRIGMAP_OBJECTIVE_ACTIVE && objective->latest_end != TRIGMAP_OBJECTIVE_UNKNOWN &&
                (!tm_is_hashing(writer) || world->program->has_own_objectives))
                tm_put_number(writer, objective->latest_end);
            tm_put_close(writer);
        }
    }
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
    tm_write_whole_unit(writer, place);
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

static void write_contents(TmWriter *writer) {
    tm_rank_alarms(writer);
    reach_roots(writer);
    write_map_state(writer);
    for (uint32_t i = 0; i < writer->world->players.ids.count; i++)
        tm_write_whole_player(writer, writer->world->players.ids.at[i]);
    tm_write_inbox(writer);
    write_units(writer);
}

bool tm_write_world(TmWorld *world, GString *out) {
    /* The names and places come before the contents, but only writing the contents tells which are in use. */
    GString *contents = g_string_new(NULL);
    TmWriter writer = tm_open_writer(world, contents);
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
    tm_close_writer(&writer);
    return fits;
}

uint64_t tm_hash_world(TmWorld *world) {
    TmWriter writer = tm_open_writer(world, NULL);
    write_counters(&writer);
    write_contents(&writer);
    tm_close_writer(&writer);
    return tm_digest_number(writer.digest, 0);
}

uint64_t tm_hash_part(TmWorld *world, const TmWorldPart *part) {
    TmWriter writer = tm_open_writer(world, NULL);
    if (part->has_rest) {
        write_counters(&writer);
        write_map_state(&writer);
        tm_write_inbox(&writer);
    }
    for (size_t i = 0; i < part->player_count; i++)
        tm_write_whole_player(&writer, part->players[i]);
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
    tm_close_writer(&writer);
    return tm_digest_number(sum, 0);
}
