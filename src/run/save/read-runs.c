/* Reads waiting runs, and checks that each waits for what its place in the source can wait for. */
#include "run/save/read-runs.h"

#include "run/engine/runs.h"
#include "run/engine/waits.h"
#include "run/save/libraries.h"
#include "run/save/read-frames.h"
#include "run/save/read-names.h"
#include "run/save/read-subscriptions.h"
#include "run/save/read-values.h"
#include "run/save/report.h"
#include "run/store/faults.h"
#include "run/store/heap.h"

/* One run as it is being read. */
typedef struct Waiter {
    TmReader *reader;
    TmRun *run;
    const TmGraph *graph; /* of its innermost frame */
    const TmNode *node;
    TmStop stop;
    GArray *stops; /* of all its frames, if the map may have been edited; else NULL */
    bool is_moved; /* one of them is in an edited text */
} Waiter;

static bool is_dropped(TmReader *reader, const TmTrigger *trigger, TmInstance *instance) {
    const char *start = reader->at;
    bool is_beside = tm_scan_word(reader, "beside");
    reader->at = start;
    bool is_replayed = trigger != NULL && instance != NULL && tm_is_replayed(reader, instance, trigger);
    if (!is_replayed && !tm_run_is_dropped(reader, trigger))
        return reader->failed;
    tm_scan_leave(reader);
    bool is_in_place = trigger != NULL && trigger->behavior == (instance != NULL ? instance->behavior : NULL);
    if (is_in_place && !is_beside)
        tm_note_ended_run(reader->resumption, trigger, instance);
    g_ptr_array_add(reader->ended, is_in_place ? (void *)trigger : NULL);
    return true;
}

static bool stop_at(Waiter *waiter, const TmGraph *graph, uint32_t *node) {
    waiter->stop = tm_scan_stop(waiter->reader, graph->owner);
    *node = waiter->stop.node;
    if (!tm_require(waiter->reader, *node != TM_NO_NODE, "a run waits where there is no wait"))
        return false;
    waiter->graph = graph;
    waiter->node = &graph->nodes[*node];
    waiter->is_moved |= waiter->stop.pairing->likeness != TM_SAME_TEXT;
    return true;
}

static void restore_frame(Waiter *waiter, TmSlot *slots) {
    waiter->stop.slots = slots;
    if (waiter->stops != NULL)
        g_array_append_val(waiter->stops, waiter->stop);
    tm_restore_frame(waiter->reader, waiter->run, &waiter->stop, slots);
}

static const TmStmt *statement_of(const Waiter *waiter) {
    return waiter->graph->origins[waiter->node - waiter->graph->nodes].stmt;
}

/* The graph is that of the action which the frame before has called, or NULL for the first frame of a run beside. */
static void restore_call(Waiter *waiter, const TmGraph *graph) {
    TmReader *reader = waiter->reader;
    TmWorld *world = reader->world;
    uint32_t node = 0;
    tm_scan_expect(reader, "call");
    const TmRoutine *action = tm_scan_decl(reader, TRIGMAP_MAP_ACTIONS);
    /* An action of a behavior reads the slots of an instance of it. */
    bool fits = action != NULL &&
                (graph != NULL ? action->graph == graph
                               : action->behavior == NULL || action->behavior == waiter->run->trigger->behavior);
    if (!tm_require(reader, fits, "a run is in an action that it didn't call") || !fits)
        return;
    graph = action->graph;
    if (!tm_within_limits(reader, tm_has_room(world, graph->kept_width * sizeof(TmSlot))) ||
        !stop_at(waiter, graph, &node))
        return;
    TmWait *wait = tm_wait_of(world, waiter->run);
    TmSavedFrame *frame = tm_alloc(world, sizeof(TmSavedFrame) + graph->kept_width * sizeof(TmSlot));
    *frame = (TmSavedFrame){.caller = wait->frames, .graph = graph, .node = node};
    wait->frames = frame;
    restore_frame(waiter, frame->slots);
    tm_scan_close(reader);
}

