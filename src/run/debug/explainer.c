/* Follows triggers through each event of their kinds, and finds the reason whenever one doesn't start. */
#include "run/debug/debug.h"

#include "run/debug/inspect.h"
#include "run/debug/parts.h"
#include "run/engine/filters.h"
#include "run/engine/subscriptions.h"
#include "run/store/instances.h"
#include "run/store/stack.h"
#include "run/store/subscription.h"
#include "run/store/trace.h"

/* A trigger that the present event should start, as far as can be told before its turn. */
typedef struct PendingStart {
    const TmTrigger *trigger;
    const TmInstance *instance;
    TmReason reason; /* in case it doesn't start */
} PendingStart;

/* A wait that the present event should end, unless a function among its filters says no. */
typedef struct PendingWait {
    const TmSubscription *sub;
    TmReason reason;
} PendingWait;

typedef struct Followed {
    const TmTrigger *trigger;
    guint rank;          /* verdicts come in the order in which the triggers were named */
    uint64_t looks_left; /* each is at one holder, for one event that may not reach it */
    trigmap_time until;  /* when they ran out; or TRIGMAP_NEVER */
} Followed;

struct TmExplainer {
    TmWorld *world;
    const TmExplainerCallbacks *callbacks;
    void *context;
    TmObserver observer;
    GHashTable *followed; /* from triggers to their Followeds */
    GHashTable *by_event; /* from events to arrays of the Followeds that hear them, whomever they concern */
    GPtrArray *hearers;   /* the Followeds that the present event may start */
    TmPartLog parts;
    GArray *pending;       /* of PendingStart */
    GPtrArray *waiters;    /* the followed triggers whose runs can wait */
    GHashTable *awaited;   /* the events that some <wait_for_event> names */
    GArray *pending_waits; /* of PendingWait */
    TmReason last_filter;  /* why a subscription would miss its own event, if no plain filter is the cause */
    GString *event;        /* the one whose turn it is */
};

static bool follows(const TmExplainer *explainer, const TmTrigger *trigger) {
    return g_hash_table_contains(explainer->followed, trigger);
}

static void clear_reason(TmReason *reason) {
    g_clear_pointer(&reason->parts, g_array_unref);
    g_clear_pointer(&reason->mismatches, g_array_unref);
}

static void clear_pending(void *pending) {
    clear_reason(&((PendingStart *)pending)->reason);
}

static void clear_pending_wait(void *pending) {
    clear_reason(&((PendingWait *)pending)->reason);
}

static void refuse(const TmExplainer *explainer, const TmTrigger *trigger, const TmInstance *instance,
                   const char *event, const TmReason *reason) {
    explainer->callbacks->refused(explainer->context, tm_trigger_ref(trigger, instance), event, reason);
}

static void add_pending(TmExplainer *explainer, const TmTrigger *trigger, const TmInstance *instance) {
    g_array_append_val(explainer->pending, ((PendingStart){trigger, instance, {.kind = TM_REASON_OVERTAKEN}}));
}

static PendingStart *find_pending(const TmExplainer *explainer, const TmTrigger *trigger, const TmInstance *instance) {
    for (guint i = 0; i < explainer->pending->len; i++) {
        PendingStart *pending = &g_array_index(explainer->pending, PendingStart, i);
        if (pending->trigger == trigger && pending->instance == instance)
            return pending;
    }
    return NULL;
}

/* == Before a trigger's turn == */

static int64_t phase_of(const TmInstance *instance) {
    return instance ? instance->slots[TM_INSTANCE_PHASE].i : 0;
}

/* If it is, stores why. */
static bool is_off(const TmWorld *world, const TmTrigger *trigger, const TmInstance *instance, int64_t phase,
                   TmReason *reason) {
    if (!tm_is_enabled(world, trigger, instance))
        *reason = (TmReason){.kind = TM_REASON_DISABLED};
    else if (instance && !tm_trigger_in_phase(trigger, phase))
        *reason = (TmReason){.kind = TM_REASON_OTHER_PHASE, .phase = tm_map_get(world->map, TRIGMAP_PHASES, phase)};
    else
        return false;
    return true;
}

