/* The built-in actions and functions on players, objectives and the game's end. */
#include "run/store/players.h"
#include "model/presets.h"
#include "run/builtins/natives.h"
#include "run/engine/host-calls.h"
#include "run/engine/side-changes.h"
#include "run/store/changes.h"
#include "run/store/heap.h"
#include "run/store/links.h"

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
    for (uint32_t id = 1; id <= world->players->len; id++)
        if (tm_player(world, id)->fields[TM_PLAYER_PRESENT].i != 0 &&
            !tm_list_push(world, &result->list, tm_simple_type(world->map, TM_PLAYER), &(TmSlot){.i = id}))
            return false;
    return true;
}

static bool set_status(TmWorld *world, const TmSlot *args, uint8_t status, TmRequestKind request) {
    if (args[0].i == 0)
        return true;
    world->objectives[args[0].i] = status;
    tm_invalidate(world, tm_key(TM_ON_OBJECTIVE, (uint64_t)args[0].i, 0));
    return tm_call_host(world, world->host->requests[request], args, NULL);
}

static bool add_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_status(world, args, TM_OBJECTIVE_ACTIVE, TM_ADD_OBJECTIVE);
}

static bool complete_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_status(world, args, TM_OBJECTIVE_COMPLETED, TM_COMPLETE_OBJECTIVE);
}

static bool fail_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_status(world, args, TM_OBJECTIVE_FAILED, TM_FAIL_OBJECTIVE);
}

static bool status(TmWorld *world, const TmSlot *args, TmSlot *result) {
    tm_track_read(world, tm_key(TM_ON_OBJECTIVE, (uint64_t)args[0].i, 0));
    result->i = world->objectives[args[0].i];
    return true;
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
    {"add_objective", add_objective},
    {"complete_objective", complete_objective},
    {"fail_objective", fail_objective},
    {"status", status},
    {"end_game", end_game},
    {NULL, NULL},
};
