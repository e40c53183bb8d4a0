/* A world's memory: pooled by size, counted, and freed with the world. */
#include "base/memory.h"

#include "base/chunks.h"

#include <string.h>

#define POOLED_MAX (TM_IS_POOLING ? TM_POOLED_MAX : 0)

enum { SMALL_WORLD = 256 * 1024 };

typedef struct TmLargeBlock {
    struct TmLargeBlock *next, **back;
} TmLargeBlock;

static size_t grains(size_t size) {
    return (size + TM_POOL_GRAIN - 1) / TM_POOL_GRAIN;
}

static void *chain(TmLargeBlock *large, TmLargeBlock **back, TmLargeBlock *next) {
    *large = (TmLargeBlock){.next = next, .back = back};
    *back = large;
    if (next != NULL)
        next->back = &large->next;
    return large + 1;
}

static void *alloc_large(TmMemory *memory, size_t size) {
    memory->large_bytes += size;
    return chain(g_malloc0(sizeof(TmLargeBlock) + size), &memory->large, memory->large);
}

static void dealloc_large(TmMemory *memory, void *block, size_t size) {
    TmLargeBlock *large = (TmLargeBlock *)block - 1;
    memory->large_bytes -= size;
    *large->back = large->next;
    if (large->next != NULL)
        large->next->back = large->back;
    g_free(large);
}

TM_INLINE void *alloc_fresh(TmMemory *memory, size_t size) {
    if (memory->arena.bytes < SMALL_WORLD)
        return tm_arena_alloc(&memory->arena, size);
    return memset(tm_chunks_cut(&memory->chunks, grains(size) * TM_POOL_GRAIN, memory->ticks), 0, size);
}

TM_INLINE void *alloc_pooled(TmMemory *memory, size_t pool, size_t size) {
    void **block = memory->spare[pool];
    if (block == NULL)
        return alloc_fresh(memory, size);
    memory->spare[pool] = *block;
    __builtin_prefetch(*block);
    return memset(block, 0, size);
}

static void push_spare(void **spare, void *block) {
    *(void **)block = *spare;
    *spare = block;
}

void *tm_memory_alloc(TmMemory *memory, size_t size) {
    memory->bytes += size;
    return size > POOLED_MAX ? alloc_large(memory, size) : alloc_pooled(memory, grains(size), size);
}

static bool are_pages_pooled(const TmMemory *memory) {
    return POOLED_MAX > 0 && memory->page_size <= TM_CHUNK_SIZE / 8;
}

void *tm_memory_alloc_page(TmMemory *memory, size_t size) {
    memory->page_size = size;
    memory->bytes += size;
    return are_pages_pooled(memory) ? alloc_pooled(memory, TM_PAGE_POOL, size) : alloc_large(memory, size);
}

void tm_memory_dealloc_page(TmMemory *memory, void *page) {
    memory->bytes -= memory->page_size;
    if (are_pages_pooled(memory))
        push_spare(&memory->spare[TM_PAGE_POOL], page);
    else
        dealloc_large(memory, page, memory->page_size);
}

void tm_memory_dealloc(TmMemory *memory, void *block, size_t size) {
    if (block == NULL)
        return;
    memory->bytes -= size;
    if (size > POOLED_MAX)
        dealloc_large(memory, block, size);
    else
        push_spare(&memory->spare[grains(size)], block);
}

void *tm_memory_resize(TmMemory *memory, void *block, size_t size, size_t new_size) {
    if (block != NULL && size > POOLED_MAX && new_size > size) {
        TmLargeBlock *large = g_realloc((TmLargeBlock *)block - 1, sizeof *large + new_size);
        memory->bytes += new_size - size;
        memory->large_bytes += new_size - size;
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
    tm_chunks_free(memory->chunks);
}

bool tm_memory_trim(TmMemory *memory, int64_t blocks) {
    return memory->chunks != NULL && tm_chunks_trim(memory->chunks, memory, blocks);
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
