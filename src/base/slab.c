/* Stretches of memory, in huge pages where the system gives those on request. Faulting in 512 small pages costs more
 * than filling them, and a large world's steps mostly wait for their addresses to be translated.
 *
 * The request belongs to the addresses and not to their contents, so such memory is mapped by itself. Were it malloc's,
 * the request would outlive it, and the host's own small blocks would get huge pages. */
#include "base/slab.h"

enum { CACHE_LINE = 64 };

static void *map(size_t size, size_t alignment) {
    void *memory = tm_map_pages(size, alignment);
    if (size >= TM_HUGE_PAGE)
        tm_prefer_huge_pages(memory, size - size % TM_HUGE_PAGE);
    return memory;
}

/* A multiple of any system's page. */
static size_t mapped_size(size_t size) {
    enum { GRAIN = 64 * 1024 };
    return (size + GRAIN - 1) / GRAIN * GRAIN;
}

void *tm_slab_new(size_t size) {
    return size >= TM_HUGE_PAGE ? map(mapped_size(size), TM_HUGE_PAGE) : tm_alloc_aligned(size, CACHE_LINE);
}

void tm_slab_free(void *slab, size_t size) {
    if (slab != NULL && size >= TM_HUGE_PAGE)
        tm_unmap_pages(slab, mapped_size(size));
    else
        tm_free_aligned(slab);
}

void *tm_map_aligned(size_t size) {
    return map(size, size);
}
