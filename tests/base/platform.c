/* Paths, files and processes, as the rest of the code sees them. tests/ports/windows/tests.sh has what is Windows' own.
 */
#include "base/paths.h"
#include "support/suite.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

START_TEST(an_absolute_path_has_no_dots) {
    g_autofree char *relative = tm_absolute_path("../b/./c.xml", "/maps/a");
    ck_assert_str_eq(relative, "/maps/b/c.xml");
    g_autofree char *absolute = tm_absolute_path("/x//y\\z", "/maps");
    ck_assert_str_eq(absolute, "/x/y\\z");
}
END_TEST

START_TEST(a_path_lies_below_whole_folders) {
    ck_assert_pstr_eq(tm_path_below("/maps/a/b.xml", "/maps"), "a/b.xml");
    ck_assert_pstr_eq(tm_path_below("/maps/b.xml", "/"), "maps/b.xml");
    ck_assert_ptr_null(tm_path_below("/maps (copy)/b.xml", "/maps"));
    ck_assert_ptr_null(tm_path_below("/Maps/b.xml", "/maps"));
    ck_assert_ptr_null(tm_path_below("/maps", "/maps"));
}
END_TEST

START_TEST(links_lead_to_the_same_file_and_copies_do_not) {
    g_autofree char *folder = g_dir_make_tmp("platform-XXXXXX", NULL);
    ck_assert_int_eq(g_chdir(folder), 0);
    ck_assert_ptr_null(tm_write_atomically("file", "abc", 3));
    ck_assert_ptr_null(tm_write_atomically("copy", "abc", 3));
    ck_assert(link("file", "hard") == 0 && symlink("file", "soft") == 0);
    ck_assert(tm_is_same_file("file", "./hard") && tm_is_same_file("soft", "hard"));
    ck_assert(!tm_is_same_file("file", "copy") && !tm_is_same_file("missing", "missing"));
    TmFileStatus status;
    ck_assert(tm_file_status("soft", &status) && status.is_regular && status.size == 3);
    ck_assert(!tm_file_status("missing", &status) && errno == ENOENT);
    ck_assert_int_eq(g_unlink("file") | g_unlink("copy") | g_unlink("hard") | g_unlink("soft") | g_rmdir(folder), 0);
}
END_TEST

START_TEST(a_process_lives_until_it_has_ended) {
    pid_t child = fork();
    if (child == 0)
        _exit(0);
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    ck_assert(tm_process_lives(getpid()));
    ck_assert(!tm_process_lives(child));
    ck_assert(!tm_process_lives(0) && !tm_process_lives(-1) && !tm_process_lives(getpid() + (INT64_C(1) << 32)));
}
END_TEST

START_TEST(input_is_taken_as_it_comes) {
    int ends[2];
    ck_assert(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
    g_autoptr(GString) input = g_string_new("a");
    ck_assert_int_eq(tm_read_input(input, 0), TM_NO_INPUT_YET);
    ck_assert_int_eq(write(ends[1], "b\r\n", 3), 3);
    ck_assert_int_eq(tm_read_input(input, 0), TM_SOME_INPUT);
    close(ends[1]);
    ck_assert_int_eq(tm_read_input(input, -1), TM_END_OF_INPUT);
    ck_assert_str_eq(input->str, "ab\r\n");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("platform");
    TCase *tests = tcase_create("platform");
    tcase_add_test(tests, an_absolute_path_has_no_dots);
    tcase_add_test(tests, a_path_lies_below_whole_folders);
    tcase_add_test(tests, links_lead_to_the_same_file_and_copies_do_not);
    tcase_add_test(tests, a_process_lives_until_it_has_ended);
    tcase_add_test(tests, input_is_taken_as_it_comes);
    suite_add_tcase(suite, tests);
    return suite;
}
