/* Reads a whole world, and then joins its parts to each other. */
#include "run/save/read-world.h"

#include "base/names.h"
#include "run/api/facts.h"
#include "run/engine/approaches.h"
#include "run/engine/host.h"
#include "run/engine/listeners.h"
#include "run/engine/orders.h"
#include "run/engine/subscriptions.h"
#include "run/save/behaves.h"
#include "run/save/catch-up.h"
#include "run/save/read-fields.h"
#include "run/save/read-inbox.h"
#include "run/save/read-links.h"
#include "run/save/read-modifiers.h"
#include "run/save/read-names.h"
#include "run/save/read-regions.h"
#include "run/save/read-runs.h"
#include "run/save/read-triggers.h"
#include "run/save/read-units.h"
#include "run/save/read-values.h"
#include "run/store/collect.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/players.h"
#include "run/store/subscription.h"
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
    tm_scan_close(reader);
}

static void refuse_namesake(TmReader *reader, const char *name) {
    if (!reader->carries)
        tm_reject(reader, "two players have one name");
    if (reader->failed)
        return;
    tm_help(tm_file_error(reader->errors, reader->path, "map-changed", "two of the save's players would be '%s'", name),
            "rename the player to something that no other has");
    tm_stop_reading(reader);
}

/* A player that the map no longer declares stays, like one that the host added. */
static void restore_players(TmReader *reader) {
    TmWorld *world = reader->world;
    uint32_t declared = tm_map_count(world->map, TRIGMAP_PLAYERS);
    for (uint32_t id = 1; id <= declared && !reader->failed; id++) {
        const TmPlayerDecl *player = tm_map_get(world->map, TRIGMAP_PLAYERS, id);
        tm_within_limits(reader, tm_player_add(world, player->decl.name, &player->initial_setup) != 0);
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) ids = g_array_new(TRUE, TRUE, sizeof(uint32_t));
    g_array_set_size(ids, 1);
    tm_scan_expect(reader, "players");
    while (tm_scan_more(reader)) {
        const char *name = tm_scan_string(reader);
        uint32_t id = tm_find_saved_name(reader, TRIGMAP_PLAYERS, name);
        tm_require(reader, *name != '\0', "a player has no name");
        g_ptr_array_add(names, g_strdup(name));
        g_array_append_val(ids, id);
    }
    tm_scan_close(reader);
    /* The map's players come first, so a rename goes to one of those and not to a namesake that the host has added. */
    bool *is_taken = TM_NEW_ARRAY(&reader->arena, bool, (size_t)declared + 1);
    for (guint i = 1; i < ids->len && !reader->failed; i++) {
        uint32_t *id = &g_array_index(ids, uint32_t, i);
        const char *name = names->pdata[i - 1];
        if (*id != 0 && !is_taken[*id]) {
            is_taken[*id] = true;
        } else if (g_hash_table_contains(world->player_ids, name)) {
            refuse_namesake(reader, name);
        } else {
            *id = (uint32_t)tm_player_add(world, name, NULL);
            tm_within_limits(reader, *id != 0);
        }
    }
    reader->player_count = ids->len - 1;
    reader->players = tm_arena_copy(&reader->arena, ids->data, ids->len * sizeof(uint32_t));
}

