/* Does what a reload has left for the next advance: new units, values, listeners and behaviors, and changed ones. */
#include "run/save/catch-up.h"

#include "model/walk.h"
#include "run/engine/behaviors.h"
#include "run/engine/cascade.h"
#include "run/engine/filters.h"
#include "run/engine/runs.h"
#include "run/engine/start.h"
#include "run/engine/subscriptions.h"
#include "run/engine/triggers.h"
#include "run/engine/waits.h"
#include "run/save/edges.h"
#include "run/save/format.h"
#include "run/store/changes.h"
#include "run/store/errors.h"
#include "run/store/instances.h"
#include "run/store/ownership.h"
#include "run/store/subscription.h"

/* == Values == */

static const TmVariables *variables_of(const TmWorld *world, const TmNewValue *value) {
    return value->instance != NULL ? &value->instance->behavior->variables : &world->map->globals;
}

bool tm_new_values_ask_host(const TmWorld *world, const TmResumption *resumption) {
    for (guint i = 0; i < resumption->new_values->len; i++) {
        const TmNewValue *value = &g_array_index(resumption->new_values, TmNewValue, i);
        const TmExpr *initial = value->run == NULL ? variables_of(world, value)->at[value->place]->value : NULL;
        if (initial != NULL && (initial->effects & TM_ASKS_HOST) != 0)
            return true;
    }
    return false;
}

static void add_global(TmWorld *world, uint32_t place) {
    const TmVariables *globals = &world->map->globals;
    tm_give_initial_value(world, &(TmEvalContext){.graph = world->program->globals}, globals, place, world->globals);
    tm_invalidate(world, tm_key(TM_ON_GLOBAL, globals->at[place]->offset, 0));
}

static void add_variable(TmWorld *world, TmInstance *instance, uint32_t place) {
    const TmBehavior *behavior = instance->behavior;
    const TmVariable *variable = behavior->variables.at[place];
    TmSlot *slots = instance->slots + TM_INSTANCE_VARIABLES;
    tm_give_initial_value(world, &(TmEvalContext){.graph = behavior->plan->graph, .instance = instance},
                          &behavior->variables, place, slots);
    if (tm_keeps_initial_value(behavior, place) &&
        !tm_assign(world, variable->type, instance->slots + tm_initial_value_slot(behavior, place),
                   slots + variable->offset))
        tm_report_fault(world, variable->decl.span);
    tm_invalidate_instance(world, instance, TM_INSTANCE_VARIABLES + variable->offset);
}

static void add_declared_local(TmWorld *world, const TmEvalContext *eval, const TmKept *local, TmSlot *frame) {
    TmSlot *result = tm_stack_push(world, local->type->width);
    if (tm_evaluate(world, eval, local->start, result) && !tm_assign(world, local->type, frame + local->slot, result))
        tm_report_fault(world, local->declaration->span);
    tm_stack_pop(world, result);
}

static void add_local(TmWorld *world, const TmNewValue *value) {
    const TmDecl *owner = value->graph->owner;
    const TmVariables *locals =
        owner->category == TRIGMAP_TRIGGERS ? &((const TmTrigger *)owner)->locals : &((const TmRoutine *)owner)->locals;
    TmEvalContext eval = {
        .graph = value->graph, .trigger = value->run->trigger, .instance = value->instance, .kept = value->frame};
    for (uint32_t i = 0; i < locals->count; i++)
        if (locals->at[i] == value->local)
            tm_give_initial_value(world, &eval, locals, i, value->frame);
    for (uint32_t i = 0; i < value->graph->kept_count; i++)
        if (value->graph->kept[i].declaration != NULL && value->graph->kept[i].declaration->local == value->local)
            add_declared_local(world, &eval, &value->graph->kept[i], value->frame);
}

static void collect_runs(GHashTable *runs, const TmActivity *activity) {
    for (TmRun *run = activity->runs; run != NULL; run = run->next)
        g_hash_table_add(runs, run);
}

/* A local may read the new variables, so it comes last. By then the host may have ended its run. */
static void add_locals(TmWorld *world, const GArray *values, const GPtrArray *activities) {
    g_autoptr(GHashTable) runs = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < activities->len; i++)
        collect_runs(runs, activities->pdata[i]);
    for (guint i = 0; i < values->len; i++) {
        const TmNewValue *value = &g_array_index(values, TmNewValue, i);
        if (value->run != NULL && g_hash_table_contains(runs, value->run)) {
            tm_budget_begin(world);
            add_local(world, value);
        }
    }
}

