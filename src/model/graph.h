/* What a world runs: graphs of predicate and action nodes, and plans of how each listener is armed. */
#ifndef TM_MODEL_GRAPH_H
#define TM_MODEL_GRAPH_H

#include "model/map.h"
#include "model/pure.h"

/* Where a value lies: the number of a slot, times four, plus its base. */
typedef uint32_t TmOperand;
enum { TM_IN_FRAME, TM_IN_CONSTANTS, TM_IN_GLOBALS, TM_IN_INSTANCE, TM_BASE_COUNT };

static inline TmOperand tm_operand(uint32_t base, uint32_t slot) {
    return slot * TM_BASE_COUNT + base;
}

/* Every node has an edge to the one after it, except TM_JUMP and TM_RETURN. A predicate node takes that edge when it is
 * true, and the edge to node c when it is false. Below, a, b and c are operands, and n a width, unless they are said to
 * be something else. "Its type" is the type in the node's origin. */
typedef enum TmOp {
    TM_NOTHING,
    TM_MOVE,      /* a = b */
    TM_MOVE_WIDE, /* a = b, n slots */
    TM_ADD,       /* a = b + c, and so on */
    TM_SUBTRACT,
    TM_MULTIPLY,
    TM_REMAINDER,
    TM_REAL_MULTIPLY,
    TM_REAL_DIVIDE,
    TM_ROUND_DIVIDE, /* a duration by an int */
    TM_NOW,          /* a = now */
    TM_COORDINATE,   /* a = b.x if n is 0, else b.y */
    TM_ALIVE,        /* a = b.alive */
    TM_UNIT_SLOT,    /* a = slot n of unit b */
    TM_UNIT_SLOTS,   /* the same, for c slots */
    TM_COUNT,        /* a = count(b) */
    TM_ELEMENT,      /* a = b[c] */
    TM_SET_ELEMENT,  /* a[b] = c */
    TM_PURE,         /* a = the program's pure function c, of the arguments at b */
    TM_FUNCTION,     /* a = the vocabulary's function with id c, of the arguments at b */
    TM_ACTION,       /* does the vocabulary's action with id c, with the arguments at b */
    TM_CALL,         /* a = the program's graph c, called with the arguments at b */
    TM_RETURN,       /* gives the c slots at b */
    TM_JUMP,         /* to node c */
    TM_START,        /* the conditions hold: the run starts, if overlap lets it */

    /* Predicates: */
    TM_IS_EQUAL, /* a == b, and so on */
    TM_IS_UNEQUAL,
    TM_IS_LESS,
    TM_IS_AT_MOST,
    TM_IS_CHECKED,    /* the conditions are to be tested */
    TM_HAS_TURNS,     /* a > 0, and takes one from it */
    TM_HAS_COUNTED,   /* a == b; if not, adds one to a */
    TM_HAS_NEXT,      /* a = the next element. At b are a list and how many were taken. */
    TM_HAS_NEXT_UNIT, /* the same, with a third slot from TM_SNAPSHOT; skips units that have gone since */

    /* The rest go through the world's table of operations. Predicates first: */
    TM_IS_LIVING,   /* unit a can be changed */
    TM_IS_ACCEPTED, /* the host takes the reserved unit a, which then comes to be */
    /* Waits are predicates, false after a timeout. With TM_TIMED in n, a is the timeout. */
    TM_WAIT_UNTIL,   /* for the program's plan b; with TM_POLLED, the slot after a is the poll */
    TM_WAIT_EVENT,   /* for the program's plans from b on, one for each of the statement's listeners */
    TM_WAIT_TRIGGER, /* at b are the trigger and the moment */
    TM_WAIT_ORDERS,  /* of the units in list b */
    TM_TEST_STEP,    /* the runner of tests does what n says: see TmStepNode */
    TM_HAD_SUCCESS,  /* no order failed during the wait just ended */

    TM_WAIT,  /* for the duration a */
    TM_ENTER, /* the exclusive blocks of label b, a number */
    TM_LEAVE,
    TM_RUN,   /* at b are the trigger, check and wait */
    TM_RAISE, /* the event with id c, with the arguments at b */
    TM_GO,    /* to phase a */
    TM_RESET,
    TM_ATTACH,       /* to a, the behavior with id c, with the arguments at b */
    TM_DETACH,       /* from a, which is a player if n is 1, the behavior b */
    TM_RESERVE_UNIT, /* a = a unit to be; at b are its type, owner and place */
    TM_FIRST_VALUE,  /* field c (an id) of the reserved unit a = b */
    TM_GIVE_ORDERS,  /* to unit a, the statement's orders; at b are the mode, the name and their arguments */
    TM_SET_UNIT,     /* field c (an id) of unit a = b */
    TM_SET_PLAYER,
    TM_CHANGED,      /* tells those who watch or filter by the variable a */
    TM_LIFE_PERCENT, /* a = b.life_percent */
    TM_PLAYER_SLOTS, /* a = c slots from slot n of player b */
    TM_PEEK,         /* a = the slots from slot n of the behavior with id c on b */
    TM_REGROUP,      /* sets the group variable a to b, which is owned */
    TM_OWN,          /* gives a its own copies of its lists; if n is 1, the list itself is new already */
    TM_SNAPSHOT,     /* a = a copy of list b, then 0, then how many units have ever gone */
    TM_RELEASE,      /* frees the list a, which nothing else has, and leaves it empty */
    TM_MAKE_LIST,    /* a = the c elements at b */
    TM_APPEND,       /* b to the list a, which is of its type; if n is 1, each element of b */
    TM_DISCARD,
    TM_COLLECT,      /* b to the list a, which is in no variable */
    TM_PAY_FOR_LIST, /* for a loop over the list a whose turns cost no steps */
    TM_CONVERT,      /* a = b as its type */
    TM_SAME,         /* a = b == c, of its type */
    TM_MATCHES,      /* a = b in c */
    TM_TEMPLATE,     /* a = the text of the arguments at b */
    TM_AUDIENCE,     /* texts are now for player a */
    TM_LANGUAGE,     /* a = the place of the audience's translation, of the graph's routine */
    TM_CHOOSE,       /* a = the place of one of the c weights at b, or -1 */
    /* In a watch's test, these note what it reads: */
    TM_SENSE_VARIABLE, /* a */
    TM_SENSE_UNIT,     /* slot n of unit a */
    TM_SENSE_GROUPS,   /* those in a */
    TM_OP_COUNT
} TmOp;

