/* What the tests of Lantern Ford can't show: a player is exported and removed at any moment of its story, and finishes
 * it in another world. */
#include "sandbox/trigmap-sandbox.h"
#include "support/suite.h"

#include <glib.h>

enum { SECOND = 1000, HOUR = 3600 * SECOND, DAY = 24 * HOUR, STORY_MS = 200 * SECOND, LOGOUT_EVERY_MS = 4100 };
/* The elder's fee, the pedlar's thanks and a bounty. */
enum { FEE = 20, THANKS = 10, BOUNTY = 5 };

typedef struct Zone {
    trigmap_sandbox *sandbox;
    trigmap_world *world;
} Zone;

static trigmap_map *map;

static void load_map(void) {
    g_autofree char *path = test_source_path("maps/lantern_ford/lantern_ford.xml");
    map = trigmap_load_file(path, NULL, NULL);
    ck_assert_ptr_nonnull(map);
}

static void free_map(void) {
    trigmap_map_free(map);
}

static void play(Zone zone, trigmap_time duration) {
    ck_assert_int_eq(trigmap_sandbox_advance(zone.sandbox, zone.world, trigmap_now(zone.world) + duration), TRIGMAP_OK);
    ck_assert_str_eq(trigmap_diagnostics_text(trigmap_run_errors(zone.world)), "");
}

static Zone open_zone(trigmap_time start_time) {
    Zone zone = {.sandbox = trigmap_sandbox_new(map, NULL, NULL)};
    trigmap_world_options options = {.size = sizeof options, .start_time = start_time};
    zone.world = trigmap_world_new(trigmap_sandbox_host(zone.sandbox), &options, NULL);
    play(zone, 0);
    return zone;
}

static void close_zone(Zone zone) {
    trigmap_world_free(zone.world);
    trigmap_sandbox_free(zone.sandbox);
}

/* A new account plays from noon for so long, and logs out. */
static trigmap_save *first_session(trigmap_time duration) {
    Zone zone = open_zone(DAY + 12 * HOUR);
    trigmap_id player = 0;
    trigmap_add_player(zone.world, "dee", &player);
    trigmap_player_joined(zone.world, player);
    trigmap_attach(zone.world, trigmap_id_value(TRIGMAP_PLAYER, player),
                   trigmap_map_find(map, TRIGMAP_BEHAVIORS, "autoplay"), NULL, 0);
    play(zone, duration);
    trigmap_player_left(zone.world, player);
    trigmap_export_options options = {.size = sizeof options, .units = true};
    trigmap_save *save = trigmap_export_player(zone.world, player, &options);
    ck_assert_int_eq(trigmap_remove_player(zone.world, player), TRIGMAP_OK);
    play(zone, SECOND);
    close_zone(zone);
    return save;
}

static int64_t gold_after_second_session(trigmap_save *save, trigmap_time start_time) {
    Zone zone = open_zone(start_time);
    trigmap_id player = trigmap_import_player(zone.world, save, NULL, NULL, NULL);
    ck_assert_int_eq(trigmap_player_joined(zone.world, player), TRIGMAP_OK);
    play(zone, STORY_MS);
    trigmap_value gold;
    ck_assert_int_eq(
        trigmap_get_player_field(zone.world, player, trigmap_map_find(map, TRIGMAP_PLAYER_FIELDS, "gold"), &gold),
        TRIGMAP_OK);
    close_zone(zone);
    trigmap_save_free(save);
    return gold.as.integer;
}

START_TEST(a_logout_at_any_moment_loses_and_doubles_no_reward) {
    trigmap_save *save = first_session((trigmap_time)_i * LOGOUT_EVERY_MS);
    ck_assert_int_eq(gold_after_second_session(save, DAY + 13 * HOUR), FEE + THANKS + BOUNTY);
}
END_TEST

START_TEST(three_days_away_give_one_new_bounty) {
    ck_assert_int_eq(gold_after_second_session(first_session(STORY_MS), 4 * DAY + 13 * HOUR),
                     FEE + THANKS + 2 * BOUNTY);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("logout");
    TCase *tests = tcase_create("logout");
    tcase_add_unchecked_fixture(tests, load_map, free_map);
    tcase_add_loop_test(tests, a_logout_at_any_moment_loses_and_doubles_no_reward, 0, 20);
    tcase_add_test(tests, three_days_away_give_one_new_bounty);
    suite_add_tcase(suite, tests);
    return suite;
}
