/* Activations: entries into the interpreter, for a run or for one expression. */
#pragma once

#include "run/engine/interpret.h"
#include "run/store/budget.h"
#include "run/store/stack.h"

/* Reports a failure, and pops the activation's frames. */
void tm_leave_activation(TmWorld *world, TmActivation *activation, TmFlow flow);

/* Walks from the node of the activation's frame, and leaves. */
TmFlow tm_execute(TmWorld *world, TmActivation *activation);

/* Nearly every run starts or goes on with nothing else active, nobody watching, no ledger, no marking and room on the
 * stack, and leaves by its end or a wait. These three do that case more quickly. */
TM_INLINE bool tm_can_use_fast_path(const TmWorld *world, const TmGraph *graph) {
    return G_LIKELY(((uintptr_t)world->active | (uintptr_t)world->reports.on_trace | (uintptr_t)world->reports.profile |
                     world->slow_reasons) == 0 &&
                    (size_t)(world->stack.end - world->stack.top) > TM_FRAME_HEAD + (size_t)graph->size);
}

/* Its kept slots are the caller's to set. */
TM_INLINE TmFrame *tm_first_frame(TmWorld *world, const TmGraph *graph, uint32_t node) {
    TmFrame *frame = (TmFrame *)(void *)world->stack.top;
    world->stack.top += TM_FRAME_HEAD + (size_t)graph->size;
    *frame = (TmFrame){.graph = graph, .node = graph->nodes + node};
    return frame;
}

TM_INLINE TmFlow tm_execute_first(TmWorld *world, TmActivation *activation) {
    TmStack *stack = &world->stack;
    const TmSlot *end = stack->end;
    stack->depth = stack->nesting = 1;
    world->active = activation;
    world->budget.run_from = tm_steps_taken(world);
    TmFlow flow = tm_interpret(world, activation);
    if (G_LIKELY(flow <= TM_SUSPENDED && stack->depth == 1 && stack->end == end)) {
        stack->top = (TmSlot *)(void *)activation->frame;
        stack->depth = stack->nesting = 0;
        world->active = NULL;
    } else {
        tm_leave_activation(world, activation, flow);
    }
    return flow;
}

/* Where an expression of a graph is evaluated. */
typedef struct TmEvalContext {
    const TmGraph *graph;
    const TmTrigger *trigger;
    TmInstance *instance;
    TmSlot *instance_slots; /* if there is no instance */
    const TmSlot *kept;     /* the frame's kept slots, or NULL */
    const TmSlot *params;   /* a function's, or NULL */
    TmCopies copies;        /* from `args` */
    const TmSlot *args;
    TmSubscription *tracking;
} TmEvalContext;

/* False after a run error, which has been reported. */
bool tm_evaluate(TmWorld *world, const TmEvalContext *eval, uint32_t start, TmSlot *result);
