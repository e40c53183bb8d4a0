/* Finds a timer, and makes it expire. */
#include "run/engine/timers.h"

#include "run/engine/subscriptions.h"
#include "run/store/clocks.h"
#include "run/store/queue.h"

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
