/* The pools give spare chunks back, and never one that is in use. */
#include "base/memory.h"
#include "support/suite.h"

#include <string.h>

enum { BLOCKS = 200000, KEPT_EVERY = 50000 };

static size_t size_of(size_t i) {
    return 16 + i % 7 * 24;
}

static void fill(TmMemory *memory, char **blocks) {
    for (size_t i = 0; i < BLOCKS; i++) {
        if (blocks[i] == NULL) {
            blocks[i] = tm_memory_alloc(memory, size_of(i));
            ck_assert(blocks[i][0] == 0 && blocks[i][size_of(i) - 1] == 0);
            memset(blocks[i], 1 + (int)(i % 100), size_of(i));
        }
    }
}

START_TEST(blocks_in_use_outlast_a_trim) {
    TmMemory memory = {0};
    char **blocks = g_new0(char *, BLOCKS);
    for (int round = 0; round < 3; round++) {
        fill(&memory, blocks);
        for (size_t i = 0; i < BLOCKS; i++)
            if (i % KEPT_EVERY != 0)
                tm_memory_dealloc(&memory, g_steal_pointer(&blocks[i]), size_of(i));
        /* In the second round the pools are in use again before the trim is over. */
        int calls = 1;
        while (tm_memory_trim(&memory, 1000) && (round != 1 || calls < 300))
            calls++;
        /* Under AddressSanitizer there are no pools. */
        ck_assert(memory.chunks == NULL || round == 2 || calls >= 300);
        for (size_t i = 0; i < BLOCKS; i += KEPT_EVERY)
            ck_assert(blocks[i][0] == 1 && blocks[i][size_of(i) - 1] == 1);
    }
    fill(&memory, blocks);
    for (size_t i = 0; i < BLOCKS; i++)
        ck_assert(blocks[i][0] == 1 + (int)(i % 100) && blocks[i][size_of(i) - 1] == blocks[i][0]);
    tm_memory_free(&memory);
    g_free((void *)blocks);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("memory");
    TCase *tests = tcase_create("trimming");
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, blocks_in_use_outlast_a_trim);
    suite_add_tcase(suite, tests);
    return suite;
}
