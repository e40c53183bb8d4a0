/* Everything that a world holds. The modules of the store own its parts, and the engine runs on them. */
#pragma once

#include "base/diagnostics.h"
#include "base/space.h"
#include "base/sparse.h"
#include "base/wheel.h"
#include "model/graph.h"
#include "model/values.h"
#include "run/store/id-set.h"
#include "run/store/index.h"

#include <string.h>

typedef trigmap_world TmWorld;
typedef struct TmRun TmRun;
typedef struct TmSubscription TmSubscription;
typedef struct TmInstance TmInstance;
typedef struct TmFrame TmFrame;
typedef struct TmJournal TmJournal;
struct TmResumption;

/* What an alarm is the first member of. */
typedef enum TmAlarmKind { TM_RUN_ALARM, TM_SUBSCRIPTION_ALARM, TM_HOLD_ALARM, TM_MODIFIER_ALARM } TmAlarmKind;

/* The runs and subscriptions of one of the map's own triggers, or of all the triggers of one instance. */
typedef struct TmActivity {
    TmRun *runs;                   /* the oldest first */
    TmSubscription *subscriptions; /* the newest first */
} TmActivity;

/* A behavior on one unit or player. */
struct TmInstance {
    TmActivity activity;
    const TmBehavior *behavior;
    TmInstance *next; /* on its unit or player, in order of attachment */
    uint64_t serial;
    uint16_t entries, resets; /* count on, so that an event can tell that it was overtaken */
    bool announced : 1;       /* the phase_starts of its phase has had its turn */
    bool unit_gone : 1;
    bool detached : 1;
    bool dormant : 1;   /* as its unit is; see clocks.h */
    bool observed : 1;  /* a watch or a filter has read it */
    bool is_linked : 1; /* and has done so by a link */
    bool declared : 1;  /* a <behave> attached it, and not an <attach> or the host */
    uint8_t given;      /* a tm_given_bit() for each kind of thing with `lasts` that it may have given */
    TmSlot slots[];     /* see TmBehaviorPlan */
};

/* A run's alarm has one of these as its state. */
typedef enum TmRunState {
    TM_RUNNING,
    TM_WAITING, /* at its node, which tells for what */
    TM_WAITING_TURN,
    TM_WOKEN,    /* it is in the cascade's queue */
    TM_DEFERRED, /* a reload has taken away what it waited for, so it goes on at its alarm */
    TM_ENDED     /* but still in the queue */
} TmRunState;

/* And these as its flags. */
enum { TM_TIMED_OUT = 1, TM_WAIT_FAILED = 2, TM_HOLDS_LABELS = 4, TM_WAIT_CANCELLED = 8 };
/* A flag of any alarm; see clocks.h. */
enum { TM_FROZEN = 128 };

/* The frame of a call in which a run waits. */
typedef struct TmSavedFrame {
    struct TmSavedFrame *caller; /* NULL if that is the trigger's own frame */
    const TmGraph *graph;
    uint32_t node;
    TmSlot slots[]; /* the graph's kept ones */
} TmSavedFrame;

/* What only some waits need. */
typedef struct TmWait {
    TmSavedFrame *frames; /* the innermost first */
    TmLink *links;
    TmSubscription *subscriptions;
    TmRun *caller; /* waits for this run's end */
    TmRun *callee; /* this run waits for its end */
    uint64_t serial;
    uint32_t busy;  /* of the units or blocks that it waits for */
    bool is_beside; /* see tm_is_beside() */
} TmWait;

/* One that can neither wait nor meet another run of its trigger lives only as a TmActivation. */
struct TmRun {
    TmAlarm alarm;
    TmRun *next, *previous; /* in its activity: NULL after the last, and the last before the first */
    const TmTrigger *trigger;
    TmInstance *instance;     /* or NULL */
    TmWait *wait;             /* or NULL */
    uint32_t node;            /* where its trigger's frame stopped */
    uint32_t ledger : 24;     /* the number of the last ledger under which it went on, */
    uint32_t resumptions : 8; /* and how often it did */
    TmSlot slots[];           /* that frame's kept ones */
};

