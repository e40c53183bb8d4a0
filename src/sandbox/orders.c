/* The sandbox's orders: how each starts and stops, and what it does in a step. */
#include "sandbox/sandbox.h"

#include <string.h>

#define FOLLOW_GAP TM_GRAINS

static void end_if_over(const TmTurn *turn, TmWalkResult result) {
    if (result != TM_WALK_UNFINISHED)
        tm_turn_end_order(turn, result == TM_WALK_ARRIVED ? TRIGMAP_DONE : TRIGMAP_FAILED);
}

/* Walks to each of the order's points that is left. */
static TmWalkResult walk_points(TmTurn *turn) {
    TmActor *actor = turn->actor;
    while (actor->waypoint < actor->points->len) {
        TmWalkResult result = tm_turn_walk_to(turn, g_array_index(actor->points, trigmap_point, actor->waypoint));
        if (result != TM_WALK_ARRIVED)
            return result;
        actor->waypoint++;
    }
    return TM_WALK_ARRIVED;
}

static void move(TmTurn *turn) {
    end_if_over(turn, walk_points(turn));
}

static void patrol(TmTurn *turn) {
    TmWalkResult result = turn->actor->points->len > 0 ? walk_points(turn) : TM_WALK_NO_WAY;
    /* A step starts one new lap at most, as a lap may have no length. */
    if (result == TM_WALK_ARRIVED) {
        turn->actor->waypoint = 0;
        result = walk_points(turn);
    }
    if (result == TM_WALK_NO_WAY)
        tm_turn_end_order(turn, TRIGMAP_FAILED);
}

static void attack(TmTurn *turn) {
    trigmap_unit target = turn->actor->target;
    if (!tm_turn_can_target(turn, target) || tm_turn_fight(turn, target) == TM_WALK_NO_WAY)
        tm_turn_end_order(turn, TRIGMAP_FAILED);
}

static void attack_move(TmTurn *turn) {
    trigmap_unit foe = tm_turn_find_foe(turn);
    if (foe)
        tm_turn_fight(turn, foe);
    else
        move(turn);
}

static void follow(TmTurn *turn) {
    trigmap_unit target = turn->actor->target;
    if (!tm_turn_can_target(turn, target) || tm_turn_approach(turn, target, FOLLOW_GAP) == TM_WALK_NO_WAY)
        tm_turn_end_order(turn, TRIGMAP_FAILED);
}

static void unknown(TmTurn *turn) {
    tm_turn_end_order(turn, TRIGMAP_DONE);
}

static const struct {
    const char *name;
    void (*act)(TmTurn *turn);
} tasks[TM_TASK_COUNT] = {
    [TM_TASK_UNKNOWN] = {"", unknown},
    [TM_TASK_MOVE] = {"move", move},
    [TM_TASK_MOVE_ALONG] = {"move_along", move},
    [TM_TASK_ATTACK] = {"attack", attack},
    [TM_TASK_ATTACK_MOVE] = {"attack_move", attack_move},
    [TM_TASK_FOLLOW] = {"follow", follow},
    [TM_TASK_PATROL] = {"patrol", patrol},
};

void tm_turn_take(TmTurn *turn) {
    TmActor *actor = turn->actor;
    /* No step is longer than the plane is wide, which keeps the product in range. */
    int64_t speed = CLAMP(tm_turn_real(turn, actor->unit, turn->sandbox->ids.speed), 0, TM_PLANE_SPAN * 1000);
    turn->strides = speed * MIN(turn->now - actor->since, TRIGMAP_SANDBOX_STEP);
    actor->since = turn->now;
    tasks[actor->task].act(turn);
}

static void read_argument(TmActor *actor, const trigmap_value *value) {
    if (value->kind == TRIGMAP_UNIT)
        actor->target = value->as.unit;
    else if (value->kind == TRIGMAP_POINT)
        g_array_append_val(actor->points, value->as.point);
    for (size_t i = 0; value->kind == TRIGMAP_LIST && i < value->as.list.count; i++)
        read_argument(actor, &value->as.list.items[i]);
}