static void clear_mismatch(void *mismatch) {
    g_hash_table_unref(((TmMismatch *)mismatch)->wanted);
}

static GArray *new_mismatches(void) {
    GArray *mismatches = g_array_new(false, false, sizeof(TmMismatch));
    g_array_set_clear_func(mismatches, clear_mismatch);
    return mismatches;
}

/* False if every filter matches, apart from those by function. The subscription may be NULL. */
static bool add_mismatch(GArray *mismatches, TmWorld *world, const TmPlan *plan, TmInstance *instance,
                         const TmSubscription *sub, const TmSlot *args) {
    const TmFilter *first = tm_failing_filter(world, plan, instance, sub, args);
    if (!first)
        return false;
    const TmVariable *param = plan->listener->params.at[first->param];
    TmMismatch mismatch = {param, args + param->offset, first, g_hash_table_new(NULL, NULL)};
    TmEvalContext eval = sub ? tm_subscription_context(sub) : (TmEvalContext){.instance = instance};
    for (const TmFilter *filter = first; filter && filter->param == first->param; filter = filter->next)
        for (const TmFilter *part = filter; part; part = part->also)
            if (part->value && part->kind != TM_BY_FUNCTION && part->value->kind != TM_EXPR_LITERAL)
                g_hash_table_insert(mismatch.wanted, (void *)part, (void *)tm_filter_value(world, part, &eval));
    g_array_append_val(mismatches, mismatch);
    return true;
}

static void consider(TmExplainer *explainer, const TmTrigger *trigger, TmInstance *instance, const TmEntry *event,
                     const TmSlot *args) {
    TmWorld *world = explainer->world;
    TmBuiltInEvent kind = world->program->events[event->decl.id].kind;
    explainer->callbacks->reached(explainer->context, tm_trigger_ref(trigger, instance));
    TmReason reason = {.kind = TM_REASON_UNIT_GONE};
    if (is_off(world, trigger, instance, kind == TM_PHASE_ENDS ? args[0].i : phase_of(instance), &reason) ||
        !tm_may_hear(instance, kind, args)) {
        refuse(explainer, trigger, instance, explainer->event->str, &reason);
        return;
    }
    g_autoptr(GArray) mismatches = new_mismatches();
    for (const TmListener *listener = trigger->listeners; listener; listener = listener->next) {
        if (listener->event == event && !add_mismatch(mismatches, world, listener->plan, instance, NULL, args)) {
            add_pending(explainer, trigger, instance);
            return;
        }
    }
    refuse(explainer, trigger, instance, explainer->event->str,
           &(TmReason){.kind = TM_REASON_FILTERS, .mismatches = mismatches});
}

/* The lowest holder past this one that an event is about, or 0. For players, a unit stands for its owner. */
static int64_t next_in_args(const TmWorld *world, const TmBehavior *behavior, const TmEntry *event, const TmSlot *args,
                            int64_t after) {
    int64_t next = 0;
    for (uint32_t i = 0; i < event->params.count; i++) {
        const TmVariable *param = event->params.at[i];
        int64_t holder = 0;
        if (param->type->kind == (behavior->of_player ? TM_PLAYER : TM_UNIT))
            holder = args[param->offset].i;
        else if (param->type->kind == TM_UNIT && args[param->offset].i != 0)
            holder = tm_debug_unit_field(world, args[param->offset].i, TM_UNIT_OWNER).i;
        if (holder > after && (next == 0 || holder < next))
            next = holder;
    }
    return next;
}

/* How a trigger hears an event: not at all, only where its own unit or player is concerned, or wherever it happens. */
typedef enum EventScope { NO_SCOPE, OWN_HOLDER, ANY_HOLDER } EventScope;

static bool wants_self(const TmFilter *filter) {
    while (filter && !(filter->value && filter->value->kind == TM_EXPR_SELF))
        filter = filter->also;
    return filter != NULL;
}

/* Whether some parameter has no way to match but `self`. */
static bool is_tied_to_self(const TmListener *listener) {
    bool tied = false;
    for (const TmFilter *filter = listener->filters; filter && !tied;) {
        tied = true;
        for (uint32_t param = filter->param; filter && filter->param == param; filter = filter->next)
            tied = tied && wants_self(filter);
    }
    return tied;
}

