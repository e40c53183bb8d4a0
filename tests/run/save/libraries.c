/* A save goes on by the ordinary call when only the engine's libraries have changed. The libraries here are the first
 * release's, altered in two ways, so these tests don't depend on what the engine's say today. */
#include "load/load.h"
#include "sandbox/trigmap-sandbox.h"
#include "support/suite.h"

#include <string.h>

extern const TmEmbeddedFile tm_library_1_files[];

/* Pairs of a pattern and its replacement. */
static const char *const unchanged[] = {NULL};
/* Every trigger begins with a new action, every behavior has a new variable, and a default is tuned. */
static const char *const mended[] = {
    "<actions>",   "<actions><if that=\"now lt 0s\"><wait_until that=\"now gt 0s\" poll=\"1s\"/></if>",
    "</behavior>", "<variable name=\"born\" type=\"point\" value=\"self.position\"/></behavior>",
    "value=\"8\"", "value=\"9\"",
    NULL};
/* No trigger and no block of orders has its old name, and a charge no longer touches the kiter's speed. */
static const char *const rewritten[] = {"<trigger name=\"",
                                        "<trigger name=\"new_",
                                        "insert\" name=\"fight\"",
                                        "insert\" name=\"combat\"",
                                        "<(variable name=\"pace\"|set variable=\"self.speed\")[^>]*>",
                                        "",
                                        "<variable name=\"post\"",
                                        "<param name=\"bold\" type=\"bool\" value=\"true\"/>\\0",
                                        NULL};

static GString *shown;
static GPtrArray *texts;
static trigmap_map *map;
static trigmap_sandbox *sandbox;
static trigmap_world *world;

static void on_output(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *from,
                      const trigmap_sandbox_output *output) {
    g_string_append_printf(shown, "%s; ", output->text);
}

static char *alter(const char *text, const char *const *changes) {
    char *altered = g_strdup(text);
    for (; *changes != NULL; changes += 2) {
        g_autoptr(GRegex) pattern = g_regex_new(changes[0], 0, 0, NULL);
        g_autofree char *before = altered;
        altered = g_regex_replace(pattern, before, -1, 0, changes[1], 0, NULL);
    }
    return altered;
}

static void close_game(void) {
    trigmap_world_free(g_steal_pointer(&world));
    trigmap_sandbox_free(g_steal_pointer(&sandbox));
    trigmap_map_free(g_steal_pointer(&map));
}

static void load_camp(const char *const *changes, const char *const *own_changes) {
    close_game();
    g_autoptr(GArray) files = g_array_new(TRUE, TRUE, sizeof(TmEmbeddedFile));
    for (const TmEmbeddedFile *file = tm_library_1_files; file->name != NULL; file++) {
        char *text = alter(file->text, changes);
        g_ptr_array_add(texts, text);
        g_array_append_vals(files, &(TmEmbeddedFile){file->name, text, strlen(text)}, 1);
    }
    g_autofree char *path = test_source_path("tests/run/save/camp.xml");
    g_autofree char *original = NULL;
    ck_assert(g_file_get_contents(path, &original, NULL, NULL));
    g_autofree char *text = alter(original, own_changes);
    TmLoad *load = tm_load(&(TmRequest){
        .path = path, .bytes = text, .size = strlen(text), .libraries = &g_array_index(files, TmEmbeddedFile, 0)});
    ck_assert_msg(tm_error_count(load->diagnostics) == 0, "%s", trigmap_diagnostics_text(load->diagnostics));
    map = g_steal_pointer(&load->map);
    tm_load_free(load);
    sandbox = trigmap_sandbox_new(map, on_output, NULL);
}

static trigmap_save *save_game(void) {
    size_t size = 0;
    const void *blob = trigmap_sandbox_save(sandbox, world, &size);
    trigmap_save *save = trigmap_save_world(world, blob, size);
    ck_assert_msg(save != NULL, "%s", trigmap_world_error(world));
    return save;
}

/* The release made the first, and the same libraries make the second now. */
static trigmap_save *save_of_version(int version) {
    g_autofree char *path = test_source_path("tests/run/save/1-camp-at-500ms.save");
    if (version == 1)
        return trigmap_save_read_file(path, NULL);
    load_camp(unchanged, unchanged);
    world = trigmap_world_new(trigmap_sandbox_host(sandbox), NULL, NULL);
    trigmap_sandbox_advance(sandbox, world, 500);
    return save_game();
}