void tm_give_new_values(TmWorld *world, TmResumption *resumption) {
    const GArray *values = resumption->new_values;
    g_autoptr(GPtrArray) activities = g_ptr_array_new();
    for (uint32_t i = 0; i < world->map->own_trigger_count && resumption->arrived == NULL; i++)
        g_ptr_array_add(activities, &world->own_triggers[i].activity);
    const TmInstance *last = NULL;
    for (guint i = 0; i < values->len; i++) {
        const TmNewValue *value = &g_array_index(values, TmNewValue, i);
        tm_budget_begin(world);
        if (value->run == NULL && value->instance == NULL)
            add_global(world, value->place);
        else if (value->run == NULL && !value->instance->detached)
            add_variable(world, value->instance, value->place);
        else if (value->run != NULL && value->instance != NULL && value->instance != last)
            g_ptr_array_add(activities, &value->instance->activity);
        last = value->run != NULL ? value->instance : last;
    }
    add_locals(world, values, activities);
    g_array_set_size(resumption->new_values, 0);
}

/* == Listeners == */

static bool has_subscription(const TmSubscription *sub, const TmPlan *plan) {
    while (sub != NULL && sub->plan != plan)
        sub = sub->next;
    return sub != NULL;
}

/* Every delay, period, watch and approach of a trigger that is on has a subscription, even one that is spent. So one
 * that has none is new, or edited, or has been switched on by the edit. */
static void subscribe_missing(TmWorld *world, const TmTrigger *trigger, TmInstance *instance) {
    TmSubscription **list = &tm_activity(world, instance, trigger)->subscriptions;
    for (uint32_t i = 0; i < trigger->graph->plan_count && tm_is_listening(world, trigger, instance); i++) {
        const TmPlan *plan = trigger->graph->plans[i];
        if (!tm_plan_only_listens(plan) && !has_subscription(*list, plan))
            tm_subscription_start(world, tm_subscription_new(world, plan, instance, list));
    }
}

/* False if that has ended the run, as a setting that asks the host may. */
static bool complete_wait(TmWorld *world, TmRun *run) {
    const TmSavedFrame *frame = run->wait != NULL ? run->wait->frames : NULL;
    const TmGraph *graph = frame != NULL ? frame->graph : run->trigger->graph;
    uint32_t node = frame != NULL ? frame->node : run->node;
    if (run->alarm.state != TM_WAITING || run->wait == NULL)
        return true;
    if (graph->nodes[node].op == TM_WAIT_UNTIL && run->wait->subscriptions == NULL) {
        const TmPlan *plan = world->program->plans[graph->nodes[node].b];
        tm_mark(world, tm_subscription_new(world, plan, run, &run->wait->subscriptions));
    }
    const TmListener *listener = graph->nodes[node].op == TM_WAIT_EVENT ? graph->origins[node].stmt->listeners : NULL;
    for (; listener != NULL; listener = listener->next) {
        if (has_subscription(run->wait->subscriptions, listener->plan))
            continue;
        TmSubscription *sub = tm_subscription_new(world, listener->plan, run, &run->wait->subscriptions);
        tm_subscription_start(world, sub);
        if (sub->cancelled)
            return false;
    }
    return true;
}

typedef struct Reading {
    const bool *params;
    bool reads;
} Reading;

static void look_for_param(void *context, const TmExpr *expr) {
    Reading *reading = context;
    if (expr->kind == TM_EXPR_ROUTINE_CALL && expr->routine->behavior != NULL)
        reading->reads = true;
    const TmBehavior *behavior = expr->kind == TM_EXPR_VARIABLE ? expr->variable->behavior : NULL;
    for (uint32_t i = 0; behavior != NULL && i < behavior->param_count; i++)
        reading->reads |= reading->params[i] && behavior->variables.at[i] == expr->variable;
}

/* A range is worked out once, as its listener subscribes. It follows a constant, and an argument that has changed. */
static void update_ranges(TmWorld *world, TmSubscription *sub, const bool *new_arguments) {
    for (; sub != NULL && !sub->cancelled; sub = sub->next) {
        if (sub->plan == NULL || !tm_plan_is_approach(sub->plan) || !sub->has_value)
            continue;
        const TmExpr *setting = sub->plan->listener->settings[0];
        Reading reading = {.params = new_arguments};
        if (new_arguments != NULL && (setting->effects & TM_ASKS_HOST) == 0)
            tm_walk_expr(&(TmWalk){.context = &reading, .expression = look_for_param}, setting);
        int64_t range = 0;
        if ((setting->constant != NULL || reading.reads) && tm_subscription_setting(world, sub, 0, &range))
            tm_change_range(world, sub, (uint32_t)CLAMP(range, 0, TM_RANGE_MAX));
    }
}

