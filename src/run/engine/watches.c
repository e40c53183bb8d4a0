/* Tests the marked watches, and tracks what they read. */
#include "run/engine/watches.h"

#include "model/distances.h"
#include "run/engine/dispatch.h"
#include "run/engine/runs.h"
#include "run/engine/subscriptions.h"
#include "run/store/clocks.h"
#include "run/store/heap.h"
#include "run/store/ownership.h"
#include "run/store/shade.h"
#include "run/store/slack.h"
#include "run/store/subscription.h"
#include "run/store/walks.h"

TM_INLINE bool evaluate_test(TmWorld *world, TmSubscription *watch, TmSlot *result) {
    const TmPlan *plan = watch->plan;
    uint32_t start = plan->settings[tm_test_setting(plan)].start;
    if (plan->trigger == NULL || !tm_can_use_fast_path(world, plan->graph)) {
        TmEvalContext eval = tm_subscription_context(watch);
        eval.tracking = watch;
        return tm_evaluate(world, &eval, start, result);
    }
    TmActivation activation = {.trigger = plan->trigger,
                               .instance = watch->instance,
                               .instance_slots = watch->instance != NULL ? watch->instance->slots : NULL,
                               .frame = tm_first_frame(world, plan->graph, start),
                               .tracking = watch,
                               .own_reads = tm_begin_own_reads(world, watch),
                               .result = result};
    return tm_execute_first(world, &activation) == TM_RETURNED;
}

static bool evaluate_watch(TmWorld *world, TmSubscription *watch, TmSlot *result) {
    tm_forget_own_reads(watch);
    if (watch->plan->asks_host || watch->has_views || world->unindexed)
        tm_unlink_all(world, &watch->links);
    else if (watch->links != NULL)
        tm_begin_rereading(world, watch);
    tm_spend(world, TM_WORK_OF_EVENT);
    if (G_UNLIKELY(watch->has_views))
        tm_views_begin_test(world, watch);
    bool is_known = evaluate_test(world, watch, result);
    tm_end_rereading(world);
    if (is_known)
        return !watch->cancelled;
    if (world->views.open != NULL)
        tm_view_abandon(world);
    if (!watch->cancelled)
        tm_take_slack_away(world, watch);
    return false;
}

/* == Between two steps ==
 *
 * A test sees walkers where their last step left them, and all else as it is. So a new answer counts only if their
 * exact places give it too. If they don't, the watch keeps its old one until the next step. */

static bool awaits_step(const TmWorld *world, const TmSubscription *watch) {
    for (const TmLink *link = tm_is_between_steps(world) ? watch->links : NULL; link != NULL; link = link->sibling)
        if (tm_key_topic(link->key) == TM_ON_STEP)
            return true;
    return false;
}

static bool is_in_doubt(const TmWorld *world, const TmSubscription *watch) {
    return tm_is_between_steps(world) && (watch->reads_places || watch->plan->is_polled) && !watch->plan->draws_random;
}

static bool evaluate_exactly(TmWorld *world, const TmSubscription *watch, TmSlot *result) {
    TmEvalContext eval = tm_subscription_context(watch);
    return tm_evaluate(world, &eval, watch->plan->settings[tm_test_setting(watch->plan)].start, result) &&
           !watch->cancelled;
}

static void await_step(TmWorld *world, TmSubscription *watch) {
    if (!watch->cancelled)
        tm_link(world, tm_key(TM_ON_STEP, 0, 0), watch, &watch->links);
}

/* == Tests == */

TM_INLINE bool test_truth(TmWorld *world, TmSubscription *watch, bool held) {
    bool has_waited = awaits_step(world, watch);
    TmSlot holds = {0};
    TmSlot exact = {0};
    if (!evaluate_watch(world, watch, &holds))
        return false;
    if ((holds.i != 0) == held || !is_in_doubt(world, watch) ||
        (!has_waited && evaluate_exactly(world, watch, &exact) && (exact.i != 0) != held))
        return holds.i != 0;
    await_step(world, watch);
    return held && !watch->cancelled;
}

bool tm_watch_holds(TmWorld *world, TmSubscription *watch) {
    return test_truth(world, watch, false);
}

/* Returns whether the value is to be taken. A first one is made exact. */
static bool confirm_value(TmWorld *world, TmSubscription *watch, TmSlot *value, bool has_waited) {
    const TmType *type = tm_watched_type(watch->plan);
    TmSlot *exact = tm_stack_push(world, type->width);
    bool is_known = !has_waited && evaluate_exactly(world, watch, exact);
    bool agrees = is_known && tm_same(world, type, value, exact);
    if (!agrees)
        await_step(world, watch);
    if (is_known && !agrees && !watch->has_value)
        tm_copy_slots(value, exact, type->width);
    tm_stack_pop(world, exact);
    return agrees || (is_known && !watch->has_value);
}

static int64_t count_of(const TmType *type, const TmSlot *value) {
    return type->kind == TM_GROUP ? tm_list_count(value->list) : 0;
}