static EventScope scope_of(const TmTrigger *trigger, const TmEntry *event) {
    EventScope scope = NO_SCOPE;
    for (const TmListener *listener = trigger->listeners; listener; listener = listener->next)
        if (listener->event == event && scope != ANY_HOLDER)
            scope = is_tied_to_self(listener) ? OWN_HOLDER : ANY_HOLDER;
    return scope;
}

static bool take_look(const TmExplainer *explainer, Followed *followed) {
    if (followed->looks_left == 0) {
        followed->until = MIN(followed->until, explainer->world->now);
        return false;
    }
    followed->looks_left--;
    return true;
}

static void consider_instances(TmExplainer *explainer, Followed *followed, EventScope scope, const TmEntry *event,
                               const TmSlot *args) {
    TmWorld *world = explainer->world;
    const TmBehavior *behavior = followed->trigger->behavior;
    for (int64_t holder = 0;;) {
        int64_t concerned = next_in_args(world, behavior, event, args, holder);
        holder = scope == OWN_HOLDER ? concerned : holder + 1;
        if (holder == 0 || holder > tm_last_holder(world, behavior) || !take_look(explainer, followed))
            return;
        TmInstance *instance = tm_find_instance(world, holder, behavior);
        if (instance && (!instance->unit_gone || holder == concerned))
            consider(explainer, followed->trigger, instance, event, args);
    }
}

static void add_hearers_in(TmExplainer *explainer, const TmBehavior *behavior) {
    for (uint32_t i = 0; i < behavior->trigger_count; i++) {
        Followed *followed = g_hash_table_lookup(explainer->followed, behavior->triggers[i]);
        if (followed)
            g_ptr_array_add(explainer->hearers, followed);
    }
}

static int compare_ranks(const void *a, const void *b) {
    return (int)(*(const Followed *const *)a)->rank - (int)(*(const Followed *const *)b)->rank;
}

/* A map may have thousands of behaviors, so those that hear only of their own holders are found from the event. */
static void find_hearers(TmExplainer *explainer, const TmEntry *event, const TmSlot *args, const TmInstance *instance) {
    const TmWorld *world = explainer->world;
    g_ptr_array_set_size(explainer->hearers, 0);
    if (instance)
        add_hearers_in(explainer, instance->behavior);
    else if (g_hash_table_contains(explainer->by_event, event))
        g_ptr_array_extend(explainer->hearers, g_hash_table_lookup(explainer->by_event, event), NULL, NULL);
    for (uint32_t i = 0; i < event->params.count && !instance; i++) {
        TmKind kind = event->params.at[i]->type->kind;
        int64_t holder = args[event->params.at[i]->offset].i;
        if (kind == TM_UNIT && holder != 0) {
            for (const TmInstance *own = tm_unit(world, holder)->instances; own; own = own->next)
                add_hearers_in(explainer, own->behavior);
            holder = tm_debug_unit_field(world, holder, TM_UNIT_OWNER).i;
        }
        if ((kind == TM_UNIT || kind == TM_PLAYER) && holder != 0)
            for (const TmInstance *own = tm_player(world, holder)->instances; own; own = own->next)
                add_hearers_in(explainer, own->behavior);
    }
    g_ptr_array_sort(explainer->hearers, compare_ranks);
}

static void ignore(const TmExplainer *explainer, const TmSubscription *sub, const char *event, const TmReason *reason) {
    explainer->callbacks->ignored(explainer->context, tm_trigger_ref(sub->run->trigger, sub->run->instance), event,
                                  sub->plan->stmt, reason);
}

