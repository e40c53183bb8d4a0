/* Stretches of memory, in huge pages where the system gives those on request. Faulting in 512 small pages costs more
 * than filling them, and a large world's steps mostly wait for their addresses to be translated.
 *
 * The request belongs to the addresses and not to their contents, so such memory is mapped by itself. Were it malloc's,
 * the request would outlive it, and the host's own small blocks would get huge pages. */
#define _DEFAULT_SOURCE /* for madvise() and MAP_ANONYMOUS */
#include "base/slab.h"

#include <glib.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64 };

static void *map(size_t size, size_t alignment) {
    char *start = mmap(NULL, size + alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        g_error("failed to allocate %" G_GSIZE_FORMAT " bytes", (gsize)size);
    size_t before = -(uintptr_t)start & (alignment - 1);
    if (before > 0)
        munmap(start, before);
    munmap(start + before + size, alignment - before);
#ifdef MADV_HUGEPAGE
    if (size >= TM_HUGE_PAGE)
        madvise(start + before, size - size % TM_HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return start + before;
}

/* A multiple of any system's page. */
static size_t mapped_size(size_t size) {
    enum { GRAIN = 64 * 1024 };
    return (size + GRAIN - 1) / GRAIN * GRAIN;
}

void *tm_slab_new(size_t size) {
    if (size >= TM_HUGE_PAGE)
        return map(mapped_size(size), TM_HUGE_PAGE);
    void *slab = NULL;
    if (posix_memalign(&slab, CACHE_LINE, size) != 0)
        g_error("failed to allocate %" G_GSIZE_FORMAT " bytes", (gsize)size);
    return slab;
}

void tm_slab_free(void *slab, size_t size) {
    if (slab != NULL && size >= TM_HUGE_PAGE)
        munmap(slab, mapped_size(size));
    else
        free(slab);
}

void *tm_map_aligned(size_t size) {
    return map(size, size);
}

void tm_unmap(void *memory, size_t size) {
    munmap(memory, size);
}

void tm_discard_pages(void *memory, size_t size) {
#ifdef MADV_NOHUGEPAGE
    /* Or the system would fill the gap again, to make its huge page whole. */
    madvise(memory, size, MADV_NOHUGEPAGE);
#endif
    madvise(memory, size, MADV_DONTNEED);
}
