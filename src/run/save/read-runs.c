/* Reads waiting runs, and checks that each waits for what its place in the source can wait for. */
#include "run/save/read-runs.h"

#include "run/engine/runs.h"
#include "run/engine/waits.h"
#include "run/save/read-names.h"
#include "run/save/read-subscriptions.h"
#include "run/save/read-values.h"
#include "run/store/faults.h"
#include "run/store/heap.h"

/* One run as it is being read. */
typedef struct Waiter {
    TmReader *reader;
    TmRun *run;
    const TmGraph *graph; /* of its innermost frame */
    const TmNode *node;
} Waiter;

/* The node, or TM_NO_NODE if the edited map can't get there. */
static uint32_t scan_stop(TmReader *reader, const TmDecl *owner) {
    const TmNames *kept = tm_members(reader->outline, owner);
    int64_t stop = tm_scan_number(reader, 0, UINT32_MAX);
    return stop < kept->stop_count ? kept->node_of_stop[stop] : TM_NO_NODE;
}

static void restore_kept(TmReader *reader, const TmDecl *owner, TmSlot *slots) {
    tm_fill_members(reader, tm_members(reader->outline, owner), slots);
    tm_restore_members(reader, tm_members(reader->outline, owner), slots, TM_OWNED);
}

/* Looks through the run's frames without keeping anything. Returns why it can't go on, or NULL. */
static const char *find_obstacle(TmReader *reader, const TmTrigger *trigger) {
    if (trigger == NULL || !tm_is_unchanged(reader, &trigger->decl))
        return trigger == NULL ? "is gone or has changed" : "has changed";
    for (const TmDecl *owner = &trigger->decl; scan_stop(reader, owner) != TM_NO_NODE;) {
        tm_scan_skip(reader);
        if (owner != &trigger->decl)
            tm_scan_close(reader);
        if (!tm_scan_open(reader, "call"))
            return NULL;
        owner = tm_scan_decl(reader, TRIGMAP_MAP_ACTIONS);
        if (owner == NULL || !tm_is_unchanged(reader, owner))
            return tm_arena_printf(&reader->arena, "was in the changed action '%s'", reader->name);
    }
    return "can no longer get to its wait";
}

static bool is_dropped(TmReader *reader, const TmTrigger *trigger, TmInstance *instance) {
    const char *name = reader->name;
    const char *start = reader->at;
    const char *obstacle = reader->carries || trigger == NULL ? find_obstacle(reader, trigger) : NULL;
    reader->at = reader->failed ? reader->end : start;
    if (obstacle == NULL)
        return reader->failed;
    tm_drop(reader, "a run of the trigger '%s', which %s", tm_shown_name(reader, name), obstacle);
    tm_scan_leave(reader);
    if (trigger != NULL && trigger->behavior == (instance != NULL ? instance->behavior : NULL))
        tm_note_ended_run(reader->resumption, trigger, instance);
    return true;
}

static bool stop_at(Waiter *waiter, const TmGraph *graph, uint32_t *node) {
    *node = graph != NULL ? scan_stop(waiter->reader, graph->owner) : TM_NO_NODE;
    if (!tm_require(waiter->reader, *node != TM_NO_NODE, "a run waits where there is no wait"))
        return false;
    waiter->graph = graph;
    waiter->node = &graph->nodes[*node];
    return true;
}

static void restore_calls(Waiter *waiter) {
    TmReader *reader = waiter->reader;
    TmWorld *world = reader->world;
    while (waiter->node->op == TM_CALL && !reader->failed) {
        const TmGraph *graph = world->program->graphs[waiter->node->c];
        uint32_t node = 0;
        tm_scan_expect(reader, "call");
        if (!tm_require(reader, tm_scan_decl(reader, TRIGMAP_MAP_ACTIONS) == graph->owner,
                        "a run is in an action that it didn't call") ||
            !tm_within_limits(reader, tm_has_room(world, graph->kept_width * sizeof(TmSlot))) ||
            !stop_at(waiter, graph, &node))
            return;
        TmWait *wait = tm_wait_of(world, waiter->run);
        TmSavedFrame *frame = tm_alloc(world, sizeof(TmSavedFrame) + graph->kept_width * sizeof(TmSlot));
        *frame = (TmSavedFrame){.caller = wait->frames, .graph = graph, .node = node};
        wait->frames = frame;
        restore_kept(reader, graph->owner, frame->slots);
        tm_scan_close(reader);
    }
}