static void consider_wait(TmExplainer *explainer, const TmRun *run, const TmEntry *event, const TmSlot *args,
                          bool is_concerned) {
    g_autoptr(GArray) mismatches = new_mismatches();
    const TmSubscription *first = NULL;
    for (const TmSubscription *sub = run->wait->subscriptions; sub; sub = sub->next) {
        const TmListener *listener = sub->plan->listener;
        if (!listener || listener->event != event || (!is_concerned && is_tied_to_self(listener)))
            continue;
        first = first ? first : sub;
        if (!add_mismatch(mismatches, explainer->world, sub->plan, run->instance, sub, args)) {
            g_array_append_val(explainer->pending_waits, ((PendingWait){sub, {.kind = TM_REASON_FILTER_ERROR}}));
            return;
        }
    }
    if (first)
        ignore(explainer, first, explainer->event->str,
               &(TmReason){.kind = TM_REASON_FILTERS, .mismatches = mismatches});
}

static void consider_runs(TmExplainer *explainer, const TmTrigger *trigger, TmInstance *instance, const TmEntry *event,
                          const TmSlot *args, bool is_concerned) {
    for (const TmRun *run = tm_activity(explainer->world, instance, trigger)->runs; run; run = run->next)
        if (run->trigger == trigger && run->wait)
            consider_wait(explainer, run, event, args, is_concerned);
}

/* The index never brings an event to a wait whose filter it fails, so the waits are looked for. */
static void consider_waits(TmExplainer *explainer, const TmEntry *event, const TmSlot *args, const TmInstance *only) {
    TmWorld *world = explainer->world;
    for (guint i = 0; i < explainer->waiters->len && g_hash_table_contains(explainer->awaited, event); i++) {
        const TmTrigger *trigger = explainer->waiters->pdata[i];
        const TmBehavior *behavior = trigger->behavior;
        if (only ? only->behavior == behavior : !behavior)
            consider_runs(explainer, trigger, (TmInstance *)only, event, args, true);
        for (uint32_t holder = 1; behavior && !only && holder <= tm_last_holder(world, behavior); holder++) {
            TmInstance *instance = tm_find_instance(world, holder, behavior);
            if (instance)
                consider_runs(explainer, trigger, instance, event, args,
                              next_in_args(world, behavior, event, args, holder - 1) == holder);
        }
    }
}

static void on_event(void *context, const TmEntry *event, const TmVariables *params, const TmSlot *args,
                     const TmInstance *instance, const TmSubscription *sub) {
    TmExplainer *explainer = context;
    tm_format_call(explainer->world, g_string_truncate(explainer->event, 0), event->decl.name, params, args);
    if (sub) {
        if (follows(explainer, sub->plan->trigger)) {
            explainer->callbacks->reached(explainer->context, tm_trigger_ref(sub->plan->trigger, instance));
            add_pending(explainer, sub->plan->trigger, instance);
        }
        return;
    }
    consider_waits(explainer, event, args, instance);
    find_hearers(explainer, event, args, instance);
    for (guint i = 0; i < explainer->hearers->len; i++) {
        Followed *followed = explainer->hearers->pdata[i];
        EventScope scope = scope_of(followed->trigger, event);
        if (scope == NO_SCOPE || (i > 0 && followed == explainer->hearers->pdata[i - 1]))
            continue;
        if (!instance && followed->trigger->behavior)
            consider_instances(explainer, followed, scope, event, args);
        else if (take_look(explainer, followed))
            consider(explainer, followed->trigger, (TmInstance *)instance, event, args);
    }
}

static void on_miss(void *context, const TmSubscription *sub, const TmSlot *args) {
    TmExplainer *explainer = context;
    const TmPlan *plan = sub->plan;
    bool is_followed_wait =
        !plan->trigger && !sub->cancelled && explainer->callbacks->ignored && follows(explainer, sub->run->trigger);
    if (is_followed_wait || follows(explainer, plan->trigger)) {
        g_autoptr(GString) event = g_string_new(NULL);
        g_autoptr(GArray) mismatches = new_mismatches();
        TmReason by_filters = {.kind = TM_REASON_FILTERS, .mismatches = mismatches};
        tm_format_call(explainer->world, event, plan->listener->event->decl.name, &plan->listener->params, args);
        bool mismatched = add_mismatch(mismatches, explainer->world, plan, tm_subscription_instance(sub), sub, args);
        const TmReason *reason = mismatched ? &by_filters : &explainer->last_filter;
        if (is_followed_wait) {
            ignore(explainer, sub, event->str, reason);
        } else {
            explainer->callbacks->reached(explainer->context, tm_trigger_ref(plan->trigger, sub->instance));
            refuse(explainer, plan->trigger, sub->instance, event->str, reason);
        }
    }
    clear_reason(&explainer->last_filter);
    explainer->last_filter = (TmReason){.kind = TM_REASON_FILTER_ERROR};
}

