/* The trace: what happens in a world, as lines that a designer can read. */
#pragma once

#include "run/store/state.h"

static inline const TmObserver *tm_observer_at(const TmWorld *world, int place) {
    return place == 0 ? world->reports.observer : (place == 1 ? world->reports.explainer : world->reports.debugger);
}

/* Whether anyone reads the lines. If not, those of events, actions and effects needn't be worded. */
static inline bool tm_trace_is_read(const TmWorld *world) {
    return world->reports.on_trace != world->reports.idle_trace;
}

/* Calls one of the functions of the world's observers, with the arguments that follow `observer->context`. */
#define TM_OBSERVE(world, function, ...)                           \
    for (int place = 0; place < 3 && tm_tracing(world); place++) { \
        const TmObserver *observer = tm_observer_at(world, place); \
        if (observer != NULL && observer->function != NULL)        \
            observer->function(__VA_ARGS__);                       \
    }

/* Who and where a line of the trace is about. */
typedef struct TmTraceSource {
    const TmTrigger *trigger;
    const TmInstance *instance;
    int64_t unit;
    TmSpan span;
    const TmSubscription *sub;
    const TmEntry *event; /* with its arguments, as the host gets them */
    const trigmap_value *args;
} TmTraceSource;

/* The run that is going on, and its statement. */
TmTraceSource tm_trace_source(const TmWorld *world);
TmSpan tm_node_span(const TmGraph *graph, const TmNode *node);
void tm_trace_line(TmWorld *world, trigmap_trace_kind kind, TmTraceSource source, const char *text);
/* A value as the trace shows it: a text in quotes, and nothing very long. */
void tm_append_value(const TmWorld *world, GString *out, const TmType *type, const TmSlot *value);
/* The source's own text, on one line. */
void tm_append_source(GString *out, TmSpan span);
/* "NAME(PARAM: VALUE, ...)" */
void tm_format_call(TmWorld *world, GString *out, const char *name, const TmVariables *params, const TmSlot *args);
void tm_trace_event(TmWorld *world, const TmEntry *event, const TmVariables *params, const TmSlot *args,
                    TmTraceSource source);
void tm_trace_run(TmWorld *world, trigmap_trace_kind kind, const TmTrigger *trigger, const TmInstance *instance,
                  const char *text);
/* "UNIT TEXT", and then the value if there is a type. */
void tm_trace_unit(TmWorld *world, int64_t unit, const char *text, const TmType *type, const TmSlot *value);
/* "HOLDER.FIELD is now VALUE" */
void tm_trace_field(TmWorld *world, int64_t holder, const TmVariable *field, const TmSlot *value);

/* tm_trace_line(), which then frees the text. */
void tm_trace_built_line(TmWorld *world, trigmap_trace_kind kind, TmTraceSource source, GString *text);
