/* The sandbox through its public header: ticks, saves, replaced bindings and wrong calls. */
#include <glib.h>
#include <string.h>

#include "sandbox/trigmap-sandbox.h"
#include "support/suite.h"

enum { GAME_LENGTH = 12000 };

/* An order that has started, kept so that it can be started again as a restored world would. */
typedef struct Flight {
    trigmap_order order;
    trigmap_call call;
    trigmap_value argument;
    trigmap_value items[8];
} Flight;

/* A world whose bindings pass through here, so that its sandbox can be swapped under it. */
typedef struct Game {
    trigmap_map *map;
    trigmap_sandbox *sandbox;
    trigmap_world *world;
    GHashTable *flights; /* by unit */
    GString *said;
} Game;

static void on_output(void *context, trigmap_world *world, const trigmap_sandbox_output *output) {
    (void)world;
    g_string_append_printf(((Game *)context)->said, "%d %s\n", (int)output->time, output->text);
}

static void on_action(void *context, const trigmap_call *call) {
    trigmap_sandbox_on_action(((Game *)context)->sandbox, call);
}

static void on_start(void *context, const trigmap_call *call, const trigmap_order *order) {
    Game *game = context;
    Flight *flight = g_new(Flight, 1);
    *flight = (Flight){.order = *order, .call = *call, .argument = call->args[0]};
    flight->call.args = &flight->argument;
    if (flight->argument.kind == TRIGMAP_LIST) {
        memcpy(flight->items, flight->argument.as.list.items, flight->argument.as.list.count * sizeof(trigmap_value));
        flight->argument.as.list.items = flight->items;
    }
    g_hash_table_replace(game->flights, &flight->order.unit, flight);
    trigmap_sandbox_on_start(game->sandbox, call, order);
}

static void on_stop(void *context, trigmap_world *world, const trigmap_order *order, trigmap_stop_reason reason) {
    Game *game = context;
    g_hash_table_remove(game->flights, &order->unit);
    trigmap_sandbox_on_stop(game->sandbox, world, order, reason);
}

static Game *new_game(const char *file, uint64_t seed) {
    g_autofree char *path = test_source_path(file);
    Game *game = g_new(Game, 1);
    trigmap_diagnostics *errors = NULL;
    game->map = trigmap_load_file(path, NULL, &errors);
    ck_assert_msg(game->map, "%s", trigmap_diagnostics_text(errors));
    game->sandbox = trigmap_sandbox_new(game->map, on_output, game);
    game->flights = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    game->said = g_string_new(NULL);
    trigmap_host *host = trigmap_sandbox_host(game->sandbox);
    const char *actions[] = {"log", "show_button", "hide_button", "block_ground", "clear_ground"};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        ck_assert_int_eq(trigmap_bind(host, actions[i], on_action, game), TRIGMAP_OK);
    const char *orders[] = {"move", "move_along", "attack", "attack_move", "follow", "patrol"};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++)
        ck_assert_int_eq(trigmap_bind_order(host, orders[i], on_start, on_stop, game), TRIGMAP_OK);
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.seed = seed;
    game->world = trigmap_world_new(host, &options, NULL);
    ck_assert_ptr_nonnull(game->world);
    return game;
}

static Game *new_skirmish(int seed) {
    return new_game("tests/maps/sandbox/parts/skirmish.xml", (uint64_t)seed);
}

static void free_game(Game *game) {
    ck_assert_str_eq(trigmap_diagnostics_text(trigmap_run_errors(game->world)), "");
    trigmap_world_free(game->world);
    trigmap_sandbox_free(game->sandbox);
    trigmap_map_free(game->map);
    g_hash_table_unref(game->flights);
    g_string_free(game->said, true);
    g_free(game);
}

static void advance(Game *game, trigmap_time time) {
    ck_assert_int_eq(trigmap_sandbox_advance(game->sandbox, game->world, time), TRIGMAP_OK);
}

static GBytes *save(Game *game) {
    size_t size = 0;
    const void *bytes = trigmap_sandbox_save(game->sandbox, game->world, &size);
    return g_bytes_new(bytes, size);
}

/* Orders resume in the order of a hash table, which the sandbox must not take for the order of acting. */
static void reload(Game *game) {
    g_autoptr(GBytes) saved = save(game);
    trigmap_sandbox_free(game->sandbox);
    game->sandbox = trigmap_sandbox_new(game->map, on_output, game);
    ck_assert_int_eq(trigmap_sandbox_load(game->sandbox, g_bytes_get_data(saved, NULL), g_bytes_get_size(saved)),
                     TRIGMAP_OK);
    g_autoptr(GList) flights = g_hash_table_get_values(game->flights);
    for (const GList *link = flights; link; link = link->next) {
        Flight *flight = link->data;
        trigmap_value orders;
        flight->order.resumed = true;
        if (trigmap_unit_orders(game->world, flight->order.unit, &orders) == TRIGMAP_OK && orders.as.list.count > 0 &&
            orders.as.list.items[0].as.list.items[0].as.integer == flight->call.id)
            trigmap_sandbox_on_start(game->sandbox, &flight->call, &flight->order);
    }
}

