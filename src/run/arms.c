/* Arms and disarms the listeners of triggers and waits, and runs the delays and periods among them. */
#include "run/arms.h"

#include "run/cascade.h"
#include "run/runs.h"

static size_t arm_size(const TmPlan *plan) {
    size_t width = 0;
    if (plan == NULL)
        width = TM_TIMER_WIDTH;
    else if (plan->kind == TM_VALUE_CHANGES)
        width = TM_ARM_LAST_VALUE + tm_watched_type(plan)->width;
    else if (plan->kind == TM_BECOMES_TRUE || (plan->center != NULL && !tm_is_round_self(plan)))
        width = 1;
    return sizeof(TmArm) + width * sizeof(TmSlot);
}

TmArm *tm_arm_new(TmWorld *world, const TmPlan *plan, void *owner, TmArm **list) {
    TmArm *arm = tm_take(world, arm_size(plan));
    arm->plan = plan;
    if (tm_arm_is_wait(arm))
        arm->run = owner;
    else
        arm->instance = owner;
    if (plan == NULL || !tm_plan_is_approach(plan))
        arm->alarm.kind = TM_ARM_ALARM;
    arm->serial = plan != NULL && tm_plan_only_listens(plan) ? 0 : ++world->serial;
    arm->next = *list;
    *list = arm;
    return arm;
}

TmScene tm_arm_scene(const TmArm *arm) {
    return (TmScene){.graph = arm->plan->graph,
                     .trigger = tm_arm_trigger(arm),
                     .instance = tm_arm_instance(arm),
                     .kept = tm_arm_is_wait(arm) ? tm_waiting_slots(arm->run) : NULL};
}

bool tm_arm_setting(TmWorld *world, const TmArm *arm, uint32_t place, int64_t *value) {
    TmSetting setting = arm->plan->settings[place];
    TmSlot result = {0};
    if (setting.constant != NULL) {
        *value = setting.constant->i;
        return true;
    }
    if (setting.start == TM_NO_NODE)
        return false;
    TmScene scene = tm_arm_scene(arm);
    bool known = tm_evaluate(world, &scene, setting.start, &result);
    *value = result.i;
    /* A function of the host's may have done anything. */
    return known && !arm->disarmed;
}

static void set_alarm(TmWorld *world, TmArm *arm, uint32_t setting) {
    int64_t delay = 0;
    if (tm_arm_setting(world, arm, setting, &delay))
        tm_wheel_set(world->wheel, &arm->alarm, tm_due_after(world, delay));
}

void tm_arm_start(TmWorld *world, TmArm *arm) {
    const TmPlan *plan = arm->plan;
    if (tm_plan_is_timed(plan)) {
        bool has_first = plan->settings[1].constant != NULL || plan->settings[1].start != TM_NO_NODE;
        set_alarm(world, arm, has_first ? 1 : 0);
    } else if (tm_plan_is_watch(plan)) {
        tm_watch_start(world, arm);
    } else if (tm_plan_is_approach(plan)) {
        tm_approach_start(world, arm);
    } else {
        tm_bind(world, arm);
    }
}

void tm_arm_due(TmWorld *world, TmArm *arm) {
    if (arm->plan == NULL) {
        tm_timer_due(world, arm);
    } else if (tm_plan_is_watch(arm->plan)) {
        tm_watch_poll(world, arm, arm->slots[TM_ARM_POLL].i);
        tm_mark(world, arm);
    } else {
        if (arm->plan->kind == TM_EVERY)
            set_alarm(world, arm, 0);
        tm_raise_for_arm(world, arm, NULL);
    }
}

void tm_arm_listeners(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, TmArming which) {
    TmHolder *holder = tm_holder(world, instance, trigger);
    /* A setting that asks the host may end the behavior. */
    for (uint32_t i = 0; i < trigger->graph->plan_count && tm_is_listening(world, trigger, instance); i++) {
        const TmPlan *plan = trigger->graph->plans[i];
        bool is_listener = plan->subscribes || tm_binds_regions(plan);
        bool is_other = !tm_plan_only_listens(plan);
        if ((is_listener && (which & TM_ARM_LISTENERS) != 0) || (is_other && (which & TM_ARM_THE_REST) != 0))
            tm_arm_start(world, tm_arm_new(world, plan, instance, &holder->arms));
    }
}

void tm_disarm(TmWorld *world, TmArm **list) {
    TmArm *arm = *list;
    *list = arm->next;
    tm_unlink_all(world, &arm->links);
    if (arm->plan == NULL || !tm_plan_is_approach(arm->plan)) {
        tm_wheel_cancel(world->wheel, &arm->alarm);
    } else if (arm->in_space) {
        tm_circles_remove(world->circles, &arm->circle);
        arm->in_space = false;
    }
    if (arm->plan == NULL)
        tm_touch(world, tm_key_at(TM_ON_TIMER, arm->instance, (uint64_t)arm->slots[TM_TIMER_ID].i));
    arm->disarmed = true;
    arm->next = world->cascade.disarmed;
    world->cascade.disarmed = arm;
}

void tm_disarm_listeners(TmWorld *world, TmHolder *holder, const TmTrigger *trigger) {
    for (TmArm **link = &holder->arms; *link != NULL;) {
        const TmPlan *plan = (*link)->plan;
        if (trigger == NULL || (plan != NULL && plan->trigger == trigger))
            tm_disarm(world, link);
        else
            link = &(*link)->next;
    }
}

void tm_free_disarmed(TmWorld *world) {
    while (world->cascade.disarmed != NULL) {
        TmArm *arm = world->cascade.disarmed;
        world->cascade.disarmed = arm->next;
        tm_give(world, arm, arm_size(arm->plan));
    }
}
