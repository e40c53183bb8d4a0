/* Numbers the lines of the trace, and follows what led to each. None of this runs while the trace is off. */
#include "run/store/causes.h"

/* The lines of the run at one depth of activations. */
typedef struct RunLines {
    uint64_t start; /* where it started or went on */
    uint64_t action;
} RunLines;

struct TmCauses {
    uint64_t lines;
    uint64_t turn;       /* what the cascade is dealing with, outside any run */
    GArray *levels;      /* of Level */
    TmSlotBuffer queued; /* one for each entry of the cascade's queue */
    GHashTable *later;   /* from a waiting run to its wait, and from a marked watch to what marked it */
};

static TmCauses *causes_of(TmWorld *world) {
    if (world->reports.causes == NULL) {
        world->reports.causes = g_new0(TmCauses, 1);
        world->reports.causes->levels = g_array_new(FALSE, TRUE, sizeof(RunLines));
        world->reports.causes->later = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    }
    return world->reports.causes;
}

void tm_causes_free(TmCauses *causes) {
    if (causes != NULL) {
        g_array_unref(causes->levels);
        g_hash_table_unref(causes->later);
        g_free(causes);
    }
}

static RunLines *level_at(TmCauses *causes, uint32_t depth) {
    if (depth >= causes->levels->len)
        g_array_set_size(causes->levels, depth + 1);
    return &g_array_index(causes->levels, RunLines, depth);
}

/* The action of the innermost run from this activation outward, or else the cascade's turn. */
static uint64_t cause_from(TmCauses *causes, const TmActivation *activation, uint32_t depth) {
    for (; activation != NULL; activation = activation->outer, depth--)
        if (activation->is_run)
            return level_at(causes, depth)->action;
    return causes->turn;
}

static uint64_t present_cause(TmWorld *world) {
    return cause_from(causes_of(world), world->active, world->stack.nesting);
}

void tm_cause_line(TmWorld *world, trigmap_trace *trace) {
    TmCauses *causes = causes_of(world);
    uint32_t depth = world->stack.nesting;
    trace->number = ++causes->lines;
    trace->cause = present_cause(world);
    if (trace->kind == TRIGMAP_TRACE_START || trace->kind == TRIGMAP_TRACE_RESUME) {
        /* A run that waited is told of just before its activation begins. */
        trace->cause = depth > 0 ? cause_from(causes, world->active->outer, depth - 1) : causes->turn;
        *level_at(causes, MAX(depth, 1)) = (RunLines){trace->number, trace->number};
    } else if (trace->kind == TRIGMAP_TRACE_ACTION) {
        trace->cause = level_at(causes, depth)->start;
        level_at(causes, depth)->action = trace->number;
    } else if (trace->kind == TRIGMAP_TRACE_EVENT || (trace->kind == TRIGMAP_TRACE_EFFECT && depth == 0)) {
        causes->turn = trace->number;
    }
}

void tm_cause_cascade(TmWorld *world) {
    causes_of(world)->turn = 0;
}

void tm_cause_queued(TmWorld *world) {
    uint64_t cause = present_cause(world);
    tm_buffer_add(&world->memory, &causes_of(world)->queued, 1)->i = (int64_t)cause;
}

void tm_cause_turn(TmWorld *world) {
    TmCauses *causes = causes_of(world);
    causes->turn =
        causes->queued.head < causes->queued.tail ? (uint64_t)causes->queued.slots[causes->queued.head++].i : 0;
}

void tm_cause_keep(TmWorld *world, const void *waiter) {
    uint64_t cause = present_cause(world);
    g_hash_table_insert(causes_of(world)->later, (void *)waiter, g_memdup2(&cause, sizeof cause));
}

void tm_cause_recall(TmWorld *world, const void *waiter, bool replace) {
    TmCauses *causes = causes_of(world);
    const uint64_t *kept = g_hash_table_lookup(causes->later, waiter);
    if (replace || causes->turn == 0)
        causes->turn = kept != NULL ? *kept : 0;
    g_hash_table_remove(causes->later, waiter);
}