static void assert_same_game(Game *game, Game *twin) {
    ck_assert_ptr_nonnull(strstr(twin->said->str, " hits "));
    ck_assert_msg(g_string_equal(game->said, twin->said), "the logs differ");
    g_autoptr(GBytes) state = save(game);
    g_autoptr(GBytes) twin_state = save(twin);
    ck_assert(g_bytes_equal(state, twin_state));
    ck_assert_pstr_eq(trigmap_sandbox_button(game->sandbox, game->world, 1, 1),
                      trigmap_sandbox_button(twin->sandbox, twin->world, 1, 1));
}

static void play_twins(int seed, trigmap_time tick, bool reloading) {
    Game *game = new_skirmish(seed);
    Game *twin = new_skirmish(seed);
    advance(twin, GAME_LENGTH);
    for (trigmap_time time = 0; time < GAME_LENGTH; time += tick) {
        advance(game, time);
        if (reloading)
            reload(game);
    }
    advance(game, GAME_LENGTH);
    assert_same_game(game, twin);
    free_game(game);
    free_game(twin);
}

static const trigmap_time ticks[] = {7, 25, 33, 1000};

START_TEST(ticks_change_nothing) {
    play_twins(_i, ticks[_i], false);
}
END_TEST

START_TEST(a_loaded_sandbox_goes_on_exactly) {
    play_twins(_i, ticks[_i], true);
}
END_TEST

START_TEST(wrong_bytes_change_nothing) {
    Game *game = new_skirmish(0);
    advance(game, 3000);
    g_autoptr(GBytes) before = save(game);
    const char *bytes = g_bytes_get_data(before, NULL);
    size_t size = g_bytes_get_size(before);
    ck_assert_int_eq(trigmap_sandbox_load(game->sandbox, bytes, 0), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_sandbox_load(game->sandbox, bytes, 20), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_sandbox_load(game->sandbox, bytes + 1, size - 1), TRIGMAP_ERROR_ARGUMENT);
    g_autofree char *negative_time = g_memdup2(bytes, size);
    negative_time[15] = (char)0x80;
    ck_assert_int_eq(trigmap_sandbox_load(game->sandbox, negative_time, size), TRIGMAP_ERROR_ARGUMENT);
    g_autoptr(GBytes) after = save(game);
    ck_assert(g_bytes_equal(before, after));
    free_game(game);
}
END_TEST

START_TEST(an_order_that_is_not_resumed_is_dropped) {
    Game *game = new_game("maps/outpost.xml", 0);
    advance(game, 1000);
    g_hash_table_remove_all(game->flights);
    reload(game);
    advance(game, 1000);
    ck_assert_int_eq(trigmap_sandbox_next_due(game->sandbox, game->world), TRIGMAP_NEVER);
    free_game(game);
}
END_TEST

START_TEST(time_without_action_is_skipped) {
    Game *game = new_game("maps/outpost.xml", 0);
    advance(game, 20);
    ck_assert_int_eq(trigmap_sandbox_next_due(game->sandbox, game->world), 50);
    /* The captain reaches the gate at 5 s, and holds for 5 s. */
    advance(game, 5000);
    ck_assert_int_eq(trigmap_sandbox_next_due(game->sandbox, game->world), 10000);
    advance(game, TRIGMAP_TIME_MAX);
    ck_assert_int_eq(trigmap_now(game->world), TRIGMAP_TIME_MAX);
    ck_assert_int_eq(trigmap_sandbox_next_due(game->sandbox, game->world), TRIGMAP_NEVER);
    free_game(game);
}
END_TEST

START_TEST(wrong_calls_are_refused) {
    Game *game = new_game("maps/outpost.xml", 0);
    Game *other = new_skirmish(0);
    advance(game, 100);
    ck_assert_int_eq(trigmap_sandbox_advance(game->sandbox, game->world, 99), TRIGMAP_ERROR_TIME);
    ck_assert_int_eq(trigmap_sandbox_advance(game->sandbox, game->world, TRIGMAP_NEVER), TRIGMAP_ERROR_TIME);
    ck_assert_int_eq(trigmap_sandbox_advance(game->sandbox, other->world, 200), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_sandbox_advance(NULL, game->world, 200), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_now(game->world), 100);
    ck_assert_ptr_null(trigmap_sandbox_new(NULL, NULL, NULL));
    trigmap_sandbox_free(NULL);
    free_game(other);
    free_game(game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("sandbox");
    TCase *tests = tcase_create("sandbox");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, ticks_change_nothing, 0, G_N_ELEMENTS(ticks));
    tcase_add_loop_test(tests, a_loaded_sandbox_goes_on_exactly, 0, G_N_ELEMENTS(ticks));
    tcase_add_test(tests, wrong_bytes_change_nothing);
    tcase_add_test(tests, an_order_that_is_not_resumed_is_dropped);
    tcase_add_test(tests, time_without_action_is_skipped);
    tcase_add_test(tests, wrong_calls_are_refused);
    suite_add_tcase(suite, tests);
    return suite;
}
