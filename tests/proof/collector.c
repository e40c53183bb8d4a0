/* The collector works a little at a time, keeps all that is still needed, and gives memory back. */
#include "proof/fixture.h"

#include <string.h>

static void load_text(const char *text) {
    trigmap_diagnostics *errors = NULL;
    map = load_game(&(Game){.text = text, .size = strlen(text), .limits = limits}, false, &errors);
    ck_assert_msg(map != NULL, "%s", trigmap_diagnostics_text(errors));
    trigmap_diagnostics_free(errors);
}

START_TEST(what_moves_during_a_collection_is_kept) {
    g_autofree char *path = source_path("tests/proof/shuffle.xml");
    g_autofree char *text = NULL;
    ck_assert(g_file_get_contents(path, &text, NULL, NULL));
    load_text(text);
    start();
    collect_eagerly(world, true);
    advance(6000);
    expect_error(NULL, NULL);
    ck_assert_int_eq(int_variable("n"), 100);
}
END_TEST

#define GUARD                                                                                                 \
    "<behavior name='b'><variable name='words' type='text' value='{self} is here'/>" ON(                      \
        "<unit_approaches unit='marine' range='5'/><after delay='1h'/><becomes_true that='self.life lt 0'/>", \
        "") "</behavior>"
#define CROWD(count)                                                                                          \
    "<create_unit type='wolf' owner='blue' at='random_point(circle(point(9000, 9000), 5000))' count='" #count \
    "' into='g'/><attach unit='g' as='b'/>"

static size_t save_size(void) {
    size_t size = 0;
    trigmap_save *save = trigmap_save_world(world, NULL, 0);
    trigmap_save_bytes(save, &size);
    trigmap_save_free(save);
    return size;
}

/* The last unit to be made stays, so the table can't simply be cut short. */
START_TEST(an_emptied_world_is_small_again) {
    play(GUARD VARIABLE(g, group) AT_START(
        CROWD(30000) "<if that='count(units_of(wolf)) gt 0'><create_unit type='marine' owner='red' at='gate'/></if>")
             ON("<after delay='1s'/>", "<remove_unit unit='g'/>"));
    size_t full = trigmap_world_memory(world);
    for (int second = 1; second <= 3; second++)
        advance(second * 1000);
    ck_assert_uint_lt(trigmap_world_memory(world), full / 20);
    ck_assert_uint_lt(save_size(), 5000);
    expect_error(NULL, NULL);
}
END_TEST

/* A collection of the whole crowd would free the corpses of many ticks in one. */
START_TEST(no_tick_does_a_whole_collection) {
    play(GUARD VARIABLE(g, group) VARIABLE(u, unit) AT_START(CROWD(20000))
             ON("<every period='10ms'/>", TIMES(20, "<create_unit type='wolf' owner='blue' at='far_away' "
                                                    "into='u'/><attach unit='u' as='b'/><kill unit='u'/>")));
    size_t before = trigmap_world_memory(world);
    size_t largest_drop = 0, dropped = 0;
    for (int tick = 1; tick <= 3000; tick++) {
        advance(tick * 10);
        size_t drop = before - MIN(before, trigmap_world_memory(world));
        largest_drop = MAX(largest_drop, drop);
        dropped += drop;
        before = trigmap_world_memory(world);
    }
    ck_assert_uint_gt(dropped, 4000000);
    ck_assert_uint_lt(largest_drop, dropped / 20);
}
END_TEST

START_TEST(behaviors_that_nobody_has_cost_little) {
    g_autoptr(GString) text = g_string_new("<map format='1'>");
    for (int i = 0; i < 7500; i++) {
        g_string_append_printf(text, "<unit_type name='t%d'><behave as='b%d'/></unit_type><behavior name='b%d'>", i, i,
                               i);
        for (int j = 0; j < 6; j++)
            g_string_append(text, ON("<unit_dies unit='self'/>", ""));
        g_string_append(text, "</behavior>");
    }
    load_text(g_string_append(text, "</map>")->str);
    start();
    ck_assert_uint_lt(trigmap_world_memory(world), 200000);
    ck_assert_uint_lt(save_size(), 50000);
}
END_TEST

TCase *collector_case(void) {
    TCase *tests = new_case("collector");
    tcase_add_test(tests, what_moves_during_a_collection_is_kept);
    tcase_add_test(tests, an_emptied_world_is_small_again);
    tcase_add_test(tests, no_tick_does_a_whole_collection);
    tcase_add_test(tests, behaviors_that_nobody_has_cost_little);
    return tests;
}