/* A listener or a wait's test that is in force, or a timer. */
struct TmSubscription {
    union {
        TmAlarm alarm;   /* of a delay, period, poll or timer */
        TmCircle circle; /* of an approach or departure */
    };
    const TmPlan *plan; /* NULL for a timer */
    union {
        TmInstance *instance; /* of a trigger's or a timer's; or NULL */
        TmRun *run;           /* of a wait's */
    };
    TmSubscription *next; /* in its activity or wait */
    TmLink *links;
    uint64_t serial : 52;
    uint64_t cancelled : 1; /* it lasts until the cascade ends */
    uint64_t marked : 1;
    /* A becomes_true was last true; a value_changes has a last value; an approach has its range; a timer is paused.
     * One with `repeat` has fired, and rests; one with `while` holds a round. */
    uint64_t has_value : 1;
    uint64_t in_space : 1; /* its circle is in the index */
    uint64_t is_wide : 1;  /* see ranges.h */
    uint64_t has_views : 1;
    uint64_t reads_places : 1; /* a test of it has read where a unit is */
    uint64_t parked : 1;       /* its trigger pauses, and is outside its phases */
    uint64_t side : 4;         /* whose index has its circle, or 0; see sides.h */

    TmSlot slots[];
};

/* The slots of subscriptions. */
enum { TM_SUBSCRIPTION_POLL, TM_SUBSCRIPTION_OWN_READS, TM_SUBSCRIPTION_LAST_COUNT, TM_SUBSCRIPTION_LAST_VALUE };
enum { TM_SUBSCRIPTION_CENTER };
enum { TM_TIMER_ID, TM_TIMER_PERIOD, TM_TIMER_LEFT, TM_TIMER_WIDTH };

/* The priority of an insert that has none. */
enum { TM_TOP_PRIORITY = INT32_MAX };

typedef struct TmOrder {
    struct TmOrder *next;
    const TmEntry *entry;
    uint64_t block;   /* the same for those given together */
    TmSlot name;      /* its block's: a text */
    int64_t progress; /* of a hold: the time that is left */
    TmLink *lasts;    /* to its giver, or NULL */
    int32_t priority; /* never higher than that of the one before it */
    uint32_t unit : 31;
    uint32_t started : 1;
    TmSlot args[];
} TmOrder;

/* A unit's queue. It exists only while the unit has orders. */
typedef struct TmOrders {
    TmAlarm alarm; /* of a hold */
    TmOrder *first, *last;
    TmLink *target;
    uint64_t serial;   /* of the first order's start; 0 unless it is going on */
    TmOrder *stopping; /* while the host is told to stop it */
    uint64_t stopping_serial;
    uint32_t unit;
    uint32_t count;
    uint32_t busy_calls; /* those changing it now; only the outermost starts orders */
    bool known_busy;     /* as the runs that wait for it believe */
    bool resumed;        /* the first order had started before */
} TmOrders;

typedef enum TmUnitState { TM_FREE, TM_RESERVED, TM_PRESENT } TmUnitState;

/* What may depend on a unit, beside its fields: bits of its `observed`. Fields past the last bit share it. */
enum {
    TM_LAST_FIELD_BIT = 23,
    TM_LINKED_BIT, /* a field has been read by a link, and not only as an own read */
    TM_FILTERED_BIT,
    TM_ORDERS_BIT,
    TM_BEHAVIORS_BIT,
    TM_WAITERS_BIT,
    TM_BLOCK_WAITERS_BIT,
    TM_TARGET_BIT,
    TM_CENTER_BIT
};

G_STATIC_ASSERT(TM_CENTER_BIT < 32 && (int)TM_BUILT_IN_UNIT_SLOTS <= TM_LAST_FIELD_BIT);

/* See slack.h. */
typedef struct TmSlack {
    uint16_t way;
    uint16_t stride; /* a walker whose stride is shorter needn't look ahead for its watches */
    bool is_leashed; /* its only limit is the walker's leash */
} TmSlack;

