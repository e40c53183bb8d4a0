/* What a world tells the host about itself: run errors, wrong calls and the trace. */
#ifndef TM_RUN_REPORT_H
#define TM_RUN_REPORT_H

#include "run/state.h"

/* errors.c */
/* Notes why the present action can't be done, for the interpreter to report. Returns false. */
bool tm_fail(TmWorld *world, const char *rule, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Reports what tm_fail() noted, at the node being done if there is one, and else at the span. */
void tm_report_fault(TmWorld *world, TmSpan fallback);
/* Notes a wrong call of the host's, and returns the status. */
trigmap_status tm_refuse(TmWorld *world, trigmap_status status, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Refuses with what tm_fail() noted. */
trigmap_status tm_refuse_fault(TmWorld *world, trigmap_status status);

enum { TM_DEEPEST_CALLBACK = 200 }; /* each takes the C stack */

/* Refuses NULL, and a call from the trace or error callback or from too deep in others. */
static inline trigmap_status tm_may_change(TmWorld *world) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (G_UNLIKELY(world->callbacks >= TM_DEEPEST_CALLBACK))
        return tm_refuse(world, TRIGMAP_ERROR_LIMIT, "%d callbacks stand inside each other", TM_DEEPEST_CALLBACK);
    return world->reporting
               ? tm_refuse(world, TRIGMAP_ERROR_STATE,
                           "a world can't be changed from its trace or error callback, nor while it replays")
               : TRIGMAP_OK;
}

/* trace.c */
static inline bool tm_tracing(const TmWorld *world) {
    return G_UNLIKELY(world->reports.on_trace != NULL);
}

/* Calls one of the functions of the world's observers, with the arguments that follow `observer->context`. */
#define TM_OBSERVE(world, function, ...)                                                                  \
    for (int place = 0; place < 2 && tm_tracing(world); place++) {                                        \
        const TmObserver *observer = place == 0 ? (world)->reports.observer : (world)->reports.explainer; \
        if (observer != NULL && observer->function != NULL)                                               \
            observer->function(__VA_ARGS__);                                                              \
    }

/* Who and where a line of the trace is about. */
typedef struct TmAbout {
    const TmTrigger *trigger;
    const TmInstance *instance;
    int64_t unit;
    TmSpan span;
    const TmArm *arm;
    const TmEntry *event; /* with its arguments, as the host gets them */
    const trigmap_value *args;
} TmAbout;

/* The run that is going on, and its statement. */
TmAbout tm_about_now(const TmWorld *world);
TmSpan tm_node_span(const TmGraph *graph, const TmNode *node);
void tm_trace_line(TmWorld *world, trigmap_trace_kind kind, TmAbout about, const char *text);
/* A value as the trace shows it: a text in quotes, and nothing very long. */
void tm_append_value(const TmWorld *world, GString *out, const TmType *type, const TmSlot *value);
/* The source's own text, on one line. */
void tm_append_source(GString *out, TmSpan span);
/* "NAME(PARAM: VALUE, ...)" */
void tm_format_call(TmWorld *world, GString *out, const char *name, const TmVariables *params, const TmSlot *args);
/* These are called only while tracing. */
void tm_trace_node(TmWorld *world, const TmActivation *activation);
void tm_trace_event(TmWorld *world, const TmEntry *event, const TmVariables *params, const TmSlot *args, TmAbout about);
void tm_trace_run(TmWorld *world, trigmap_trace_kind kind, const TmTrigger *trigger, const TmInstance *instance,
                  const char *text);
/* "UNIT TEXT", and then the value if there is a type. */
void tm_trace_unit(TmWorld *world, int64_t unit, const char *text, const TmType *type, const TmSlot *value);
/* "HOLDER.FIELD is now VALUE" */
void tm_trace_field(TmWorld *world, int64_t holder, const TmVariable *field, const TmSlot *value);

/* causes.c: these too are called only while tracing */
/* Gives a line its number and cause. */
void tm_cause_line(TmWorld *world, trigmap_trace *trace);
/* A cascade begins; something joins its queue; the first in its queue has its turn. */
void tm_cause_cascade(TmWorld *world);
void tm_cause_queued(TmWorld *world);
void tm_cause_turn(TmWorld *world);
/* Keeps the present cause for a run or a watch, to be that of its turn: if the turn has none, or else `replace`. */
void tm_cause_keep(TmWorld *world, const void *waiter);
void tm_cause_recall(TmWorld *world, const void *waiter, bool replace);
void tm_causes_free(TmCauses *causes);

/* profile.c */
static inline bool tm_profiling(const TmWorld *world) {
    return G_UNLIKELY(world->reports.profile != NULL);
}

/* While profiling, just before the innermost activation changes. */
void tm_profile_charge(TmWorld *world);

#endif