static void test_value(TmWorld *world, TmSubscription *watch) {
    const TmType *type = tm_watched_type(watch->plan);
    TmSlot *last = watch->slots + TM_SUBSCRIPTION_LAST_VALUE;
    TmSlot *args = tm_stack_push(world, 2 * (size_t)type->width);
    TmSlot *value = args + type->width;
    tm_barrier(world, type, last);
    bool has_waited = awaits_step(world, watch);
    if (evaluate_watch(world, watch, value)) {
        /* A unit that goes leaves the last value too, so a group's count is kept beside it. */
        bool is_first = !watch->has_value;
        bool differs = is_first || count_of(type, value) != watch->slots[TM_SUBSCRIPTION_LAST_COUNT].i ||
                       !tm_same(world, type, last, value);
        if (differs && (!is_in_doubt(world, watch) || confirm_value(world, watch, value, has_waited)) &&
            tm_own(world, type, value, false)) {
            tm_copy_slots(args, last, type->width);
            tm_copy_slots(last, value, type->width);
            watch->slots[TM_SUBSCRIPTION_LAST_COUNT].i = count_of(type, value);
            watch->has_value = true;
            if (!is_first)
                tm_dispatch_to_subscription(world, watch, args);
        }
    }
    tm_stack_pop(world, args);
}

void tm_watch_poll(TmWorld *world, TmSubscription *watch, int64_t period) {
    watch->slots[TM_SUBSCRIPTION_POLL].i = period;
    tm_start_clock(world, tm_subscription_instance(watch), &watch->alarm, period);
}

static void start_polling(TmWorld *world, TmSubscription *watch) {
    int64_t period = 0;
    if (watch->plan->is_polled && tm_subscription_setting(world, watch, tm_test_setting(watch->plan) + 1, &period))
        tm_watch_poll(world, watch, period);
}

void tm_watch_due(TmWorld *world, TmSubscription *watch) {
    if (tm_is_resting(watch)) {
        watch->has_value = !watch->has_value;
        start_polling(world, watch);
    } else if (watch->plan->is_polled) {
        tm_watch_poll(world, watch, watch->slots[TM_SUBSCRIPTION_POLL].i);
    }
    tm_mark(world, watch);
}

/* One with `repeat` or `while` rests after it has fired, and meanwhile depends on nothing. */
static void test_turn(TmWorld *world, TmSubscription *watch) {
    if (watch->parked || tm_is_resting(watch) || !tm_watch_holds(world, watch))
        return;
    watch->has_value = !watch->has_value;
    tm_forget_own_reads(watch);
    tm_unlink_all(world, &watch->links);
    tm_stop_clock(world, &watch->alarm);
    tm_subscription_wind(world, watch, watch->plan->kind == TM_EVERY ? TM_PERIOD_SETTING : TM_REPEAT_SETTING);
    tm_dispatch_to_subscription(world, watch, world->stack.top);
}

void tm_watch_start(TmWorld *world, TmSubscription *watch) {
    start_polling(world, watch);
    if (watch->plan->kind != TM_VALUE_CHANGES)
        tm_mark(world, watch);
    else if (!watch->cancelled)
        test_value(world, watch);
}

void tm_test_watch(TmWorld *world, TmSubscription *watch) {
    if (watch->plan->kind == TM_VALUE_CHANGES) {
        test_value(world, watch);
        return;
    }
    if (tm_plan_can_park(watch->plan)) {
        test_turn(world, watch);
        return;
    }
    bool held = watch->has_value;
    watch->has_value = test_truth(world, watch, held);
    if (watch->has_value && watch->plan->listener == NULL)
        tm_resume_run(world, watch->run);
    else if (watch->has_value && !held)
        tm_dispatch_to_subscription(world, watch, world->stack.top);
}

TmFlow tm_do_track_variable(TmWorld *world, const TmNode *node) {
    uint32_t slot = node->a / TM_BASE_COUNT;
    bool is_global = node->a % TM_BASE_COUNT == TM_IN_GLOBALS;
    tm_track_read(world,
                  is_global ? tm_key(TM_ON_GLOBAL, slot, 0) : tm_key_at(TM_ON_INSTANCE, world->active->instance, slot));
    return TM_NEXT;
}

TmFlow tm_do_track_unit(TmWorld *world, const TmNode *node) {
    int64_t unit = tm_at(world, node->a)->i;
    if (node->n == TM_UNIT_LIFE_PERCENT) {
        tm_track_unit_read(world, unit, TM_UNIT_LIFE);
        tm_track_unit_read(world, unit, TM_UNIT_MAX_LIFE);
    } else {
        tm_track_unit_read(world, unit, node->n);
    }
    return TM_NEXT;
}

/* Whether its test does nothing but give an answer, from what it tracks. Only a polled one can draw a random number. */
static bool is_repeatable(const TmPlan *plan) {
    return !plan->is_polled && !plan->asks_host;
}

