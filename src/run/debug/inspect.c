/* Reads a world for a tool, and sets one up. */
#include "run/debug/inspect.h"

#include "run/engine/waits.h"
#include "run/store/clocks.h"
#include "run/store/instances.h"
#include "run/store/labels.h"
#include "run/store/players.h"
#include "run/store/trace.h"

void tm_debug_format(const trigmap_world *world, GString *out, const TmType *type, const TmSlot *value) {
    tm_append_value(world, out, type, value);
}

void tm_debug_format_whole(const trigmap_world *world, GString *out, const TmType *type, const TmSlot *value) {
    tm_value_format(&world->values, out, type, value, SIZE_MAX);
}

void tm_debug_format_source(GString *out, TmSpan span) {
    tm_append_source(out, span);
}

int64_t tm_debug_unit(trigmap_unit handle) {
    return (uint32_t)handle;
}

TmSlot tm_debug_unit_field(const trigmap_world *world, int64_t unit, uint32_t field) {
    return tm_unit(world, unit)->fields[field];
}

TmSlot tm_debug_player_field(const trigmap_world *world, int64_t player, uint32_t field) {
    return tm_player(world, player)->fields[field];
}

bool tm_debug_is_over(const trigmap_world *world) {
    return world->stage == TM_OVER;
}

bool tm_debug_has_started(const trigmap_world *world) {
    return world->stage != TM_UNSTARTED;
}

void tm_debug_hear_instants(trigmap_world *world, TmInstantFn hear, void *context) {
    world->reports.on_instant = hear;
    world->reports.instant_context = context;
}

trigmap_time tm_debug_start_time(const trigmap_world *world) {
    return world->start_time;
}

const trigmap_limits *tm_debug_limits(const trigmap_world *world) {
    return &world->limits;
}

const TmDecl *tm_debug_active_decl(const trigmap_world *world) {
    return world->active ? world->active->frame->graph->owner : NULL;
}

bool tm_debug_is_enabled(const trigmap_world *world, const TmTrigger *trigger) {
    return tm_is_enabled(world, trigger, NULL);
}

TmTriggerRef tm_trigger_ref(const TmTrigger *trigger, const TmInstance *instance) {
    return instance ? (TmTriggerRef){trigger, instance->slots[TM_INSTANCE_SELF].i, instance->serial}
                    : (TmTriggerRef){.trigger = trigger};
}

uint32_t tm_last_holder(const TmWorld *world, const TmBehavior *behavior) {
    return behavior->of_player ? world->players.last_id : world->units.count - 1;
}

TmInstance *tm_instances_on(const TmWorld *world, TmKind kind, int64_t holder) {
    if (kind == TM_PLAYER)
        return holder > 0 && holder <= world->players.last_id ? tm_player(world, holder)->instances : NULL;
    bool is_there = holder > 0 && holder < world->units.count && tm_unit(world, holder)->state != TM_FREE;
    return is_there ? tm_unit(world, holder)->instances : NULL;
}

static TmInstance *attachment_on(const TmWorld *world, TmTriggerRef who, int64_t holder) {
    TmInstance *instance = tm_instances_on(world, who.trigger->behavior->of_player ? TM_PLAYER : TM_UNIT, holder);
    while (instance && instance->serial != who.attachment)
        instance = instance->next;
    return instance;
}

TmRun *tm_runs_of(TmWorld *world, TmTriggerRef who) {
    if (!who.trigger || !who.trigger->behavior)
        return who.trigger ? tm_activity(world, NULL, who.trigger)->runs : NULL;
    /* When a game is played again from a save, the units that it makes may get other places. */
    const TmInstance *instance = attachment_on(world, who, who.holder);
    for (uint32_t holder = 1; !instance && holder <= tm_last_holder(world, who.trigger->behavior); holder++)
        instance = attachment_on(world, who, holder);
    return instance ? instance->activity.runs : NULL;
}

TmRun *tm_find_run(TmWorld *world, TmRunRef ref) {
    TmRun *run = ref.ordinal > 0 ? tm_runs_of(world, ref.who) : NULL;
    while (run && (run->trigger != ref.who.trigger || --ref.ordinal > 0))
        run = run->next;
    return run;
}

bool tm_is_active_run(TmWorld *world, TmRunRef ref) {
    const TmActivation *active = world->active;
    if (!active || active->trigger != ref.who.trigger)
        return false;
    return !active->trigger || (tm_trigger_ref(active->trigger, active->instance).attachment == ref.who.attachment &&
                                tm_find_run(world, ref) == active->run);
}