static bool restore_frames(Waiter *waiter) {
    TmReader *reader = waiter->reader;
    TmRun *run = waiter->run;
    if (tm_scan_word(reader, "beside")) {
        tm_wait_of(reader->world, run)->is_beside = true;
        restore_call(waiter, NULL);
    } else if (stop_at(waiter, run->trigger->graph, &run->node)) {
        restore_frame(waiter, run->slots);
    }
    while (!reader->failed && waiter->node != NULL && waiter->node->op == TM_CALL)
        restore_call(waiter, reader->world->program->graphs[waiter->node->c]);
    return !reader->failed && waiter->node != NULL;
}

static void restore_state(const Waiter *waiter) {
    TmReader *reader = waiter->reader;
    TmAlarm *alarm = &waiter->run->alarm;
    const TmNode *node = waiter->node;
    bool is_deferred = tm_scan_word(reader, "deferred");
    tm_require(reader, is_deferred || tm_scan_word(reader, "waiting"), "a run's state should come next");
    alarm->state = is_deferred ? TM_DEFERRED : (node->op == TM_START ? TM_WAITING_TURN : TM_WAITING);
    alarm->flags = tm_scan_bool(reader) ? TM_WAIT_FAILED : 0;
    alarm->flags |= tm_scan_word(reader, "cancelled") ? TM_WAIT_CANCELLED : 0;
    bool is_dormant = !is_deferred && waiter->run->instance != NULL && waiter->run->instance->dormant;
    bool needs_alarm = is_deferred || node->op == TM_WAIT;
    bool has_timeout = !needs_alarm && tm_op_traits(node->op) == TM_TIMED_NODE && (node->n & TM_TIMED) != 0;
    bool is_edited = waiter->stop.pairing->likeness != TM_SAME_TEXT;
    bool had_alarm = tm_restore_clock(reader, needs_alarm || has_timeout ? alarm : NULL, is_dormant);
    tm_require(reader, had_alarm ? needs_alarm || has_timeout || is_edited : !needs_alarm,
               "a run's alarm doesn't fit its wait");
    /* A timeout that is new counts from now. Only the wait's beginning can work out one that isn't a constant. */
    const TmExpr *timeout = has_timeout && !had_alarm ? tm_stmt_arg(statement_of(waiter), "timeout") : NULL;
    if (timeout != NULL && timeout->constant != NULL)
        tm_add_alarm(reader, alarm, timeout->constant->i);
}

static uint32_t count_of(const GArray *labels, TmLabelKey label) {
    uint32_t count = 0;
    for (guint i = 0; i < labels->len; i++)
        count += g_array_index(labels, TmLabelKey, i) == label;
    return count;
}

static void restore_held_label(const Waiter *waiter, const GArray *around) {
    TmReader *reader = waiter->reader;
    uint32_t number = tm_scan_id(reader, reader->outline->labels, false);
    uint32_t depth = (uint32_t)tm_scan_number(reader, 1, INT32_MAX);
    unsigned kind = tm_scan_word(reader, "unit") ? TM_UNIT : (tm_scan_word(reader, "player") ? TM_PLAYER : 0);
    int64_t subject = kind == TM_UNIT ? tm_scan_unit(reader) : (kind == TM_PLAYER ? tm_scan_player(reader, true) : 0);
    TmLabelKey key = tm_label_key(number - 1, kind, subject);
    depth = around != NULL ? count_of(around, key) : depth;
    tm_scan_close(reader);
    if (number == 0 || depth == 0 || (kind != 0 && subject == 0) || reader->failed)
        return;
    if (tm_find_label(reader->world, key) == NULL)
        tm_take_label(reader->world, key, waiter->run, depth);
    else if (tm_require(reader, reader->travel != NULL, "two runs are in one exclusive block"))
        tm_drop(reader, "a run's turn at '%s', which another has here", reader->world->program->labels[number - 1]);
}

