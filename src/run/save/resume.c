/* Keeps the list of what a restored world has to do, and resumes its orders. */
#include "run/save/resume.h"

#include "run/api/facts.h"
#include "run/engine/answered-actions.h"
#include "run/engine/cascade.h"
#include "run/engine/lifetimes.h"
#include "run/engine/orders.h"
#include "run/save/catch-up.h"
#include "run/store/changes.h"
#include "run/store/labels.h"

typedef struct Queue {
    uint32_t unit;
    uint64_t serial; /* 0 if its first order has yet to start */
} Queue;

TmResumption *tm_resumption_new(void) {
    TmResumption *resumption = g_new0(TmResumption, 1);
    resumption->orders = g_array_new(FALSE, FALSE, sizeof(Queue));
    resumption->ended = g_hash_table_new(NULL, NULL);
    resumption->labels = g_array_new(FALSE, FALSE, sizeof(TmLabelKey));
    resumption->ended_runs = g_array_new(FALSE, FALSE, sizeof(TmEndedRun));
    resumption->restarts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    resumption->edits = g_hash_table_new(NULL, NULL);
    resumption->new_values = g_array_new(FALSE, FALSE, sizeof(TmNewValue));
    resumption->new_units = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    resumption->new_holders = g_ptr_array_new();
    resumption->new_behaves = g_array_new(FALSE, FALSE, sizeof(TmNewBehave));
    resumption->reshaped = g_array_new(FALSE, FALSE, sizeof(TmOldShapes));
    resumption->marked = g_ptr_array_new();
    resumption->requests = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    return resumption;
}

void tm_resumption_free(TmResumption *resumption) {
    if (resumption != NULL) {
        g_array_unref(resumption->orders);
        g_hash_table_unref(resumption->ended);
        g_array_unref(resumption->labels);
        g_array_unref(resumption->ended_runs);
        g_hash_table_unref(resumption->restarts);
        g_hash_table_unref(resumption->edits);
        g_array_unref(resumption->new_values);
        g_array_unref(resumption->new_units);
        g_ptr_array_unref(resumption->new_holders);
        g_array_unref(resumption->new_behaves);
        g_array_unref(resumption->reshaped);
        g_ptr_array_unref(resumption->marked);
        g_array_unref(resumption->requests);
        g_clear_pointer(&resumption->arrived, g_ptr_array_unref);
        tm_arena_free(&resumption->arena);
        g_free(resumption);
    }
}

void tm_note_orders(TmResumption *resumption, const TmOrders *orders) {
    g_array_append_vals(resumption->orders, &(Queue){orders->unit, orders->serial}, 1);
}

void tm_note_ended_order(TmResumption *resumption, const TmOrders *orders) {
    g_hash_table_add(resumption->ended, GUINT_TO_POINTER(orders->unit));
}

void tm_note_ended_run(TmResumption *resumption, const TmTrigger *trigger, TmInstance *instance) {
    g_array_append_vals(resumption->ended_runs, &(TmEndedRun){trigger, instance}, 1);
}

void tm_note_restart(TmResumption *resumption, const TmInstance *instance, const TmTrigger *trigger) {
    if (!g_hash_table_contains(resumption->restarts, instance))
        g_hash_table_insert(resumption->restarts, (void *)instance, g_ptr_array_new());
    GPtrArray *triggers = g_hash_table_lookup(resumption->restarts, instance);
    if (!g_ptr_array_find(triggers, trigger, NULL))
        g_ptr_array_add(triggers, (void *)trigger);
}

void tm_note_new_behave(TmResumption *resumption, uint32_t holder, TmBehaveAt behave) {
    g_array_append_vals(resumption->new_behaves, &(TmNewBehave){holder, behave}, 1);
}

void tm_note_new_variable(TmResumption *resumption, TmInstance *instance, uint32_t place) {
    g_array_append_vals(resumption->new_values, &(TmNewValue){.instance = instance, .place = place}, 1);
}

void tm_note_new_local(TmResumption *resumption, const TmRun *run, const TmGraph *graph, const TmVariable *local,
                       TmSlot *frame) {
    TmNewValue value = {.instance = run->instance, .run = run, .graph = graph, .local = local, .frame = frame};
    g_array_append_val(resumption->new_values, value);
}

TmInstanceEdit *tm_edit_of(TmResumption *resumption, const TmInstance *instance) {
    if (!g_hash_table_contains(resumption->edits, instance))
        g_hash_table_insert(resumption->edits, (void *)instance, TM_NEW(&resumption->arena, TmInstanceEdit));
    return g_hash_table_lookup(resumption->edits, instance);
}

bool tm_has_to_resume(const TmResumption *resumption) {
    return resumption->adapts || resumption->orders->len > 0 || resumption->marked->len > 0 ||
           resumption->requests->len > 0;
}

/* With `finishes`, each order is a cascade of its own. */
static void resume_orders(TmWorld *world, const TmResumption *resumption, bool finishes) {
    for (guint i = 0; i < resumption->orders->len && world->stage != TM_OVER; i++) {
        const Queue *queue = &g_array_index(resumption->orders, Queue, i);
        TmOrders *orders = tm_unit_orders(tm_unit(world, queue->unit));
        if (orders != NULL && orders->serial == queue->serial &&
            !g_hash_table_contains(resumption->ended, GUINT_TO_POINTER(queue->unit))) {
            tm_cascade_begin(world);
            tm_resume_orders(world, orders);
            if (finishes)
                tm_cascade_finish(world);
        }
    }
}

/* The host isn't asked again for what it has answered, in the inbox. */
static void ask_again(TmWorld *world, const GArray *requests) {
    if (requests->len == 0)
        return;
    g_autoptr(GHashTable) answered = g_hash_table_new(g_int64_hash, g_int64_equal);
    const TmSlotBuffer *facts = &world->inbox.waiting;
    for (size_t at = facts->head; at < facts->tail; at += TM_FACT_HEAD + tm_fact_at(facts, at)->width) {
        TmFact *fact = tm_fact_at(facts, at);
        if (fact->kind == TM_FACT_ANSWERED || fact->kind == TM_FACT_REFUSED)
            g_hash_table_add(answered, tm_fact_values(fact));
    }
    for (guint i = 0; i < requests->len && world->stage != TM_OVER; i++) {
        const uint64_t *serial = &g_array_index(requests, uint64_t, i);
        tm_cascade_begin(world);
        if (!g_hash_table_contains(answered, serial))
            tm_ask_again(world, *serial);
        tm_cascade_finish(world);
    }
}

void tm_resume(TmWorld *world) {
    TmResumption *resumption = g_steal_pointer(&world->pending.state);
    tm_cascade_begin(world);
    for (guint i = 0; i < resumption->marked->len; i++)
        tm_mark(world, resumption->marked->pdata[i]);
    if (resumption->adapts) {
        tm_begin_catching_up(world, resumption);
        resume_orders(world, resumption, false);
        tm_end_lifetime(world, NULL, TM_LASTS_BEHAVIOR);
        tm_catch_up(world, resumption);
    } else {
        resume_orders(world, resumption, true);
        tm_cascade_finish(world);
    }
    ask_again(world, resumption->requests);
    tm_resumption_free(resumption);
}
