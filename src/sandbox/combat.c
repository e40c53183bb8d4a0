/* Choosing a foe, and striking it. A unit's id holds the time of its last strike, which so goes when the unit does. */
#include "sandbox/sandbox.h"

/* How far an attack_move looks for enemies, if the unit's range is shorter. */
#define LEAST_SIGHT (5 * TM_GRAINS)

bool tm_turn_can_target(const TmTurn *turn, trigmap_unit target) {
    return target != turn->actor->unit && trigmap_unit_alive(turn->world, target) &&
           !tm_turn_field(turn, target, turn->sandbox->ids.hidden).as.boolean;
}

static bool is_worth_fighting(const TmTurn *turn, trigmap_id owner, trigmap_unit other) {
    const TmSandboxIds *ids = &turn->sandbox->ids;
    trigmap_id other_owner = tm_turn_field(turn, other, ids->owner).as.id;
    if (!other_owner || other_owner == owner || !trigmap_are_enemies(turn->world, owner, other_owner))
        return false;
    int64_t least = tm_turn_real(turn, other, ids->min_life);
    return least <= 0 || tm_turn_real(turn, other, ids->life) > least;
}

trigmap_unit tm_turn_find_foe(const TmTurn *turn) {
    const TmSandboxIds *ids = &turn->sandbox->ids;
    trigmap_unit unit = turn->actor->unit;
    trigmap_id owner = tm_turn_field(turn, unit, ids->owner).as.id;
    if (!owner || tm_turn_real(turn, unit, ids->damage) <= 0)
        return 0;
    TmSpot at = tm_turn_spot(turn, unit);
    int64_t range = tm_turn_real(turn, unit, ids->range);
    double sight = tm_grains_number(CLAMP(range, LEAST_SIGHT, TM_PLANE_SPAN));
    trigmap_value seen;
    if (trigmap_units_near(turn->world, tm_spot_point(at, 0), sight, &seen) != TRIGMAP_OK)
        return 0;
    trigmap_unit foe = 0;
    int64_t nearest = INT64_MAX;
    for (size_t i = 0; i < seen.as.list.count; i++) {
        trigmap_unit other = seen.as.list.items[i].as.unit;
        if (!is_worth_fighting(turn, owner, other))
            continue;
        TmSpot there = tm_turn_spot(turn, other);
        if (tm_spot_gap_squared(at, there) < nearest &&
            (tm_spot_within(at, there, range) || tm_ground_is_clear(turn->sandbox->ground, at, there))) {
            nearest = tm_spot_gap_squared(at, there);
            foe = other;
        }
    }
    return foe;
}

static bool is_ready(const TmTurn *turn) {
    trigmap_unit unit = turn->actor->unit;
    uint64_t last_strike = trigmap_unit_id(turn->world, unit);
    if (last_strike == 0 || last_strike > (uint64_t)turn->now)
        return true;
    return turn->now - (trigmap_time)last_strike >= tm_turn_field(turn, unit, turn->sandbox->ids.cooldown).as.duration;
}

static void land_blow(const TmTurn *turn, trigmap_unit target) {
    const TmSandboxIds *ids = &turn->sandbox->ids;
    trigmap_unit unit = turn->actor->unit;
    int64_t damage = tm_turn_real(turn, unit, ids->damage);
    if (damage <= 0)
        return;
    int64_t life = tm_turn_real(turn, target, ids->life);
    int64_t least = CLAMP(tm_turn_real(turn, target, ids->min_life), 0, life);
    life = MAX(life - damage, least);
    trigmap_unit_damaged(turn->world, target, unit, tm_grains_number(damage), tm_grains_number(life));
    if (life == 0)
        trigmap_unit_died(turn->world, target, unit);
    tm_turn_settle(turn);
}

/* The map hears of the attack before the blow lands, and may shield the target, hide it or kill the attacker. */
static void strike(const TmTurn *turn, trigmap_unit target) {
    trigmap_unit unit = turn->actor->unit;
    trigmap_unit_set_id(turn->world, unit, (uint64_t)turn->now);
    const trigmap_value args[] = {trigmap_unit_value(target), trigmap_unit_value(unit)};
    trigmap_raise(turn->world, turn->sandbox->ids.unit_attacked, args, G_N_ELEMENTS(args));
    tm_turn_settle(turn);
    if (trigmap_unit_alive(turn->world, unit) && tm_turn_can_target(turn, target))
        land_blow(turn, target);
}

TmWalkResult tm_turn_fight(TmTurn *turn, trigmap_unit target) {
    trigmap_unit unit = turn->actor->unit;
    int64_t range = tm_turn_real(turn, unit, turn->sandbox->ids.range);
    TmWalkResult result = tm_turn_approach(turn, target, range);
    /* The last move may have set off triggers, so the target is looked at again. */
    if (result == TM_WALK_ARRIVED && !tm_turn_is_first(turn) && is_ready(turn) && tm_turn_can_target(turn, target) &&
        tm_spot_within(tm_turn_spot(turn, unit), tm_turn_spot(turn, target), range))
        strike(turn, target);
    return result;
}
