/* What the sandbox's files share. It keeps little: units' fields and places are read from the engine as needed. */
#pragma once

#include "sandbox/route.h"
#include "sandbox/trigmap-sandbox.h"

/* The order that a unit is carrying out. Saves hold these numbers. */
typedef enum TmTask {
    TM_TASK_UNKNOWN,
    TM_TASK_MOVE,
    TM_TASK_MOVE_ALONG,
    TM_TASK_ATTACK,
    TM_TASK_ATTACK_MOVE,
    TM_TASK_FOLLOW,
    TM_TASK_PATROL,
    TM_TASK_COUNT
} TmTask;

/* A unit with an order of the sandbox's. */
typedef struct TmActor {
    GList link; /* in `acting` or `stopped` */
    bool acting;
    trigmap_unit unit;
    trigmap_ticket ticket; /* 0 once it has stopped, and from a load until its order resumes */
    TmTask task;
    trigmap_unit target;
    GArray *points;       /* of trigmap_point: the order's goal or path */
    int64_t waypoint;     /* the next of those */
    trigmap_time started; /* when the order did */
    trigmap_time since;   /* how far in time the unit has walked */
    TmRoute route;
} TmActor;

/* The ids of the built-in names that the sandbox uses. */
typedef struct TmSandboxIds {
    trigmap_id position, owner, life, min_life, speed, damage, range, cooldown, hidden;
    trigmap_id unit_attacked;
} TmSandboxIds;

struct trigmap_sandbox {
    trigmap_map *map;
    trigmap_host *host;
    trigmap_sandbox_output_fn on_output;
    void *output_context;
    TmSandboxIds ids;
    TmTask *tasks;    /* by the id of an order */
    uint8_t *actions; /* by the id of an action: how requests.c answers it */

    TmGround *ground;
    GTree *buttons; /* "BUTTON PLAYER" to its text. Names outlast an edit of the map, which ids don't. */

    GHashTable *actors; /* by unit */
    GQueue acting;      /* in the order in which their orders started, which is the order in which they act */
    GQueue stopped;     /* those that stopped at stopped_at. A step may still be looking at one. */
    trigmap_time stopped_at;
    GList *latest;          /* the last to have had its turn in this step */
    bool resuming;          /* loaded, and not yet advanced */
    bool has_saved_handles; /* its actors' units are still those of the saved world */
    GByteArray *saved;
};

/* One actor's part of one step. */
typedef struct TmTurn {
    trigmap_sandbox *sandbox;
    trigmap_world *world;
    TmActor *actor;
    trigmap_ticket ticket;
    trigmap_time now;
    int64_t strides; /* what it may still walk */
} TmTurn;

/* actors.c */
TmActor *tm_actor_new(trigmap_unit unit);
void tm_actor_free(void *actor);
/* Takes an actor over, and puts it last among those that act, or those that have stopped. */
void tm_actors_add(trigmap_sandbox *sandbox, TmActor *actor, bool acting);
void tm_actors_stop(trigmap_sandbox *sandbox, TmActor *actor, trigmap_time now);
/* Frees those that stopped before now. */
void tm_actors_sweep(trigmap_sandbox *sandbox, trigmap_time now);
/* After a load: gives each the handle that its unit has in the restored world. */
void tm_actors_carry_over(trigmap_sandbox *sandbox, const trigmap_world *world);
void tm_actors_clear(trigmap_sandbox *sandbox);

/* turn.c */
trigmap_value tm_turn_field(const TmTurn *turn, trigmap_unit unit, trigmap_id field);
int64_t tm_turn_real(const TmTurn *turn, trigmap_unit unit, trigmap_id field);
TmSpot tm_turn_spot(const TmTurn *turn, trigmap_unit unit);
/* Lets the map hear of the facts reported so far. Returns whether the actor still has the turn's order. */
bool tm_turn_settle(const TmTurn *turn);
/* Whether the order started in this instant, so that it may neither end nor strike. */
bool tm_turn_is_first(const TmTurn *turn);
void tm_turn_end_order(const TmTurn *turn, trigmap_outcome outcome);

typedef enum TmWalkResult { TM_WALK_UNFINISHED, TM_WALK_ARRIVED, TM_WALK_NO_WAY } TmWalkResult;
TmWalkResult tm_turn_walk_to(TmTurn *turn, trigmap_point goal);
TmWalkResult tm_turn_approach(TmTurn *turn, trigmap_unit target, int64_t reach);

/* combat.c */
bool tm_turn_can_target(const TmTurn *turn, trigmap_unit target);
/* The enemy that an attack_move should fight now, or 0. */
trigmap_unit tm_turn_find_foe(const TmTurn *turn);
/* Closes to range, and strikes if the cooldown has passed. */
TmWalkResult tm_turn_fight(TmTurn *turn, trigmap_unit target);

/* orders.c */
void tm_sandbox_bind_orders(trigmap_sandbox *sandbox);
void tm_turn_take(TmTurn *turn);

/* requests.c */
void tm_sandbox_bind_requests(trigmap_sandbox *sandbox);
GTree *tm_sandbox_buttons_new(void);
