/* Declared timers. One has an arm only while it runs or is paused. */
#include "run/arms.h"

#include "run/behaviors.h"
#include "run/cascade.h"

typedef struct Timer {
    int64_t id;
    TmInstance *instance; /* or NULL */
    TmArm **link;         /* to its arm, or to the NULL where a new one goes */
} Timer;

static Timer find(TmWorld *world, int64_t id, TmInstance *instance) {
    Timer timer = {id, instance, instance != NULL ? &instance->holder.arms : &world->timers[id]};
    while (*timer.link != NULL && ((*timer.link)->plan != NULL || (*timer.link)->slots[TM_TIMER_ID].i != id))
        timer.link = &(*timer.link)->next;
    return timer;
}

static bool resolve(TmWorld *world, int64_t id, Timer *timer) {
    TmInstance *instance = NULL;
    bool found = id == 0 || tm_instance_for(world, tm_map_get(world->map, TRIGMAP_TIMERS, id), &instance);
    *timer = find(world, found ? id : 0, found ? instance : NULL);
    return found;
}

static TmKey key_of(Timer timer) {
    return tm_key_at(TM_ON_TIMER, timer.instance, (uint64_t)timer.id);
}

static bool stop_timer(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    Timer timer;
    bool found = resolve(world, args[0].i, &timer);
    if (*timer.link != NULL)
        tm_disarm(world, timer.link);
    return found;
}

static bool start_timer(TmWorld *world, const TmSlot *args, TmSlot *result) {
    Timer timer;
    if (!stop_timer(world, args, result) || !resolve(world, args[0].i, &timer))
        return false;
    if (timer.id != 0 && (timer.instance == NULL || !(timer.instance->dormant || timer.instance->detached))) {
        TmArm *arm = tm_arm_new(world, NULL, timer.instance, timer.link);
        arm->slots[TM_TIMER_ID].i = timer.id;
        arm->slots[TM_TIMER_PERIOD].i = args[2].i != 0 ? MAX(args[1].i, 1) : 0;
        tm_wheel_set(world->wheel, &arm->alarm, tm_due_after(world, args[1].i));
        tm_touch(world, key_of(timer));
    }
    return true;
}

static bool set_paused(TmWorld *world, int64_t id, bool paused) {
    Timer timer;
    bool found = resolve(world, id, &timer);
    TmArm *arm = *timer.link;
    if (arm == NULL || arm->has_value == paused)
        return found;
    arm->has_value = paused;
    if (paused) {
        arm->slots[TM_TIMER_LEFT].i = arm->alarm.due - world->now;
        tm_wheel_cancel(world->wheel, &arm->alarm);
    } else {
        tm_wheel_set(world->wheel, &arm->alarm, tm_due_after(world, arm->slots[TM_TIMER_LEFT].i));
    }
    tm_touch(world, key_of(timer));
    return true;
}

static bool pause_timer(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_paused(world, args[0].i, true);
}

static bool resume_timer(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_paused(world, args[0].i, false);
}

static bool is_running(TmWorld *world, const TmSlot *args, TmSlot *result) {
    Timer timer;
    bool found = resolve(world, args[0].i, &timer);
    tm_sense(world, key_of(timer));
    result->i = *timer.link != NULL && !(*timer.link)->has_value;
    return found;
}

static bool remaining(TmWorld *world, const TmSlot *args, TmSlot *result) {
    Timer timer;
    bool found = resolve(world, args[0].i, &timer);
    const TmArm *arm = *timer.link;
    result->i = 0;
    if (arm != NULL)
        result->i = arm->has_value ? arm->slots[TM_TIMER_LEFT].i : arm->alarm.due - world->now;
    return found;
}

void tm_timer_due(TmWorld *world, TmArm *arm) {
    Timer timer = find(world, arm->slots[TM_TIMER_ID].i, arm->instance);
    if (arm->slots[TM_TIMER_PERIOD].i > 0)
        tm_wheel_set(world->wheel, &arm->alarm, tm_due_after(world, arm->slots[TM_TIMER_PERIOD].i));
    else
        tm_disarm(world, timer.link);
    if (timer.instance != NULL)
        tm_raise_for_instance(world, TM_TIMER_EXPIRES, timer.instance, timer.id);
    else
        tm_raise(world, TM_TIMER_EXPIRES, &(TmSlot){.i = timer.id});
}

const TmNative tm_timer_natives[] = {
    {"start_timer", start_timer},
    {"pause_timer", pause_timer},
    {"resume_timer", resume_timer},
    {"stop_timer", stop_timer},
    {"timer_is_running", is_running},
    {"remaining", remaining},
    {NULL, NULL},
};