typedef struct TmUnit {
    uint64_t serial; /* its N, in order of creation */
    uint64_t host_id;
    TmInstance *instances;
    union {
        TmOrders *orders; /* while it lives; or NULL */
        uint64_t gone_at; /* else the world's `departures` when it went; see tm_unit_orders() */
    };
    struct TmMemberships *memberships; /* in groups; or NULL */
    uint32_t observed;

    uint8_t state : 2;
    uint8_t kept : 1;
    uint8_t in_space : 1;
    uint8_t has_gone_at : 1;
    uint8_t was_modified : 1;
    uint8_t is_walking : 1;
    uint8_t has_ranges : 1; /* a trigger of its behaviors may have an approach that is measured from it */
    uint8_t enemy_of;       /* a bit for each side, as of when it was last in space */
    TmSlack slack;
    uint16_t clearance;  /* see clearance.h */
    uint8_t square_bits; /* the same */
    uint8_t plain_steps; /* the same */
    TmSlot fields[];
} TmUnit;

enum { TM_LAST_GENERATION = INT32_MAX };
enum { TM_PAGE_BITS = 6, TM_PAGE_UNITS = 1 << TM_PAGE_BITS };

/* Each has a bit for each place of a page. */
typedef struct TmPageBits {
    uint64_t free;
    uint64_t gone;      /* or refused: the collector may free it */
    uint64_t unreached; /* by the collection that is going on */
} TmPageBits;

/* Place 0 is `none`: it is never alive. Pages don't move. */
typedef struct TmUnitTable {
    uintptr_t *pages; /* each less the room of all the units before it, which saves a step in every look-up */
    size_t stride;
    /* By place: twice the generation of its unit plus 1, or twice that of its next one. So a handle is checked without
     * a cache miss. */
    uint32_t *stamps;
    TmPageBits *bits;
    void *blank_page; /* stands in for each page that is wholly free; or NULL */
    uint32_t count, page_capacity;
    uint32_t first_free_page; /* none before it has a free place */
    uint32_t living;
    uint32_t first_generation, generation_step;
    uint64_t made, departures;
    TmSparse templates; /* the initial fields of each type's units, made when first needed */
} TmUnitTable;

/* One of the players with whom another has had a <set_alliance>. */
typedef struct TmPact {
    struct TmPact *next;
    int64_t other;
} TmPact;

enum { TM_MOST_SIDES = 8 };

/* See sides.h. */
typedef struct TmSide {
    int64_t player;
    TmCircles *ranges;
    TmPoints *enemies;
    TmReal horizon;       /* no enemy has more clearance */
    TmReal least_widened; /* of all the ranges that have been; or 0 */
} TmSide;

/* An objective as one player has it. */
typedef struct TmGoal {
    struct TmGoal *next; /* in order of their objectives' ids */
    TmLink *link;        /* to its objective */
    TmSlot text;
    int64_t done, total;
    uint32_t objective, player;
    uint8_t status;
} TmGoal;

/* An objective as the world has it. */
typedef struct TmObjective {
    uint32_t active; /* how many goals are */
    uint8_t status;
    uint8_t latest_end; /* or TRIGMAP_OBJECTIVE_UNKNOWN */
} TmObjective;

typedef struct TmPlayer {
    const char *name; /* NULL for the stand-in of those removed */
    TmGoal *goals;
    TmInstance *instances;
    TmList *unit_index;
    TmPact *pacts;
    uint32_t living_units;
    bool is_removed; /* or is being removed */
    TmSlot fields[];
} TmPlayer;

/* An id is never given twice, since the map's values may hold it long after its player was removed. */
typedef struct TmPlayerTable {
    TmIdSet ids;
    GPtrArray *at;       /* in the same order */
    GHashTable *by_name; /* to ids */
    uint32_t last_id;
    TmIdSet present;
    TmIdSet owners;      /* the host's players that have living units */
    bool indexes_owners; /* each gets its unit index with its first unit */
    TmPlayer *stand_in;  /* for all that were removed; or NULL */
} TmPlayerTable;

/* One byte for each trigger of the map, since a behavior that nobody has should cost next to nothing. */
typedef struct TmTriggerFlags {
    bool enabled : 1;  /* of one of the map's own */
    bool observed : 1; /* a watch or a wait has been interested in it */
} TmTriggerFlags;

/* One for each of the map's own triggers. */
typedef struct TmTriggerState {
    TmActivity activity;
    trigmap_time cool_until;
} TmTriggerState;

/* One call on the world's stack. */
struct TmFrame {
    TmFrame *caller; /* NULL for the first of its activation */
    const TmGraph *graph;
    const TmNode *node; /* up to date whenever something outside the interpreter runs */
    TmSlot slots[];
};

