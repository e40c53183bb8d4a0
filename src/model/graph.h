/* What a world runs: graphs of predicate and action nodes, and plans of how each listener subscribes. */
#pragma once

#include "model/calendar.h"
#include "model/map.h"
#include "model/nodes.h"
#include "model/pure.h"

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
    const TmStmt *declaration; /* of a local that is declared among the actions, or NULL */
    uint32_t start;            /* where that one's value is worked out for a reload, or TM_NO_NODE */
} TmKept;

#define TM_NO_NODE UINT32_MAX

/* A trigger or a routine starts at node 0. Other expressions that belong to it, such as filters, follow in the same
 * graph, and each ends in a TM_RETURN. */
struct TmGraph {
    /* What every start reads comes first, to share a cache line. */
    const TmNode *nodes;
    uint32_t size;          /* of a frame, in slots: the kept ones, then those that live within one action */
    uint32_t kept_width;    /* parameters first */
    uint32_t trigger_id;    /* of its owner, if that is a trigger */
    uint32_t cooldown;      /* where a trigger's is worked out, or TM_NO_NODE */
    bool waits;             /* a run may stop in it */
    bool has_subscriptions; /* of a trigger: some plan of it has */
    const TmDecl *owner;    /* NULL for the graph of the map's variables */
    const TmOrigin *origins;
    uint32_t node_count;
    uint32_t param_width; /* of a routine */
    const TmKept *kept;
    uint32_t kept_count;
    /* Where each value starts, in a graph of variables' initial values (TM_NO_NODE for a constant) or of <behave>s;
     * and in one that waits, each local's. */
    const uint32_t *starts;
    /* Of a trigger: */
    const struct TmPlan *const *plans;
    uint32_t plan_count;
};

/* The slots of a behavior on one unit or player. */
enum { TM_INSTANCE_SELF, TM_INSTANCE_PHASE, TM_INSTANCE_VARIABLES };

/* What the event index looks at in a parameter. */
typedef enum TmAspect {
    TM_BY_NOTHING,
    TM_BY_ITSELF,
    TM_BY_TEXT,
    TM_BY_TYPE,
    TM_BY_OWNER,
    TM_BY_TAG,
    TM_BY_REGION,
    TM_BY_GROUP,
    TM_BY_STANCE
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

/* How a listener, or the test of a <wait_until>, subscribes and is reached. */
typedef struct TmPlan {
    const TmTrigger *trigger; /* NULL for a wait */
    const TmGraph *graph;
    TmCopies captures;
    uint32_t id;                /* its place among the program's plans */
    TmBuiltInEvent kind;        /* TM_BECOMES_TRUE for a <wait_until> */
    const TmListener *listener; /* NULL for a <wait_until> */
    const TmStmt *stmt;         /* of a wait */
    uint32_t order;             /* where its trigger, or the trigger's behavior, stands in the file */
    TmSetting settings[4];
    TmCopies filter_captures;
    uint32_t key_param; /* the parameter that it is indexed by, or TM_NO_PARAM */
    bool key_is_enough; /* whatever the index finds matches all its filters */
    bool has_functions;
    bool is_watch; /* it has a test: see tm_test_setting() */
    bool is_polled;
    bool asks_host;         /* its test does */
    bool draws_random;      /* the same */
    bool by_self;           /* the key is `self`, so it is found through the unit */
    bool subscribes;        /* it is found through the index */
    bool binds_regions;     /* it filters an enter or a leave by what may be a made region, which must be made to raise
                               events */
    bool has_subscription;  /* while its trigger listens */
    uint32_t own_follows;   /* a bit for each slot of its instance that its key names; see run/store/own-reads.h */
    bool center_is_unit;    /* `center` is the filter of `unit` instead, which is `self` */
    const TmFilter *center; /* of an approach or departure: the filter of `near`, if that is one unit */
    const TmSlot *stance;   /* of an approach or departure that is filtered by `enemy` or `ally`; else NULL */
    TmSchedule schedule;    /* of a <daily> */
    const struct TmPlan *next_of_event; /* in its behavior */
} TmPlan;

/* The places of the settings that the engine knows. A watch's poll comes straight after its test. */
enum { TM_PERIOD_SETTING = 0, TM_FIRST_SETTING = 1, TM_WHILE_SETTING = 2, TM_REPEAT_SETTING = 2 };

static inline uint32_t tm_test_setting(const TmPlan *plan) {
    return plan->kind == TM_EVERY ? TM_WHILE_SETTING : 0;
}

static inline bool tm_has_setting(const TmPlan *plan, uint32_t place) {
    return plan->settings[place].constant != NULL || plan->settings[place].start != TM_NO_NODE;
}

static inline bool tm_plan_is_watch(const TmPlan *plan) {
    return plan->is_watch;
}

static inline bool tm_plan_is_approach(const TmPlan *plan) {
    return plan->kind == TM_UNIT_APPROACHES || plan->kind == TM_UNIT_DEPARTS;
}

static inline bool tm_plan_is_timed(const TmPlan *plan) {
    return plan->kind == TM_AFTER || plan->kind == TM_EVERY || plan->kind == TM_DAILY;
}

/* The subscription of such a plan has no state, and no serial: whether there is one at all depends on how the map was
 * optimised. */
static inline bool tm_plan_only_listens(const TmPlan *plan) {
    return plan->trigger != NULL && !tm_plan_is_timed(plan) && !tm_plan_is_watch(plan) && !tm_plan_is_approach(plan);
}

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
    bool has_listeners; /* something in the map listens for it */
    const TmProbe *probes;
    uint32_t probe_count;
} TmEventPlan;