/* == During it == */

static void note_watch(const TmExplainer *explainer, const TmActivation *activation, const TmExpr *expr, bool holds) {
    const TmSubscription *watch = activation->tracking;
    g_autoptr(GArray) parts = tm_part_log_list(&explainer->parts, explainer->world, expr);
    const TmPlan *plan = watch->plan;
    const char *kind = !plan->listener ? "wait_until" : (plan->kind == TM_EVERY ? "while" : "becomes_true");
    /* One that rests between its turns needn't be false first. */
    TmWatchTest test = {watch->serial, kind, expr, holds, watch->has_value && !tm_plan_can_park(plan), parts};
    explainer->callbacks->tested(explainer->context, tm_trigger_ref(activation->trigger, activation->instance), &test);
}

static bool is_filter(const TmListener *listener, const TmExpr *value) {
    for (; listener; listener = listener->next)
        for (const TmFilter *filter = listener->filters; filter; filter = filter->next)
            for (const TmFilter *part = filter; part; part = part->also)
                if (part->value == value)
                    return true;
    return false;
}

/* Where the reason belongs, if the filter is that of a pending start or wait. Waits are tested in their order. */
static TmReason *pending_reason(const TmExplainer *explainer, const TmActivation *activation, const TmExpr *filter) {
    if (is_filter(activation->trigger->listeners, filter)) {
        PendingStart *pending = find_pending(explainer, activation->trigger, activation->instance);
        return pending ? &pending->reason : NULL;
    }
    TmReason *found = NULL;
    for (guint i = 0; i < explainer->pending_waits->len && (!found || found->expr == filter); i++) {
        PendingWait *pending = &g_array_index(explainer->pending_waits, PendingWait, i);
        if (!pending->sub->cancelled && pending->sub->run->instance == activation->instance &&
            pending->sub->run->trigger == activation->trigger && is_filter(pending->sub->plan->listener, filter))
            found = &pending->reason;
    }
    return found;
}

static void note_filter(TmExplainer *explainer, const TmActivation *activation, const TmExpr *expr, bool holds) {
    clear_reason(&explainer->last_filter);
    explainer->last_filter = (TmReason){.kind = TM_REASON_FUNCTION_FILTER,
                                        .expr = expr,
                                        .is_false = expr->type->kind == TM_BOOL && !holds,
                                        .parts = tm_part_log_list(&explainer->parts, explainer->world, expr)};
    TmReason *pending = pending_reason(explainer, activation, expr);
    if (pending) {
        clear_reason(pending);
        *pending = explainer->last_filter;
        g_array_ref(pending->parts);
    }
}

static void on_node(void *context) {
    TmExplainer *explainer = context;
    TmWorld *world = explainer->world;
    const TmActivation *activation = world->active;
    if (activation->is_run || activation->frame->caller || !follows(explainer, activation->trigger))
        return;
    const TmExpr *expr = tm_origin(world)->expr;
    const TmNode *node = activation->frame->node;
    tm_part_log_note(&explainer->parts, world);
    tm_part_log_infer(&explainer->parts, world);
    if (node->op != TM_RETURN || !expr)
        return;
    bool holds = tm_at(world, node->b)->i != 0;
    const TmStmt *wait = tm_origin(world)->stmt;
    if (!activation->tracking &&
        (is_filter(activation->trigger->listeners, expr) || (wait && is_filter(wait->listeners, expr))))
        note_filter(explainer, activation, expr, holds);
    else if (activation->tracking &&
             (activation->tracking->plan->kind == TM_BECOMES_TRUE || activation->tracking->plan->kind == TM_EVERY))
        note_watch(explainer, activation, expr, holds);
    tm_part_log_reset(&explainer->parts);
}