/* One entry into the interpreter: a run going on, or an expression being evaluated. It lives on the C stack. */
typedef struct TmActivation {
    struct TmActivation *outer;
    const TmTrigger *trigger; /* or NULL */
    TmInstance *instance;     /* or NULL */
    TmSlot *instance_slots;
    TmFrame *frame;           /* the innermost */
    TmRun *run;               /* or NULL */
    TmSubscription *tracking; /* the watch whose test this is */
    int64_t *own_reads;       /* of that watch, if it keeps any; see own-reads.h */
    TmSlot *result;
    bool is_run;   /* it is past its conditions */
    bool by_event; /* an event starts it, which spends `once` and the cooldown */
    bool checked;
    bool awaited;    /* the outer activation wants to wait for its end */
    bool deadlocked; /* it didn't start, as that wait could never end */
    bool too_deep;   /* it fails before its first node */
    bool ended;
    bool ends_at_next_wait; /* its unit went or its behavior was detached, so it ends at its next wait */
} TmActivation;

/* Frames never move, so the stack is a chain of chunks. */
typedef struct TmStack {
    struct TmChunk *chunk;
    TmSlot *top, *end;
    uint32_t depth;   /* of frames */
    uint32_t nesting; /* of activations */
} TmStack;

/* See budget.h. */
typedef struct TmBudget {
    int64_t fuel;            /* the steps until the interpreter next handles an interrupt */
    uint64_t steps_at_empty; /* how many the world will have taken then */
    uint64_t ledger_from;    /* and how many when this cascade counts as long */
    uint64_t run_from;       /* and how many when the outermost activation began */
    int64_t work;            /* left, for work that costs no step; see tm_spend() */
    bool overrun;            /* the activations are being ended */
} TmBudget;

typedef struct TmCascade {
    int64_t first_fuel, first_work; /* what each begins with */
    struct TmLedger *ledger;        /* NULL unless it is long */
    uint32_t ledgers;               /* how many there have been */
    uint64_t ledgers_work;          /* and all the work in them */
    TmSlotBuffer queue;
    TmSlotBuffer marked;       /* a heap of the marked watches */
    TmSlotBuffer departed;     /* the gone units that still have their memberships in groups */
    TmSubscription *cancelled; /* to be freed at its end */
    TmInstance *detached;      /* the same */
} TmCascade;

typedef enum TmCollecting { TM_NOT_COLLECTING, TM_MARKING, TM_SWEEPING_UNITS, TM_SWEEPING_OBJECTS } TmCollecting;

/* For the tests, which look for what the collector overlooks. */
typedef enum TmEagerness { TM_NOT_EAGER, TM_COLLECTS_ALL_ALWAYS, TM_COLLECTS_A_BIT_ALWAYS } TmEagerness;

typedef struct TmHeap {
    TmObject *objects;
    size_t garbage_bound;                /* the bytes that may have become garbage since the last collection began */
    size_t collect_at;                   /* when the collector next wants a turn between cascades */
    size_t begin_at;                     /* when the next collection begins */
    size_t urgent_at;                    /* when a whole one is done at once */
    size_t paid_for;                     /* the garbage that has been turned into credit */
    int64_t credit;                      /* the work that the collector may do */
    trigmap_time next_forced_collection; /* from then on, running out of room calls for a collection */
    uint64_t regions_made;
    size_t groups;
    TmEagerness eagerness;
    bool is_busy; /* with a collection, or with giving memory back */

    /* The collection that is going on, and how far it has come: */
    TmCollecting phase;
    uint8_t epoch;
    GArray *shaded; /* of TmShaded */
    size_t unreached_groups;
    uint32_t next_trigger, next_place;
    uint32_t next_player; /* its rank */
    TmRun *next_run;
    TmObject **next_object;
} TmHeap;

/* See views.h. */
typedef struct TmViews {
    TmIndex index;               /* the views of each watch, and what each view has read */
    struct TmView *open;         /* the one that is being brought up to date, or NULL */
    struct TmViewMember *member; /* the one of its members that is being tested, or NULL */
} TmViews;

enum { TM_MOST_GROUP_SPACES = 16 };

