/* Checks that embedded files keep their bytes, and can be found by name. */
#include "base/embedded.h"
#include "support/suite.h"

#include <glib.h>

extern const TmEmbeddedFile tm_sample_files[];

START_TEST(a_file_keeps_its_bytes) {
    g_autofree char *path = test_source_path("schema/builtin.xml");
    g_autofree char *text = NULL;
    gsize size = 0;
    ck_assert(g_file_get_contents(path, &text, &size, NULL));

    const TmEmbeddedFile *file = tm_embedded_find(tm_sample_files, "builtin.xml");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(file->size, size);
    ck_assert(memcmp(file->text, text, size + 1) == 0);
}
END_TEST

START_TEST(only_a_whole_name_is_found) {
    ck_assert_ptr_eq(tm_embedded_find(tm_sample_files, "embed.sh"), &tm_sample_files[1]);
    ck_assert_ptr_null(tm_embedded_find(tm_sample_files, "embed"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("embedded");
    TCase *tests = tcase_create("embedded");
    tcase_add_test(tests, a_file_keeps_its_bytes);
    tcase_add_test(tests, only_a_whole_name_is_found);
    suite_add_tcase(suite, tests);
    return suite;
}
