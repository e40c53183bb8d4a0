/* Resumes a restored world's orders, and brings what an edit has added to the map into a world that was carried over.
 */
#include "run/save/resume.h"

#include "run/engine/behaviors.h"
#include "run/engine/cascade.h"
#include "run/engine/orders.h"
#include "run/engine/runs.h"
#include "run/engine/start.h"
#include "run/engine/subscriptions.h"
#include "run/engine/waits.h"
#include "run/save/format.h"
#include "run/store/changes.h"
#include "run/store/errors.h"
#include "run/store/instances.h"
#include "run/store/ownership.h"
#include "run/store/subscription.h"

typedef struct Queue {
    uint32_t unit;
    uint64_t serial; /* 0 if its first order has yet to start */
} Queue;

typedef struct EndedRun {
    const TmTrigger *trigger;
    TmInstance *instance;
} EndedRun;

TmResumption *tm_resumption_new(void) {
    TmResumption *resumption = g_new0(TmResumption, 1);
    resumption->orders = g_array_new(FALSE, FALSE, sizeof(Queue));
    resumption->ended = g_hash_table_new(NULL, NULL);
    resumption->ended_runs = g_array_new(FALSE, FALSE, sizeof(EndedRun));
    resumption->marked = g_ptr_array_new();
    return resumption;
}

void tm_resumption_free(TmResumption *resumption) {
    if (resumption != NULL) {
        g_array_unref(resumption->orders);
        g_hash_table_unref(resumption->ended);
        g_array_unref(resumption->ended_runs);
        g_ptr_array_unref(resumption->marked);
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
    g_array_append_vals(resumption->ended_runs, &(EndedRun){trigger, instance}, 1);
}

bool tm_has_to_resume(const TmResumption *resumption) {
    return resumption->is_edited || resumption->orders->len > 0 || resumption->marked->len > 0;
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

/* As if the dropped runs had ended just now. No trigger has run since the save, so every instance is still there. */
static void announce_dropped_runs(TmWorld *world, const TmResumption *resumption) {
    tm_cascade_begin(world);
    tm_release_labels(world, NULL);
    for (guint i = 0; i < resumption->ended_runs->len; i++) {
        const EndedRun *ended = &g_array_index(resumption->ended_runs, EndedRun, i);
        tm_announce_end(world, ended->trigger, ended->instance);
    }
}

static void add_units_and_variables(TmWorld *world, const TmResumption *resumption) {
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_UNITS); id++)
        if (!resumption->had_unit[id])
            tm_place_unit(world, id);
    const TmVariables *globals = &world->map->globals;
    for (uint32_t i = 0; i < globals->count; i++) {
        if (!resumption->had_variable[i + 1]) {
            tm_cascade_begin(world);
            tm_give_initial_value(world, &(TmEvalContext){.graph = world->program->globals}, globals, i,
                                  world->globals);
            tm_invalidate(world, tm_key(TM_ON_GLOBAL, globals->at[i]->offset, 0));
        }
    }
}

/* One with a poll keeps to its times: a test of it may draw a random number, or ask the host. */
static void mark_watches(TmWorld *world, TmSubscription *sub) {
    for (; sub != NULL; sub = sub->next)
        if (sub->plan != NULL && tm_plan_is_watch(sub->plan) && !sub->alarm.set)
            tm_mark(world, sub);
}

static void mark_activity(TmWorld *world, const TmActivity *activity) {
    mark_watches(world, activity->subscriptions);
    for (const TmRun *run = activity->runs; run != NULL; run = run->next)
        mark_watches(world, run->wait != NULL ? run->wait->subscriptions : NULL);
}

static void subscribe_if_edited(TmWorld *world, const TmResumption *resumption, const TmTrigger *trigger,
                                TmInstance *instance) {
    if (!resumption->had_trigger[trigger->decl.id]) {
        tm_unsubscribe_trigger(world, tm_activity(world, instance, trigger), trigger);
        tm_subscribe_trigger(world, trigger, instance, TM_SUBSCRIBE_ALL);
    }
}

static void add_variable(TmWorld *world, TmInstance *instance, uint32_t place) {
    const TmBehavior *behavior = instance->behavior;
    const TmVariable *variable = behavior->variables.at[place];
    TmSlot *slots = instance->slots + TM_INSTANCE_VARIABLES;
    tm_give_initial_value(world, &(TmEvalContext){.graph = behavior->plan->graph, .instance = instance},
                          &behavior->variables, place, slots);
    if (variable->assigned &&
        !tm_assign(world, variable->type, instance->slots + tm_initial_value_slot(behavior, place),
                   slots + variable->offset))
        tm_report_fault(world, variable->decl.span);
    tm_invalidate_instance(world, instance, TM_INSTANCE_VARIABLES + variable->offset);
}

