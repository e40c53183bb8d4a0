/* Reads a player or a bank into a world that is there already. */
#include "run/save/read-travel.h"

#include "run/save/format.h"
#include "run/save/join.h"
#include "run/save/read-inbox.h"
#include "run/save/read-names.h"
#include "run/save/read-players.h"
#include "run/save/read-units.h"
#include "run/save/report.h"
#include "run/store/budget.h"
#include "run/store/heap.h"
#include "run/store/players.h"
#include "run/store/unit-table.h"

static void read_times(TmReader *reader, const TmArrival *arrival) {
    const TmWorld *world = reader->world;
    trigmap_time start_time = 0;
    trigmap_time utc_offset = 0;
    tm_scan_expect(reader, "traveller");
    reader->saved_now = tm_scan_number(reader, 0, TRIGMAP_TIME_MAX);
    tm_scan_clock(reader, &start_time, &utc_offset);
    tm_scan_close(reader);
    int64_t elapsed = arrival->elapsed;
    /* In a world that is behind the one it left, a deadline keeps its place on the clock too. */
    if (elapsed < 0)
        elapsed = start_time != 0 && world->start_time != 0
                      ? tm_host_time(world, world->now) - start_time - reader->saved_now
                      : 0;
    reader->time_shift = world->now - reader->saved_now - elapsed;
    reader->travel->calendar_start = start_time + utc_offset;
}

/* The first is the traveller. */
static void read_players(TmReader *reader, TmArrival *arrival) {
    TmWorld *world = reader->world;
    tm_scan_expect(reader, "players");
    const char *name = tm_scan_string(reader);
    if (!tm_require(reader, *name != '\0', "a player has no name"))
        return;
    arrival->player = tm_player_named(world, name);
    arrival->player = arrival->player != 0 ? arrival->player : (uint32_t)tm_player_add(world, name, NULL);
    tm_within_limits(reader, arrival->player != 0);
    tm_add_player_range(reader, arrival->player, 1);
    while (tm_scan_more(reader)) {
        name = tm_scan_string(reader);
        /* A trial must see the values that the real reading will. */
        const TmWorld *real = reader->travel->trial_for;
        if (real != NULL && tm_player_named(real, name) != 0 && tm_player_named(world, name) == 0)
            tm_within_limits(reader, tm_player_add(world, name, NULL) != 0);
        tm_add_player_range(reader, tm_player_named(world, name), 1);
        if (tm_player_named(world, name) == 0)
            tm_drop(reader, "a value that was the player '%s', and is now none", name);
    }
    tm_scan_close(reader);
}

/* It counts as living or gone already, so that groups and behaviors can be read, but isn't in space or any index. */
static uint32_t read_own_unit(TmReader *reader, TmArrival *arrival, bool is_living) {
    TmWorld *world = reader->world;
    uint32_t type = tm_scan_id(reader, reader->outline->decls[TRIGMAP_UNIT_TYPES], false);
    uint64_t host_id = (uint64_t)tm_scan_any(reader);
    bool kept = tm_scan_bool(reader);
    if (type == 0)
        tm_drop(reader, "a unit of the type '%s'", tm_shown_name(reader, reader->name));
    int64_t place = type != 0 && !reader->failed ? tm_unit_reserve(world, type, arrival->player, arrival->place) : 0;
    if (type == 0 || !tm_within_limits(reader, place != 0))
        return 0;
    TmUnit *unit = tm_unit(world, place);
    unit->host_id = host_id;
    unit->kept = kept;
    tm_unit_complete(world, place);
    unit->state = TM_PRESENT;
    unit->fields[TM_UNIT_ALIVE].i = is_living;
    if (!is_living) {
        world->units.living--;
        unit->has_gone_at = true;
        unit->gone_at = ++world->units.departures;
        tm_note_gone(world, place, true);
    }
    g_array_append_vals(arrival->units, &(trigmap_unit){tm_unit_handle(world, place)}, 1);
    return (uint32_t)place;
}

static uint32_t read_mention(TmReader *reader, TmArrival *arrival) {
    bool is_living = tm_scan_open(reader, tm_presence_words[TM_LIVING]);
    if (is_living || tm_scan_open(reader, tm_presence_words[TM_GONE]))
        return read_own_unit(reader, arrival, is_living);
    uint32_t place = 0;
    const char *name = NULL;
    if (tm_scan_open(reader, "placed")) {
        place = tm_scan_id(reader, reader->outline->decls[TRIGMAP_UNITS], false);
        name = reader->name;
    } else {
        tm_scan_expect(reader, "other");
        name = tm_scan_string(reader);
    }
    if (place == 0)
        tm_drop(reader, "a value that was the unit '%s', and is now none", name);
    return place;
}