/* What only saves time. None of it is saved, and no map can tell whether it is there. */
typedef struct TmCaches {
    struct TmQueryGroup *queries; /* see query-groups.h */
    struct TmLongList *lists;     /* see long-lists.h */
    TmList **spaced;              /* see group-spaces.h */
    uint32_t clock;               /* tells which was used longest ago */
    uint8_t query_count, list_count, spaced_count;
    bool stances_changed; /* since the query groups last looked */
} TmCaches;

/* How the list in a variable has just changed, for the filters that name the variable. */
typedef struct TmListEdit {
    const TmList *list;
    uint32_t appended_from;
    const TmSlot *discarded; /* or NULL, if elements were appended */
} TmListEdit;

/* See walks.h. */
typedef struct TmWalks {
    struct TmWalker *at;         /* in no order that a map can see */
    struct TmWalkEntry *by_unit; /* NULL until a unit walks */
    uint32_t count, capacity, unit_capacity;
    uint32_t followers;          /* they come first */
    trigmap_time due;            /* of the next step, or TRIGMAP_NEVER */
    trigmap_time stepped_at;     /* the time of the last, or when the first walker set off since */
    TmReal longest_stride;       /* or more */
    TmReal narrowest_region;     /* of those that the map declares; 0 until it is needed */
    TmSlotBuffer ended, watched; /* in a step: the units whose walks are over, and those whose slack is used up */
    TmSlotBuffer arrivals;       /* the units that the host is yet to ask about */
    TmSlotBuffer gathered;       /* the walkers that are about to catch up */
    bool gathers;                /* the walkers of each crossing that is found join them */
} TmWalks;

typedef struct TmInbox {
    TmSlotBuffer waiting;
    size_t batch_start; /* in `waiting`, from its head */
    bool in_batch;
    trigmap_status batch_status;
    bool *preset; /* while the world starts, by a variable's id: the host has given its initial value */
} TmInbox;

typedef struct TmCauses TmCauses;

typedef struct TmProfile {
    uint64_t steps, time; /* when a trigger was last charged */
    /* A tool that splits the counters by holder hears of each addition to them. It may be NULL. */
    void (*on_cost)(void *context, const TmTrigger *trigger, const TmInstance *instance, const trigmap_counters *cost);
    void *context;
    trigmap_counters counters[]; /* by a trigger's id */
} TmProfile;

/* Why a trigger that an event or a <run> has reached doesn't start. */
typedef enum TmSkipReason { TM_SKIP_CONDITIONS, TM_SKIP_COOLDOWN, TM_SKIP_OVERLAP, TM_SKIP_RUNAWAY } TmSkipReason;

/* A tool that looks closer than the trace does. It is called only while the world has a trace, and any of its
 * functions may be NULL. */
typedef struct TmObserver {
    void *context;
    void (*node)(void *context); /* the active frame's is about to be done */
    /* An event's turn begins, for all or for one instance or subscription; and it ends. */
    void (*event)(void *context, const TmEntry *event, const TmVariables *params, const TmSlot *args,
                  const TmInstance *instance, const TmSubscription *sub);
    void (*turn_end)(void *context);
    void (*miss)(void *context, const TmSubscription *sub,
                 const TmSlot *args); /* a subscription's own event doesn't match its filters */
    void (*switched)(void *context, const TmTrigger *trigger, const TmInstance *instance); /* enabled or disabled */
    void (*skipped)(void *context, const TmTrigger *trigger, const TmInstance *instance, TmSkipReason reason);
    void (*line)(void *context, trigmap_trace_kind kind, const TmTrigger *trigger, const TmInstance *instance,
                 const char *text);
    int (*step)(void *context, const TmNode *node); /* does a TM_TEST_STEP, and gives a TmFlow */
} TmObserver;

typedef struct TmReports {
    trigmap_error_fn on_error;
    void *error_context;
    trigmap_trace_fn on_trace;
    void *trace_context;
    const TmObserver *observer;  /* the runner of tests, or NULL */
    const TmObserver *explainer; /* or NULL */
    const TmObserver *debugger;  /* or NULL */
    trigmap_trace_fn idle_trace; /* stands in as `on_trace` while only observers need a trace; else NULL */
    TmDiagnostics *errors;
    TmCauses *causes;       /* or NULL */
    TmProfile *profile;     /* or NULL */
    GHashTable *error_at;   /* to find a run error that has happened before */
    const char *fault_rule; /* of the failure that is on its way to be reported */
    GString *fault;
    const TmOrigin *shows; /* the change of a variable that the trace is about to show */
    bool quiet;            /* a run error goes to the host's call, and not to the list */
    GString *wrong_call;
    /* While there is a trace, a tool may hear that an instant is over and which comes next; or NULL. */
    void (*on_instant)(void *context, trigmap_world *world, trigmap_time next);
    void *instant_context;
} TmReports;

