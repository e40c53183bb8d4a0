/* File URIs and paths, by the rules of each system. */
#include "tools/lsp/uri.h"
#include "support/suite.h"

typedef struct Pair {
    TmPathStyle style;
    const char *uri, *path;
} Pair;

static const Pair uris[] = {
    {TM_POSIX_PATHS, "file:///maps%20%28copy%29/a.xml", "/maps (copy)/a.xml"},
    {TM_POSIX_PATHS, "file:///maps (copy)/地图.xml", "/maps (copy)/地图.xml"},
    {TM_POSIX_PATHS, "FILE:/%e5%9c%b0%E5%9B%BE+%2525.xml", "/地图+%25.xml"},
    {TM_POSIX_PATHS, "file://localhost/a%5Cb%FF.xml", "/a\\b\xFF.xml"},
    {TM_POSIX_PATHS, "file:///c%3A/a.xml", "/c:/a.xml"},
    {TM_POSIX_PATHS, "file:///a%00b", NULL},
    {TM_POSIX_PATHS, "file:a.xml", NULL},
    {TM_POSIX_PATHS, "git:/maps/a.xml?ref=HEAD", NULL},
    {TM_POSIX_PATHS, "untitled:Untitled-1", NULL},
    {TM_WINDOWS_PATHS, "file:///c%3A/My%20Maps/a.xml", "C:/My Maps/a.xml"},
    {TM_WINDOWS_PATHS, "file:///C:/My%20Maps/a.xml", "C:/My Maps/a.xml"},
    {TM_WINDOWS_PATHS, "file:/c:/maps%5Ca.xml", "C:/maps/a.xml"},
    {TM_WINDOWS_PATHS, "file://localhost/d%3a", "D:/"},
    {TM_WINDOWS_PATHS, "file://nas/share/a.xml", "//nas/share/a.xml"},
    {TM_WINDOWS_PATHS, "file:////nas/share/a.xml", "//nas/share/a.xml"},
    {TM_WINDOWS_PATHS, "file://wsl%24/Debian/a.xml", "//wsl$/Debian/a.xml"},
};

START_TEST(each_spelling_gives_the_one_path) {
    g_autofree char *path = tm_path_of_file_uri(uris[_i].uri, uris[_i].style);
    ck_assert_pstr_eq(path, uris[_i].path);
}

static const Pair paths[] = {
    {TM_POSIX_PATHS, "file:///maps%20%28copy%29/%E5%9C%B0%23%3F%25.xml", "/maps (copy)/地#?%.xml"},
    {TM_POSIX_PATHS, "c%3A/a%5Cb.xml", "c:/a\\b.xml"},
    {TM_WINDOWS_PATHS, "file:///C:/My%20Maps/a.xml", "c:\\My Maps\\a.xml"},
    {TM_WINDOWS_PATHS, "file://nas/share/a.xml", "\\\\nas\\share\\a.xml"},
    {TM_WINDOWS_PATHS, "../maps/a.xml", "..\\maps\\a.xml"},
};

START_TEST(a_path_gives_a_uri_or_a_relative_reference) {
    g_autofree char *uri = tm_uri_of_path(paths[_i].path, paths[_i].style);
    ck_assert_str_eq(uri, paths[_i].uri);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("uri");
    TCase *tests = tcase_create("uri");
    tcase_add_loop_test(tests, each_spelling_gives_the_one_path, 0, G_N_ELEMENTS(uris));
    tcase_add_loop_test(tests, a_path_gives_a_uri_or_a_relative_reference, 0, G_N_ELEMENTS(paths));
    suite_add_tcase(suite, tests);
    return suite;
}