static void read_mentions(TmReader *reader, TmArrival *arrival) {
    g_autoptr(GArray) places = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    g_array_set_size(places, 1);
    tm_scan_expect(reader, "units");
    while (tm_scan_more(reader)) {
        uint32_t place = read_mention(reader, arrival);
        g_array_append_val(places, place);
        tm_scan_close(reader);
    }
    tm_scan_close(reader);
    reader->place_count = places->len - 1;
    reader->places = tm_arena_copy(&reader->arena, places->data, places->len * sizeof(uint32_t));
    reader->has_body = TM_NEW_ARRAY(&reader->arena, bool, reader->world->units.count);
    tm_scan_expect(reader, "left");
    reader->of_library = false;
    while (tm_scan_more(reader))
        tm_drop(reader, "%s", tm_scan_string(reader));
    tm_scan_close(reader);
}

/* Takes an item's first number, and puts it back. */
static int64_t peek_number(TmReader *reader, int64_t low, int64_t high) {
    const char *start = reader->at;
    int64_t number = tm_scan_number(reader, low, high);
    reader->at = reader->failed ? reader->end : start;
    return number;
}

static void read_bodies(TmReader *reader, const TmArrival *arrival) {
    tm_scan_expect(reader, "player");
    peek_number(reader, 1, 1);
    tm_restore_player(reader);
    while (tm_scan_open(reader, "unit")) {
        uint32_t place = reader->places[peek_number(reader, 0, reader->place_count)];
        if (place > tm_map_count(reader->world->map, TRIGMAP_UNITS))
            tm_restore_unit(reader);
        else
            tm_scan_leave(reader);
    }
    for (guint i = 0; i < arrival->units->len; i++)
        tm_require(reader, reader->has_body[(uint32_t)g_array_index(arrival->units, trigmap_unit, i)],
                   "a unit's fields are missing");
}

static void expect_end(TmReader *reader) {
    tm_require(reader, tm_scan_peek(reader) == '\0' && reader->at == reader->end, "the save should end here");
}

static void join_up(TmReader *reader) {
    TmResumption *resumption = reader->resumption;
    tm_join_parts(reader);
    tm_subscribe_instances(reader);
    tm_note_new_variables(reader);
    resumption->adapts = true;
    resumption->arrived = g_ptr_array_ref(reader->instances);
    tm_within_limits(reader, tm_has_room(reader->world, 0));
}

TmResumption *tm_read_traveller(TmWorld *world, TmArrival *arrival, TmDiagnostics *errors) {
    TmReader reader = tm_open_reader(world, &arrival->text, true, errors);
    TmResumption *resumption = reader.resumption;
    reader.travel = &arrival->travel;
    reader.last_serial = TM_LAST_SERIAL;
    reader.travel->serials_before = world->serial;
    g_array_set_size(arrival->units, 0);
    tm_restore_names(&reader);
    read_times(&reader, arrival);
    read_players(&reader, arrival);
    if (!reader.failed)
        read_mentions(&reader, arrival);
    if (!reader.failed)
        read_bodies(&reader, arrival);
    expect_end(&reader);
    if (!reader.failed)
        join_up(&reader);
    world->serial = reader.travel->serials_before + reader.travel->serials->len;
    if (!tm_close_reader(&reader))
        tm_resumption_free(g_steal_pointer(&resumption));
    return resumption;
}

bool tm_read_bank(TmWorld *world, const TmSaveText *text, TmDiagnostics *errors) {
    TmSlotBuffer *facts = &world->inbox.waiting;
    size_t waiting = facts->tail - facts->head;
    TmReader reader = tm_open_reader(world, text, true, errors);
    reader.travel = &(TmTravel){0};
    tm_restore_names(&reader);
    tm_restore_bank(&reader);
    expect_end(&reader);
    if (reader.failed)
        facts->tail = facts->head + waiting;
    tm_resumption_free(reader.resumption);
    tm_budget_begin_whole(world);
    return tm_close_reader(&reader);
}