/* In an edited text a run keeps the labels of the blocks that it still stands in. */
static void restore_labels(const Waiter *waiter) {
    TmReader *reader = waiter->reader;
    GArray *around = waiter->is_moved ? g_array_new(FALSE, FALSE, sizeof(TmLabelKey)) : NULL;
    for (guint i = 0; around != NULL && i < waiter->stops->len; i++)
        tm_add_labels_around(reader, &g_array_index(waiter->stops, TmStop, i), around);
    while (tm_scan_open(reader, "holds"))
        restore_held_label(waiter, around);
    if (around != NULL && around->len > 0) {
        g_hash_table_insert(reader->moved_runs, waiter->run, around);
        g_ptr_array_add(reader->in_new_blocks, waiter->run);
    } else if (around != NULL) {
        g_array_unref(around);
    }
}

/* A run that an edit has put in a block takes its label, unless another has it. Then it goes on without. */
static void take_new_labels(TmReader *reader) {
    for (guint i = 0; i < reader->in_new_blocks->len; i++) {
        TmRun *run = reader->in_new_blocks->pdata[i];
        const GArray *around = g_hash_table_lookup(reader->moved_runs, run);
        for (guint k = 0; k < around->len; k++) {
            TmLabelKey label = g_array_index(around, TmLabelKey, k);
            if (tm_find_label(reader->world, label) == NULL)
                tm_take_label(reader->world, label, run, count_of(around, label));
        }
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
    /* An edited wait is for what it says now. */
    TmExpr *const *args = waiter->is_moved ? statement_of(waiter)->args : NULL;
    if (args != NULL && args[0]->constant != NULL && args[0]->constant->i != 0)
        trigger = tm_map_get(reader->world->map, TRIGMAP_TRIGGERS, args[0]->constant->i);
    if (args != NULL && args[1]->constant != NULL)
        ends = args[1]->constant->i != 0;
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
        if (unit != 0 && waiter->reader->travel == NULL)
            await_key(waiter, tm_key(TM_FOR_ORDERS, (uint64_t)unit, 0));
        else
            waiter->run->alarm.flags |= TM_WAIT_FAILED;
        tm_scan_close(waiter->reader);
    }
}

static void restore_blocks_wait(const Waiter *waiter) {
    while (tm_scan_open(waiter->reader, "for_block")) {
        int64_t unit = tm_scan_unit(waiter->reader);
        await_key(waiter, tm_key(TM_FOR_BLOCK, (uint64_t)unit, tm_scan_serial(waiter->reader)));
        tm_scan_close(waiter->reader);
    }
}

/* One that has lost its unit or player, or has only now got a `per`, goes on without its turn. */
static void await_label(const Waiter *waiter) {
    TmLabelKey key = tm_label_at(waiter->node, waiter->stop.slots);
    if (waiter->node->n != 0 && tm_label_subject(key) == 0)
        return;
    await_key(waiter, tm_key(TM_FOR_LABEL, key, 0));
    g_array_append_val(waiter->reader->resumption->labels, key);
}