void trigmap_sandbox_on_start(void *context, const trigmap_call *call, const trigmap_order *order) {
    trigmap_sandbox *sandbox = context;
    if (!sandbox || !call || !order)
        return;
    trigmap_time now = trigmap_now(call->world);
    TmTask task = sandbox->tasks[call->id];
    tm_actors_sweep(sandbox, now);
    TmActor *actor = g_hash_table_lookup(sandbox->actors, &order->unit);
    if (!actor) {
        actor = tm_actor_new(order->unit);
        actor->since = now;
    }
    bool restored = actor->acting && actor->ticket == 0 && order->resumed && actor->task == task;
    if (!restored) {
        actor->task = task;
        actor->started = now;
        actor->waypoint = MAX(order->progress, 0);
        actor->route.version = 0;
        tm_actors_add(sandbox, actor, true);
    }
    actor->ticket = order->ticket;
    actor->target = 0;
    g_array_set_size(actor->points, 0);
    if (task != TM_TASK_UNKNOWN)
        read_argument(actor, &call->args[0]);
}

/* The move that reaches a point may be what sets off the interruption, before the point is counted. */
static int64_t points_reached(const trigmap_sandbox *sandbox, trigmap_world *world, const TmActor *actor) {
    if (actor->task != TM_TASK_MOVE_ALONG && actor->task != TM_TASK_PATROL)
        return 0;
    trigmap_value at;
    bool on_next =
        actor->waypoint < actor->points->len &&
        trigmap_get_field(world, actor->unit, sandbox->ids.position, &at) == TRIGMAP_OK &&
        tm_spot_equal(tm_spot(at.as.point), tm_spot(g_array_index(actor->points, trigmap_point, actor->waypoint)));
    return actor->waypoint + on_next;
}

void trigmap_sandbox_on_stop(void *context, trigmap_world *world, const trigmap_order *order,
                             trigmap_stop_reason reason) {
    trigmap_sandbox *sandbox = context;
    TmActor *actor = sandbox && order ? g_hash_table_lookup(sandbox->actors, &order->unit) : NULL;
    if (!actor || actor->ticket != order->ticket)
        return;
    if (reason == TRIGMAP_STOP_INTERRUPTED)
        trigmap_order_progress(world, order->ticket, points_reached(sandbox, world, actor));
    /* An order that replaces this one at once inherits the time since the last step. Otherwise a unit that is given
     * its order again and again would fall behind, or never move. */
    if (reason != TRIGMAP_STOP_CANCELLED)
        actor->since = trigmap_now(world);
    tm_actors_stop(sandbox, actor, trigmap_now(world));
}

static TmTask task_of(const trigmap_info *order) {
    for (TmTask task = TM_TASK_MOVE; order->origin == TRIGMAP_BUILT_IN && task < TM_TASK_COUNT; task++)
        if (strcmp(tasks[task].name, order->name) == 0)
            return task;
    return TM_TASK_UNKNOWN;
}

void tm_sandbox_bind_orders(trigmap_sandbox *sandbox) {
    size_t count = trigmap_map_count(sandbox->map, TRIGMAP_ORDERS);
    sandbox->tasks = g_new0(TmTask, count + 1);
    for (trigmap_id id = 1; id <= count; id++) {
        const trigmap_info *order = trigmap_map_info(sandbox->map, TRIGMAP_ORDERS, id);
        sandbox->tasks[id] = task_of(order);
        if (order->origin != TRIGMAP_BUILT_IN || sandbox->tasks[id] != TM_TASK_UNKNOWN)
            trigmap_bind_order(sandbox->host, order->name, trigmap_sandbox_on_start, trigmap_sandbox_on_stop, sandbox);
    }
}
