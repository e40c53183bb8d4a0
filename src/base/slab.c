/* Stretches of memory, in huge pages where the system gives those on request. Faulting in 512 small pages costs more
 * than filling them, and a large world's steps mostly wait for their addresses to be translated. */
#define _DEFAULT_SOURCE /* for madvise() */

#include "base/slab.h"

#include <glib.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64 };

void *tm_slab_new(size_t size) {
    void *slab = NULL;
    if (posix_memalign(&slab, size >= TM_HUGE_PAGE ? TM_HUGE_PAGE : CACHE_LINE, size) != 0)
        g_error("failed to allocate %" G_GSIZE_FORMAT " bytes", (gsize)size);
#ifdef MADV_HUGEPAGE
    if (size >= TM_HUGE_PAGE)
        madvise(slab, size - size % TM_HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return slab;
}
