/* Reads a whole world, and then joins its parts to each other. */
#include "run/save/read-world.h"

#include "run/api/facts.h"
#include "run/api/world.h"
#include "run/engine/orders.h"
#include "run/engine/subscriptions.h"
#include "run/save/catch-up.h"
#include "run/save/join.h"
#include "run/save/match-names.h"
#include "run/save/read-inbox.h"
#include "run/save/read-links.h"
#include "run/save/read-names.h"
#include "run/save/read-players.h"
#include "run/save/read-regions.h"
#include "run/save/read-triggers.h"
#include "run/save/read-units.h"
#include "run/save/read-values.h"
#include "run/save/report.h"
#include "run/save/walks.h"
#include "run/store/collect.h"
#include "run/store/heap.h"
#include "run/store/players.h"
#include "run/store/unit-table.h"

/* The saved world may have gone on, and others may come from this save, in any process. Their later handles and tickets
 * must be stale in this world, so it takes numbers of its own from the system. No map can see them. */
static void branch_off(TmWorld *world) {
    GRand *random = g_rand_new();
    uint32_t first_generation = g_rand_int(random);
    tm_units_branch(world, first_generation, g_rand_int(random));
    world->ticket_shift = g_rand_int(random);
    g_rand_free(random);
}

static TmStage scan_stage(TmReader *reader) {
    if (tm_scan_word(reader, "unstarted"))
        return TM_UNSTARTED;
    if (tm_scan_word(reader, "over"))
        return TM_OVER;
    tm_require(reader, tm_scan_word(reader, "playing"), "the stage of the game should come next");
    return TM_PLAYING;
}

static void restore_counters(TmReader *reader) {
    TmWorld *world = reader->world;
    tm_scan_expect(reader, "world");
    world->stage = scan_stage(reader);
    world->ending = world->stage == TM_OVER;
    world->now = tm_scan_number(reader, 0, world->stage == TM_UNSTARTED ? 0 : TRIGMAP_TIME_MAX);
    reader->saved_now = world->now;
    tm_wheel_pop(world->wheel, world->now);
    reader->last_serial = (uint64_t)tm_scan_number(reader, 0, TM_LAST_SERIAL);
    world->units.made = (uint64_t)tm_scan_number(reader, 0, TM_LAST_SERIAL);
    world->units.departures = (uint64_t)tm_scan_number(reader, 0, TM_LAST_SERIAL);
    uint64_t any_bits = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(world->random.state); i++) {
        world->random.state[i] = (uint64_t)tm_scan_any(reader);
        any_bits |= world->random.state[i];
    }
    tm_require(reader, any_bits != 0, "the random numbers would all be 0");
    world->heap.regions_made = (uint64_t)tm_scan_number(reader, 0, TM_LAST_SERIAL);
    branch_off(world);
    /* Version 1 has an offset of tickets, and a time for the watches that a runaway had left marked. */
    if (reader->version == 1) {
        tm_scan_any(reader);
        tm_restore_alarm(reader, NULL);
    }
    /* For a save without a clock, the option says where the host's stands now. */
    if (!tm_scan_clock(reader, &world->start_time, &world->utc_offset) && world->start_time != 0)
        world->start_time -= world->now;
    tm_scan_close(reader);
    if (!reader->failed && !tm_check_calendar(world, reader->errors))
        tm_stop_reading(reader);
}

static void restore_standing(TmReader *reader) {
    TmWorld *world = reader->world;
    tm_scan_expect(reader, "standing");
    world->winner = tm_scan_player(reader, true);
    tm_restore_next_step(reader);
    while (tm_scan_open(reader, "stance")) {
        int64_t player = tm_scan_player(reader, false);
        int64_t other = tm_scan_player(reader, false);
        tm_set_stance(world, player, other, (trigmap_stance)tm_scan_number(reader, 0, TRIGMAP_ALLY));
        tm_scan_close(reader);
    }
    while (tm_scan_open(reader, "objective")) {
        const TmDecl *objective = tm_scan_decl(reader, TRIGMAP_OBJECTIVES);
        TmObjective state = {.status = (uint8_t)tm_scan_number(reader, 0, TRIGMAP_OBJECTIVE_FAILED)};
        state.latest_end = tm_scan_more(reader)
                               ? (uint8_t)tm_scan_number(reader, TRIGMAP_OBJECTIVE_COMPLETED, TRIGMAP_OBJECTIVE_FAILED)
                               : (state.status > TRIGMAP_OBJECTIVE_ACTIVE ? state.status : 0);
        if (objective != NULL)
            world->objectives[objective->id] = state;
        else
            tm_drop(reader, "the objective '%s'", reader->name);
        tm_scan_close(reader);
    }
    tm_scan_close(reader);
}

static void restore_variables(TmReader *reader) {
    const TmNames *variables = reader->outline->decls[TRIGMAP_VARIABLES];
    tm_scan_expect(reader, "variables");
    tm_fill_members(reader, variables, reader->world->globals);
    tm_restore_members(reader, variables, reader->world->globals, TM_OWNED);
    tm_scan_close(reader);
}

