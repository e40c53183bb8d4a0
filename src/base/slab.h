/* Stretches of memory that may be large. */
#pragma once

#include <stddef.h>

enum { TM_HUGE_PAGE = 2 * 1024 * 1024 };

/* Aligned to a cache line, or from the size of a huge page to that. It isn't zeroed. */
void *tm_slab_new(size_t size);
/* The size is the one that was asked for. NULL is fine. */
void tm_slab_free(void *slab, size_t size);
/* Aligned to its size, which is a power of two, and mapped by itself. It is freed by tm_unmap(). */
void *tm_map_aligned(size_t size);
void tm_unmap(void *memory, size_t size);
/* Gives the pages of a part of such memory back to the system. They may be used again, with their contents lost. */
void tm_discard_pages(void *memory, size_t size);
