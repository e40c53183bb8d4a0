/* Stretches of memory that may be large. */
#pragma once

#include "base/platform.h"

enum { TM_HUGE_PAGE = 2 * 1024 * 1024 };

/* Aligned to a cache line, or from the size of a huge page to that. It isn't zeroed. */
void *tm_slab_new(size_t size);
/* The size is the one that was asked for. NULL is fine. */
void tm_slab_free(void *slab, size_t size);
/* Aligned to its size, which is a power of two, and mapped by itself. It is freed by tm_unmap_pages(). */
void *tm_map_aligned(size_t size);