/* Frees the save. */
static void restore(trigmap_save *save, const char *const *changes) {
    load_camp(changes, unchanged);
    size_t size = 0;
    const void *blob = trigmap_save_blob(save, &size);
    trigmap_diagnostics *report = NULL;
    ck_assert_int_eq(trigmap_sandbox_load(sandbox, blob, size), TRIGMAP_OK);
    world = trigmap_world_restore(trigmap_sandbox_host(sandbox), NULL, save, &report);
    ck_assert_msg(world != NULL && report == NULL, "%s", trigmap_diagnostics_text(report));
    trigmap_save_free(save);
}

/* It goes on the same if it is saved again before it has advanced. */
static void expect(int version, const char *const *changes, const char *wanted) {
    for (int saves_again = 0; saves_again <= 1; saves_again++) {
        restore(save_of_version(version), changes);
        if (saves_again)
            restore(save_game(), changes);
        g_string_truncate(shown, 0);
        trigmap_sandbox_advance(sandbox, world, 6000);
        ck_assert_str_eq(shown->str, wanted);
        ck_assert_uint_eq(trigmap_diagnostics_count(trigmap_run_errors(world)), 0);
    }
}

START_TEST(a_mended_library_changes_nothing_that_is_under_way) {
    expect(_i, mended, "fighting thief 8 30; 1 order, speed 4; back at 5.1s; wave 1 of 3; on the way back: true; ");
}
END_TEST

/* No run can go on, so the respawner waits afresh, and the wave is sent again beside its first rat. */
START_TEST(the_releases_save_goes_on_in_a_rewritten_library) {
    expect(1, rewritten, "fighting thief 8 30; 1 order, speed 2; back at 5.5s; wave 1 of 4; on the way back: true; ");
}
END_TEST

/* Only version 1 has conversions, so this checks what is done for any library. */
START_TEST(a_later_save_needs_no_copy_of_its_libraries) {
    restore(save_of_version(2), rewritten);
    g_string_truncate(shown, 0);
    trigmap_sandbox_advance(sandbox, world, 6000);
    ck_assert_ptr_nonnull(strstr(shown->str, "fighting thief 8 30; "));
    ck_assert_ptr_nonnull(strstr(shown->str, "back at 5.5s; "));
    ck_assert_ptr_nonnull(strstr(shown->str, "on the way back: true; "));
}
END_TEST

START_TEST(a_library_is_no_part_of_the_fingerprint) {
    load_camp(unchanged, unchanged);
    uint64_t fingerprint = trigmap_map_fingerprint(map);
    load_camp(mended, unchanged);
    ck_assert(trigmap_map_fingerprint(map) == fingerprint);
}
END_TEST

START_TEST(an_edit_of_the_map_itself_is_still_refused) {
    trigmap_save *save = save_of_version(_i);
    trigmap_diagnostics *errors = NULL;
    load_camp(mended, (const char *const[]){"leash: 30", "leash: 31", NULL});
    ck_assert_ptr_null(trigmap_world_restore(trigmap_sandbox_host(sandbox), NULL, save, &errors));
    ck_assert_str_eq(trigmap_diagnostics_get(errors, 0)->rule, "map-changed");
    trigmap_diagnostics_free(errors);
    trigmap_save_free(save);
}
END_TEST

static void set_up(void) {
    shown = g_string_new(NULL);
    texts = g_ptr_array_new_with_free_func(g_free);
}

static void tear_down(void) {
    close_game();
    g_ptr_array_unref(texts);
    g_string_free(shown, TRUE);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("libraries");
    TCase *tests = tcase_create("libraries");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_mended_library_changes_nothing_that_is_under_way, 1, 3);
    tcase_add_test(tests, the_releases_save_goes_on_in_a_rewritten_library);
    tcase_add_test(tests, a_later_save_needs_no_copy_of_its_libraries);
    tcase_add_test(tests, a_library_is_no_part_of_the_fingerprint);
    tcase_add_loop_test(tests, an_edit_of_the_map_itself_is_still_refused, 1, 3);
    suite_add_tcase(suite, tests);
    return suite;
}
