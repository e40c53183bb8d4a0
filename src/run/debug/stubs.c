/* Answers for the game's functions and actions that a test has stubbed. */
#include "run/debug/stepper.h"

#include "run/engine/activations.h"
#include "run/engine/answered-actions.h"
#include "run/engine/cascade.h"
#include "run/engine/runs.h"
#include "run/store/changes.h"
#include "run/store/links.h"

typedef struct StubbedEntry {
    const TmStub *stub;
    TmBinding *binding;
    TmBinding replaced;
} StubbedEntry;

/* The value itself waits in the frame of the run that asked, where the collector sees it. */
typedef struct LateAnswer {
    trigmap_time due;
    uint64_t request;
    const TmEntry *action;
    bool fails;
} LateAnswer;

struct TmStubs {
    GHashTable *entries; /* from a declaration to its StubbedEntry */
    GSequence *late;     /* of LateAnswer, the earliest first */
};

static void restore_binding(void *entry) {
    StubbedEntry *stubbed = entry;
    *stubbed->binding = stubbed->replaced;
    g_free(stubbed);
}

TmStubs *tm_stubs_new(void) {
    TmStubs *stubs = g_new(TmStubs, 1);
    *stubs = (TmStubs){g_hash_table_new_full(NULL, NULL, NULL, restore_binding), g_sequence_new(g_free)};
    return stubs;
}

void tm_stubs_free(TmStubs *stubs) {
    g_hash_table_unref(stubs->entries);
    g_sequence_free(stubs->late);
    g_free(stubs);
}

static const TmStub *stub_of(const TmStepper *stepper, const TmEntry *entry) {
    return ((const StubbedEntry *)g_hash_table_lookup(stepper->stubs->entries, entry))->stub;
}

/* A run error in the stub has been reported already, so the caller goes on with a zero. A part that is left out leaves
 * the result alone. */
static void evaluate(TmWorld *world, const TmRoutine *part, const TmSlot *args, TmSlot *result) {
    if (!part)
        return;
    TmSubscription *watch = part->tracking_graph && tm_tracks_all(world) ? tm_tracking_watch(world) : NULL;
    TmEvalContext context = {.graph = watch ? part->tracking_graph : part->graph, .kept = args, .tracking = watch};
    if (!tm_evaluate(world, &context, 0, result))
        tm_copy_slots(result, part->type->zero, part->type->width);
}

/* == Functions == */

static bool answer_function(TmWorld *world, const TmSlot *args, TmSlot *result) {
    const TmEntry *function = tm_map_get(world->map, TRIGMAP_FUNCTIONS, world->active->frame->node->c);
    if (function->is_watchable)
        tm_track_function(world, function, args);
    evaluate(world, stub_of(world->reports.observer->context, function)->value, args, result);
    return true;
}

/* == Actions == */

static int compare_answers(const void *one, const void *other, G_GNUC_UNUSED void *data) {
    const LateAnswer *a = one, *b = other;
    if (a->due != b->due)
        return a->due < b->due ? -1 : 1;
    return (a->request > b->request) - (a->request < b->request);
}

static void answer_action(void *context, const trigmap_call *shown) {
    const TmStepper *stepper = context;
    TmWorld *world = shown->world;
    TmHostCall *call = world->call;
    const TmStub *stub = stub_of(stepper, call->action);
    const TmSlot *args = tm_request_args(call->action, call->request);
    TmSlot fails = {0}, after = {0};
    evaluate(world, stub->fails, args, &fails);
    evaluate(world, stub->after, args, &after);
    if (fails.i == 0)
        evaluate(world, stub->value, args, call->result);
    call->deferred = after.i > 0;
    call->refused = fails.i != 0 && !call->deferred;
    if (call->deferred) {
        LateAnswer late = {world->now + MIN(after.i, TRIGMAP_TIME_MAX), call->request_serial, call->action,
                           fails.i != 0};
        g_sequence_insert_sorted(stepper->stubs->late, g_memdup2(&late, sizeof late), compare_answers, NULL);
    }
}

trigmap_time tm_stepper_next_answer(const TmStepper *stepper) {
    GSequenceIter *first = g_sequence_get_begin_iter(stepper->stubs->late);
    return g_sequence_iter_is_end(first) ? TRIGMAP_NEVER : ((const LateAnswer *)g_sequence_get(first))->due;
}

void tm_stepper_give_answer(TmStepper *stepper) {
    TmWorld *world = stepper->world;
    GSequenceIter *first = g_sequence_get_begin_iter(stepper->stubs->late);
    LateAnswer late = *(const LateAnswer *)g_sequence_get(first);
    g_sequence_remove(first);
    /* The run may have timed out or ended. */
    const TmLink *asker = tm_index_first(&world->index, tm_key(TM_FOR_ANSWER, late.request, 0));
    if (!asker)
        return;
    world->advancing = true;
    tm_cascade_begin(world);
    if (late.fails)
        tm_take_answer(world, late.request, late.action, NULL);
    else
        tm_wake(world, asker->owner);
    tm_cascade_finish(world);
    world->advancing = false;
}

/* == Binding == */

void tm_stepper_stub(TmStepper *stepper, const TmDecl *entry, const TmStub *stub) {
    TmWorld *world = stepper->world;
    bool is_action = entry->category == TRIGMAP_ACTIONS;
    TmBinding *binding = &(is_action ? world->host->actions : world->host->functions)[entry->id];
    g_hash_table_remove(stepper->stubs->entries, entry);
    StubbedEntry stubbed = {stub, binding, *binding};
    g_hash_table_insert(stepper->stubs->entries, (void *)entry, g_memdup2(&stubbed, sizeof stubbed));
    if (is_action) {
        binding->call = answer_action;
        binding->context = stepper;
    } else {
        binding->native = answer_function;
        tm_invalidate(world, tm_function_key(entry->id, 0, false));
    }
}
