/* The chunks that a large world's pooled blocks are cut from, and giving back those that are wholly spare. */
#pragma once

#include "base/memory.h"

enum { TM_CHUNK_SIZE = 256 * 1024 };

typedef struct TmChunks TmChunks;

/* It isn't zeroed. The chunks are made at the first call. */
void *tm_chunks_cut(TmChunks **chunks, size_t size, uint64_t tick);
/* See tm_memory_trim(). */
bool tm_chunks_trim(TmChunks *chunks, TmMemory *memory, int64_t blocks);
/* NULL is fine. */
void tm_chunks_free(TmChunks *chunks);