typedef void (*TmValueVisitor)(void *context, const TmType *type, const TmSlot *value);

/* How the store and the engine reach the layers above them. */
typedef struct TmHooks {
    void (*rebind)(TmWorld *world, TmSubscription *listener); /* a variable among its filters has changed */
    void (*each_inbox_value)(TmWorld *world, TmValueVisitor visit, void *context);
    void (*apply_initial_values)(TmWorld *world); /* those that the host has set before the start */
} TmHooks;

/* What a restored world does first, in its next advance, because it may call the host. */
typedef struct TmPendingResume {
    void (*resume)(TmWorld *world);
    void (*free)(struct TmResumption *resumption);
    struct TmResumption *state; /* NULL if there is nothing to do */
} TmPendingResume;

enum { TM_KEEPS_LEDGER = 1, TM_IS_MARKING = 2 };

/* Units are placed and variables set; then the behaviors start; then the map plays. */
typedef enum TmStage { TM_UNSTARTED, TM_PLACING, TM_STARTING, TM_PLAYING, TM_OVER } TmStage;

struct trigmap_world {
    const TmMap *map;
    const TmProgram *program;
    trigmap_host *host;
    trigmap_time now; /* since the start */
    TmStage stage;
    TmSlot *globals;
    TmTriggerFlags *trigger_flags; /* by id */
    TmTriggerState *own_triggers;  /* by the trigger's place among the map's own */
    TmUnitTable units;
    TmBudget budget;
    TmCascade cascade;
    TmStack stack;
    TmActivation *active;
    uintptr_t slow_reasons; /* why runs must take the general path, if not for a trace or the profile */
    TmIndex index;
    const TmPlan **routes;
    TmWheel *wheel;
    uint64_t serial;       /* orders the subscriptions, instances, waits, blocks and starts of orders */
    uint32_t ticket_shift; /* drawn anew for each restored world, so that the tickets of any other are stale */
    uint64_t run_count;
    TmRandom random;
    TmHeap heap;
    TmInbox inbox;
    TmReports reports;
    trigmap_limits limits;
    uint64_t seed;
    trigmap_time start_time; /* on the host's clock */
    trigmap_time utc_offset;
    TmJournal *journal; /* while it is recorded or replayed; else NULL */
    const struct TmJournalHooks *journal_hooks;
    const TmHooks *hooks;

    TmPlayerTable players;
    GHashTable *stances; /* from a pair of ids, the lower in the upper half, to a trigmap_stance */
    int64_t winner;
    bool ending;
    TmObjective *objectives; /* by id */
    TmSubscription **timers; /* the map's own, by id */

    TmPendingResume pending;
    struct TmCarried *carried; /* NULL unless it was carried over to an edited map */

    TmPoints *points;
    TmCircles *circles;
    uint32_t circle_count; /* in that index */
    TmWalks walks;
    TmSide sides[TM_MOST_SIDES];
    uint32_t side_count;
    GHashTable *hostile_camps; /* those that listen for `enemy`, or NULL */
    TmBoxes *regions;
    GHashTable *made_regions; /* those in `regions`, to how many links hold them there */
    uint32_t region_watches;
    TmList *all_units; /* this and the next two are unit indexes, made when first needed */
    TmSparse units_by_type, units_by_tag;

    struct TmHostCall *call; /* the innermost request that the host is answering, or NULL */
    uint64_t calls_made;
    uint32_t callbacks; /* how deep in the host's code it is */
    bool advancing;
    bool reporting; /* in the trace or error callback */
    bool host_reports_approaches;
    bool unindexed;
    void *data;

    /* Room for work that is done within one call: */
    TmValueContext values;
    TmArena lent; /* values handed to the host */
    TmHits hits;
    TmSlotBuffer reached, sorted;
    GString *text;
    TmMemory memory;
    const TmListEdit *list_edit; /* or NULL */

