/* The chunks of a world's stack. */
#include "run/store/stack.h"

enum { CHUNK_SLOTS = 256 };

static void enter(TmStack *stack, TmChunk *chunk, TmSlot *top) {
    stack->chunk = chunk;
    stack->top = top;
    stack->end = chunk->slots + chunk->capacity;
}

static void free_above(TmWorld *world, TmChunk *chunk) {
    while (chunk->above != NULL) {
        TmChunk *above = chunk->above;
        chunk->above = above->above;
        tm_dealloc(world, above, sizeof *above + above->capacity * sizeof(TmSlot));
    }
}

void tm_stack_climb(TmWorld *world, size_t width) {
    TmStack *stack = &world->stack;
    TmChunk *below = stack->chunk;
    if (below != NULL && below->above != NULL && below->above->capacity <= width)
        free_above(world, below);
    TmChunk *chunk = below != NULL ? below->above : NULL;
    if (chunk == NULL) {
        size_t capacity = width + CHUNK_SLOTS * (below != NULL ? 8 : 1);
        chunk = tm_alloc(world, sizeof *chunk + capacity * sizeof(TmSlot));
        chunk->below = below;
        chunk->capacity = capacity;
        if (below != NULL)
            below->above = chunk;
    }
    chunk->top_below = stack->top;
    enter(stack, chunk, chunk->slots);
}

void tm_stack_descend(TmWorld *world, TmSlot *to) {
    TmChunk *chunk = world->stack.chunk;
    while ((uintptr_t)to - (uintptr_t)chunk->slots >= chunk->capacity * sizeof(TmSlot)) {
        /* One spare chunk stays, for a call that crosses the same edge again and again. */
        free_above(world, chunk);
        chunk = chunk->below;
    }
    enter(&world->stack, chunk, to);
}

void tm_stack_each(const TmWorld *world, void (*visit)(void *context, TmSlot slot), void *context) {
    const TmSlot *top = world->stack.top;
    for (const TmChunk *chunk = world->stack.chunk; chunk != NULL; chunk = chunk->below) {
        for (const TmSlot *slot = chunk->slots; slot < top; slot++)
            visit(context, *slot);
        top = chunk->top_below;
    }
}
