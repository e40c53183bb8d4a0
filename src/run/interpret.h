/* The interpreter, its stack, and the operations and built-ins that it calls. */
#ifndef TM_RUN_INTERPRET_H
#define TM_RUN_INTERPRET_H

#include "run/report.h"

#include <string.h>

/* stack.c */
enum { TM_FRAME_HEAD = (sizeof(TmFrame) + sizeof(TmSlot) - 1) / sizeof(TmSlot) };

typedef struct TmChunk {
    struct TmChunk *below, *above;
    TmSlot *top_below; /* of the chunk below, when this one was entered */
    size_t capacity;
    TmSlot slots[];
} TmChunk;

void tm_stack_climb(TmWorld *world, size_t width);
void tm_stack_descend(TmWorld *world, TmSlot *to);
void tm_stack_each(const TmWorld *world, void (*visit)(void *context, TmSlot slot), void *context);

/* Slots that stay where they are until they are popped. They aren't zeroed. */
static inline TmSlot *tm_stack_push(TmWorld *world, size_t width) {
    if (G_UNLIKELY((size_t)(world->stack.end - world->stack.top) <= width))
        tm_stack_climb(world, width);
    TmSlot *slots = world->stack.top;
    world->stack.top += width;
    return slots;
}

/* Pops these slots and all above them. */
static inline void tm_stack_pop(TmWorld *world, TmSlot *slots) {
    TmStack *stack = &world->stack;
    if (G_LIKELY((uintptr_t)slots >= (uintptr_t)stack->chunk->slots && (uintptr_t)slots < (uintptr_t)stack->end))
        stack->top = slots;
    else
        tm_stack_descend(world, slots);
}

/* For a caller that sets all the kept slots. */
TM_INLINE TmFrame *tm_frame_push_unset(TmWorld *world, TmFrame *caller, const TmGraph *graph, uint32_t node) {
    TmFrame *frame = (TmFrame *)(void *)tm_stack_push(world, TM_FRAME_HEAD + (size_t)graph->size);
    frame->caller = caller;
    frame->graph = graph;
    frame->node = graph->nodes + node;
    world->stack.depth++;
    return frame;
}

TM_INLINE TmFrame *tm_frame_push(TmWorld *world, TmFrame *caller, const TmGraph *graph, uint32_t node) {
    TmFrame *frame = tm_frame_push_unset(world, caller, graph, node);
    /* The collector and saves read every kept slot of a waiting run, even before its loop has begun. */
    if (graph->waits)
        memset(frame->slots, 0, graph->kept_width * sizeof(TmSlot));
    return frame;
}

static inline void tm_frame_pop(TmWorld *world, TmFrame *frame) {
    world->stack.depth--;
    tm_stack_pop(world, (TmSlot *)(void *)frame);
}

/* interpret.c */
typedef enum TmFlow {
    TM_GO_ON,
    TM_GO_OTHER, /* by a predicate's false edge */
    TM_RETURNED,
    TM_SUSPENDED,
    TM_HALTED, /* its run has been ended */
    TM_FAILED  /* tm_fail() has told why */
} TmFlow;

TmFlow tm_interpret(TmWorld *world, TmActivation *activation);

/* activations.c */
/* Reports a failure, and pops the activation's frames. */
void tm_leave(TmWorld *world, TmActivation *activation, TmFlow flow);

/* Walks from the node of the activation's frame, and leaves. */
TmFlow tm_execute(TmWorld *world, TmActivation *activation);

/* Nearly every run starts or goes on with nothing else active, nobody watching and room on the stack, and leaves by its
 * end or a wait. These three do that case with less ado. */
TM_INLINE bool tm_is_plain_sailing(const TmWorld *world, const TmGraph *graph) {
    return G_LIKELY(
        ((uintptr_t)world->active | (uintptr_t)world->reports.on_trace | (uintptr_t)world->reports.profile) == 0 &&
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
    TmFlow flow = tm_interpret(world, activation);
    if (G_LIKELY(flow <= TM_SUSPENDED && stack->depth == 1 && stack->end == end)) {
        stack->top = (TmSlot *)(void *)activation->frame;
        stack->depth = stack->nesting = 0;
        world->active = NULL;
    } else {
        tm_leave(world, activation, flow);
    }
    return flow;
}

/* Where an expression of a graph is worked out. */
typedef struct TmScene {
    const TmGraph *graph;
    const TmTrigger *trigger;
    TmInstance *instance;
    TmSlot *instance_slots; /* if there is no instance */
    const TmSlot *kept;     /* the frame's kept slots, or NULL */
    const TmSlot *params;   /* a function's, or NULL */
    TmCopies copies;        /* from `args` */
    const TmSlot *args;
    TmArm *sensing;
} TmScene;

/* False after a run error, which has been reported. */
bool tm_evaluate(TmWorld *world, const TmScene *scene, uint32_t start, TmSlot *result);

static inline void tm_copy_args(TmSlot *slots, TmCopies copies, const TmSlot *args) {
    for (size_t i = copies.count; i-- > 0;)
        slots[copies.at[i].to] = args[copies.at[i].from];
}

static inline TmSlot *tm_slots(const TmWorld *world, const TmActivation *activation, TmOperand operand) {
    TmSlot *const bases[TM_BASE_COUNT] = {activation->frame->slots, (TmSlot *)world->program->constants, world->globals,
                                          activation->instance_slots};
    return bases[operand % TM_BASE_COUNT] + operand / TM_BASE_COUNT;
}

/* The slots of an operand, and the origin, of the node that is being done. */
static inline TmSlot *tm_at(const TmWorld *world, TmOperand operand) {
    return tm_slots(world, world->active, operand);
}

static inline const TmOrigin *tm_origin(const TmWorld *world) {
    const TmFrame *frame = world->active->frame;
    return &frame->graph->origins[frame->node - frame->graph->nodes];
}

static inline TmFlow tm_flow(bool done) {
    return done ? TM_GO_ON : TM_FAILED;
}

/* operations.c */
typedef TmFlow (*TmOperation)(TmWorld *world, const TmNode *node);
extern const TmOperation tm_operations[TM_OP_COUNT];
/* Fails for the node's own reason: an overflow, a bad index, a field of none and so on. */
void tm_fail_node(TmWorld *world, const TmNode *node);

/* lists.c: the operations on lists and texts */
TmFlow tm_do_own(TmWorld *world, const TmNode *node);
TmFlow tm_do_regroup(TmWorld *world, const TmNode *node);
TmFlow tm_do_snapshot(TmWorld *world, const TmNode *node);
TmFlow tm_do_release(TmWorld *world, const TmNode *node);
TmFlow tm_do_make_list(TmWorld *world, const TmNode *node);
TmFlow tm_do_append(TmWorld *world, const TmNode *node);
TmFlow tm_do_discard(TmWorld *world, const TmNode *node);
TmFlow tm_do_collect(TmWorld *world, const TmNode *node);
TmFlow tm_do_convert(TmWorld *world, const TmNode *node);

/* A built-in action or function. Its arguments lie one after the other. False after tm_fail(). */
typedef bool (*TmNativeFn)(TmWorld *world, const TmSlot *args, TmSlot *result);

typedef struct TmNative {
    const char *name; /* an entry's native name; NULL ends a table */
    TmNativeFn call;
} TmNative;

extern const TmNative tm_value_natives[], tm_trigger_natives[], tm_timer_natives[], tm_unit_natives[],
    tm_query_natives[], tm_player_natives[], tm_behavior_natives[];

#endif
