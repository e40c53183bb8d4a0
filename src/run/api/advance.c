/* The public calls that advance a world's time. */
#include "run/api/advance.h"

#include "run/api/inbox.h"
#include "run/engine/cascade.h"
#include "run/engine/modifiers.h"
#include "run/engine/orders.h"
#include "run/engine/runs.h"
#include "run/engine/start.h"
#include "run/engine/steps.h"
#include "run/engine/subscriptions.h"
#include "run/store/collect.h"
#include "run/store/faults.h"
#include "run/store/journal-hooks.h"

static void fire_alarm(TmWorld *world, TmAlarm *alarm) {
    switch ((TmAlarmKind)alarm->kind) {
    case TM_RUN_ALARM:
        tm_run_due(world, (TmRun *)alarm);
        break;
    case TM_SUBSCRIPTION_ALARM:
        tm_subscription_due(world, (TmSubscription *)alarm);
        break;
    case TM_MODIFIER_ALARM:
        tm_end_modifier(world, (TmModifier *)alarm);
        break;
    case TM_HOLD_ALARM:
        tm_hold_due(world, (TmOrders *)alarm);
    }
}

static trigmap_status may_advance(TmWorld *world, trigmap_time time) {
    if (world->advancing || world->inbox.in_batch) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a world can't advance %s",
                         world->advancing ? "from inside its own callback" : "while a batch is open");
    }
    if (world->reporting)
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a replay's world is advanced by trigmap_replay_step()");
    if (time < world->now || time > TRIGMAP_TIME_MAX) {
        return tm_refuse(world, TRIGMAP_ERROR_TIME,
                         "time can't go from %" G_GINT64_FORMAT " ms to %" G_GINT64_FORMAT " ms",
                         (gint64)tm_host_time(world, world->now), (gint64)tm_host_time(world, time));
    }
    return TRIGMAP_OK;
}

static void tell_of_instant(TmWorld *world, trigmap_time time) {
    trigmap_time due = tm_wheel_next_due(world->wheel);
    trigmap_time next = MIN(MIN(due, world->walks.due), time);
    if (world->reports.on_instant == NULL || next <= world->now)
        return;
    world->reporting = true;
    world->reports.on_instant(world->reports.instant_context, world, tm_host_time(world, next));
    world->reporting = false;
    tm_arena_reset(&world->lent);
}

/* Does what falls due up to the time. False if the allowance stopped it. */
TM_INLINE bool fire_alarms(TmWorld *world, trigmap_time time, TmAllowance *allowance) {
    while (world->stage != TM_OVER) {
        /* The walkers' step comes before the alarms of its instant. */
        bool steps = world->walks.due <= time;
        if (allowance != NULL && (steps || tm_wheel_next_due(world->wheel) <= time) &&
            tm_allowance_stops(world, allowance))
            return false;
        if (tm_tracing(world))
            tell_of_instant(world, time);
        TmAlarm *alarm = tm_wheel_pop(world->wheel, steps ? world->walks.due - 1 : time);
        if (alarm == NULL && !steps) {
            world->now = time;
            break;
        }
        world->now = alarm != NULL ? alarm->due : world->walks.due;
        tm_cascade_begin(world);
        if (alarm != NULL)
            fire_alarm(world, alarm);
        else
            tm_step_walkers(world);
        tm_cascade_finish(world);
    }
    return true;
}

trigmap_status tm_advance(TmWorld *world, trigmap_time time, TmAllowance *allowance) {
    trigmap_status status = world != NULL ? may_advance(world, time) : TRIGMAP_ERROR_ARGUMENT;
    if (status != TRIGMAP_OK)
        return status;
    TM_RECORD(world, advance, world, time);
    world->advancing = true;
    world->memory.ticks++;
    tm_arena_reset(&world->lent);
    tm_collect_before_advance(world);
    if (allowance != NULL) {
        allowance->steps_from = tm_steps_taken(world);
        allowance->work_from = world->cascade.ledgers_work;
    }
    if (world->stage == TM_UNSTARTED)
        tm_start_map(world);
    else if (world->pending.state != NULL)
        world->pending.resume(world);
    /* The loop is compiled twice, so that a plain advance pays nothing for allowances. */
    if (allowance != NULL ? fire_alarms(world, time, allowance) : fire_alarms(world, time, NULL))
        tm_inbox_apply(world, allowance);

    tm_collect_after_advance(world);
    tm_budget_begin_whole(world);
    world->advancing = false;
    TM_RECORD(world, advanced, world, allowance);
    return TRIGMAP_OK;
}

/* The Unix time in milliseconds lies between these from 2001 to 2286. */
#define FIRST_UNIX_TIME INT64_C(1000000000000)
#define LAST_UNIX_TIME INT64_C(9999999999999)

static trigmap_status advance_on_hosts_clock(TmWorld *world, trigmap_time time, TmAllowance *allowance) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (G_UNLIKELY(world->now == 0) && world->start_time == 0 && time >= FIRST_UNIX_TIME && time <= LAST_UNIX_TIME) {
        return tm_refuse(world, TRIGMAP_ERROR_TIME,
                         "%" G_GINT64_FORMAT " ms looks like the Unix time, and the world starts at 0: set its option "
                         "start_time to where your clock stands",
                         (gint64)time);
    }
    bool is_in_range = time >= -TRIGMAP_TIME_MAX && time <= 2 * TRIGMAP_TIME_MAX;
    if (!is_in_range)
        return tm_refuse(world, TRIGMAP_ERROR_TIME, "time can't go to %" G_GINT64_FORMAT " ms", (gint64)time);
    return tm_advance(world, time - world->start_time, allowance);
}

trigmap_status trigmap_advance(trigmap_world *world, trigmap_time time) {
    return advance_on_hosts_clock(world, time, NULL);
}

trigmap_status trigmap_advance_within(trigmap_world *world, trigmap_time time, uint64_t steps, bool *finished) {
    TmAllowance allowance = {.steps = steps, .cascades = UINT64_MAX};
    trigmap_status status = advance_on_hosts_clock(world, time, &allowance);
    if (finished != NULL)
        *finished = !allowance.stopped;
    return status;
}

trigmap_time trigmap_now(const trigmap_world *world) {
    return world != NULL ? tm_host_time(world, world->now) : 0;
}

trigmap_time trigmap_next_due(trigmap_world *world) {
    if (world == NULL || world->stage == TM_OVER)
        return TRIGMAP_NEVER;
    bool has_facts = world->inbox.waiting.head < world->inbox.waiting.tail;
    bool has_to_begin = world->stage == TM_UNSTARTED || world->pending.state != NULL;
    trigmap_time due = has_to_begin || has_facts ? world->now : tm_wheel_next_due(world->wheel);
    return tm_host_time(world, MIN(due, world->walks.due));
}
