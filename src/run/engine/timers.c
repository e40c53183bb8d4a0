/* Finds a timer, makes it expire, and tells watches when the time left on it will matter. */
#include "run/engine/timers.h"

#include "run/engine/behaviors.h"
#include "run/engine/subscriptions.h"
#include "run/store/clocks.h"
#include "run/store/links.h"
#include "run/store/queue.h"
#include "run/store/stack.h"

TmFoundTimer tm_find_timer(TmWorld *world, int64_t id, TmInstance *instance) {
    TmFoundTimer timer = {id, instance, instance != NULL ? &instance->activity.subscriptions : &world->timers[id]};
    while (*timer.link != NULL && ((*timer.link)->plan != NULL || (*timer.link)->slots[TM_TIMER_ID].i != id))
        timer.link = &(*timer.link)->next;
    return timer;
}

void tm_timer_due(TmWorld *world, TmSubscription *sub) {
    TmFoundTimer timer = tm_find_timer(world, sub->slots[TM_TIMER_ID].i, sub->instance);
    if (sub->slots[TM_TIMER_PERIOD].i > 0)
        tm_start_clock(world, sub->instance, &sub->alarm, sub->slots[TM_TIMER_PERIOD].i);
    else
        tm_unsubscribe(world, timer.link);
    if (timer.instance != NULL)
        tm_raise_for_instance(world, TM_TIMER_EXPIRES, timer.instance, timer.id);
    else
        tm_raise(world, TM_TIMER_EXPIRES, &(TmSlot){.i = timer.id});
}

/* How long the comparison of the time left with the bound keeps its result, if nobody touches the timer. 0 for as long
 * as the timer runs: its end marks those who have read it, but a new round doesn't. */
static int64_t time_until_change(TmComparison how, int64_t left, int64_t bound, bool repeats) {
    bool changes_at_bound = how != TM_LT && how != TM_GE;
    bool changes_below_bound = how != TM_LE && how != TM_GT;
    if (changes_at_bound && bound > 0 && bound < left)
        return left - bound;
    if (changes_below_bound && bound > 1 && bound - 1 < left)
        return left - (bound - 1);
    return repeats ? MAX(left, 1) : 0;
}

TmFlow tm_do_track_timer(TmWorld *world, const TmNode *node) {
    int64_t id = tm_at(world, node->a)->i;
    TmSubscription *watch = tm_tracking_watch(world);
    TmInstance *instance = NULL;
    if (id == 0 || !tm_tracks_all(world) || watch->cancelled)
        return TM_NEXT;
    if (!tm_instance_for(world, tm_map_get(world->map, TRIGMAP_TIMERS, id), &instance))
        return TM_FAILED;
    tm_track_read(world, tm_key_at(TM_ON_TIMER, instance, (uint64_t)id));
    const TmSubscription *timer = *tm_find_timer(world, id, instance).link;
    if (timer == NULL || !timer->alarm.set)
        return TM_NEXT;
    int64_t delay = time_until_change((TmComparison)node->n, tm_time_left(world, &timer->alarm),
                                      tm_at(world, node->b)->i, timer->slots[TM_TIMER_PERIOD].i > 0);
    /* An earlier alarm may be another comparison's. If it is only left over, it costs one needless test. */
    if (delay > 0 && (!watch->alarm.set || world->now + delay < watch->alarm.due)) {
        tm_stop_clock(world, &watch->alarm);
        tm_wheel_set(world->wheel, &watch->alarm, world->now + delay);
    }
    return TM_NEXT;
}
