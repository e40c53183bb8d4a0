/* Plays one game of the crypt, with a player who reads the holy scroll just in time. */
#include "game.h"

int main(int argc, char **argv) {
    trigmap_host *host = game_load(argc > 1 ? argv[1] : "crypt.xml");
    Game game;
    bool started = host && game_start(&game, host, stdout);
    trigmap_host_free(host);
    if (!started)
        return 1;

    while (game_tick(&game) && game.now < 60000)
        if (game.now == 4750)
            game_use_item(&game, "arthur", 4501);

    trigmap_id winner = 0;
    trigmap_game_over(game.world, &winner);
    printf("winner: %s\n", winner ? trigmap_player_name(game.world, winner) : "none");
    trigmap_world_free(game.world);
    return 0;
}
