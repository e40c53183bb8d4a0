/* Watches: tests that are tried again only when something that they read has changed. */
#include "run/arms.h"

#include "run/cascade.h"
#include "run/heap.h"
#include "run/report.h"
#include "run/runs.h"

static TmArm **watches_in(const TmTape *tape) {
    return (TmArm **)(void *)tape->slots;
}

static size_t add_watch(TmWorld *world, TmTape *tape, TmArm *watch) {
    tm_tape_add(&world->memory, tape, 1);
    watches_in(tape)[tape->tail - 1] = watch;
    return tape->tail - 1;
}

void tm_mark(TmWorld *world, TmArm *watch) {
    if (watch->marked || watch->disarmed)
        return;
    watch->marked = true;
    if (tm_tracing(world))
        tm_cause_keep(world, watch);
    size_t at = add_watch(world, &world->cascade.marked, watch);
    TmArm **heap = watches_in(&world->cascade.marked);
    for (; at > 0 && heap[(at - 1) / 2]->serial > watch->serial; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = watch;
}

static TmArm *take_first_marked(TmTape *marked) {
    TmArm **heap = watches_in(marked);
    TmArm *first = heap[0];
    size_t count = --marked->tail;
    TmArm *last = heap[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1]->serial < heap[child]->serial;
        if (heap[child]->serial > last->serial)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    first->marked = false;
    return first;
}

static bool sense(TmWorld *world, TmArm *watch, TmSlot *result) {
    tm_unlink_all(world, &watch->links);
    TmScene scene = tm_arm_scene(watch);
    scene.sensing = watch;
    tm_spend(world, TM_EFFORT_OF_EVENT);
    return tm_evaluate(world, &scene, watch->plan->settings[0].start, result) && !watch->disarmed;
}

bool tm_watch_holds(TmWorld *world, TmArm *watch) {
    TmSlot holds = {0};
    return sense(world, watch, &holds) && holds.i != 0;
}

static void fire(TmWorld *world, TmArm *watch, const TmSlot *args) {
    if (!watch->fired) {
        watch->fired = true;
        add_watch(world, &world->cascade.fired, watch);
    }
    tm_dispatch_to_arm(world, watch, args);
}

static void test_value(TmWorld *world, TmArm *watch) {
    const TmType *type = tm_watched_type(watch->plan);
    TmSlot *last = watch->slots + TM_ARM_LAST_VALUE;
    TmSlot *args = tm_stack_push(world, 2 * (size_t)type->width);
    TmSlot *value = args + type->width;
    if (sense(world, watch, value)) {
        /* A unit that goes leaves the last value too, so a group's count is kept beside it. */
        int64_t count = type->kind == TM_GROUP ? tm_list_count(value->list) : 0;
        bool is_first = !watch->has_value;
        bool differs = is_first || count != watch->slots[TM_ARM_LAST_COUNT].i || !tm_same(world, type, last, value);
        if (differs && tm_own(world, type, value, false)) {
            tm_copy_slots(args, last, type->width);
            tm_copy_slots(last, value, type->width);
            watch->slots[TM_ARM_LAST_COUNT].i = count;
            watch->has_value = true;
            if (!is_first)
                fire(world, watch, args);
        }
    }
    tm_stack_pop(world, args);
}

void tm_watch_poll(TmWorld *world, TmArm *watch, int64_t period) {
    watch->slots[TM_ARM_POLL].i = period;
    tm_wheel_set(world->wheel, &watch->alarm, tm_due_after(world, period));
}

void tm_watch_start(TmWorld *world, TmArm *watch) {
    int64_t period = 0;
    if (tm_arm_setting(world, watch, 1, &period))
        tm_watch_poll(world, watch, period);
    if (watch->plan->kind != TM_VALUE_CHANGES)
        tm_mark(world, watch);
    else if (!watch->disarmed)
        test_value(world, watch);
}

bool tm_test_next_watch(TmWorld *world) {
    if (world->cascade.overrun)
        return false;
    if (world->cascade.effort < 0) {
        tm_overrun(world);
        return true;
    }
    TmArm *watch = take_first_marked(&world->cascade.marked);
    if (tm_tracing(world))
        tm_cause_recall(world, watch, true);
    if (watch->disarmed)
        return true;
    if (watch->plan->kind == TM_VALUE_CHANGES) {
        test_value(world, watch);
        return true;
    }
    bool held = watch->has_value;
    watch->has_value = tm_watch_holds(world, watch);
    if (watch->has_value && watch->plan->listener == NULL)
        tm_go_on(world, watch->run);
    else if (watch->has_value && !held)
        fire(world, watch, world->stack.top);
    return true;
}

void tm_settle_watches(TmWorld *world) {
    TmCascade *cascade = &world->cascade;
    /* Any still marked were left by a cascade past its budget. To test those that had a part in it would start it
     * again. */
    while (cascade->marked.tail > 0) {
        TmArm *watch = take_first_marked(&cascade->marked);
        if (!watch->disarmed && !watch->fired && !tm_was_in_loop(world, tm_arm_trigger(watch))) {
            tm_link(world, tm_key(TM_ON_RETEST, 0, 0), watch, &watch->links);
            if (!world->retest.set)
                tm_wheel_set(world->wheel, &world->retest, world->now + 1);
        }
    }
    for (size_t i = 0; i < cascade->fired.tail; i++)
        watches_in(&cascade->fired)[i]->fired = false;
    tm_tape_clear(&world->memory, &cascade->fired);
}

TmFlow tm_do_sense_variable(TmWorld *world, const TmNode *node) {
    uint32_t slot = node->a / TM_BASE_COUNT;
    bool is_global = node->a % TM_BASE_COUNT == TM_IN_GLOBALS;
    tm_sense(world,
             is_global ? tm_key(TM_ON_GLOBAL, slot, 0) : tm_key_at(TM_ON_INSTANCE, world->active->instance, slot));
    return TM_GO_ON;
}

TmFlow tm_do_sense_unit(TmWorld *world, const TmNode *node) {
    int64_t unit = tm_at(world, node->a)->i;
    if (node->n == TM_UNIT_LIFE_PERCENT) {
        tm_sense_unit(world, unit, TM_UNIT_LIFE);
        tm_sense_unit(world, unit, TM_UNIT_MAX_LIFE);
    } else if (node->n != TM_UNIT_KIND) {
        tm_sense_unit(world, unit, node->n);
    }
    return TM_GO_ON;
}

static void sense_groups(TmWorld *world, const TmType *type, const TmSlot *value) {
    if (!type->has_lists || !type->has_units)
        return;
    if (type->kind == TM_GROUP) {
        if (value->list != NULL && value->list->membership != NULL)
            tm_sense(world, tm_key_at(TM_ON_GROUP, value->list, 0));
    } else if (tm_type_is_list(type)) {
        for (size_t i = 0; type->element->has_lists && i < tm_list_count(value->list) && tm_spend(world, 1); i++)
            sense_groups(world, type->element, value->list->items + i * type->element->width);
    }
    for (uint32_t i = 0; i < type->fields.count; i++)
        sense_groups(world, type->fields.at[i]->type, value + type->fields.at[i]->offset);
}

TmFlow tm_do_sense_groups(TmWorld *world, const TmNode *node) {
    sense_groups(world, tm_origin(world)->type, tm_at(world, node->a));
    return TM_GO_ON;
}