enum { TM_FIRST_PREDICATE = TM_IS_EQUAL, TM_LAST_PREDICATE = TM_HAD_SUCCESS, TM_FIRST_TABLED = TM_IS_LIVING };
enum { TM_TIMED = 1, TM_POLLED = 2 };

typedef struct TmNode {
    uint8_t entry; /* the interpreter's: its form, and whether it has steps; see forms.h */
    uint8_t op;
    uint8_t steps; /* of the cascade's budget, paid before it is done */
    uint16_t n;
    uint32_t a, b, c;
} TmNode;

/* What a node was made from. */
typedef struct TmOrigin {
    const TmStmt *stmt; /* or NULL */
    const TmExpr *expr; /* or NULL */
    const TmType *type;
    bool begins;  /* its statement begins here */
    bool shows;   /* after it, the operand `shown` holds the new value of the place `expr` */
    bool is_part; /* it does nothing, but `shown` holds the value of `expr`, a part of a condition */
    TmOperand shown;
} TmOrigin;

/* A value that a frame keeps across a wait. */
typedef struct TmKept {
    const TmStmt *stmt; /* the loop or wait that it belongs to, or NULL */
    const char *name;   /* a loop's own counters start with '#' */
    const TmType *type;
    uint32_t slot;
} TmKept;

#define TM_NO_NODE UINT32_MAX