/* The present event, if what has just happened to the trigger is the verdict on it; else NULL. */
static const char *settle_pending(TmExplainer *explainer, const TmTrigger *trigger, const TmInstance *instance,
                                  trigmap_trace_kind kind) {
    /* An event starts a trigger only from the top, where no other run is going on. */
    const TmActivation *top = explainer->world->active;
    bool by_event = top ? !top->outer && top->by_event && top->trigger == trigger : kind == TRIGMAP_TRACE_SKIP;
    const PendingStart *pending =
        by_event || kind == TRIGMAP_TRACE_ERROR ? find_pending(explainer, trigger, instance) : NULL;
    if (pending)
        g_array_remove_index(explainer->pending,
                             (guint)(pending - &g_array_index(explainer->pending, PendingStart, 0)));
    tm_part_log_reset(&explainer->parts);
    return pending ? explainer->event->str : NULL;
}

static void on_skipped(void *context, const TmTrigger *trigger, const TmInstance *instance, TmSkipReason skip) {
    TmExplainer *explainer = context;
    TmWorld *world = explainer->world;
    if (!follows(explainer, trigger) || world->reports.quiet)
        return;
    TmReason reason = {0};
    switch (skip) {
    case TM_SKIP_CONDITIONS:
        reason.kind = TM_REASON_CONDITION;
        reason.expr = tm_part_log_false_condition(&explainer->parts, trigger->conditions);
        reason.parts = tm_part_log_list(&explainer->parts, world, reason.expr);
        break;
    case TM_SKIP_COOLDOWN:
        reason.kind = TM_REASON_COOLDOWN;
        reason.until = *tm_cool_until(world, trigger, (TmInstance *)instance);
        break;
    case TM_SKIP_OVERLAP:
        reason.kind = TM_REASON_OVERLAP;
        break;
    case TM_SKIP_RUNAWAY:
        reason.kind = TM_REASON_RUNAWAY;
        break;
    }
    refuse(explainer, trigger, instance, settle_pending(explainer, trigger, instance, TRIGMAP_TRACE_SKIP), &reason);
    clear_reason(&reason);
}

static void on_line(void *context, trigmap_trace_kind kind, const TmTrigger *trigger, const TmInstance *instance,
                    const char *text) {
    TmExplainer *explainer = context;
    if (!follows(explainer, trigger) || kind == TRIGMAP_TRACE_EVENT || kind == TRIGMAP_TRACE_SKIP ||
        kind == TRIGMAP_TRACE_ACTION || kind == TRIGMAP_TRACE_EFFECT)
        return;
    const char *event = settle_pending(explainer, trigger, instance, kind);
    if (kind == TRIGMAP_TRACE_WAIT) {
        TmWaitInfo wait = tm_wait_info(explainer->world, explainer->world->active->run);
        explainer->callbacks->waits(explainer->context, tm_trigger_ref(trigger, instance), event, &wait);
        g_array_unref(wait.busy_units);
    } else {
        explainer->callbacks->progressed(explainer->context, tm_trigger_ref(trigger, instance), event, kind, text);
    }
}

static void on_switched(void *context, const TmTrigger *trigger, const TmInstance *instance) {
    const TmExplainer *explainer = context;
    const TmWorld *world = explainer->world;
    if (!follows(explainer, trigger))
        return;
    const TmActivation *by = world->active;
    TmSwitch change = {.enabled = tm_is_enabled(world, trigger, instance), .cause = TM_SWITCHED_BY_HOST};
    if (world->callbacks == 0 && by && by->trigger) {
        change.cause = by->frame->node->op == TM_START ? TM_SWITCHED_BY_ONCE : TM_SWITCHED_BY_RUN;
        change.by = tm_trigger_ref(by->trigger, by->instance);
        change.place = tm_trace_source(world).span;
    }
    explainer->callbacks->switched(explainer->context, tm_trigger_ref(trigger, instance), &change);
}