static void restore_contents(TmReader *reader) {
    restore_standing(reader);
    restore_variables(reader);
    tm_scan_expect(reader, "triggers");
    tm_restore_activity(reader, NULL);
    while (tm_scan_open(reader, "player"))
        tm_restore_player(reader);
    tm_restore_inbox(reader);
    while (tm_scan_open(reader, "unit"))
        tm_restore_unit(reader);
    for (uint32_t place = 1; place < reader->world->units.count && !reader->failed; place++) {
        tm_require(reader, reader->has_body[place] || tm_unit(reader->world, place)->state == TM_FREE,
                   "a unit's fields are missing");
    }
    tm_restore_links(reader);
    tm_restore_regions(reader);
    tm_require(reader, tm_scan_peek(reader) == '\0' && reader->at == reader->end, "the save should end here");
}

static void subscribe_listeners(TmReader *reader) {
    TmWorld *world = reader->world;
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(world->map, TRIGMAP_TRIGGERS, id);
        if (trigger->behavior == NULL)
            tm_subscribe_trigger(world, trigger, NULL, TM_SUBSCRIBE_LISTENERS);
    }
    tm_subscribe_instances(reader);
}

/* The host has ended these orders, so it isn't asked to resume them. */
static void make_tickets(TmReader *reader) {
    TmWorld *world = reader->world;
    const TmSlotBuffer *facts = &world->inbox.waiting;
    for (size_t at = facts->head; at < facts->tail; at += TM_FACT_HEAD + tm_fact_at(facts, at)->width) {
        if (tm_fact_at(facts, at)->kind == TM_FACT_ORDER_ENDED) {
            TmSlot *value = tm_fact_values(tm_fact_at(facts, at));
            const TmOrders *orders = tm_unit_orders(tm_unit(world, value->i));
            value->i = orders != NULL && orders->serial != 0 ? (int64_t)tm_ticket(world, orders, orders->serial) : 0;
            if (value->i != 0)
                tm_note_ended_order(reader->resumption, orders);
        }
    }
}

static void note_additions(TmReader *reader) {
    const TmWorld *world = reader->world;
    const TmNames *const *decls = reader->outline->decls;
    TmResumption *resumption = reader->resumption;
    const TmMatch *placed = tm_match(reader, decls[TRIGMAP_UNITS]);
    for (uint32_t id = 1; id <= decls[TRIGMAP_UNITS]->count; id++)
        if (placed->from[id] == 0)
            g_array_append_val(resumption->new_units, id);
    bool *had_player = TM_NEW_ARRAY(&reader->arena, bool, (size_t)decls[TRIGMAP_PLAYERS]->count + 1);
    for (guint i = 0; i < reader->players->len; i++) {
        uint32_t id = g_array_index(reader->players, TmPlayerRange, i).id;
        if (id <= decls[TRIGMAP_PLAYERS]->count)
            had_player[id] = true;
    }
    for (uint32_t i = 0; i < world->program->with_behaviors_count; i++) {
        const TmDecl *decl = world->program->with_behaviors[i];
        if (decl->category == TRIGMAP_PLAYERS ? !had_player[decl->id] : placed->from[decl->id] == 0)
            g_ptr_array_add(resumption->new_holders, (void *)decl);
    }
    tm_note_new_variables(reader);
}

/* A world that has only to catch up with its libraries can be saved at once, like any that is restored. So it gets its
 * new values now, and all that is left to do can be written down. */
static void prepare_to_catch_up(TmReader *reader) {
    TmResumption *resumption = reader->resumption;
    resumption->adapts = true;
    note_additions(reader);
    tm_compare_nameless(reader);
    resumption->is_edited = reader->carries || tm_new_values_ask_host(reader->world, resumption);
    if (!resumption->is_edited && reader->world->stage == TM_PLAYING)
        tm_give_new_values(reader->world, resumption);
}

static void join_up(TmReader *reader) {
    TmWorld *world = reader->world;
    tm_join_parts(reader);
    make_tickets(reader);
    if (world->stage != TM_UNSTARTED)
        subscribe_listeners(reader);
    world->serial = reader->last_serial;
    if (reader->adapts && !reader->failed)
        prepare_to_catch_up(reader);
    tm_within_limits(reader, tm_has_room(world, 0));
}

bool tm_restore_world(TmWorld *world, const TmSaveText *text, bool carries, const trigmap_unit *handles,
                      TmDiagnostics *errors) {
    TmReader reader = tm_open_reader(world, text, carries, errors);
    reader.handles = handles;
    world->pending = (TmPendingResume){tm_resume, tm_resumption_free, reader.resumption};
    void (*const steps[])(TmReader *) = {tm_restore_names,  restore_counters, tm_restore_player_names,
                                         tm_restore_places, restore_contents, join_up};
    for (size_t i = 0; i < G_N_ELEMENTS(steps) && !reader.failed; i++)
        steps[i](&reader);
    if (!reader.failed) {
        tm_expect_garbage(world);
        tm_budget_begin_whole(world);
    }
    bool is_read = tm_close_reader(&reader);
    if (world->stage != TM_PLAYING || !tm_has_to_resume(world->pending.state))
        tm_resumption_free(g_steal_pointer(&world->pending.state));
    return is_read;
}