static void update_activity(TmWorld *world, const TmActivity *activity, const bool *new_arguments) {
    update_ranges(world, activity->subscriptions, new_arguments);
    for (TmRun *run = activity->runs; run != NULL;) {
        update_ranges(world, run->wait != NULL ? run->wait->subscriptions : NULL, new_arguments);
        run = complete_wait(world, run) ? run->next : activity->runs;
    }
}

/* == Behaviors == */

static void give_arguments(TmWorld *world, TmInstance *instance, const TmInstanceEdit *edit) {
    TmVariables params = tm_behavior_params(instance->behavior);
    TmSlot *args = tm_stack_push(world, params.width);
    bool has_args =
        tm_behave_arguments(world, instance->slots[TM_INSTANCE_SELF].i, edit->behave.setup, edit->behave.place, args);
    for (uint32_t i = 0; has_args && i < params.count && !instance->detached; i++) {
        const TmVariable *param = params.at[i];
        if (!edit->new_arguments[i])
            continue;
        if (!tm_assign(world, param->type, instance->slots + TM_INSTANCE_VARIABLES + param->offset,
                       args + param->offset))
            tm_report_fault(world, param->decl.span);
        tm_invalidate_instance(world, instance, TM_INSTANCE_VARIABLES + param->offset);
    }
    tm_stack_pop(world, args);
}

static void update_instance(TmWorld *world, const TmResumption *resumption, TmInstance *instance) {
    static const TmInstanceEdit none = {0};
    const TmBehavior *behavior = instance->behavior;
    const TmInstanceEdit *edit = g_hash_table_lookup(resumption->edits, instance);
    edit = edit != NULL ? edit : &none;
    if (edit->detaches)
        tm_detach(world, instance->slots[TM_INSTANCE_SELF].i, behavior);
    else if (edit->new_arguments != NULL)
        give_arguments(world, instance, edit);
    if (edit->resets && !instance->unit_gone && !instance->detached) {
        tm_reset(world, instance, NULL);
        return;
    }
    int64_t phase = instance->slots[TM_INSTANCE_PHASE].i;
    bool gains_phases = phase == 0 && behavior->phase_count > 0;
    if ((edit->enters_again || gains_phases) && !instance->unit_gone && !instance->detached)
        tm_enter_phase(world, instance, gains_phases ? behavior->phases[0]->decl.id : phase);
    for (uint32_t i = 0; i < behavior->trigger_count; i++)
        subscribe_missing(world, behavior->triggers[i], instance);
    update_activity(world, &instance->activity, edit->new_arguments);
}

/* By the event that would have started it, if that is one that has been. Any other waits for its event afresh. */
static void restart(TmWorld *world, TmInstance *instance, const TmTrigger *trigger) {
    if (instance->detached || tm_first_run(world, trigger, instance) != NULL ||
        !tm_trigger_in_phase(trigger, instance->slots[TM_INSTANCE_PHASE].i))
        return;
    if (trigger->once)
        tm_set_enabled(world, trigger, instance, true);
    for (uint32_t i = 0; i < trigger->graph->plan_count && tm_is_enabled(world, trigger, instance); i++) {
        const TmPlan *plan = trigger->graph->plans[i];
        bool has_been = instance->unit_gone ? plan->kind == TM_UNIT_DIES
                                            : plan->kind == TM_PHASE_STARTS || plan->kind == TM_BEHAVIOR_STARTS;
        TmSlot args[] = {instance->slots[instance->unit_gone ? TM_INSTANCE_SELF : TM_INSTANCE_PHASE], {0}};
        if (has_been && tm_filters_match(world, plan, instance, NULL, args)) {
            tm_start_by_event(world, plan, instance, args);
            return;
        }
    }
    tm_unsubscribe_trigger(world, &instance->activity, trigger);
    tm_subscribe_trigger(world, trigger, instance, TM_SUBSCRIBE_ALL);
}

static void restart_triggers(TmWorld *world, const TmResumption *resumption, TmInstance *instance) {
    const GPtrArray *triggers = g_hash_table_lookup(resumption->restarts, instance);
    uint16_t entries = instance->entries;
    for (guint i = 0; triggers != NULL && i < triggers->len && instance->entries == entries && !world->ending; i++) {
        tm_cascade_begin(world);
        restart(world, instance, triggers->pdata[i]);
    }
}

/* The host's functions may detach any of them, but they last until the cascade ends. */
static GPtrArray *list_instances(const TmWorld *world) {
    GPtrArray *instances = g_ptr_array_new();
    for (guint i = 0; i < world->players.at->len; i++)
        for (TmInstance *instance = ((TmPlayer *)world->players.at->pdata[i])->instances; instance != NULL;
             instance = instance->next)
            g_ptr_array_add(instances, instance);
    for (uint32_t place = 1; place < world->units.count; place++)
        for (TmInstance *instance = tm_unit(world, place)->instances; instance != NULL; instance = instance->next)
            g_ptr_array_add(instances, instance);
    return instances;
}

