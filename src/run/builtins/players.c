/* The built-in actions and functions on players and the game's end. */
#include "run/store/players.h"
#include "run/builtins/natives.h"
#include "run/engine/host-calls.h"
#include "run/engine/side-changes.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/queue.h"

static bool set_alliance(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    tm_change_stance(world, args[0].i, args[1].i, (trigmap_stance)args[2].i);
    return true;
}

static bool has_stance(TmWorld *world, const TmSlot *args, trigmap_stance stance, TmSlot *result) {
    tm_track_read(world, tm_key(TM_ON_PLAYERS, 0, 0));
    result->i = tm_stance(world, args[0].i, args[1].i) == stance;
    return true;
}

static bool is_enemy(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return has_stance(world, args, TRIGMAP_ENEMY, result);
}

static bool is_ally(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return has_stance(world, args, TRIGMAP_ALLY, result);
}

static bool players(TmWorld *world, G_GNUC_UNUSED const TmSlot *args, TmSlot *result) {
    tm_track_read(world, tm_key(TM_ON_PLAYERS, 0, 0));
    *result = (TmSlot){0};
    for (uint32_t i = 0; i < world->players.present.count; i++)
        if (!tm_list_push(world, &result->list, tm_simple_type(world->map, TM_PLAYER),
                          &(TmSlot){.i = world->players.present.at[i]}))
            return false;
    return true;
}

static bool defeat(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    if (!tm_player_exists(world, args[0].i) || tm_player(world, args[0].i)->fields[TM_PLAYER_DEFEATED].i != 0)
        return true;
    tm_player_store(world, args[0].i, world->map->player_fields.at[TM_PLAYER_DEFEATED], &(TmSlot){.i = true});
    tm_raise(world, TM_PLAYER_DEFEAT, args);
    return tm_call_host(world, world->host->requests[TM_DEFEAT], args, NULL);
}

/* The first one decides the winner. */
static bool end_game(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    if (world->ending)
        return true;
    world->ending = true;
    world->winner = args[0].i;
    return tm_call_host(world, world->host->requests[TM_END_GAME], args, NULL);
}

const TmNative tm_player_natives[] = {
    {"set_alliance", set_alliance},
    {"is_enemy", is_enemy},
    {"is_ally", is_ally},
    {"players", players},
    {"defeat", defeat},
    {"end_game", end_game},
    {NULL, NULL},
};