static void restore_state(const Waiter *waiter) {
    TmReader *reader = waiter->reader;
    TmAlarm *alarm = &waiter->run->alarm;
    const TmNode *node = waiter->node;
    bool is_deferred = tm_scan_word(reader, "deferred");
    tm_require(reader, is_deferred || tm_scan_word(reader, "waiting"), "a run's state should come next");
    alarm->state = is_deferred ? TM_DEFERRED : (node->op == TM_START ? TM_WAITING_TURN : TM_WAITING);
    alarm->flags = tm_scan_bool(reader) ? TM_ORDER_FAILED : 0;
    bool is_timed =
        is_deferred || node->op == TM_WAIT || (tm_op_traits(node->op) == TM_TIMED_NODE && (node->n & TM_TIMED) != 0);
    tm_require(reader, tm_restore_alarm(reader, alarm) == is_timed, "a run's alarm doesn't fit its wait");
}

static void restore_labels(const Waiter *waiter) {
    TmReader *reader = waiter->reader;
    while (tm_scan_open(reader, "holds")) {
        uint32_t number = tm_scan_id(reader, reader->outline->labels, false);
        uint32_t depth = (uint32_t)tm_scan_number(reader, 1, INT32_MAX);
        if (number != 0 && tm_require(reader, reader->world->labels[number - 1].holder == NULL,
                                      "two runs are in one exclusive block")) {
            reader->world->labels[number - 1] = (TmLabel){.holder = waiter->run, .depth = depth};
            waiter->run->alarm.flags |= TM_HOLDS_LABELS;
        }
        tm_scan_close(reader);
    }
}

static bool waits_at(const Waiter *waiter, TmOp op) {
    return waiter->node->op == op && waiter->run->alarm.state == TM_WAITING;
}

static void restore_pair(const Waiter *waiter, const char *word, GHashTable *runs) {
    if (tm_scan_open(waiter->reader, word)) {
        tm_require(waiter->reader, g_hash_table_insert(runs, tm_scan_key(waiter->reader), waiter->run),
                   "two pairs of runs have one number");
        tm_scan_close(waiter->reader);
    }
}

static void await_key(const Waiter *waiter, TmKey key) {
    TmWait *wait = tm_wait_of(waiter->reader->world, waiter->run);
    tm_add_pending_link(waiter->reader, (TmPendingLink){.serial = wait->serial, .run = waiter->run, .key = key});
}

static void restore_trigger_wait(const Waiter *waiter) {
    TmReader *reader = waiter->reader;
    bool ends = tm_scan_open(reader, "for_end");
    if (!ends && !tm_scan_open(reader, "for_start"))
        return;
    const TmTrigger *trigger = tm_scan_decl(reader, TRIGMAP_TRIGGERS);
    if (trigger == NULL) {
        tm_drop(reader, "the trigger '%s' that a run waits for", tm_shown_name(reader, reader->name));
    } else {
        const TmInstance *instance = trigger->behavior != NULL ? waiter->run->instance : NULL;
        await_key(waiter, tm_key_at(TM_FOR_TRIGGER, instance, (uint64_t)trigger->decl.id * 2 + ends));
    }
    tm_scan_close(reader);
}

static void restore_orders_wait(const Waiter *waiter) {
    while (tm_scan_open(waiter->reader, "for_orders")) {
        int64_t unit = tm_scan_unit(waiter->reader);
        if (unit != 0)
            await_key(waiter, tm_key(TM_FOR_ORDERS, (uint64_t)unit, 0));
        else
            waiter->run->alarm.flags |= TM_ORDER_FAILED;
        tm_scan_close(waiter->reader);
    }
}

static void restore_subscriptions(const Waiter *waiter) {
    TmReader *reader = waiter->reader;
    const TmStmt *stmt = waiter->graph->origins[waiter->node - waiter->graph->nodes].stmt;
    while (tm_scan_open(reader, "arm")) {
        const TmPlan *plan = reader->world->program->plans[waiter->node->b];
        if (waiter->node->op == TM_WAIT_EVENT)
            plan = tm_scan_listener(reader, stmt->listeners);
        else
            tm_scan_number(reader, 1, 1);
        tm_restore_subscription(reader, plan, waiter->run, &tm_wait_of(reader->world, waiter->run)->subscriptions);
    }
}