/* A trigger or a routine starts at node 0. Other expressions that belong to it, such as filters, follow in the same
 * graph, and each ends in a TM_RETURN. */
struct TmGraph {
    /* What every start reads comes first, to share a cache line. */
    const TmNode *nodes;
    uint32_t size;       /* of a frame, in slots: the kept ones, then those that live within one action */
    uint32_t kept_width; /* parameters first */
    uint32_t trigger_id; /* of its owner, if that is a trigger */
    uint32_t cooldown;   /* where a trigger's is worked out, or TM_NO_NODE */
    bool waits;          /* a run may stop in it */
    const TmDecl *owner; /* NULL for the graph of the map's variables */
    const TmOrigin *origins;
    uint32_t node_count;
    uint32_t param_width; /* of a routine */
    const TmKept *kept;
    uint32_t kept_count;
    /* Where each value starts, in a graph of variables' first values (TM_NO_NODE for a constant) or of <behave>s. */
    const uint32_t *starts;
    /* Of a trigger: */
    const struct TmPlan *const *plans;
    uint32_t plan_count;
};

/* The slots of the built-in fields, as schema/builtin.xml orders them. */
enum {
    TM_UNIT_KIND,
    TM_UNIT_XY,
    TM_UNIT_Z,
    TM_UNIT_ALIVE,
    TM_UNIT_OWNER,
    TM_UNIT_LIFE,
    TM_UNIT_MAX_LIFE,
    TM_UNIT_SPEED,
    TM_UNIT_DAMAGE,
    TM_UNIT_RANGE,
    TM_UNIT_COOLDOWN,
    TM_UNIT_MIN_LIFE,
    TM_UNIT_HIDDEN,
    TM_UNIT_PAUSED,
    TM_UNIT_LIFE_PERCENT
};
enum { TM_PLAYER_TEAM, TM_PLAYER_NEUTRAL, TM_PLAYER_LANGUAGE, TM_PLAYER_PRESENT };

/* The slots of a behavior on one unit or player. */
enum { TM_INSTANCE_SELF, TM_INSTANCE_PHASE, TM_INSTANCE_VARIABLES };

/* The built-in events that the engine itself knows. */
typedef enum TmBuiltInEvent {
    TM_OTHER_EVENT,
    TM_MAP_STARTS,
    TM_AFTER,
    TM_EVERY,
    TM_TIMER_EXPIRES,
    TM_BECOMES_TRUE,
    TM_VALUE_CHANGES,
    TM_UNIT_CREATED,
    TM_UNIT_IDLE,
    TM_UNIT_DAMAGED,
    TM_UNIT_DIES,
    TM_UNIT_ENTERS,
    TM_UNIT_LEAVES,
    TM_UNIT_APPROACHES,
    TM_UNIT_DEPARTS,
    TM_ORDER_STARTS,
    TM_ORDER_ENDS,
    TM_PLAYER_JOINS,
    TM_PLAYER_LEAVES,
    TM_BEHAVIOR_STARTS,
    TM_PHASE_STARTS,
    TM_PHASE_ENDS,
    TM_BUILT_IN_EVENT_COUNT
} TmBuiltInEvent;

/* What the event index looks at in a parameter. */
typedef enum TmAspect {
    TM_BY_NOTHING,
    TM_BY_ITSELF,
    TM_BY_TEXT,
    TM_BY_TYPE,
    TM_BY_OWNER,
    TM_BY_TAG,
    TM_BY_REGION,
    TM_BY_GROUP
} TmAspect;

/* A slot from an event's arguments into a frame. */
typedef struct TmCopy {
    uint32_t from, to;
} TmCopy;

typedef struct TmCopies {
    const TmCopy *at;
    uint32_t count;
} TmCopies;

/* A listener's setting: a constant, or worked out from a node, or neither if it was left out. */
typedef struct TmSetting {
    const TmSlot *constant;
    uint32_t start;
} TmSetting;

#define TM_NO_PARAM UINT32_MAX