static void restore_subscriptions(const Waiter *waiter) {
    TmReader *reader = waiter->reader;
    TmArming arming = {.pairing = waiter->stop.pairing,
                       .statement = waiter->stop.old,
                       .listeners = statement_of(waiter)->listeners,
                       .plan =
                           waiter->node->op == TM_WAIT_UNTIL ? reader->world->program->plans[waiter->node->b] : NULL,
                       .owner = waiter->run,
                       .list = &tm_wait_of(reader->world, waiter->run)->subscriptions};
    while (tm_scan_open(reader, "arm"))
        tm_restore_subscription(reader, &arming);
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
    } else if (waits_at(waiter, TM_WAIT_BLOCKS)) {
        restore_blocks_wait(waiter);
    } else if (waits_at(waiter, TM_WAIT_ANSWER)) {
        tm_require(reader, tm_wait_of(reader->world, waiter->run)->serial != 0, "a request has no serial");
        tm_scan_expect(reader, "for_answer");
        tm_scan_close(reader);
        await_key(waiter, tm_key(TM_FOR_ANSWER, tm_wait_of(reader->world, waiter->run)->serial, 0));
    } else if (waits_at(waiter, TM_ENTER)) {
        tm_scan_expect(reader, "for_label");
        tm_scan_close(reader);
        await_label(waiter);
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
        !tm_within_limits(reader, tm_has_room_for_run(world, trigger)))
        return;
    g_autoptr(GArray) stops = reader->adapts ? g_array_new(FALSE, FALSE, sizeof(TmStop)) : NULL;
    Waiter waiter = {.reader = reader, .run = tm_run_new(world, trigger, instance), .stops = stops};
    if (!restore_frames(&waiter))
        return;
    restore_state(&waiter);
    restore_labels(&waiter);
    restore_wait(&waiter);
    tm_scan_close(reader);
    if (waits_at(&waiter, TM_RUN) || waits_at(&waiter, TM_ENTER) || waits_at(&waiter, TM_WAIT_ORDERS) ||
        waits_at(&waiter, TM_WAIT_BLOCKS) || waiter.run->alarm.state == TM_WAITING_TURN)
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

/* An edit or a journey may close a ring at a label. Then a run that waits there goes on without its turn. */
static bool break_ring(TmReader *reader, TmRun *member) {
    TmRun *run = member;
    do {
        if (run->wait != NULL && run->wait->links != NULL && tm_key_topic(run->wait->links->key) == TM_FOR_LABEL) {
            tm_defer(reader->world, run, reader->world->now);
            reader->of_library = false;
            tm_notify(reader, run->trigger->decl.span, "a run of '%s' goes on without its turn, which could never come",
                      tm_decl_full_name(&reader->arena, &run->trigger->decl));
            return true;
        }
        run = tm_blocker_of(reader->world, run);
    } while (run != member);
    return false;
}

/* The engine never lets runs wait for each other in a ring, and would follow one for ever. */
static void check_for_rings(TmReader *reader) {
    g_autoptr(GHashTable) walks = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < reader->runs->len && !reader->failed; i++) {
        void *walk = GUINT_TO_POINTER(i + 1);
        TmRun *run = reader->runs->pdata[i];
        for (; run != NULL && !g_hash_table_contains(walks, run); run = tm_blocker_of(reader->world, run))
            g_hash_table_insert(walks, run, walk);
        tm_require(reader,
                   run == NULL || g_hash_table_lookup(walks, run) != walk ||
                       (reader->carries && break_ring(reader, run)),
                   "runs wait for each other");
    }
}

static bool has_nothing_to_wait_for(TmWorld *world, TmRun *run) {
    if (run->alarm.state == TM_WAITING_TURN)
        return run->trigger->overlap != TM_QUEUE || tm_first_run(world, run->trigger, run->instance) == run;
    const TmWait *wait = run->wait;
    if (wait == NULL || wait->links == NULL)
        return wait == NULL || wait->callee == NULL;
    return tm_key_topic(wait->links->key) == TM_FOR_ORDERS && wait->busy == 0;
}

void tm_settle_runs(TmReader *reader) {
    g_hash_table_foreach(reader->callers, pair_up, reader);
    for (guint i = 0; i < reader->runs->len; i++) {
        TmRun *run = reader->runs->pdata[i];
        if (!has_nothing_to_wait_for(reader->world, run) ||
            !tm_require(reader, reader->adapts, "a run waits for nothing"))
            continue;
        /* What it waited for was dropped. */
        tm_defer(reader->world, run, reader->world->now + (reader->travel != NULL));
        reader->of_library = false;
        if (reader->travel != NULL && !tm_decl_is_from_library(&run->trigger->decl))
            tm_notify(reader, run->trigger->decl.span, "a run of '%s' goes on, as what it waited for has stayed behind",
                      tm_decl_full_name(&reader->arena, &run->trigger->decl));
    }
    take_new_labels(reader);
    check_for_rings(reader);
}