static void restore_wait(const Waiter *waiter) {
    TmReader *reader = waiter->reader;
    if (tm_scan_open(reader, "since")) {
        tm_wait_of(reader->world, waiter->run)->serial = tm_scan_serial(reader);
        tm_scan_close(reader);
    }
    if (waits_at(waiter, TM_RUN))
        restore_pair(waiter, "for_run", reader->callers);
    restore_pair(waiter, "awaited", reader->callees);
    if (waits_at(waiter, TM_WAIT_TRIGGER)) {
        restore_trigger_wait(waiter);
    } else if (waits_at(waiter, TM_WAIT_ORDERS)) {
        restore_orders_wait(waiter);
    } else if (waits_at(waiter, TM_ENTER)) {
        tm_scan_expect(reader, "for_label");
        tm_scan_close(reader);
        await_key(waiter, tm_key(TM_FOR_LABEL, waiter->node->b, 0));
    } else if (waits_at(waiter, TM_WAIT_UNTIL) || waits_at(waiter, TM_WAIT_EVENT)) {
        restore_subscriptions(waiter);
    }
}

void tm_restore_run(TmReader *reader, TmInstance *instance) {
    TmWorld *world = reader->world;
    const TmTrigger *trigger = tm_scan_decl(reader, TRIGMAP_TRIGGERS);
    if (is_dropped(reader, trigger, instance) ||
        !tm_require(reader, trigger->behavior == (instance != NULL ? instance->behavior : NULL),
                    "a run is where it can't be") ||
        !tm_within_limits(reader,
                          world->run_count < world->limits.runs ||
                              tm_fail(world, "limit-passed", "more than %" G_GUINT64_FORMAT " runs would be alive",
                                      (guint64)world->limits.runs)))
        return;
    Waiter waiter = {.reader = reader, .run = tm_run_new(world, trigger, instance)};
    if (!stop_at(&waiter, trigger->graph, &waiter.run->node))
        return;
    restore_kept(reader, &trigger->decl, waiter.run->slots);
    restore_calls(&waiter);
    restore_state(&waiter);
    restore_labels(&waiter);
    restore_wait(&waiter);
    tm_scan_close(reader);
    if (waits_at(&waiter, TM_RUN) || waits_at(&waiter, TM_ENTER) || waits_at(&waiter, TM_WAIT_ORDERS) ||
        waiter.run->alarm.state == TM_WAITING_TURN)
        g_ptr_array_add(reader->runs, waiter.run);
}

static void pair_up(void *key, void *caller, void *context) {
    TmReader *reader = context;
    TmRun *callee = g_hash_table_lookup(reader->callees, key);
    if (callee != NULL) {
        tm_wait_of(reader->world, caller)->callee = callee;
        tm_wait_of(reader->world, callee)->caller = caller;
    }
}

/* The engine never lets runs wait for each other in a ring, and would follow one for ever. */
static void check_for_rings(TmReader *reader) {
    g_autoptr(GHashTable) walks = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < reader->runs->len && !reader->failed; i++) {
        void *walk = GUINT_TO_POINTER(i + 1);
        TmRun *run = reader->runs->pdata[i];
        for (; run != NULL && !g_hash_table_contains(walks, run); run = tm_blocker_of(reader->world, run))
            g_hash_table_insert(walks, run, walk);
        tm_require(reader, run == NULL || g_hash_table_lookup(walks, run) != walk, "runs wait for each other");
    }
}

static bool has_nothing_to_wait_for(TmWorld *world, TmRun *run) {
    if (run->alarm.state == TM_WAITING_TURN)
        return tm_first_run(world, run->trigger, run->instance) == run;
    const TmWait *wait = run->wait;
    if (wait == NULL || wait->links == NULL)
        return wait == NULL || wait->callee == NULL;
    return tm_key_topic(wait->links->key) == TM_FOR_ORDERS && wait->busy == 0;
}

void tm_settle_runs(TmReader *reader) {
    g_hash_table_foreach(reader->callers, pair_up, reader);
    for (guint i = 0; i < reader->runs->len; i++) {
        TmRun *run = reader->runs->pdata[i];
        /* What it waited for was dropped. */
        if (has_nothing_to_wait_for(reader->world, run) &&
            tm_require(reader, reader->carries, "a run waits for nothing"))
            tm_defer(reader->world, run, reader->world->now);
    }
    check_for_rings(reader);
}
