/* All that a tool sees of a world beside trigmap.h. It speaks of the map in the model's terms, shows nothing of how a
 * world is stored, and has no wording of its own.
 *
 * An explainer tells why triggers start or don't. A stepper sees each node, runs a trigger one step at a time, and
 * stubs the game's functions and actions. A world can have one of each, and must have been made with an `on_trace`.
 * Free them before the world. What a callback is given lasts only until it returns, and only a stepper's `step` may
 * change the world.
 *
 * A unit is given as a map's values hold it, not as a host's handle. */
#pragma once

#include "model/graph.h"
#include "model/tests.h"

/* == Looking at a world == */

/* A trigger, together with the unit or player whose behavior it is part of. */
typedef struct TmTriggerRef {
    const TmTrigger *trigger;
    int64_t holder;      /* 0 for one of the map's own triggers */
    uint64_t attachment; /* tells apart the times that the behavior was attached; it outlasts a save */
} TmTriggerRef;

/* Appends a value as the trace shows it, cut short if it is long. */
void tm_debug_format(const trigmap_world *world, GString *out, const TmType *type, const TmSlot *value);
/* Appends a value whole, as a map would print it. */
void tm_debug_format_whole(const trigmap_world *world, GString *out, const TmType *type, const TmSlot *value);
/* Appends a span's text on one line, as the trace quotes it. */
void tm_debug_format_source(GString *out, TmSpan span);

/* The unit of a handle in a line of the trace. */
int64_t tm_debug_unit(trigmap_unit handle);
/* These take the model's index of a built-in field, such as TM_UNIT_OWNER. */
TmSlot tm_debug_unit_field(const trigmap_world *world, int64_t unit, uint32_t field);
TmSlot tm_debug_player_field(const trigmap_world *world, int64_t player, uint32_t field);
/* Unlike trigmap_game_over(), false until the cascade that ends the game has finished. */
bool tm_debug_is_over(const trigmap_world *world);
/* Its own `start_time`, which a save or a recording may have brought. */
trigmap_time tm_debug_start_time(const trigmap_world *world);
/* With the defaults filled in. */
const trigmap_limits *tm_debug_limits(const trigmap_world *world);
/* The trigger, action or function whose node is being done, or NULL. */
const TmDecl *tm_debug_active_decl(const trigmap_world *world);
/* Of one of the map's own triggers. */
bool tm_debug_is_enabled(const trigmap_world *world, const TmTrigger *trigger);
/* How many units or players have a behavior. */
size_t tm_debug_holder_count(trigmap_world *world, const TmBehavior *behavior);
/* How many of those are dormant. */
size_t tm_debug_dormant_count(trigmap_world *world, const TmBehavior *behavior);
/* Whether it has had its first advance, or comes from the save of one that had. */
bool tm_debug_has_started(const trigmap_world *world);

/* An advance may cover a long time. This hears of each instant in it that is over, with the time of the next, and may
 * look at the world as if between advances. The world must have a trace. NULL ends it. */
typedef void (*TmInstantFn)(void *context, trigmap_world *world, trigmap_time next);
void tm_debug_hear_instants(trigmap_world *world, TmInstantFn hear, void *context);

/* == What a unit's or player's behaviors hold == */

typedef struct TmClockInfo {
    const TmDecl *owner;        /* a timer; or the trigger whose <after>, <every> or cooldown it is */
    const TmListener *listener; /* that <after> or <every>; else NULL */
    trigmap_time left;
    bool stands; /* it is paused, or its unit is dormant */
} TmClockInfo;

typedef struct TmBehaviorVisitor {
    /* The phase may be NULL. Each variable lies at its `offset`. */
    void (*behavior)(void *context, const TmBehavior *behavior, const TmDecl *phase, const TmSlot *variables);
    void (*clock)(void *context, const TmClockInfo *clock); /* of the behavior that was just visited */
} TmBehaviorVisitor;

/* Visits the behaviors of a TM_UNIT or a TM_PLAYER, in order of attachment. Call it between advances. */
void tm_debug_visit_behaviors(trigmap_world *world, TmKind kind, int64_t holder, const TmBehaviorVisitor *visitor,
                              void *context);

/* == What players cost == */

typedef struct TmCostListener {
    void (*on_cost)(void *context, const TmTrigger *trigger, trigmap_id player, const trigmap_counters *cost);
    void *context;
} TmCostListener;

/* Until profiling is next switched, tells of each addition to the counters of a trigger of a player's behavior.
 * Profiling must be on, and the listener must last as long. */
void tm_debug_hear_costs(trigmap_world *world, TmCostListener *listener);

/* == What runs wait for == */

typedef struct TmBusyUnit {
    int64_t unit;
    const TmEntry *order; /* the one that it is carrying out */
} TmBusyUnit;

