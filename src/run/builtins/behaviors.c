/* The built-in functions that ask about behaviors and phases. */
#include "run/engine/behaviors.h"
#include "run/builtins/natives.h"

static bool is_in_phase(TmWorld *world, int64_t holder, bool is_player, int64_t phase) {
    const TmBehavior *behavior = phase != 0 ? tm_decl_behavior(tm_map_get(world->map, TRIGMAP_PHASES, phase)) : NULL;
    const TmInstance *instance = behavior != NULL && behavior->of_player == is_player
                                     ? tm_read_instance(world, holder, behavior, TM_INSTANCE_PHASE)
                                     : NULL;
    int64_t present = instance != NULL ? instance->slots[TM_INSTANCE_PHASE].i : 0;
    return present != 0 && (present == phase || tm_decl_is(tm_map_get(world->map, TRIGMAP_PHASES, present),
                                                           tm_map_get(world->map, TRIGMAP_PHASES, phase)));
}

static bool in_phase(TmWorld *world, const TmSlot *args, TmSlot *result) {
    result->i = is_in_phase(world, args[0].i, false, args[1].i);
    return true;
}

static bool player_in_phase(TmWorld *world, const TmSlot *args, TmSlot *result) {
    result->i = is_in_phase(world, args[0].i, true, args[1].i);
    return true;
}

static bool self_in_phase(TmWorld *world, const TmSlot *args, TmSlot *result) {
    const TmInstance *self = world->active->instance;
    result->i =
        self != NULL && is_in_phase(world, self->slots[TM_INSTANCE_SELF].i, self->behavior->of_player, args[0].i);
    return true;
}

static bool has(TmWorld *world, const TmSlot *args, bool is_player) {
    const TmBehavior *behavior = args[1].i != 0 ? tm_map_get(world->map, TRIGMAP_BEHAVIORS, args[1].i) : NULL;
    return behavior != NULL && behavior->of_player == is_player &&
           tm_read_instance(world, args[0].i, behavior, TM_INSTANCE_SELF) != NULL;
}

static bool has_behavior(TmWorld *world, const TmSlot *args, TmSlot *result) {
    result->i = has(world, args, false);
    return true;
}

static bool player_has_behavior(TmWorld *world, const TmSlot *args, TmSlot *result) {
    result->i = has(world, args, true);
    return true;
}

const TmNative tm_behavior_natives[] = {
    {"in_phase", in_phase},         {"player_in_phase", player_in_phase},         {"self_in_phase", self_in_phase},
    {"has_behavior", has_behavior}, {"player_has_behavior", player_has_behavior}, {NULL, NULL},
};
