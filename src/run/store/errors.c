/* Reports run errors, each with its place and call chain. */
#include "run/store/errors.h"

#include "run/store/faults.h"
#include "run/store/trace.h"

enum { CHAIN_SHOWN = 12 };

static void note_frame(TmDiagnostic *error, const TmFrame *frame, const TmFrame *callee) {
    const TmDecl *called = callee->graph->owner;
    if (called != NULL) {
        const char *verb = called->category == TRIGMAP_TRIGGERS ? "is run" : "is called";
        tm_note(error, tm_node_span(frame->graph, frame->node), "'%s' %s from here", called->name, verb);
    }
}

static void note_call_chain(const TmWorld *world, TmDiagnostic *error) {
    const TmFrame *callee = NULL;
    unsigned depth = 0;
    for (const TmActivation *activation = world->active; activation != NULL; activation = activation->outer) {
        for (const TmFrame *frame = activation->frame; frame != NULL; callee = frame, frame = frame->caller)
            if (callee != NULL && depth++ < CHAIN_SHOWN)
                note_frame(error, frame, callee);
    }
    if (depth > CHAIN_SHOWN)
        tm_note(error, (TmSpan){0}, "and %u more calls", depth - CHAIN_SHOWN);
}

static TmDiagnostic *add_error(TmWorld *world, TmTraceSource source) {
    TmReports *reports = &world->reports;
    TmDiagnostic *error = tm_error(reports->errors, source.span, reports->fault_rule, "%s", reports->fault->str);
    error->shown.time = tm_host_time(world, world->now);
    error->shown.count = 1;
    if (source.trigger != NULL)
        error->shown.trigger = tm_decl_full_name(&world->memory.arena, &source.trigger->decl);
    note_call_chain(world, error);
    return error;
}

/* The action that led to an activation, whose own first node depends on the optimiser. */
static TmSpan span_of_caller(const TmActivation *activation) {
    for (const TmActivation *outer = activation->outer; outer != NULL; outer = outer->outer) {
        const TmGraph *graph = outer->frame->graph;
        const TmStmt *stmt = graph->origins[outer->frame->node - graph->nodes].stmt;
        if (stmt != NULL)
            return stmt->span;
    }
    const TmDecl *owner = activation->frame->graph->owner;
    return owner != NULL ? owner->span : (TmSpan){0};
}

static void report(TmWorld *world, TmTraceSource source, TmSpan fallback) {
    TmReports *reports = &world->reports;
    const TmFrame *frame = world->active != NULL ? world->active->frame : NULL;
    if (frame != NULL && world->active->too_deep) {
        source.span = span_of_caller(world->active);
    } else if (frame != NULL && !world->budget.overrun) {
        source.span = tm_node_span(frame->graph, frame->node);
    } else if (frame != NULL && source.span.source == NULL && frame->graph->owner != NULL) {
        /* The budget ends at an action or a function as a whole: which of its nodes pays depends on the optimiser. */
        source.span = frame->graph->owner->span;
    }
    if (source.span.source == NULL)
        source.span = fallback;
    if (reports->quiet) {
        trigmap_place place = tm_span_place(source.span);
        tm_refuse(world, TRIGMAP_ERROR_RUN, "%s:%u:%u: %s", place.file != NULL ? place.file : "", place.line,
                  place.column, reports->fault->str);
        return;
    }
    if (tm_tracing(world)) {
        char *text = g_strdup(reports->fault->str);
        const char *rule = reports->fault_rule;
        tm_trace_line(world, TRIGMAP_TRACE_ERROR, source, text);
        tm_fail(world, rule, "%s", text);
        g_free(text);
    }
    /* The message isn't part of the key, or an error that names each unit would fill the list. */
    char *key =
        g_strdup_printf("%u %u %u %s", source.span.source != NULL ? source.span.source->order + 1 : 0,
                        source.span.start, source.trigger != NULL ? source.trigger->decl.id : 0, reports->fault_rule);
    TmDiagnostic *error = g_hash_table_lookup(reports->error_at, key);
    if (error != NULL) {
        error->shown.count++;
        g_free(key);
        return;
    }
    error = add_error(world, source);
    g_hash_table_insert(reports->error_at, key, error);
    if (reports->on_error != NULL) {
        world->reporting = true;
        reports->on_error(reports->error_context, world, &error->shown);
        world->reporting = false;
    }
}

void tm_report_fault(TmWorld *world, TmSpan fallback) {
    report(world, tm_trace_source(world), fallback);
}

void tm_report_fault_of(TmWorld *world, const TmTrigger *trigger) {
    report(world, (TmTraceSource){.trigger = trigger}, trigger->decl.span);
}
