/* Shows a tool the phases, variables and clocks of a unit's or a player's behaviors. */
#include "run/debug/debug.h"

#include "run/store/clocks.h"
#include "run/store/instances.h"

static void visit_clocks(TmWorld *world, TmInstance *instance, const TmBehaviorVisitor *visitor, void *context) {
    for (const TmSubscription *sub = instance->activity.subscriptions; sub; sub = sub->next) {
        const TmPlan *plan = sub->plan;
        if (plan && ((plan->kind != TM_AFTER && plan->kind != TM_EVERY) || !tm_clock_is_started(&sub->alarm)))
            continue;
        bool is_paused = !plan && sub->has_value;
        TmClockInfo clock = {.owner = plan ? &plan->trigger->decl
                                           : tm_map_get(world->map, TRIGMAP_TIMERS, sub->slots[TM_TIMER_ID].i),
                             .listener = plan ? plan->listener : NULL,
                             .left = is_paused ? sub->slots[TM_TIMER_LEFT].i : tm_time_left(world, &sub->alarm),
                             .stands = is_paused || tm_is_frozen(&sub->alarm)};
        visitor->clock(context, &clock);
    }
    for (uint32_t i = 0; i < instance->behavior->trigger_count; i++) {
        const TmTrigger *trigger = instance->behavior->triggers[i];
        trigmap_time until = trigger->cooldown ? *tm_cool_until(world, trigger, instance) : 0;
        if (until > world->now)
            visitor->clock(context, &(TmClockInfo){.owner = &trigger->decl, .left = until - world->now});
    }
}

void tm_debug_visit_behaviors(trigmap_world *world, TmKind kind, int64_t holder, const TmBehaviorVisitor *visitor,
                              void *context) {
    TmInstance *first = kind == TM_PLAYER ? tm_player(world, holder)->instances : tm_unit(world, holder)->instances;
    for (TmInstance *instance = first; instance; instance = instance->next) {
        int64_t phase = instance->slots[TM_INSTANCE_PHASE].i;
        visitor->behavior(context, instance->behavior, phase ? tm_map_get(world->map, TRIGMAP_PHASES, phase) : NULL,
                          instance->slots + TM_INSTANCE_VARIABLES);
        visit_clocks(world, instance, visitor, context);
    }
}