/* Those that haven't started by now were stopped by a function filter, or by an earlier trigger. */
static void on_turn_end(void *context) {
    TmExplainer *explainer = context;
    for (guint i = 0; i < explainer->pending->len; i++) {
        const PendingStart *pending = &g_array_index(explainer->pending, PendingStart, i);
        TmReason reason = pending->reason;
        is_off(explainer->world, pending->trigger, pending->instance, phase_of(pending->instance), &reason);
        refuse(explainer, pending->trigger, pending->instance, explainer->event->str, &reason);
    }
    g_array_set_size(explainer->pending, 0);
    /* A subscription is cancelled when its wait ends, and lasts until the cascade does. */
    for (guint i = 0; i < explainer->pending_waits->len; i++) {
        const PendingWait *pending = &g_array_index(explainer->pending_waits, PendingWait, i);
        if (!pending->sub->cancelled)
            ignore(explainer, pending->sub, explainer->event->str, &pending->reason);
    }
    g_array_set_size(explainer->pending_waits, 0);
}

/* == Attaching == */

TmExplainer *tm_explainer_new(trigmap_world *world, const TmExplainerCallbacks *callbacks, void *context) {
    TmExplainer *explainer = g_new(TmExplainer, 1);
    *explainer = (TmExplainer){
        .world = world,
        .callbacks = callbacks,
        .context = context,
        .observer = {.context = explainer,
                     .node = on_node,
                     .event = on_event,
                     .turn_end = on_turn_end,
                     .miss = on_miss,
                     .switched = on_switched,
                     .skipped = on_skipped,
                     .line = on_line},
        .followed = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .by_event = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
        .hearers = g_ptr_array_new(),
        .parts = tm_part_log_new(),
        .pending = g_array_new(false, false, sizeof(PendingStart)),
        .waiters = g_ptr_array_new(),
        .awaited = g_hash_table_new(NULL, NULL),
        .pending_waits = g_array_new(false, false, sizeof(PendingWait)),
        .last_filter = {.kind = TM_REASON_FILTER_ERROR},
        .event = g_string_new(NULL),
    };
    g_array_set_clear_func(explainer->pending, clear_pending);
    g_array_set_clear_func(explainer->pending_waits, clear_pending_wait);
    for (uint32_t i = 0; i < world->program->plan_count; i++) {
        const TmPlan *plan = world->program->plans[i];
        if (!plan->trigger && plan->listener)
            g_hash_table_add(explainer->awaited, (void *)plan->listener->event);
    }
    world->reports.explainer = &explainer->observer;
    return explainer;
}

void tm_explainer_free(TmExplainer *explainer) {
    explainer->world->reports.explainer = NULL;
    g_hash_table_unref(explainer->followed);
    g_hash_table_unref(explainer->by_event);
    g_ptr_array_unref(explainer->hearers);
    tm_part_log_free(&explainer->parts);
    g_array_unref(explainer->pending);
    g_ptr_array_unref(explainer->waiters);
    g_hash_table_unref(explainer->awaited);
    g_array_unref(explainer->pending_waits);
    clear_reason(&explainer->last_filter);
    g_string_free(explainer->event, true);
    g_free(explainer);
}

void tm_explainer_follow(TmExplainer *explainer, const TmTrigger *trigger) {
    tm_explainer_follow_within(explainer, trigger, UINT64_MAX);
}

void tm_explainer_follow_within(TmExplainer *explainer, const TmTrigger *trigger, uint64_t looks) {
    if (follows(explainer, trigger))
        return;
    Followed *followed = g_new(Followed, 1);
    *followed = (Followed){trigger, g_hash_table_size(explainer->followed), looks, TRIGMAP_NEVER};
    g_hash_table_insert(explainer->followed, (void *)trigger, followed);
    if (trigger->graph->waits && explainer->callbacks->ignored)
        g_ptr_array_add(explainer->waiters, (void *)trigger);
    for (const TmListener *listener = trigger->listeners; listener; listener = listener->next) {
        if (trigger->behavior && scope_of(trigger, listener->event) == OWN_HOLDER)
            continue;
        if (!g_hash_table_contains(explainer->by_event, listener->event))
            g_hash_table_insert(explainer->by_event, (void *)listener->event, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(explainer->by_event, listener->event), followed);
    }
}

trigmap_time tm_explainer_looked_until(const TmExplainer *explainer, const TmTrigger *trigger) {
    return ((const Followed *)g_hash_table_lookup(explainer->followed, trigger))->until;
}
