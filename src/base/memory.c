/* A world's memory: pooled by size, counted, and freed with the world. */
#include "base/memory.h"

#include <string.h>

/* A pool would hide a use after free from AddressSanitizer. */
#if defined(__SANITIZE_ADDRESS__)
#define POOLED_MAX 0
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define POOLED_MAX 0
#endif
#endif
#ifndef POOLED_MAX
#define POOLED_MAX TM_POOLED_MAX
#endif

typedef struct TmLargeBlock {
    struct TmLargeBlock *next, **back;
} TmLargeBlock;

static size_t grains(size_t size) {
    return (size + TM_POOL_GRAIN - 1) / TM_POOL_GRAIN;
}

void *tm_memory_alloc_permanent(TmMemory *memory, size_t size) {
    if (POOLED_MAX == 0)
        return tm_memory_alloc(memory, size);
    memory->bytes += size;
    return tm_arena_alloc(&memory->arena, size);
}

static void *chain(TmLargeBlock *large, TmLargeBlock **back, TmLargeBlock *next) {
    *large = (TmLargeBlock){.next = next, .back = back};
    *back = large;
    if (next != NULL)
        next->back = &large->next;
    return large + 1;
}

void *tm_memory_alloc(TmMemory *memory, size_t size) {
    memory->bytes += size;
    if (size > POOLED_MAX)
        return chain(g_malloc0(sizeof(TmLargeBlock) + size), &memory->large, memory->large);
    void **block = memory->spare[grains(size)];
    if (block == NULL)
        return tm_arena_alloc(&memory->arena, size);
    memory->spare[grains(size)] = *block;
    return memset(block, 0, size);
}

void tm_memory_dealloc(TmMemory *memory, void *block, size_t size) {
    if (block == NULL)
        return;
    memory->bytes -= size;
    if (size > POOLED_MAX) {
        TmLargeBlock *large = (TmLargeBlock *)block - 1;
        *large->back = large->next;
        if (large->next != NULL)
            large->next->back = large->back;
        g_free(large);
    } else {
        *(void **)block = memory->spare[grains(size)];
        memory->spare[grains(size)] = block;
    }
}

void *tm_memory_resize(TmMemory *memory, void *block, size_t size, size_t new_size) {
    if (block != NULL && size > POOLED_MAX && new_size > size) {
        TmLargeBlock *large = g_realloc((TmLargeBlock *)block - 1, sizeof *large + new_size);
        memory->bytes += new_size - size;
        memset((char *)(large + 1) + size, 0, new_size - size);
        return chain(large, large->back, large->next);
    }
    void *moved = tm_memory_alloc(memory, new_size);
    if (block != NULL) {
        memcpy(moved, block, MIN(size, new_size));
        tm_memory_dealloc(memory, block, size);
    }
    return moved;
}

void tm_memory_free(TmMemory *memory) {
    while (memory->large != NULL) {
        TmLargeBlock *next = memory->large->next;
        g_free(memory->large);
        memory->large = next;
    }
    tm_arena_free(&memory->arena);
}

void tm_buffer_grow(TmMemory *memory, TmSlotBuffer *buffer, size_t width) {
    size_t used = buffer->tail - buffer->head;
    if (buffer->head > 0) {
        memmove(buffer->slots, buffer->slots + buffer->head, used * sizeof(TmSlot));
        buffer->head = 0;
        buffer->tail = used;
    }
    if (used + width > buffer->capacity / 2) {
        size_t capacity = MAX(buffer->capacity * 2, used + width + 32);
        buffer->slots =
            tm_memory_resize(memory, buffer->slots, buffer->capacity * sizeof(TmSlot), capacity * sizeof(TmSlot));
        buffer->capacity = capacity;
    }
}

void tm_buffer_shrink(TmMemory *memory, TmSlotBuffer *buffer) {
    if (buffer->tail < buffer->capacity / 16) {
        tm_memory_dealloc(memory, buffer->slots, buffer->capacity * sizeof(TmSlot));
        *buffer = (TmSlotBuffer){0};
    }
}
