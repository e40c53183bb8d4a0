/* Cuts blocks from chunks, and finds the chunks that are wholly spare.
 *
 * Blocks of all sizes share a chunk, so that what is made together lies together, and freeing one costs no look-up. So
 * only a trim can tell which chunks are spare. It takes the pools' lists away and passes over them twice, a few blocks
 * at a time: to count each chunk's spare bytes, and then to put back the blocks of the chunks that stay. */
#include "base/chunks.h"

#include "base/platform.h"
#include "base/slab.h"

#include <string.h>

/* From this many chunks on, they are mapped in huge pages. */
enum { MANY_CHUNKS = 16, QUICK_TICKS = 8, LEAST_TRIMMED = 4 * TM_CHUNK_SIZE };

typedef struct Chunk {
    size_t used, spare;
} Chunk;

typedef struct Mapping {
    char *start;
    size_t size;
} Mapping;

typedef enum TrimPass { NO_TRIM, COUNTING, PUTTING_BACK } TrimPass;

struct TmChunks {
    GArray *mappings;
    GPtrArray *idle;    /* the addresses of chunks that hold nothing */
    GHashTable *in_use; /* from an address to its Chunk */
    char *start;        /* of the one that is being cut, or NULL */
    Chunk *current;
    uint64_t taken_at; /* the tick in which that one was taken */
    size_t trim_below; /* the pooled bytes in use under which a trim may find something new */
    TrimPass pass;
    void *uncounted[TM_POOL_COUNT], *counted[TM_POOL_COUNT];
};

static void take_chunk(TmChunks *chunks, uint64_t tick) {
    /* The first touch of a huge page can take milliseconds. That pays while a world is being filled, but it would stall
     * a tick of one that only creeps up. */
    bool is_huge = chunks->mappings->len >= MANY_CHUNKS && tick - chunks->taken_at < QUICK_TICKS;
    chunks->taken_at = tick;
    if (chunks->idle->len == 0) {
        Mapping mapping = {.size = is_huge ? TM_HUGE_PAGE : TM_CHUNK_SIZE};
        mapping.start = tm_map_aligned(mapping.size);
        g_array_append_val(chunks->mappings, mapping);
        for (size_t end = mapping.size; end > 0; end -= TM_CHUNK_SIZE)
            g_ptr_array_add(chunks->idle, mapping.start + end - TM_CHUNK_SIZE);
    }
    chunks->start = g_ptr_array_steal_index(chunks->idle, chunks->idle->len - 1);
    chunks->current = g_new0(Chunk, 1);
    g_hash_table_insert(chunks->in_use, chunks->start, chunks->current);
    chunks->trim_below = SIZE_MAX;
}

void *tm_chunks_cut(TmChunks **chunks, size_t size, uint64_t tick) {
    TmChunks *all = *chunks;
    if (G_UNLIKELY(all == NULL)) {
        all = *chunks = g_new0(TmChunks, 1);
        all->mappings = g_array_new(FALSE, FALSE, sizeof(Mapping));
        all->idle = g_ptr_array_new();
        all->in_use = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    }
    if (G_UNLIKELY(all->start == NULL || all->current->used + size > TM_CHUNK_SIZE))
        take_chunk(all, tick);
    all->current->used += size;
    return all->start + all->current->used - size;
}

/* NULL for a block of the arena. */
static Chunk *chunk_of(const TmChunks *chunks, char *block) {
    return g_hash_table_lookup(chunks->in_use, block - ((uintptr_t)block & (TM_CHUNK_SIZE - 1)));
}

static void begin_trim(TmChunks *chunks, TmMemory *memory) {
    memcpy(chunks->uncounted, memory->spare, sizeof memory->spare);
    memset(memory->spare, 0, sizeof memory->spare);
    /* Or that chunk could be found spare, and then be cut again. */
    chunks->start = NULL;
    chunks->trim_below = (memory->bytes - memory->large_bytes) / 2;
    chunks->pass = COUNTING;
}

/* Returns whether the pass is over. */
static bool pass_over(TmChunks *chunks, TmMemory *memory, int64_t *blocks) {
    bool counts = chunks->pass == COUNTING;
    for (size_t pool = 0; pool < TM_POOL_COUNT; pool++) {
        void **from = counts ? &chunks->uncounted[pool] : &chunks->counted[pool];
        void **to = counts ? &chunks->counted[pool] : &memory->spare[pool];
        while (*from != NULL) {
            if (--*blocks < 0)
                return false;
            void **block = *from;
            *from = *block;
            Chunk *chunk = chunk_of(chunks, (char *)block);
            if (counts && chunk != NULL)
                chunk->spare += pool == TM_PAGE_POOL ? memory->page_size : pool * TM_POOL_GRAIN;
            if (counts || chunk == NULL || chunk->spare < chunk->used) {
                *block = *to;
                *to = block;
            }
        }
    }
    return true;
}

static gboolean release_if_spare(void *address, void *counts, void *chunks) {
    Chunk *chunk = counts;
    if (chunk->spare < chunk->used) {
        chunk->spare = 0;
        return FALSE;
    }
    tm_release_pages(address, TM_CHUNK_SIZE);
    g_ptr_array_add(((TmChunks *)chunks)->idle, address);
    return TRUE;
}

bool tm_chunks_trim(TmChunks *chunks, TmMemory *memory, int64_t blocks) {
    for (;;) {
        size_t pooled = memory->bytes - memory->large_bytes;
        size_t held = (size_t)g_hash_table_size(chunks->in_use) * TM_CHUNK_SIZE;
        if (chunks->pass == NO_TRIM && (pooled >= chunks->trim_below || held < 2 * pooled + LEAST_TRIMMED))
            return false;
        if (chunks->pass == NO_TRIM)
            begin_trim(chunks, memory);
        if (!pass_over(chunks, memory, &blocks))
            return true;
        if (chunks->pass == PUTTING_BACK)
            g_hash_table_foreach_remove(chunks->in_use, release_if_spare, chunks);
        chunks->pass = chunks->pass == COUNTING ? PUTTING_BACK : NO_TRIM;
    }
}

void tm_chunks_free(TmChunks *chunks) {
    if (chunks == NULL)
        return;
    for (guint i = 0; i < chunks->mappings->len; i++)
        tm_unmap_pages(g_array_index(chunks->mappings, Mapping, i).start,
                       g_array_index(chunks->mappings, Mapping, i).size);
    g_array_unref(chunks->mappings);
    g_ptr_array_unref(chunks->idle);
    g_hash_table_unref(chunks->in_use);
    g_free(chunks);
}
