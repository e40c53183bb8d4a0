/* 1,000 dungeons of one map and one host, alive at once, each tick on whichever thread of a pool is free. */
#include <glib.h>
#include <stdatomic.h>

#include "game.h"

enum { DUNGEONS = 1000, THREADS = 4, LAST_TICK = 240 };

typedef struct Dungeon {
    Game game;
    bool has_scroll;
    /* A tick reads this first and writes it last. GLib's queues order the ticks already, but ThreadSanitizer can't
     * see into a GLib that wasn't built with it. */
    atomic_bool playing;
} Dungeon;

/* For the same reason it takes the freeing of those queues' own links for a race. The engine has no such queue. */
TRIGMAP_API const char *__tsan_default_suppressions(void) {
    return "race:g_queue_pop_tail\n";
}

static void tick_dungeon(gpointer job, gpointer finished) {
    Dungeon *dungeon = job;
    if (dungeon->playing) {
        if (dungeon->has_scroll && dungeon->game.now == 4750)
            game_use_item(&dungeon->game, "arthur", 4501);
        dungeon->playing = game_tick(&dungeon->game);
    }
    g_async_queue_push(finished, dungeon);
}

/* A dungeon is in the pool at most once, so its world has one thread at a time. */
static void play_all(Dungeon *dungeons) {
    GAsyncQueue *finished = g_async_queue_new();
    GThreadPool *pool = g_thread_pool_new(tick_dungeon, finished, THREADS, TRUE, NULL);
    for (int tick = 0, playing = DUNGEONS; playing > 0 && tick < LAST_TICK; tick++) {
        for (int i = 0; i < DUNGEONS; i++)
            g_thread_pool_push(pool, &dungeons[i], NULL);
        playing = 0;
        for (int i = 0; i < DUNGEONS; i++)
            playing += ((Dungeon *)g_async_queue_pop(finished))->playing;
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    g_async_queue_unref(finished);
}

static void print_scores(const Dungeon *dungeons, const trigmap_map *map) {
    for (trigmap_id player = 1; player <= trigmap_map_count(map, TRIGMAP_PLAYERS); player++) {
        int wins = 0;
        for (int i = 0; i < DUNGEONS; i++) {
            trigmap_id winner = 0;
            wins += trigmap_game_over(dungeons[i].game.world, &winner) && winner == player;
        }
        printf("%s won %d\n", trigmap_map_info(map, TRIGMAP_PLAYERS, player)->name, wins);
    }
}

int main(int argc, char **argv) {
    trigmap_host *host = game_load(argc > 1 ? argv[1] : "crypt.xml");
    Dungeon *dungeons = g_new0(Dungeon, DUNGEONS);
    bool started = host != NULL;
    for (int i = 0; started && i < DUNGEONS; i++) {
        started = game_start(&dungeons[i].game, host, NULL);
        dungeons[i].has_scroll = i % 4 != 0;
        dungeons[i].playing = true;
    }
    if (started) {
        play_all(dungeons);
        print_scores(dungeons, trigmap_host_map(host));
    }
    for (int i = 0; i < DUNGEONS; i++)
        trigmap_world_free(dungeons[i].game.world);
    g_free(dungeons);
    trigmap_host_free(host);
    return started ? 0 : 1;
}
