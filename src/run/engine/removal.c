/* Takes a player out of the world with all that it has. */
#include "run/engine/removal.h"

#include "run/engine/behaviors.h"
#include "run/engine/units.h"
#include "run/store/objectives.h"
#include "run/store/players.h"

/* The host hears of orders that stop, and may take units away meanwhile, but can give this player nothing. */
static void remove_units(TmWorld *world, int64_t id) {
    const TmPlayer *player = tm_player(world, id);
    for (uint32_t place = 1; player->living_units > 0 && place < world->units.count; place++)
        if (tm_is_alive(world, place) && tm_unit(world, place)->fields[TM_UNIT_OWNER].i == id)
            tm_unit_make_gone(world, place, TM_REMOVED, 0);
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