size_t tm_debug_holder_count(trigmap_world *world, const TmBehavior *behavior) {
    size_t count = 0;
    for (uint32_t holder = 1; holder <= tm_last_holder(world, behavior); holder++)
        count += tm_find_instance(world, holder, behavior) != NULL;
    return count;
}

size_t tm_debug_dormant_count(trigmap_world *world, const TmBehavior *behavior) {
    size_t count = 0;
    for (uint32_t holder = 1; holder <= tm_last_holder(world, behavior); holder++) {
        const TmInstance *instance = tm_find_instance(world, holder, behavior);
        count += instance && instance->dormant;
    }
    return count;
}

static void relay_cost(void *context, const TmTrigger *trigger, const TmInstance *instance,
                       const trigmap_counters *cost) {
    const TmCostListener *listener = context;
    if (instance && instance->behavior->of_player)
        listener->on_cost(listener->context, trigger, (trigmap_id)instance->slots[TM_INSTANCE_SELF].i, cost);
}

void tm_debug_hear_costs(trigmap_world *world, TmCostListener *listener) {
    world->reports.profile->on_cost = relay_cost;
    world->reports.profile->context = listener;
}

TmWaitInfo tm_wait_info(const TmWorld *world, const TmRun *run) {
    const TmSavedFrame *frame = run->wait ? run->wait->frames : NULL;
    const TmGraph *graph = frame ? frame->graph : run->trigger->graph;
    uint32_t at = frame ? frame->node : run->node;
    const TmNode *node = &graph->nodes[at];
    const TmRun *holder = node->op == TM_ENTER ? tm_blocker_of((TmWorld *)world, run) : NULL;
    TmWaitInfo info = {.stmt = node->op == TM_START ? NULL : graph->origins[at].stmt,
                       .due = run->alarm.set ? run->alarm.due : TRIGMAP_NEVER,
                       .frozen_left = tm_is_frozen(&run->alarm) ? tm_time_left(world, &run->alarm) : TRIGMAP_NEVER,
                       .only_for_time = node->op == TM_WAIT,
                       .busy_units = g_array_new(false, false, sizeof(TmBusyUnit))};
    if (holder) {
        TmLabelKey label = run->wait->links->key.object;
        info.lock_holder = tm_trigger_ref(holder->trigger, holder->instance);
        info.per_kind = tm_label_is_players(label) ? TM_PLAYER : TM_UNIT;
        info.per = tm_label_subject(label);
    }
    const TmLink *links =
        (node->op == TM_WAIT_ORDERS || node->op == TM_WAIT_BLOCKS) && run->wait ? run->wait->links : NULL;
    for (const TmLink *link = links; link; link = link->sibling) {
        int64_t unit = (int64_t)link->key.object;
        const TmOrders *orders = tm_unit_orders(tm_unit(world, unit));
        if (link->owner && orders && orders->first)
            g_array_append_val(info.busy_units, ((TmBusyUnit){unit, orders->first->entry}));
    }
    return info;
}

static void visit_runs(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, TmWaitFn visit, void *context) {
    for (const TmRun *run = tm_activity(world, instance, trigger)->runs; run; run = run->next) {
        if (run->trigger == trigger) {
            TmWaitInfo info = tm_wait_info(world, run);
            visit(context, tm_trigger_ref(trigger, instance), &info);
            g_array_unref(info.busy_units);
        }
    }
}

void tm_debug_each_wait(trigmap_world *world, const TmTrigger *trigger, TmWaitFn visit, void *context) {
    if (!trigger->behavior)
        visit_runs(world, trigger, NULL, visit, context);
    for (uint32_t holder = 1; trigger->behavior && holder <= tm_last_holder(world, trigger->behavior); holder++) {
        TmInstance *instance = tm_find_instance(world, holder, trigger->behavior);
        if (instance)
            visit_runs(world, trigger, instance, visit, context);
    }
}

trigmap_status tm_debug_set_variable(trigmap_world *world, const TmVariable *variable, const TmSlot *value) {
    TmArena arena = {0};
    trigmap_status status =
        trigmap_set_variable(world, variable->decl.id, tm_value_export(&world->values, &arena, variable->type, value));
    tm_arena_free(&arena);
    return status;
}

void tm_debug_start_absent(trigmap_world *world, int64_t player) {
    tm_set_presence(world, player, false);
}
