/* Takes a player out of the world with all that it has. */
#include "run/engine/removal.h"

#include "run/engine/behaviors.h"
#include "run/engine/units.h"
#include "run/store/objectives.h"
#include "run/store/players.h"
#include "run/store/unit-index.h"

/* The host hears of orders that stop, and may take units away meanwhile, but can give this player nothing. */
static void remove_units(TmWorld *world, int64_t id) {
    if (tm_player(world, id)->living_units == 0)
        return;
    /* In order of creation, since places depend on the collector. The host's calls may use the hits. */
    tm_find_all_of(world, TM_PLAYER, id);
    uint32_t count = world->hits.count;
    g_autofree TmHit *hits = g_memdup2(world->hits.at, count * sizeof(TmHit));
    for (uint32_t i = 0; i < count; i++)
        if (tm_is_alive(world, hits[i].id) && tm_unit(world, hits[i].id)->fields[TM_UNIT_OWNER].i == id)
            tm_unit_make_gone(world, hits[i].id, TM_REMOVED, 0);
}

void tm_remove_player(TmWorld *world, int64_t id) {
    TmPlayer *player = tm_player(world, id);
    player->is_removed = true;
    while (player->instances != NULL)
        tm_detach(world, id, player->instances->behavior);
    remove_units(world, id);
    while (player->goals != NULL)
        tm_end_goal(world, player->goals, TRIGMAP_OBJECTIVE_UNKNOWN);
    tm_player_free(world, id);
}
