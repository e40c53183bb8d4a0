/* A world's memory: pooled by size, counted, and freed with the world. */
#pragma once

#include "base/value.h"

/* For the few functions on the path of every event, which measure far quicker as one. */
#define TM_INLINE static inline __attribute__((always_inline))

/* A pool would hide a use after free from AddressSanitizer. */
#if defined(__SANITIZE_ADDRESS__)
#define TM_IS_POOLING false
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TM_IS_POOLING false
#endif
#endif
#ifndef TM_IS_POOLING
#define TM_IS_POOLING true
#endif

enum { TM_POOLED_MAX = 512, TM_POOL_GRAIN = 8 };

/* The pools are those of each size, and last that of pages. */
enum { TM_PAGE_POOL = TM_POOLED_MAX / TM_POOL_GRAIN + 1, TM_POOL_COUNT };

/* All zero is empty. */
typedef struct TmMemory {
    void *spare[TM_POOL_COUNT];
    TmArena arena;           /* a small world's blocks, and texts that last as long as the world */
    struct TmChunks *chunks; /* a larger one's blocks; or NULL */
    struct TmLargeBlock *large;
    size_t page_size;
    size_t bytes, large_bytes; /* in use */
    uint64_t ticks;            /* its owner counts them, which tells how quickly the memory grows */
} TmMemory;

/* Zeroed. The size isn't 0. */
void *tm_memory_alloc(TmMemory *memory, size_t size);
/* The same for a page: a block that is larger than the others, and always of one size. */
void *tm_memory_alloc_page(TmMemory *memory, size_t size);
void tm_memory_dealloc_page(TmMemory *memory, void *page);
/* The size is the one that was asked for. NULL is fine. */
void tm_memory_dealloc(TmMemory *memory, void *block, size_t size);
/* The same as tm_memory_alloc() and tm_memory_dealloc(), for blocks of one small size that come and go all the time. A
 * new one isn't zeroed. */
TM_INLINE void *tm_memory_take(TmMemory *memory, size_t size) {
    void **spare = &memory->spare[(size + TM_POOL_GRAIN - 1) / TM_POOL_GRAIN];
    void **block = *spare;
    if (block == NULL)
        return tm_memory_alloc(memory, size);
    memory->bytes += size;
    *spare = *block;
    __builtin_prefetch(*spare);
    return block;
}

TM_INLINE void tm_memory_give_back(TmMemory *memory, void *block, size_t size) {
    if (!TM_IS_POOLING) {
        tm_memory_dealloc(memory, block, size);
        return;
    }
    void **spare = &memory->spare[(size + TM_POOL_GRAIN - 1) / TM_POOL_GRAIN];
    memory->bytes -= size;
    *(void **)block = *spare;
    *spare = block;
}

/* The block may be NULL. What is new is zeroed. */
void *tm_memory_resize(TmMemory *memory, void *block, size_t size, size_t new_size);
void tm_memory_free(TmMemory *memory);
/* If most of the pools' memory is spare, gives it back to the system, looking at about this many blocks in one call.
 * Returns whether there is more to do. */
bool tm_memory_trim(TmMemory *memory, int64_t blocks);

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
