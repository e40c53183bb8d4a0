/* A world's memory: pooled by size, counted, and freed with the world. */
#pragma once

#include "base/value.h"

/* For the few functions on the path of every event, which measure far quicker as one. */
#define TM_INLINE static inline __attribute__((always_inline))

enum { TM_POOLED_MAX = 512, TM_POOL_GRAIN = 8 };

/* All zero is empty. */
typedef struct TmMemory {
    void *spare[TM_POOLED_MAX / TM_POOL_GRAIN + 1];
    TmArena arena;
    struct TmLargeBlock *large;
    size_t bytes; /* in use */
} TmMemory;

/* Zeroed. The size isn't 0. */
void *tm_memory_alloc(TmMemory *memory, size_t size);
/* The same, for a block that is never given back. */
void *tm_memory_alloc_permanent(TmMemory *memory, size_t size);
/* The size is the one that was asked for. NULL is fine. */
void tm_memory_dealloc(TmMemory *memory, void *block, size_t size);
/* The block may be NULL. What is new is zeroed. */
void *tm_memory_resize(TmMemory *memory, void *block, size_t size, size_t new_size);
void tm_memory_free(TmMemory *memory);

/* Slots that are added at one end and taken from the other. All zero is empty. */
typedef struct TmSlotBuffer {
    TmSlot *slots;
    size_t head, tail, capacity;
} TmSlotBuffer;

void tm_buffer_grow(TmMemory *memory, TmSlotBuffer *buffer, size_t width);
void tm_buffer_shrink(TmMemory *memory, TmSlotBuffer *buffer);

/* Empties it, and lets go of its memory if that is far more than was just used. */
static inline void tm_buffer_clear(TmMemory *memory, TmSlotBuffer *buffer) {
    enum { KEPT_SLOTS = 4096 };
    if (G_UNLIKELY(buffer->capacity > KEPT_SLOTS))
        tm_buffer_shrink(memory, buffer);
    buffer->head = 0;
    buffer->tail = 0;
}

/* Room at the end, not zeroed. Earlier slots may move. */
static inline TmSlot *tm_buffer_add(TmMemory *memory, TmSlotBuffer *buffer, size_t width) {
    if (G_UNLIKELY(buffer->capacity - buffer->tail < width))
        tm_buffer_grow(memory, buffer, width);
    buffer->tail += width;
    return buffer->slots + buffer->tail - width;
}

/* Most values are a slot or two, too few for memcpy() to pay. The two may be the same. */
static inline void tm_copy_slots(TmSlot *to, const TmSlot *from, size_t width) {
    if (G_LIKELY(width == 1)) {
        *to = *from;
        return;
    }
    for (size_t i = 0; i < width; i++)
        to[i] = from[i];
}