typedef struct TmBehaviorPlan {
    const TmGraph *graph; /* its variables' initial values */
    /* An instance has its variables, then the initial values that it keeps, then the times when its
     * triggers' cooldowns end, then one byte for each trigger. */
    uint32_t initial_values_slot, enabled_slot, width;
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
    uint32_t constant_count, pure_count;
    const TmVariables *const
        *view_inputs; /* for each `where` that may have a view: the frame's variables that it reads */
    const char *const *labels;
    uint32_t label_count;
    const TmGraph *globals;    /* their initial values */
    const TmEventPlan *events; /* by id */
    uint32_t event_ids[TM_BUILT_IN_EVENT_COUNT];
    uint32_t route_count;
    bool has_stance_approaches;
    bool has_own_objectives;             /* it does something to one player's objective, beside adding it */
    uint32_t events_with_listeners;      /* a bit for each TmBuiltInEvent that has a listener */
    const TmDecl *const *with_behaviors; /* the players and placed units that have behaviors, in file order */
    uint32_t with_behaviors_count;
} TmProgram;
G_STATIC_ASSERT(TM_BUILT_IN_EVENT_COUNT <= CHAR_BIT * sizeof((TmProgram){0}.events_with_listeners));

/* Whether an instance remembers what the variable in this place began with, for a reset. If it doesn't, the variable
 * never changes, or began with its type's zero. */
static inline bool tm_keeps_initial_value(const TmBehavior *behavior, uint32_t place) {
    const TmVariable *variable = behavior->variables.at[place];
    return variable->assigned && (variable->value != NULL || place < behavior->param_count);
}

/* How many slots of an instance, and of its unit, have a bit among its own reads; see run/store/own-reads.h. */
enum { TM_OWN_SLOTS = 32 };

static inline uint32_t tm_own_slot_bit(uint64_t slot) {
    return slot < TM_OWN_SLOTS ? UINT32_C(1) << slot : 0;
}

/* A change looks at all of an instance's subscriptions, so a behavior with many triggers is better off with links. */
static inline bool tm_keeps_own_reads(const TmBehavior *behavior) {
    enum { MOST_TRIGGERS = 32 };
    return behavior->trigger_count <= MOST_TRIGGERS;
}

/* Tells the keys of one probe from those of all others. */
static inline uint64_t tm_event_detail(uint32_t event, uint32_t param, TmAspect aspect) {
    return aspect | (uint64_t)param << 4 | (uint64_t)event << 24;
}

/* The aspect by which a value of this type, or each element of it, matches a parameter; TM_BY_NOTHING if the index
 * can't hold it. */
TmAspect tm_match_aspect(const TmType *param, const TmType *value);
/* The higher, the fewer events a key is likely to let through. 0 for NULL, and for what the index can't hold. */
int tm_key_selectivity(const TmFilter *key, const TmType *param);
/* Of filters that must all match, the one that the index holds, or NULL. */
const TmFilter *tm_filter_key(const TmFilter *filter, const TmType *param);
bool tm_type_has_group(const TmType *type);
/* Whether it filters the region of an enter or a leave by what may be a made region. */
bool tm_may_name_made_region(const TmPlan *plan, const TmFilter *filter);

/* Whether a behavior's trigger is on in the phase with this id. */
static inline bool tm_trigger_in_phase(const TmTrigger *trigger, int64_t phase) {
    for (uint32_t i = 0; i < trigger->phase_count; i++)
        if (trigger->phases[i]->decl.id == phase)
            return true;
    return trigger->phase_count == 0;
}
