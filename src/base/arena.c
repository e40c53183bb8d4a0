/* Memory that is handed out piece by piece and freed all at once. */
#include "base/arena.h"

#include "base/slab.h"

#include <stdlib.h>

enum { FIRST_BLOCK = 1024, KEPT_BLOCK = 16 * 1024, LARGE_BLOCK = 256 * 1024 };
/* An arena that has grown this large goes on in huge pages. */
enum { HUGE_ARENA = 2 * TM_HUGE_PAGE };

typedef struct TmArenaBlock {
    struct TmArenaBlock *older;
    size_t size;
    _Alignas(TM_ARENA_ALIGNMENT) char bytes[];
} TmArenaBlock;

static void *allocate(size_t size) {
    void *memory = size == TM_HUGE_PAGE ? tm_slab_new(size) : malloc(size);
    if (memory == NULL)
        g_error("out of memory");
    return memory;
}

static TmArenaBlock *push_block(TmArena *arena, TmArenaBlock **chain, size_t size) {
    TmArenaBlock *block = allocate(sizeof *block + size);
    block->older = *chain;
    block->size = size;
    *chain = block;
    arena->bytes += sizeof *block + size;
    return block;
}

static void start_block(TmArena *arena, TmArenaBlock *block) {
    arena->next = block->bytes;
    arena->end = block->bytes + block->size;
}

void *tm_arena_grow(TmArena *arena, size_t size) {
    /* No allocator can give this much, so an absurd size ends as running out of memory does, and can't wrap round. */
    size = (CLAMP(size, 1, SIZE_MAX / 2 - FIRST_BLOCK) + TM_ARENA_ALIGNMENT - 1) & ~(size_t)(TM_ARENA_ALIGNMENT - 1);
    if (arena->blocks == NULL || size > (size_t)(arena->end - arena->next)) {
        size_t block_size = arena->bytes < HUGE_ARENA ? CLAMP(arena->bytes, FIRST_BLOCK, LARGE_BLOCK)
                                                      : TM_HUGE_PAGE - sizeof(TmArenaBlock);
        if (arena->blocks != NULL && size > block_size / 4) {
            /* A large piece gets a block to itself, so that the rest of the current one isn't wasted. */
            return push_block(arena, &arena->blocks->older, size)->bytes;
        }
        start_block(arena, push_block(arena, &arena->blocks, MAX(block_size, size)));
    }
    char *piece = arena->next;
    arena->next += size;
    return piece;
}

void *tm_arena_copy(TmArena *arena, const void *bytes, size_t size) {
    char *copy = tm_arena_take(arena, size);
    return size > 0 ? memcpy(copy, bytes, size) : copy;
}

char *tm_arena_strdup(TmArena *arena, const char *text) {
    return text != NULL ? tm_arena_copy(arena, text, strlen(text) + 1) : NULL;
}

char *tm_arena_strndup(TmArena *arena, const char *text, size_t length) {
    char *copy = tm_arena_take(arena, length + 1);
    if (length > 0)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *tm_arena_vprintf(TmArena *arena, const char *format, va_list args) {
    char *text = g_strdup_vprintf(format, args);
    char *copy = tm_arena_strdup(arena, text);
    g_free(text);
    return copy;
}

char *tm_arena_printf(TmArena *arena, const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = tm_arena_vprintf(arena, format, args);
    va_end(args);
    return text;
}

static void free_blocks(TmArenaBlock *block) {
    while (block != NULL) {
        TmArenaBlock *older = block->older;
        if (sizeof *block + block->size == TM_HUGE_PAGE)
            tm_slab_free(block, TM_HUGE_PAGE);
        else
            free(block);
        block = older;
    }
}

void tm_arena_reset(TmArena *arena) {
    TmArenaBlock *block = arena->blocks;
    if (block == NULL)
        return;
    if (block->size > KEPT_BLOCK) {
        tm_arena_free(arena);
        return;
    }
    free_blocks(block->older);
    block->older = NULL;
    arena->bytes = sizeof *block + block->size;
    start_block(arena, block);
}

void tm_arena_free(TmArena *arena) {
    free_blocks(arena->blocks);
    *arena = (TmArena){0};
}