static void restore_standing(TmReader *reader) {
    TmWorld *world = reader->world;
    tm_scan_expect(reader, "standing");
    world->winner = tm_scan_player(reader, true);
    while (tm_scan_open(reader, "stance")) {
        int64_t player = tm_scan_player(reader, false);
        int64_t other = tm_scan_player(reader, false);
        tm_set_stance(world, player, other, (trigmap_stance)tm_scan_number(reader, 0, TRIGMAP_ALLY));
        tm_scan_close(reader);
    }
    while (tm_scan_open(reader, "objective")) {
        const TmDecl *objective = tm_scan_decl(reader, TRIGMAP_OBJECTIVES);
        uint8_t status = (uint8_t)tm_scan_number(reader, 0, TM_OBJECTIVE_FAILED);
        if (objective != NULL)
            world->objectives[objective->id] = status;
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

static void restore_player(TmReader *reader) {
    int64_t player = tm_scan_player(reader, false);
    if (player != 0) {
        TmSlot *fields = tm_player(reader->world, player)->fields;
        TmInitialValues initial = tm_player_initial_values(reader->world, (uint32_t)player);
        reader->holder = (TmHolder){.id = (uint32_t)player, .is_player = true};
        tm_restore_members(reader, reader->outline->decls[TRIGMAP_PLAYER_FIELDS], fields, TM_OWNED);
        tm_follow_initial_values(reader, &initial, fields);
        tm_restore_instances(reader);
        tm_compare_behaves(reader);
        reader->holder = (TmHolder){0};
        tm_scan_close(reader);
    }
}

static void restore_contents(TmReader *reader) {
    restore_standing(reader);
    restore_variables(reader);
    tm_scan_expect(reader, "triggers");
    tm_restore_activity(reader, NULL);
    while (tm_scan_open(reader, "player"))
        restore_player(reader);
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

static int by_due(gconstpointer a, gconstpointer b) {
    const TmDue *left = a;
    const TmDue *right = b;
    if (left->due != right->due)
        return left->due < right->due ? -1 : 1;
    return (left->rank > right->rank) - (left->rank < right->rank);
}

static void set_alarms(TmReader *reader) {
    g_array_sort(reader->dues, by_due);
    for (guint i = 0; i < reader->dues->len; i++) {
        const TmDue *due = &g_array_index(reader->dues, TmDue, i);
        tm_wheel_set(reader->world->wheel, due->alarm, due->due);
    }
}

/* A run's links were written newest first. */
static int by_serial(gconstpointer a, gconstpointer b) {
    const TmPendingLink *left = a;
    const TmPendingLink *right = b;
    if (left->serial != right->serial)
        return left->serial < right->serial ? -1 : 1;
    return (left->place < right->place) - (left->place > right->place);
}

static void join_orders(TmReader *reader, TmOrders *orders) {
    TmWorld *world = reader->world;
    const TmBinding *binding = &world->host->orders[orders->first->entry->decl.id];
    int64_t target = binding->target != NULL ? orders->first->args[binding->target->offset].i : 0;
    if (orders->serial != 0 && target != 0 && tm_is_alive(world, target)) {
        tm_link(world, tm_key(TM_AS_TARGET, (uint64_t)target, 0), orders, &orders->target);
    } else if (orders->serial != 0 && binding->target != NULL && (target != 0 || binding->target->value == NULL)) {
        /* Its target was dropped. Starting it again finds that out. */
        tm_require(reader, reader->carries, "an order goes on, though its target is gone");
        orders->serial = 0;
    }
    if (orders->serial != 0 ? !binding->is_hold : reader->adapts)
        tm_note_orders(reader->resumption, orders);
}

static bool has_block(const TmWorld *world, TmKey key) {
    const TmOrders *orders = tm_unit_orders(tm_unit(world, (int64_t)key.object));
    const TmOrder *order = orders != NULL ? orders->first : NULL;
    while (order != NULL && order->block != key.topic >> 8)
        order = order->next;
    return order != NULL;
}

static void join_run(TmReader *reader, TmRun *run, TmKey key) {
    TmWorld *world = reader->world;
    TmTopic topic = tm_key_topic(key);
    if (topic == TM_FOR_BLOCK && !has_block(world, key)) {
        run->alarm.flags |= TM_WAIT_CANCELLED;
        return;
    }
    if (topic == TM_FOR_BLOCK || topic == TM_FOR_ANSWER)
        tm_require(reader, tm_index_first(&world->index, key) == NULL, "two runs wait for one thing");
    if (!tm_link(world, key, run, &run->wait->links))
        return;
    if (topic == TM_FOR_ANSWER)
        g_array_append_val(reader->resumption->requests, key.object);
    else if (topic == TM_FOR_BLOCK || topic == TM_FOR_ORDERS)
        run->wait->busy += tm_unit_orders(tm_unit(world, (int64_t)key.object)) != NULL;
}

static void join_index(TmReader *reader) {
    g_array_sort(reader->pending_links, by_serial);
    tm_join_givers(reader);
    for (guint i = 0; i < reader->pending_links->len; i++) {
        const TmPendingLink *pending = &g_array_index(reader->pending_links, TmPendingLink, i);
        if (pending->lasts != NULL)
            continue;
        if (pending->orders != NULL)
            join_orders(reader, pending->orders);
        else if (pending->run != NULL)
            join_run(reader, pending->run, pending->key);
        else if (tm_plan_is_approach(pending->sub->plan))
            tm_approach_restore(reader->world, pending->sub);
        else
            tm_bind(reader->world, pending->sub);
    }
}

/* Which listeners need a subscription depends on how the map was optimised, so they aren't saved. */
static void subscribe_listeners(TmReader *reader) {
    TmWorld *world = reader->world;
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(world->map, TRIGMAP_TRIGGERS, id);
        if (trigger->behavior == NULL)
            tm_subscribe_trigger(world, trigger, NULL, TM_SUBSCRIBE_LISTENERS);
    }
    for (guint i = 0; i < reader->instances->len; i++) {
        TmInstance *instance = reader->instances->pdata[i];
        for (uint32_t j = 0; j < instance->behavior->trigger_count; j++)
            tm_subscribe_trigger(world, instance->behavior->triggers[j], instance, TM_SUBSCRIBE_LISTENERS);
    }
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

static void note_new_variables(TmReader *reader, const TmNames *table, uint32_t first, TmInstance *instance) {
    const TmMatch *match = tm_match(reader, table);
    for (uint32_t i = first; i < table->count; i++)
        if (match->from[i + 1] == 0)
            tm_note_new_variable(reader->resumption, instance, i);
}

static void note_additions(TmReader *reader) {
    const TmWorld *world = reader->world;
    const TmNames *const *decls = reader->outline->decls;
    TmResumption *resumption = reader->resumption;
    const TmMatch *placed = tm_match(reader, decls[TRIGMAP_UNITS]);
    for (uint32_t id = 1; id <= decls[TRIGMAP_UNITS]->count; id++)
        if (placed->from[id] == 0)
            g_array_append_val(resumption->new_units, id);
    bool *had_player = TM_NEW_ARRAY(&reader->arena, bool, (size_t)world->players->len + 1);
    for (uint32_t i = 1; i <= reader->player_count; i++)
        had_player[reader->players[i]] = true;
    for (uint32_t i = 0; i < world->program->with_behaviors_count; i++) {
        const TmDecl *decl = world->program->with_behaviors[i];
        if (decl->category == TRIGMAP_PLAYERS ? !had_player[decl->id] : placed->from[decl->id] == 0)
            g_ptr_array_add(resumption->new_holders, (void *)decl);
    }
    note_new_variables(reader, decls[TRIGMAP_VARIABLES], 0, NULL);
    /* A new parameter has its default already. */
    for (guint i = 0; i < reader->instances->len; i++) {
        TmInstance *instance = reader->instances->pdata[i];
        note_new_variables(reader, tm_members(reader->outline, &instance->behavior->decl),
                           instance->behavior->param_count, instance);
    }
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
    set_alarms(reader);
    join_index(reader);
    tm_settle_runs(reader);
    make_tickets(reader);
    if (world->stage != TM_UNSTARTED)
        subscribe_listeners(reader);
    world->serial = reader->last_serial;
    if (reader->adapts && !reader->failed)
        prepare_to_catch_up(reader);
    tm_within_limits(reader, tm_has_room(world, 0));
}

static void close_reader(TmReader *reader) {
    GHashTable *const tables[] = {reader->texts,     reader->groups,  reader->watches,         reader->callers,
                                  reader->callees,   reader->regions, reader->notices_by_text, reader->tables,
                                  reader->old_names, reader->renamed, reader->stale_watches,   reader->moved_runs,
                                  reader->movers};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_array_unref(reader->dues);
    g_array_unref(reader->pending_links);
    g_array_unref(reader->changed);
    g_ptr_array_unref(reader->instances);
    g_ptr_array_unref(reader->runs);
    g_array_unref(reader->nameless);
    g_ptr_array_unref(reader->in_new_blocks);
    g_ptr_array_unref(reader->ended);
    g_ptr_array_unref(reader->notices);
    g_string_free(reader->text, TRUE);
    tm_arena_free(&reader->arena);
}

bool tm_restore_world(TmWorld *world, unsigned version, const char *bytes, size_t start, size_t end, const char *path,
                      bool carries, const trigmap_unit *handles, TmDiagnostics *errors) {
    TmReader reader = {.world = world,
                       .outline = tm_outline(world->map),
                       .start = bytes,
                       .at = bytes + start,
                       .end = bytes + end,
                       .path = path,
                       .version = version,
                       .errors = errors,
                       .carries = carries,
                       .handles = handles,
                       .text = g_string_new(NULL),
                       .texts = g_hash_table_new(NULL, NULL),
                       .groups = g_hash_table_new(NULL, NULL),
                       .watches = g_hash_table_new(NULL, NULL),
                       .callers = g_hash_table_new(NULL, NULL),
                       .callees = g_hash_table_new(NULL, NULL),
                       .regions = g_hash_table_new(g_int64_hash, g_int64_equal),
                       .dues = g_array_new(FALSE, FALSE, sizeof(TmDue)),
                       .pending_links = g_array_new(FALSE, FALSE, sizeof(TmPendingLink)),
                       .changed = g_array_new(FALSE, TRUE, sizeof(bool)),
                       .instances = g_ptr_array_new(),
                       .runs = g_ptr_array_new(),
                       .tables = tm_name_table_new(),
                       .old_names = g_hash_table_new(NULL, NULL),
                       .renamed = tm_name_table_new(),
                       .stale_watches = g_hash_table_new(NULL, NULL),
                       .moved_runs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
                       .in_new_blocks = g_ptr_array_new(),
                       .movers = g_hash_table_new(NULL, NULL),
                       .ended = g_ptr_array_new(),
                       .nameless = g_array_new(FALSE, FALSE, sizeof(TmOldShapes)),
                       .notices_by_text = tm_name_table_new(),
                       .notices = g_ptr_array_new_with_free_func(tm_notice_free),
                       .resumption = tm_resumption_new()};
    world->pending = (TmPendingResume){tm_resume, tm_resumption_free, reader.resumption};
    /* A save may hold the work of many cascades. */
    world->budget.work = INT64_MAX;
    /* The host hears nothing, even of a limit that is passed. */
    world->reports.quiet = true;
    void (*const steps[])(TmReader *) = {tm_restore_names,  restore_counters, restore_players,
                                         tm_restore_places, restore_contents, join_up};
    for (size_t i = 0; i < G_N_ELEMENTS(steps) && !reader.failed; i++)
        steps[i](&reader);
    world->reports.quiet = false;
    if (!reader.failed) {
        tm_report_notices(&reader);
        tm_expect_garbage(world);
        tm_budget_begin_whole(world);
    }
    if (world->stage != TM_PLAYING || !tm_has_to_resume(world->pending.state))
        tm_resumption_free(g_steal_pointer(&world->pending.state));
    close_reader(&reader);
    return !reader.failed;
}
