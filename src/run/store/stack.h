/* A world's stack of frames and temporary values, and where a node's operands lie. */
#pragma once

#include "run/store/state.h"

#include <string.h>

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