TmFlow tm_do_track_end(TmWorld *world, const TmNode *node) {
    int64_t place = tm_at(world, node->a)->i;
    /* One that has never been read has no slack yet. */
    TmUnit *unit = tm_unit(world, place);
    TmSlack slack = tm_is_observed(unit, TM_UNIT_XY) ? unit->slack : TM_MOST_SLACK;
    tm_track_unit_read(world, place, TM_UNIT_XY);
    const TmSubscription *watch = tm_tracking_watch(world);
    if (watch != NULL && is_repeatable(watch->plan) && world->views.member == NULL && !world->unindexed &&
        !tm_tracing(world))
        unit->slack = slack;
    return TM_NEXT;
}

static void limit_slack(TmUnit *unit, TmReal way, TmReal stride) {
    /* The longest stride stands for no limit at all. */
    unit->slack =
        (TmSlack){tm_grains(way, unit->slack.way), tm_grains(stride, MIN(unit->slack.stride, UINT16_MAX - 1)), false};
}

TmFlow tm_do_track_distance(TmWorld *world, const TmNode *node) {
    if (tm_tracking_watch(world) == NULL)
        return TM_NEXT;
    const TmSlot *slots = tm_at(world, node->a);
    const TmMover ends[] = {{slots[TM_END_UNITS].i, slots[0].xy},
                            {slots[TM_END_UNITS + 1].i, slots[TM_POINT_WIDTH].xy}};
    TmReal bound = CLAMP(tm_at(world, node->b)->i, -TM_RANGE_MAX, TM_RANGE_MAX);
    TmReal way = tm_way_to_bound(slots[TM_END_DISTANCE].i, bound);
    if (ends[0].unit == 0 || ends[1].unit == 0) {
        TmUnit *unit = tm_unit(world, ends[0].unit + ends[1].unit);
        TmWalker *walk = tm_walk_of(world, ends[0].unit + ends[1].unit);
        bool is_only_limit = unit->slack.stride == UINT16_MAX;
        limit_slack(unit, way, MAX(bound, 0) / TM_GRAZING_SHARE);
        if (walk != NULL && is_only_limit && way > 0 && bound > 0) {
            walk->leash = (TmLeash){ends[ends[0].unit != 0].at, (uint32_t)bound, slots[TM_END_DISTANCE].i < bound};
            unit->slack.is_leashed = true;
        }
    } else {
        /* Two share the slack. If only looking ahead can tell what happens, any change of either's way calls for
         * another look. */
        uint16_t half = tm_grains(way / 2, UINT16_MAX);
        bool is_enough =
            tm_covers(half, tm_stride_of(world, ends[0].unit)) && tm_covers(half, tm_stride_of(world, ends[1].unit));
        limit_slack(tm_unit(world, ends[0].unit), is_enough ? way / 2 : 0, 0);
        limit_slack(tm_unit(world, ends[1].unit), is_enough ? way / 2 : 0, 0);
    }
    if (world->walks.count > 0 && bound >= 0)
        tm_foresee_pass(world, ends[0], ends[1], bound);
    return TM_NEXT;
}

static void track_groups(TmWorld *world, const TmType *type, const TmSlot *value) {
    if (!type->has_lists || !type->has_units)
        return;
    if (type->kind == TM_GROUP) {
        const TmMembers *members = value->list != NULL ? value->list->members : NULL;
        /* The watch has read what a derived group is made from, but a view must know which of its members did. */
        if (members != NULL && (!members->is_derived || world->views.member != NULL))
            tm_track_read(world, tm_key_at(TM_ON_GROUP, value->list, 0));
    } else if (tm_type_is_list(type)) {
        for (size_t i = 0; type->element->has_lists && i < tm_list_count(value->list) && tm_spend(world, 1); i++)
            track_groups(world, type->element, value->list->items + i * type->element->width);
    }
    for (uint32_t i = 0; i < type->fields.count; i++)
        track_groups(world, type->fields.at[i]->type, value + type->fields.at[i]->offset);
}

TmFlow tm_do_track_groups(TmWorld *world, const TmNode *node) {
    track_groups(world, tm_origin(world)->type, tm_at(world, node->a));
    return TM_NEXT;
}

TmFlow tm_do_open_view(TmWorld *world, const TmNode *node) {
    TmSlot *cursor = tm_at(world, node->a);
    bool is_open = false;
    bool is_small = !tm_is_many(world, tm_list_count(cursor->list)) && world->views.index.count == 0;
    bool done =
        is_small || tm_view_open(world, world->program->view_inputs[node->c], tm_at(world, node->b), cursor, &is_open);
    cursor[2].i = is_open;
    return tm_flow(done);
}

TmFlow tm_do_view_turn(TmWorld *world, const TmNode *node) {
    tm_view_turn(world, tm_at(world, node->a)->i);
    return TM_NEXT;
}

TmFlow tm_do_close_view(TmWorld *world, const TmNode *node) {
    return tm_flow(tm_view_close(world, tm_at(world, node->a)));
}

TmFlow tm_do_ask_about(TmWorld *world, const TmNode *node) {
    tm_view_ask_about(world, tm_at(world, node->a)->i);
    return TM_NEXT;
}