static void update_triggers(TmWorld *world, const TmResumption *resumption) {
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TRIGGERS) && resumption->arrived == NULL; id++) {
        const TmTrigger *trigger = tm_map_get(world->map, TRIGMAP_TRIGGERS, id);
        if (trigger->behavior == NULL) {
            tm_cascade_begin(world);
            subscribe_missing(world, trigger, NULL);
            update_activity(world, tm_activity(world, NULL, trigger), NULL);
        }
    }
    g_autoptr(GPtrArray) instances =
        resumption->arrived != NULL ? g_ptr_array_ref(resumption->arrived) : list_instances(world);
    for (guint i = 0; i < instances->len; i++) {
        tm_cascade_begin(world);
        if (!((TmInstance *)instances->pdata[i])->detached)
            update_instance(world, resumption, instances->pdata[i]);
    }
    for (guint i = 0; i < instances->len; i++)
        restart_triggers(world, resumption, instances->pdata[i]);
}

/* A unit that is gone gets its new behaviors too, for when it is revived. That comes before any cascade has ended, and
 * so before the collector can have freed the unit. */
static void attach_to_gone(TmWorld *world, const TmResumption *resumption) {
    for (guint i = 0; i < resumption->new_behaves->len; i++) {
        const TmNewBehave *new = &g_array_index(resumption->new_behaves, TmNewBehave, i);
        if (!new->behave.call->behavior->of_player && !tm_is_alive(world, new->holder)) {
            tm_cascade_begin(world);
            tm_attach_behave_to_gone(world, new->holder, new->behave.setup, new->behave.place,
                                     new->behave.call->behavior);
        }
    }
}

static void add_behaviors(TmWorld *world, const TmResumption *resumption, const uint64_t *serials) {
    for (guint i = 0; i < resumption->new_holders->len; i++)
        tm_start_behaviors(world, resumption->new_holders->pdata[i]);
    for (guint i = 0; i < resumption->new_behaves->len && world->stage != TM_OVER; i++) {
        const TmNewBehave *new = &g_array_index(resumption->new_behaves, TmNewBehave, i);
        const TmBehavior *behavior = new->behave.call->behavior;
        bool is_there = behavior->of_player || (new->holder < world->units.count &&tm_is_alive(world, new->holder) &&
                                                tm_unit(world, new->holder)->serial == serials[i]);
        if (is_there && tm_find_instance(world, new->holder, behavior) == NULL) {
            tm_cascade_begin(world);
            tm_attach_behave(world, new->holder, new->behave.setup, new->behave.place);
            tm_cascade_finish(world);
        }
    }
}

void tm_begin_catching_up(TmWorld *world, const TmResumption *resumption) {
    /* As if the dropped runs had ended just now. */
    for (guint i = 0; i < resumption->labels->len; i++)
        tm_offer_label(world, g_array_index(resumption->labels, TmLabelKey, i));
    for (guint i = 0; i < resumption->ended_runs->len; i++) {
        const TmEndedRun *ended = &g_array_index(resumption->ended_runs, TmEndedRun, i);
        tm_announce_end(world, ended->trigger, ended->instance);
    }
    for (guint i = 0; i < resumption->reshaped->len; i++) {
        tm_cascade_begin(world);
        tm_change_shapes(world, &g_array_index(resumption->reshaped, TmOldShapes, i));
    }
}

void tm_catch_up(TmWorld *world, TmResumption *resumption) {
    for (guint i = 0; i < resumption->new_units->len; i++)
        tm_place_unit(world, g_array_index(resumption->new_units, uint32_t, i));
    tm_cascade_begin(world);
    tm_give_new_values(world, resumption);
    update_triggers(world, resumption);
    attach_to_gone(world, resumption);
    /* A place may have another unit by the time that its turn comes. */
    uint64_t *serials = TM_NEW_ARRAY(&resumption->arena, uint64_t, resumption->new_behaves->len + 1);
    for (guint i = 0; i < resumption->new_behaves->len; i++) {
        const TmNewBehave *new = &g_array_index(resumption->new_behaves, TmNewBehave, i);
        serials[i] = new->behave.call->behavior->of_player ? 0 : tm_unit(world, new->holder)->serial;
    }
    tm_cascade_begin(world);
    tm_cascade_finish(world);
    add_behaviors(world, resumption, serials);
}
