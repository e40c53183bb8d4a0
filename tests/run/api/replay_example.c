/* The example game, which owns damage and makes its own units, replays to the same trace without the game. */
#include "game.h"
#include "run/api/recorded.h"
#include "support/suite.h"

#include <string.h>

#undef trigmap_world_new
/* NOLINTNEXTLINE(readability-redundant-declaration): in this program the header declared it under the other name */
trigmap_world *trigmap_world_new(trigmap_host *host, const trigmap_world_options *options,
                                 trigmap_diagnostics **diagnostics);

static Recorded *recorded;

trigmap_world *recorded_world_new(trigmap_host *host, const trigmap_world_options *options,
                                  trigmap_diagnostics **diagnostics) {
    trigmap_world *world = trigmap_world_new(host, options, diagnostics);
    recorded = recorded_start(world);
    return world;
}

/* The party wins only if the scroll is read. */
START_TEST(the_crypt_replays) {
    g_autofree char *path = test_source_path("docs/examples/crypt.xml");
    trigmap_host *host = game_load(path);
    Game game;
    ck_assert(host && game_start(&game, host, NULL));
    while (game_tick(&game) && game.now < 60000)
        if (_i == 1 && game.now == 4750)
            game_use_item(&game, "arthur", 4501);
    ck_assert(trigmap_game_over(game.world, NULL));
    ck_assert(strstr(recorded->bytes->str, " create_unit "));
    ck_assert(_i == 0 || strstr(recorded->bytes->str, " action damage "));
    recorded_check(recorded);
    trigmap_world_free(game.world);
    trigmap_host_free(host);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("replay_example");
    TCase *tcase = tcase_create("crypt");
    tcase_add_loop_test(tcase, the_crypt_replays, 0, 2);
    suite_add_tcase(suite, tcase);
    return suite;
}