static void update_instance(TmWorld *world, const TmResumption *resumption, TmInstance *instance) {
    const TmBehavior *behavior = instance->behavior;
    /* A new parameter has its default already. */
    for (uint32_t i = behavior->param_count; i < behavior->variables.count; i++)
        if (!resumption->had_members[behavior->decl.id][i + 1])
            add_variable(world, instance, i);
    if (behavior->phase_count > 0 && instance->slots[TM_INSTANCE_PHASE].i == 0 && !instance->unit_gone &&
        !instance->detached) {
        tm_reset(world, instance, NULL);
        return;
    }
    for (uint32_t i = 0; i < behavior->trigger_count; i++)
        subscribe_if_edited(world, resumption, behavior->triggers[i], instance);
    mark_activity(world, &instance->activity);
}

static void update_instances(TmWorld *world, const TmResumption *resumption, TmInstance *first) {
    /* The host's functions may detach any of them, but they last until the cascade ends. */
    GSList *instances = NULL;
    for (TmInstance *instance = first; instance != NULL; instance = instance->next)
        instances = g_slist_prepend(instances, instance);
    instances = g_slist_reverse(instances);
    tm_cascade_begin(world);
    for (const GSList *link = instances; link != NULL; link = link->next) {
        TmInstance *instance = link->data;
        if (instance->serial <= resumption->last_serial && !instance->detached)
            update_instance(world, resumption, instance);
    }
    g_slist_free(instances);
}

static void update_triggers(TmWorld *world, const TmResumption *resumption) {
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(world->map, TRIGMAP_TRIGGERS, id);
        if (trigger->behavior == NULL) {
            tm_cascade_begin(world);
            subscribe_if_edited(world, resumption, trigger, NULL);
            mark_activity(world, tm_activity(world, NULL, trigger));
        }
    }
    for (uint32_t id = 1; id <= world->players->len; id++)
        update_instances(world, resumption, tm_player(world, id)->instances);
    for (uint32_t place = 1; place < world->units.count; place++)
        update_instances(world, resumption, tm_unit(world, place)->instances);
}

/* Attaches those of an initial setup's behaviors that are new to the map. */
static void attach_new(TmWorld *world, const TmResumption *resumption, int64_t holder,
                       const TmInitialSetup *initial_setup) {
    uint32_t place = 0;
    for (const TmBehave *behave = initial_setup->behaves; behave != NULL; behave = behave->next, place++) {
        const TmBehavior *behavior = behave->call->behavior;
        if (!resumption->had_behavior[behavior->decl.id] && world->stage != TM_OVER &&
            (behavior->of_player || tm_is_alive(world, holder)) && tm_find_instance(world, holder, behavior) == NULL) {
            tm_cascade_begin(world);
            tm_attach_behave(world, holder, initial_setup, place);
            tm_cascade_finish(world);
        }
    }
}

static void add_behaviors(TmWorld *world, const TmResumption *resumption, uint32_t saved_places) {
    const TmMap *map = world->map;
    for (uint32_t i = 0; i < world->program->with_behaviors_count; i++) {
        const TmDecl *decl = world->program->with_behaviors[i];
        bool is_player = decl->category == TRIGMAP_PLAYERS;
        if (!(is_player ? resumption->had_player : resumption->had_unit)[decl->id]) {
            tm_start_behaviors(world, decl);
        } else {
            attach_new(world, resumption, decl->id,
                       is_player ? &((const TmPlayerDecl *)decl)->initial_setup
                                 : &((const TmPlacedUnit *)decl)->initial_setup);
        }
    }
    for (uint32_t place = 1; place < saved_places; place++) {
        if (tm_is_alive(world, place)) {
            const TmUnitType *type = tm_map_get(map, TRIGMAP_UNIT_TYPES, tm_unit(world, place)->fields[TM_UNIT_KIND].i);
            attach_new(world, resumption, place, &type->initial_setup);
        }
    }
}

/* Nothing has its turn until every value is there and every trigger is in force. */
static void catch_up(TmWorld *world, const TmResumption *resumption) {
    uint32_t saved_places = world->units.count;
    announce_dropped_runs(world, resumption);
    resume_orders(world, resumption, false);
    add_units_and_variables(world, resumption);
    update_triggers(world, resumption);
    tm_cascade_begin(world);

    tm_cascade_finish(world);
    add_behaviors(world, resumption, saved_places);
}

void tm_resume(TmWorld *world) {
    TmResumption *resumption = g_steal_pointer(&world->pending.state);
    tm_cascade_begin(world);
    for (guint i = 0; i < resumption->marked->len; i++)
        tm_mark(world, resumption->marked->pdata[i]);
    if (resumption->is_edited) {
        catch_up(world, resumption);
    } else {
        resume_orders(world, resumption, true);
        tm_cascade_finish(world);
    }
    tm_resumption_free(resumption);
}
