/* travel [FIRST COUNT]: in generated maps, players with units are exported, removed and imported at random moments,
 * among a host's other calls, while the collector runs at every chance. Each stretch is recorded and replayed, the
 * world is restored after it to the same hash, and with whole collections plain graphs must give the same game. It
 * reports as TAP. */
#include "fuzz/puppet.h"

#include <stdio.h>
#include <stdlib.h>

enum { QUICK_COUNT = 24, GAME_BYTES = 1200, CALLS_PER_JOURNEY = 3, JOURNEYS_PER_STRETCH = 12 };

static char *diary_of(unsigned seed, bool plain, unsigned *imports, unsigned *removals) {
    Puppet puppet = {.keeps_world = true};
    open_with_guests(&puppet, seed, EAGER | RECORDED, GAME_BYTES, plain);
    for (unsigned journey = 1; puppet.bytes < puppet.end; journey++) {
        for (int i = 0; i < CALLS_PER_JOURNEY; i++)
            make_call(&puppet);
        trigmap_batch_end(puppet.world);
        travel(&puppet);
        if (journey % JOURNEYS_PER_STRETCH == 0 && restore_world(&puppet) == TRIGMAP_OK)
            start_recording(&puppet);
    }
    *imports += puppet.imports;
    *removals += puppet.removals;
    return puppet_close(&puppet);
}

int main(int argc, char **argv) {
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    unsigned first = argc == 3 ? (unsigned)g_ascii_strtoull(argv[1], NULL, 10) : 1;
    unsigned count = argc == 3 ? (unsigned)g_ascii_strtoull(argv[2], NULL, 10) : QUICK_COUNT;
    unsigned imports = 0;
    unsigned removals = 0;
    bool passes = true;
    printf("1..%u\n", count + 1);
    for (unsigned seed = first; seed < first + count; seed++) {
        g_autofree char *diary = diary_of(seed, false, &imports, &removals);
        g_autofree char *plain = diary_of(seed, true, &(unsigned){0}, &(unsigned){0});
        g_autofree char *difference =
            collects_in_steps(seed) ? NULL : find_difference("with plain graphs", diary, plain);
        printf("%s - game %u replays, restores and plays the same\n", difference ? "not ok" : "ok", seed);
        fflush(stdout);
        if (difference != NULL)
            g_printerr("%s\n", difference);
        passes = passes && difference == NULL;
    }
    bool has_travelled = imports >= count / 2 && removals >= count / 2;
    printf("%s - players did travel: %u imports, %u removals\n", has_travelled ? "ok" : "not ok", imports, removals);
    return passes && has_travelled ? EXIT_SUCCESS : EXIT_FAILURE;
}
