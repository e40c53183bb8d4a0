/* The host's option structs, with defaults filled in. */
#include "base/limits.h"

#include <glib.h>
#include <string.h>

#define MIB (UINT64_C(1) << 20U)

bool tm_options_copy(void *full, size_t full_size, const void *given) {
    memset(full, 0, full_size);
    if (given != NULL) {
        size_t size = *(const size_t *)given;
        /* Every option struct holds a size_t, so any other size is a struct that was never set up. */
        if (size < sizeof size || size % sizeof size != 0 || size > TM_OPTIONS_SIZE_MAX)
            return false;
        for (size_t i = full_size; i < size; i++)
            if (((const unsigned char *)given)[i] != 0)
                return false;
        memcpy(full, given, size < full_size ? size : full_size);
    }
    *(size_t *)full = full_size;
    return true;
}

static void fill(uint64_t *limit, uint64_t standard) {
    if (*limit == 0)
        *limit = standard;
}

bool tm_limits_resolve(trigmap_limits *limits, const trigmap_limits *given) {
    bool understood = tm_options_copy(limits, sizeof *limits, given);
    fill(&limits->file_bytes, 256 * MIB);
    fill(&limits->nesting, 200);
    fill(&limits->includes, 4096);
    fill(&limits->expression_depth, 200);
    fill(&limits->text_bytes, MIB);
    fill(&limits->list_length, 16777216);
    fill(&limits->cascade_steps, 1000000);
    fill(&limits->call_depth, 1000);
    fill(&limits->memory_bytes, 4096 * MIB);
    fill(&limits->units, 4000000);
    fill(&limits->runs, 4000000);
    limits->nesting = MIN(limits->nesting, TM_DEEPEST_NESTING);
    limits->expression_depth = MIN(limits->expression_depth, TM_DEEPEST_NESTING);
    /* So that the counters, which are signed and may go below 0, can't overflow. */
    limits->cascade_steps = MIN(limits->cascade_steps, UINT64_C(1) << 52U);
    fill(&limits->cascade_work, 400 * MAX(limits->cascade_steps, 1000000));
    limits->cascade_work = MIN(limits->cascade_work, UINT64_C(1) << 62U);
    return understood;
}