typedef struct TmWaitInfo {
    const TmStmt *stmt;       /* that it waits in; NULL if it is queued behind an earlier run */
    trigmap_time due;         /* when it goes on at the latest, or TRIGMAP_NEVER */
    trigmap_time frozen_left; /* of its clock, while its unit is dormant; else TRIGMAP_NEVER */
    bool only_for_time;       /* nothing but that time will wake it */
    TmTriggerRef lock_holder; /* whose run is in the <exclusive> that it wants; or zeros */
    TmKind per_kind;          /* with `per`, the unit or player that the turn is for */
    int64_t per;              /* or 0 */
    GArray *busy_units;       /* of TmBusyUnit: those whose orders, or whose block, it waits for */
} TmWaitInfo;

typedef void (*TmWaitFn)(void *context, TmTriggerRef who, const TmWaitInfo *wait);
/* Visits the trigger's waiting runs, holder by holder and the oldest first. Call it between advances. */
void tm_debug_each_wait(trigmap_world *world, const TmTrigger *trigger, TmWaitFn visit, void *context);

/* == The values of a condition's parts ==
 * They are noted as the condition is tested, so nothing is evaluated twice, and a part that was skipped has no value. A
 * list of them is a GArray of TmPartValue, with the larger parts first and nothing for the whole. Unless the map was
 * loaded with `explain` or with its tests, some of the larger parts have none either. */

typedef enum TmPartKind {
    TM_PART_VALUE,      /* `text` is the value of `expr` */
    TM_PART_IN_PHASE,   /* for an in_phase(): the holder `text` is really in the phase `decl` */
    TM_PART_NO_BEHAVIOR /* for an in_phase(): the holder `text` lacks the behavior `decl` */
} TmPartKind;

typedef struct TmPartValue {
    TmPartKind kind;
    const TmExpr *expr;
    char *text;
    const TmDecl *decl;
} TmPartValue;

/* Whether a test is a <conditions>, <all>, <any> or <not>, and so has no text of its own to quote. */
bool tm_debug_is_element(const TmExpr *test);

/* == Why a trigger didn't start == */

typedef enum TmReasonKind {
    TM_REASON_DISABLED,
    TM_REASON_OTHER_PHASE,     /* it isn't on in `phase` */
    TM_REASON_UNIT_GONE,       /* its unit has died or been removed */
    TM_REASON_FILTERS,         /* see `mismatches` */
    TM_REASON_FUNCTION_FILTER, /* the filter `expr` gave a value that doesn't match; see `is_false` and `parts` */
    TM_REASON_FILTER_ERROR,    /* a filter met a run error */
    TM_REASON_OVERTAKEN,       /* a trigger that heard the event earlier changed things */
    TM_REASON_CONDITION,       /* the condition `expr` is false; see `parts` */
    TM_REASON_COOLDOWN,        /* it is cooling down `until` */
    TM_REASON_OVERLAP,         /* it is running, and its overlap is ignore */
    TM_REASON_RUNAWAY          /* it is in a loop that has passed the budget */
} TmReasonKind;

/* An argument of the event that none of a listener's filters for it matches. */
typedef struct TmMismatch {
    const TmVariable *param;
    const TmSlot *value;
    const TmFilter *filter; /* the first of those filters */
    GHashTable *wanted;     /* from each of them that is no literal or function to the TmSlot that it holds now */
} TmMismatch;

typedef struct TmReason {
    TmReasonKind kind;
    const TmDecl *phase;
    GArray *mismatches; /* of TmMismatch: one for each of the trigger's listeners to the event */
    const TmExpr *expr;
    bool is_false;
    GArray *parts;
    trigmap_time until;
} TmReason;

typedef enum TmSwitchCause { TM_SWITCHED_BY_RUN, TM_SWITCHED_BY_HOST, TM_SWITCHED_BY_ONCE } TmSwitchCause;

/* A trigger has been enabled or disabled. */
typedef struct TmSwitch {
    bool enabled;
    TmSwitchCause cause;
    TmTriggerRef by; /* of a run */
    TmSpan place;
} TmSwitch;

/* A becomes_true, a `while` or a <wait_until> has been tested. */
typedef struct TmWatchTest {
    uint64_t watch;   /* the same for each test of one watch; it outlasts a save */
    const char *kind; /* "becomes_true", "while" or "wait_until" */
    const TmExpr *expr;
    bool holds, held_before;
    GArray *parts;
} TmWatchTest;

/* None but `ignored` may be NULL. An `event` is the one that this is the verdict on, as the trace shows it; or NULL. */
typedef struct TmExplainerCallbacks {
    /* An event of one of its kinds has happened. The verdict follows. */
    void (*reached)(void *context, TmTriggerRef who);
    void (*refused)(void *context, TmTriggerRef who, const char *event, const TmReason *reason);
    /* A run starts, goes on, ends or meets an error. The text is the trace's. */
    void (*progressed)(void *context, TmTriggerRef who, const char *event, trigmap_trace_kind kind, const char *text);
    void (*waits)(void *context, TmTriggerRef who, const char *event, const TmWaitInfo *wait);
    void (*switched)(void *context, TmTriggerRef who, const TmSwitch *change);
    void (*tested)(void *context, TmTriggerRef who, const TmWatchTest *test);
    /* A run goes on waiting in a <wait_for_event>, since a filter there has turned the event away. */
    void (*ignored)(void *context, TmTriggerRef who, const char *event, const TmStmt *wait, const TmReason *reason);
} TmExplainerCallbacks;

