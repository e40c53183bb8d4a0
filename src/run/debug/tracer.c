/* Turns the nodes and lines of a traced world into ticks. */
#include "run/debug/tracer.h"

#include "run/debug/inspect.h"
#include "run/store/trace.h"

struct TmTracer {
    TmWorld *world;
    TmTickFn on_tick;
    void *context;
    TmObserver observer;
    GHashTable *sites; /* from graphs to their arrays of sites */
    const TmGraph *graph;
    const TmSpan *graph_sites;
    const TmFrame *last_frame; /* NULL if something else than a node came last */
    uint32_t last_node;
    TmTurnEvent event;
    bool has_begun, has_started; /* since the last site */

    /* The pursued run has an activation while it goes on, and only a TmRun while it waits: */
    TmTriggerRef pursued;
    const TmActivation *activation;
    const TmRun *run;
    bool may_have_ended;
};

static void ignore_line(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *world,
                        G_GNUC_UNUSED const trigmap_trace *trace) {
}

void tm_debug_keep_trace(trigmap_world *world, bool keep) {
    TmReports *reports = &world->reports;
    if (world->advancing)
        return;
    if (reports->on_trace == reports->idle_trace)
        reports->on_trace = keep ? ignore_line : NULL;
    reports->idle_trace = keep ? ignore_line : NULL;
}

/* == Sites == */

/* Marks the first node of each <check>. */
static void mark_conditions(const TmGraph *graph, const TmExpr *test, uint32_t *node, TmSpan *sites) {
    if (tm_debug_is_element(test)) {
        for (uint32_t i = 0; i < test->arg_count; i++)
            mark_conditions(graph, test->args[i], node, sites);
        return;
    }
    for (uint32_t at = *node; graph->nodes[at].op != TM_START; at++) {
        const TmExpr *expr = graph->origins[at].expr;
        if (expr && tm_span_within(expr->span, test->span)) {
            sites[at] = test->span;
            *node = at;
            return;
        }
    }
}

GArray *tm_graph_sites(const TmGraph *graph) {
    GArray *array = g_array_set_size(g_array_new(false, true, sizeof(TmSpan)), graph->node_count);
    TmSpan *sites = (TmSpan *)(void *)array->data;
    const TmDecl *owner = graph->owner;
    for (uint32_t i = 0; i < graph->node_count && owner; i++)
        if (graph->origins[i].begins)
            sites[i] = graph->origins[i].stmt->span;
        else if (graph->nodes[i].op == TM_START || (i == 0 && owner->category == TRIGMAP_MAP_FUNCTIONS))
            sites[i] = owner->span;
    if (graph->trigger_id != 0 && owner && ((const TmTrigger *)owner)->conditions)
        mark_conditions(graph, ((const TmTrigger *)owner)->conditions, &(uint32_t){0}, sites);
    return array;
}

static const TmSpan *sites_of(TmTracer *tracer, const TmGraph *graph) {
    if (graph != tracer->graph) {
        GArray *sites = g_hash_table_lookup(tracer->sites, graph);
        if (!sites) {
            sites = tm_graph_sites(graph);
            g_hash_table_insert(tracer->sites, (void *)graph, sites);
        }
        tracer->graph = graph;
        tracer->graph_sites = (TmSpan *)(void *)sites->data;
    }
    return tracer->graph_sites;
}

/* == Pursuit == */

static bool is_active(const TmWorld *world, const TmActivation *wanted) {
    const TmActivation *activation = world->active;
    while (activation && activation != wanted)
        activation = activation->outer;
    return activation != NULL;
}

static bool is_alive(TmWorld *world, TmTriggerRef who, const TmRun *wanted) {
    const TmRun *run = tm_runs_of(world, who);
    while (run && run != wanted)
        run = run->next;
    return run != NULL;
}

/* Activations and runs are known by their addresses, so each is let go before another can take its place. */
static void keep_up(TmTracer *tracer, bool is_new_activation) {
    TmWorld *world = tracer->world;
    if (tracer->activation &&
        (!is_active(world, tracer->activation) || (is_new_activation && world->active == tracer->activation)))
        tracer->activation = NULL;
    if (tracer->run && tracer->may_have_ended && !is_alive(world, tracer->pursued, tracer->run))
        tracer->run = NULL;
    tracer->may_have_ended = false;
    if (tracer->run && world->active && world->active->run == tracer->run)
        tracer->activation = world->active;
}

void tm_tracer_pursue(TmTracer *tracer, TmRunRef run) {
    TmWorld *world = tracer->world;
    tracer->pursued = run.who;
    tracer->activation = tm_is_active_run(world, run) && tm_is_run_or_attempt(world->active) ? world->active : NULL;
    tracer->run = tm_find_run(world, run);
}

TmPursuit tm_tracer_pursuit(const TmTracer *tracer) {
    if (tracer->activation)
        return tracer->activation == tracer->world->active ? TM_IN_RUN : TM_IN_TRIGGER_IT_RUNS;
    return tracer->run ? TM_ELSEWHERE : TM_RUN_HAS_ENDED;
}

/* == Ticks == */

static TmTick tick_at(const TmTracer *tracer, TmTickKind kind, uint32_t node, TmSpan span) {
    const TmActivation *active = tracer->world->active;
    TmTick tick = {.kind = kind,
                   .graph = active->frame->graph,
                   .node = node,
                   .span = span,
                   .who = tm_trigger_ref(active->trigger, active->instance),
                   .event = tracer->event,
                   .run = active->run};
    for (const TmFrame *frame = active->frame; frame; frame = frame->caller)
        tick.depth++;
    return tick;
}