    TmLink *unread; /* see tm_begin_rereading() */

    TmViews views;
    TmCaches caches;

    void *debugger; /* see trigmap-debug.h; or NULL */
    void (*free_debugger)(void *debugger);
};

static inline TmUnit *tm_unit(const TmWorld *world, int64_t unit) {
    return (TmUnit *)(world->units.pages[unit >> TM_PAGE_BITS] + (size_t)unit * world->units.stride);
}

static inline bool tm_is_alive(const TmWorld *world, int64_t unit) {
    return tm_unit(world, unit)->fields[TM_UNIT_ALIVE].i != 0;
}

static inline TmOrders *tm_unit_orders(const TmUnit *unit) {
    return unit->has_gone_at ? NULL : unit->orders;
}

static inline TmPlayer *tm_player(const TmWorld *world, int64_t player) {
    const TmPlayerTable *players = &world->players;
    if (G_LIKELY(player <= players->ids.count && players->ids.at[player - 1] == player))
        return players->at->pdata[player - 1];
    uint32_t rank = tm_id_set_rank(&players->ids, (uint32_t)player);
    return rank < players->ids.count && players->ids.at[rank] == player ? players->at->pdata[rank] : players->stand_in;
}

/* Whether it is neither none nor removed. */
static inline bool tm_player_exists(const TmWorld *world, int64_t player) {
    return player != 0 && !tm_player(world, player)->is_removed;
}

static inline bool tm_player_was_removed(const TmWorld *world, int64_t player) {
    return player != 0 && tm_player(world, player)->is_removed;
}

static inline bool tm_has_calendar(const TmWorld *world) {
    return world->start_time != 0 || world->utc_offset != 0;
}

/* See model/calendar.h. */
static inline int64_t tm_calendar_time(const TmWorld *world) {
    return world->start_time + world->utc_offset + world->now;
}

/* A time of the world's as the host's clock has it. */
static inline trigmap_time tm_host_time(const TmWorld *world, trigmap_time time) {
    return time != TRIGMAP_NEVER ? time + world->start_time : time;
}

static inline TmActivity *tm_activity(TmWorld *world, TmInstance *instance, const TmTrigger *trigger) {
    return instance != NULL ? &instance->activity : &world->own_triggers[trigger->place].activity;
}

/* Whether this many elements are worth a cache. Tests that collect eagerly have caches for even one. */
static inline bool tm_is_many(const TmWorld *world, size_t count) {
    enum { MANY = 32 };
    return count >= (world->heap.eagerness == TM_NOT_EAGER ? MANY : 1) && !world->unindexed;
}

/* Caches leave most of a world's memory to what the map needs. */
static inline bool tm_has_room_for_cache(const TmWorld *world, size_t bytes) {
    return world->memory.bytes + bytes <= world->limits.memory_bytes / 2;
}

/* Zeroed. */
TM_INLINE void *tm_alloc(TmWorld *world, size_t size) {
    return __builtin_constant_p(size) && size <= TM_POOLED_MAX ? memset(tm_memory_take(&world->memory, size), 0, size)
                                                               : tm_memory_alloc(&world->memory, size);
}

TM_INLINE void tm_dealloc(TmWorld *world, void *block, size_t size) {
    if (block != NULL && size <= TM_POOLED_MAX)
        tm_memory_give_back(&world->memory, block, size);
    else
        tm_memory_dealloc(&world->memory, block, size);
}

/* When a wait of this length ends. It lasts at least 1 ms. */
static inline trigmap_time tm_due_after(const TmWorld *world, int64_t duration) {
    return world->now + CLAMP(duration, 1, TRIGMAP_TIME_MAX);
}

static inline bool tm_tracing(const TmWorld *world) {
    return G_UNLIKELY(world->reports.on_trace != NULL);
}

static inline uint32_t tm_page_count(const TmUnitTable *table) {
    return (table->count + TM_PAGE_UNITS - 1) >> TM_PAGE_BITS;
}

static inline TmPageBits *tm_page_bits(const TmWorld *world, int64_t place) {
    return &world->units.bits[place >> TM_PAGE_BITS];
}

static inline uint64_t tm_place_bit(int64_t place) {
    return UINT64_C(1) << (place & (TM_PAGE_UNITS - 1));
}
