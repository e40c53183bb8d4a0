/* What an actor can do in its turn: look, walk, and end its order. */
#include "sandbox/sandbox.h"

/* A chaser plans again when its target has moved by this part of the distance between them. */
#define CHASE_SLACK 8

trigmap_value tm_turn_field(const TmTurn *turn, trigmap_unit unit, trigmap_id field) {
    trigmap_value value = trigmap_point_value((trigmap_point){0, 0, 0});
    trigmap_get_field(turn->world, unit, field, &value);
    return value;
}

int64_t tm_turn_real(const TmTurn *turn, trigmap_unit unit, trigmap_id field) {
    return tm_grains(tm_turn_field(turn, unit, field).as.real);
}

static trigmap_point position_of(const TmTurn *turn, trigmap_unit unit) {
    return tm_turn_field(turn, unit, turn->sandbox->ids.position).as.point;
}

TmSpot tm_turn_spot(const TmTurn *turn, trigmap_unit unit) {
    return tm_spot(position_of(turn, unit));
}

bool tm_turn_settle(const TmTurn *turn) {
    trigmap_advance(turn->world, turn->now);
    return turn->actor->ticket == turn->ticket && !trigmap_game_over(turn->world, NULL);
}

bool tm_turn_is_first(const TmTurn *turn) {
    return turn->actor->started == turn->now;
}

void tm_turn_end_order(const TmTurn *turn, trigmap_outcome outcome) {
    if (tm_turn_is_first(turn))
        return;
    tm_actors_stop(turn->sandbox, turn->actor, turn->now);
    trigmap_order_ended(turn->world, turn->ticket, outcome);
    tm_turn_settle(turn);
}

typedef struct Goal {
    TmSpot spot;
    int64_t reach;
    const double *z; /* to take on arrival; NULL for a unit, which may move */
} Goal;

static bool route_serves(const TmTurn *turn, TmSpot at, const Goal *goal) {
    const TmRoute *route = &turn->actor->route;
    TmGround *ground = turn->sandbox->ground;
    /* A unit that isn't where its route left it has been teleported. */
    if (route->version != ground->version || route->ahead->len == 0 || !tm_spot_equal(tm_route_position(route), at))
        return false;
    if (tm_spot_equal(route->goal, goal->spot))
        return true;
    if (goal->z)
        return false;
    int64_t slack = MAX(ground->cell, tm_spot_gap(at, goal->spot) / CHASE_SLACK);
    return tm_spot_within(route->goal, goal->spot, slack) && !tm_ground_is_clear(ground, at, goal->spot);
}

/* Walks along one leg, and stops short where the goal comes within reach. */
static TmSpot walk_leg(TmTurn *turn, TmSpot at, const Goal *goal) {
    TmRoute *route = &turn->actor->route;
    int64_t strides = turn->strides;
    if (goal->reach > 0 && tm_spot_equal(tm_route_leg_end(route), goal->spot))
        strides = MIN(strides, MAX(1, tm_spot_gap(at, goal->spot) - goal->reach) * TM_STRIDES_PER_GRAIN);
    turn->strides -= tm_route_walk(route, strides);
    return tm_route_position(route);
}

/* Returns whether the unit can walk on, after whatever the map did about the move. */
static bool report_move(const TmTurn *turn, TmSpot to, const Goal *goal) {
    trigmap_unit unit = turn->actor->unit;
    trigmap_point from = position_of(turn, unit);
    double z = goal->z && tm_spot_equal(to, goal->spot) ? *goal->z : from.z;
    if (tm_spot_equal(tm_spot(from), to) && z == from.z)
        return true;
    trigmap_unit_moved(turn->world, unit, tm_spot_point(to, z));
    return tm_turn_settle(turn);
}

/* Each leg is a move of its own, because the engine takes a move for a straight line. */
static TmWalkResult walk(TmTurn *turn, const Goal *goal) {
    TmActor *actor = turn->actor;
    TmGround *ground = turn->sandbox->ground;
    uint64_t version = ground->version;
    TmSpot at = tm_turn_spot(turn, actor->unit);
    if (tm_spot_within(at, goal->spot, goal->reach))
        return report_move(turn, at, goal) ? TM_WALK_ARRIVED : TM_WALK_UNFINISHED;
    while (turn->strides > 0) {
        if (!route_serves(turn, at, goal) && !tm_route_plan(&actor->route, ground, at, goal->spot, goal->reach))
            return TM_WALK_NO_WAY;
        at = walk_leg(turn, at, goal);
        if (!report_move(turn, at, goal))
            break;
        if (tm_spot_within(at, goal->spot, goal->reach))
            return TM_WALK_ARRIVED;
        /* A map that keeps sending the unit back, or shutting its way, mustn't keep the step going. */
        if (ground->version != version || !tm_spot_equal(tm_turn_spot(turn, actor->unit), at))
            break;
    }
    return TM_WALK_UNFINISHED;
}

TmWalkResult tm_turn_walk_to(TmTurn *turn, trigmap_point goal) {
    return walk(turn, &(Goal){tm_spot(goal), 0, &goal.z});
}

TmWalkResult tm_turn_approach(TmTurn *turn, trigmap_unit target, int64_t reach) {
    return walk(turn, &(Goal){tm_turn_spot(turn, target), reach, NULL});
}