static void tick_outside(const TmTracer *tracer) {
    tracer->on_tick(tracer->context, &(TmTick){.kind = TM_TICK_CHANGE, .event = tracer->event});
}

static void on_node(void *context) {
    TmTracer *tracer = context;
    const TmActivation *active = tracer->world->active;
    if (!tm_is_run_or_attempt(active))
        return;
    const TmFrame *frame = active->frame;
    const TmGraph *graph = frame->graph;
    uint32_t node = (uint32_t)(frame->node - graph->nodes);
    bool is_new = node == 0 && !frame->caller;
    TmSpan site = sites_of(tracer, graph)[node];
    keep_up(tracer, is_new);
    tracer->has_begun |= is_new;
    if (is_new || !tracer->last_frame) {
        tick_outside(tracer);
    } else if (frame == tracer->last_frame && node != 0) {
        const TmStmt *done = graph->origins[tracer->last_node].stmt;
        if (done && (site.source || done != graph->origins[node].stmt)) {
            TmTick tick = tick_at(tracer, TM_TICK_CHANGE, tracer->last_node, done->span);
            tracer->on_tick(tracer->context, &tick);
        }
    }
    tracer->last_frame = frame;
    tracer->last_node = node;
    if (site.source) {
        TmTick tick = tick_at(tracer, TM_TICK_SITE, node, site);
        tick.is_first = tracer->has_begun;
        tick.opens = tracer->has_started;
        tracer->has_begun = tracer->has_started = false;
        tracer->on_tick(tracer->context, &tick);
    }
}

static void on_event(void *context, const TmEntry *event, const TmVariables *params, const TmSlot *args,
                     G_GNUC_UNUSED const TmInstance *instance, G_GNUC_UNUSED const TmSubscription *sub) {
    TmTracer *tracer = context;
    tracer->event = (TmTurnEvent){event, params, args};
    tracer->last_frame = NULL;
    keep_up(tracer, false);
    tick_outside(tracer);
}

static void on_turn_end(void *context) {
    ((TmTracer *)context)->event = (TmTurnEvent){0};
}

static void tick_error(const TmTracer *tracer, const char *message) {
    const TmWorld *world = tracer->world;
    TmTick tick = {.kind = TM_TICK_ERROR};
    if (world->active) {
        const TmFrame *frame = world->active->frame;
        tick = tick_at(tracer, TM_TICK_ERROR, (uint32_t)(frame->node - frame->graph->nodes),
                       tm_node_span(frame->graph, frame->node));
    }
    tick.rule = world->reports.fault_rule;
    tick.message = message;
    tracer->on_tick(tracer->context, &tick);
}

/* An action that ends its own run has no node after it to tell of what it changed. */
static void tick_last_action(const TmTracer *tracer) {
    const TmActivation *active = tracer->world->active;
    const TmStmt *done = active && active->frame == tracer->last_frame && tm_is_run_or_attempt(active)
                             ? active->frame->graph->origins[tracer->last_node].stmt
                             : NULL;
    if (done) {
        TmTick tick = tick_at(tracer, TM_TICK_CHANGE, tracer->last_node, done->span);
        tracer->on_tick(tracer->context, &tick);
    }
}

static void on_line(void *context, trigmap_trace_kind kind, const TmTrigger *trigger,
                    G_GNUC_UNUSED const TmInstance *instance, const char *text) {
    TmTracer *tracer = context;
    const TmActivation *active = tracer->world->active;
    /* The end of a call that runs beside its trigger is told as an effect. */
    if (kind == TRIGMAP_TRACE_EFFECT && trigger == tracer->pursued.trigger)
        tracer->may_have_ended = true;
    if (kind == TRIGMAP_TRACE_EVENT || kind == TRIGMAP_TRACE_ACTION || kind == TRIGMAP_TRACE_EFFECT)
        return;
    keep_up(tracer, false);
    if (kind == TRIGMAP_TRACE_ERROR) {
        tick_error(tracer, text);
    } else if (kind == TRIGMAP_TRACE_START) {
        tracer->has_started = true;
    } else if (kind == TRIGMAP_TRACE_END) {
        tracer->may_have_ended = trigger == tracer->pursued.trigger;
    } else if (kind == TRIGMAP_TRACE_WAIT) {
        tick_last_action(tracer);
        if (active && active == tracer->activation) {
            tracer->run = active->run;
            tracer->activation = NULL;
        }
    }
    if (!active || kind == TRIGMAP_TRACE_WAIT)
        tracer->last_frame = NULL;
}

TmTracer *tm_tracer_new(trigmap_world *world, TmTickFn on_tick, void *context) {
    TmTracer *tracer = g_new(TmTracer, 1);
    *tracer = (TmTracer){
        .world = world,
        .on_tick = on_tick,
        .context = context,
        .observer = {.context = tracer, .node = on_node, .event = on_event, .turn_end = on_turn_end, .line = on_line},
        .sites = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
    };
    world->reports.debugger = &tracer->observer;
    return tracer;
}

void tm_tracer_free(TmTracer *tracer) {
    tracer->world->reports.debugger = NULL;
    g_hash_table_unref(tracer->sites);
    g_free(tracer);
}
