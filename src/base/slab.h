/* Stretches of memory that may be large. */
#pragma once

#include <stddef.h>

enum { TM_HUGE_PAGE = 2 * 1024 * 1024 };

/* It starts at a cache line, and isn't zeroed. Free it with free(). The size isn't 0. */
void *tm_slab_new(size_t size);
