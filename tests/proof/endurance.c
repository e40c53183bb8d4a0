/* A world that runs for a week holds its memory flat. */
#include "proof/fixture.h"

#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MINUTE = 60 * 1000, MINUTES_IN_A_DAY = 24 * 60 };

/* What the process has from malloc, which also sees whatever the world forgets to count; 0 where that isn't known. */
static size_t process_memory(void) {
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
    /* glibc counts the few freed blocks of each small size that it keeps at hand as in use, so they are all filled up.
     */
    enum { SIZES = 64, KEPT = 7 };
    for (size_t size = 1; size <= SIZES; size++) {
        void *blocks[KEPT];
        for (int i = 0; i < KEPT; i++)
            blocks[i] = g_malloc(size * 16 + 8);
        for (int i = 0; i < KEPT; i++)
            g_free(blocks[i]);
    }
    struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
#else
    return 0;
#endif
}

typedef struct Peak {
    size_t world, process;
} Peak;

static Peak play_a_day(void) {
    Peak peak = {0};
    for (int minute = 0; minute < MINUTES_IN_A_DAY; minute++) {
        advance(trigmap_now(world) + MINUTE);
        peak.world = MAX(peak.world, trigmap_world_memory(world));
        peak.process = MAX(peak.process, process_memory());
    }
    return peak;
}

static void ignore(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *traced,
                   G_GNUC_UNUSED const trigmap_trace *trace) {
}

START_TEST(a_week_holds_memory_flat) {
    g_autofree char *path = source_path("tests/proof/week.xml");
    g_autofree char *text = NULL;
    ck_assert(g_file_get_contents(path, &text, NULL, NULL));
    map = load_game(&(Game){.text = text, .size = strlen(text), .limits = limits}, false, NULL);
    start();
    trigmap_set_trace(world, _i == 1 ? ignore : NULL, NULL);
    play_a_day();
    Peak second = play_a_day();
    Peak last = second;
    for (int day = 3; day <= 7; day++)
        last = play_a_day();
    ck_assert_int_eq(int_variable("n"), 7 * MINUTES_IN_A_DAY);
    expect_error("bad-index", "index 9");
    /* Eight bytes lost for each unit of the last five days would be 57,600. */
    ck_assert_uint_le(last.world, second.world + 30000);
    ck_assert_uint_le(last.process, second.process + 30000);
}
END_TEST

TCase *endurance_case(void) {
    TCase *tests = new_case("endurance");
    tcase_add_loop_test(tests, a_week_holds_memory_flat, 0, 2);
    return tests;
}