typedef struct TmExplainer TmExplainer;

/* The callbacks must outlive it. */
TmExplainer *tm_explainer_new(trigmap_world *world, const TmExplainerCallbacks *callbacks, void *context);
void tm_explainer_free(TmExplainer *explainer);
/* It tells only of the triggers that it follows. */
void tm_explainer_follow(TmExplainer *explainer, const TmTrigger *trigger);
/* The same at a bounded cost, for a tool that follows them all. It holds an event against a trigger, or against one
 * unit or player that might have it, only so many times. After that it tells nothing of events that don't reach it. */
void tm_explainer_follow_within(TmExplainer *explainer, const TmTrigger *trigger, uint64_t looks);
/* The game time at which the looks at a followed trigger ran out, or TRIGMAP_NEVER. */
trigmap_time tm_explainer_looked_until(const TmExplainer *explainer, const TmTrigger *trigger);

/* == Stepping == */

/* A node that is about to be done. */
typedef struct TmNodeVisit {
    const TmGraph *graph;
    uint32_t node;
    const TmTrigger *trigger; /* whose run or condition it is part of; or NULL */
} TmNodeVisit;

/* An action that is about to be done, an order that is about to be given, or an event that has its turn. */
typedef struct TmObservedCall {
    const TmDecl *subject;
    const TmDecl *caller; /* the trigger or action that does it; NULL for an event */
    int64_t unit;         /* that is ordered, or 0 */
    TmVariables params;
    const TmSlot *args; /* one after the other */
} TmObservedCall;

/* A node of a test that the engine leaves to the tool. */
typedef struct TmStepRequest {
    TmStepNode kind;
    const TmTrigger *trigger;
    const TmStmt *stmt; /* for TM_STEP_SETTLE, the one that has just been done, or NULL */
    const TmSlot *args; /* the period of a TM_STEP_TIME, or the arguments of a TM_STEP_DO */
    bool timed_out;     /* the run's last wait did */
} TmStepRequest;

typedef enum TmStepOutcome {
    TM_OUTCOME_CONTINUE,
    TM_OUTCOME_DONE,  /* ends a TM_STEP_DO, which otherwise comes again */
    TM_OUTCOME_PAUSE, /* the run waits for tm_stepper_resume(), and then continues */
    TM_OUTCOME_ABORT  /* the run ends */
} TmStepOutcome;

/* None may be NULL. */
typedef struct TmStepperCallbacks {
    void (*node)(void *context, const TmNodeVisit *visit);
    void (*call)(void *context, const TmObservedCall *call);
    TmStepOutcome (*step)(void *context, const TmStepRequest *request);
} TmStepperCallbacks;

typedef struct TmStepper TmStepper;

/* The callbacks must outlive it. Freeing it takes its stubs away. */
TmStepper *tm_stepper_new(trigmap_world *world, const TmStepperCallbacks *callbacks, void *context);
void tm_stepper_free(TmStepper *stepper);

/* Whether one of the map's own triggers has a run that is paused or waits; and if so, whether time will end that. */
bool tm_stepper_has_run(const TmStepper *stepper, const TmTrigger *trigger);
bool tm_stepper_has_deadline(const TmStepper *stepper, const TmTrigger *trigger);
/* Call these between advances. Each lets the trigger's run go until it next stops, as a cascade of its own, from which
 * nothing follows once the game is over. They start it without its conditions; continue it after a pause; and end its
 * wait as its deadline would. */
void tm_stepper_start(TmStepper *stepper, const TmTrigger *trigger);
void tm_stepper_resume(TmStepper *stepper, const TmTrigger *trigger);
void tm_stepper_expire(TmStepper *stepper, const TmTrigger *trigger);

/* During a TM_STEP_DO, the values of the parts of one of its arguments. The caller frees the array. */
GArray *tm_stepper_parts(const TmStepper *stepper, const TmExpr *condition);
typedef enum TmArrangement { TM_ARRANGED, TM_FOREIGN_PHASE, TM_HOLDER_GONE } TmArrangement;
/* During a TM_STEP_ARRANGE: sets the variable that a TM_EXPR_BEHAVIOR_FIELD names, or its phase as a <go> would. */
TmArrangement tm_stepper_arrange(TmStepper *stepper, const TmExpr *field, const TmSlot *holder, const TmSlot *value);
/* From now on the stub answers for a function or an action of the game. The world must have its host to itself. */
void tm_stepper_stub(TmStepper *stepper, const TmDecl *entry, const TmStub *stub);
/* When the first of the answers that stubs have put off falls due, or TRIGMAP_NEVER. */
trigmap_time tm_stepper_next_answer(const TmStepper *stepper);
/* Gives that answer, as a cascade of its own. Call it between advances. */
void tm_stepper_give_answer(TmStepper *stepper);

/* == Setting a world up, before its first advance == */

/* trigmap_set_variable(), with a value of the model. */
trigmap_status tm_debug_set_variable(trigmap_world *world, const TmVariable *variable, const TmSlot *value);
/* Makes a declared player start outside the game, with no event. */
void tm_debug_start_absent(trigmap_world *world, int64_t player);