/* How a listener, or the test of a <wait_until>, is armed and reached. */
typedef struct TmPlan {
    const TmTrigger *trigger; /* NULL for a wait */
    const TmGraph *graph;
    TmCopies captures;
    uint32_t id;                /* its place among the program's plans */
    TmBuiltInEvent kind;        /* TM_BECOMES_TRUE for a <wait_until> */
    const TmListener *listener; /* NULL for a <wait_until> */
    const TmStmt *stmt;         /* of a wait */
    uint32_t order;             /* where its trigger, or the trigger's behavior, stands in the file */
    TmSetting settings[2];
    TmCopies filter_captures;
    uint32_t key_param; /* the parameter that it is indexed by, or TM_NO_PARAM */
    bool key_is_enough; /* whatever the index finds matches all its filters */
    bool has_functions;
    bool by_self;                       /* the key is `self`, so it is found through the unit */
    bool subscribes;                    /* it is found through the index */
    const TmFilter *center;             /* of an approach or departure: the filter of `near`, if that is one unit */
    const struct TmPlan *next_of_event; /* in its behavior */
} TmPlan;

#define TM_NO_ROUTE UINT32_MAX

/* One look-up in the event index. */
typedef struct TmProbe {
    uint32_t param;
    uint32_t offset;
    TmAspect aspect;
    bool of_unit;    /* the parameter is a unit */
    bool by_self;    /* not a look-up: the parameter's behaviors are asked */
    uint32_t route;  /* where its routes start among a world's, or TM_NO_ROUTE; see run/routes.h */
    uint64_t detail; /* of its keys; see tm_event_detail() */
} TmProbe;

typedef struct TmEventPlan {
    const TmEntry *event;
    TmBuiltInEvent kind;
    bool heard; /* something in the map listens for it */
    const TmProbe *probes;
    uint32_t probe_count;
} TmEventPlan;

typedef struct TmBehaviorPlan {
    const TmGraph *graph; /* its variables' first values */
    /* An instance has its variables, then the first values of those that are assigned, then the times when its
     * triggers' cooldowns end, then one byte for each trigger. */
    uint32_t firsts_slot, enabled_slot, width;
    const uint32_t *cooldown_slots; /* by a trigger's place */
    const TmPlan *const *by_event;  /* by an event's id */
} TmBehaviorPlan;

typedef struct TmProgram {
    const TmSlot *constants;
    const TmGraph *const *graphs;
    uint32_t graph_count;
    const TmPlan *const *plans;
    uint32_t plan_count;
    const TmPureFn *pures;
    const char *const *labels;
    uint32_t label_count;
    const TmGraph *globals;    /* their first values */
    const TmEventPlan *events; /* by id */
    uint32_t event_ids[TM_BUILT_IN_EVENT_COUNT];
    uint32_t route_count;
    uint32_t heard;                 /* a bit for each of those that is */
    const TmDecl *const *outfitted; /* the players and placed units that have behaviors, in file order */
    uint32_t outfitted_count;
} TmProgram;

/* Tells the keys of one probe from those of all others. */
static inline uint64_t tm_event_detail(uint32_t event, uint32_t param, TmAspect aspect) {
    return aspect | (uint64_t)param << 4 | (uint64_t)event << 24;
}

static inline bool tm_op_is_predicate(TmOp op) {
    return (int)op >= TM_FIRST_PREDICATE && (int)op <= TM_LAST_PREDICATE;
}

/* The aspect by which a value of this type, or each element of it, matches a parameter; TM_BY_NOTHING if the index
 * can't hold it. */
TmAspect tm_match_aspect(const TmType *param, const TmType *value);
/* Of filters that must all match, the one that the index holds, or NULL. */
const TmFilter *tm_filter_key(const TmFilter *filter, const TmType *param);
bool tm_type_has_group(const TmType *type);
/* Whether a behavior's trigger is on in the phase with this id. */
bool tm_trigger_in_phase(const TmTrigger *trigger, int64_t phase);

#endif
