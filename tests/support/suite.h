/* What every Check suite shares. A suite defines test_suite(), and tests/support/main.c runs it. */
#pragma once

#include <check.h>

Suite *test_suite(void);

/* The path of a file, given from the top of the source tree. The caller frees it with g_free(). */
char *test_source_path(const char *relative);
