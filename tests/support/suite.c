/* Finds the source tree for tests that read its files. */
#include "support/suite.h"

#include <glib.h>

char *test_source_path(const char *relative) {
    const char *top = g_getenv("top_srcdir");
    /* Run by hand, a suite starts in the build folder: the source tree itself, or a folder inside it. */
    if (!top)
        top = g_file_test("configure.ac", G_FILE_TEST_EXISTS) ? "." : "..";
    return g_build_filename(top, relative, NULL);
}
