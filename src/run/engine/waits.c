/* Begins each kind of wait, and wakes the runs whose wait is over. */
#include "run/engine/waits.h"

#include "run/engine/behaviors.h"
#include "run/engine/runs.h"
#include "run/engine/subscriptions.h"
#include "run/engine/watches.h"
#include "run/store/changes.h"
#include "run/store/clocks.h"
#include "run/store/faults.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/subscription.h"

TmFlow tm_do_wait(TmWorld *world, const TmNode *node) {
    if (!tm_keep_frames(world))
        return TM_FAILED;
    tm_start_clock(world, world->active->instance, &world->active->run->alarm, tm_at(world, node->a)->i);
    return tm_suspend(world, TM_WAITING);
}

TmWait *tm_begin_wait(TmWorld *world) {
    if (!tm_has_room(world, sizeof(TmWait)) || !tm_keep_frames(world))
        return NULL;
    TmWait *wait = tm_wait_of(world, world->active->run);
    wait->serial = ++world->serial;
    return wait;
}

TmFlow tm_suspend_timed(TmWorld *world, const TmNode *node) {
    if ((node->n & TM_TIMED) != 0 && !world->active->ended)
        tm_start_clock(world, world->active->instance, &world->active->run->alarm, tm_at(world, node->a)->i);
    return tm_suspend(world, TM_WAITING);
}

static TmFlow skip_wait(TmWorld *world) {
    tm_forget_wait(world, world->active->run);
    return TM_NEXT;
}

TmFlow tm_do_wait_until(TmWorld *world, const TmNode *node) {
    TmWait *wait = tm_begin_wait(world);
    if (wait == NULL)
        return TM_FAILED;
    TmSubscription *watch =
        tm_subscription_new(world, world->program->plans[node->b], world->active->run, &wait->subscriptions);
    if (tm_watch_holds(world, watch))
        return skip_wait(world);
    if ((node->n & TM_POLLED) != 0 && !watch->cancelled)
        tm_watch_poll(world, watch, tm_at(world, node->a)[1].i);
    return tm_suspend_timed(world, node);
}

TmFlow tm_do_wait_event(TmWorld *world, const TmNode *node) {
    TmWait *wait = tm_begin_wait(world);
    if (wait == NULL)
        return TM_FAILED;
    for (const TmListener *listener = tm_origin(world)->stmt->listeners; listener != NULL && !world->active->ended;
         listener = listener->next)
        tm_subscription_start(world,
                              tm_subscription_new(world, listener->plan, world->active->run, &wait->subscriptions));
    return tm_suspend_timed(world, node);
}

void tm_hear_event(TmWorld *world, TmSubscription *sub, const TmSlot *args) {
    tm_copy_args(tm_waiting_slots(sub->run), sub->plan->captures, args);
    tm_resume_run(world, sub->run);
}

TmFlow tm_do_wait_trigger(TmWorld *world, const TmNode *node) {
    const TmSlot *args = tm_at(world, node->b);
    TmInstance *instance = NULL;
    if (args[0].i == 0)
        return tm_flow(tm_fail(world, "field-of-none", "the trigger to wait for is none"));
    TmWait *wait = tm_instance_for(world, tm_map_get(world->map, TRIGMAP_TRIGGERS, args[0].i), &instance)
                       ? tm_begin_wait(world)
                       : NULL;
    if (wait == NULL)
        return TM_FAILED;
    tm_link(world, tm_key_at(TM_FOR_TRIGGER, instance, (uint64_t)(args[0].i * 2 + args[1].i)), world->active->run,
            &wait->links);
    return tm_suspend_timed(world, node);
}

static TmLink *noted_failure(const TmWorld *world, const TmRun *run, int64_t unit) {
    return run->wait != NULL ? tm_index_first(&world->index, tm_key_at(TM_FAILED_FOR, run, (uint64_t)unit)) : NULL;
}

/* Only the first link of a chain can be removed, so one that no longer counts loses its owner. */
void tm_note_failure(TmWorld *world, int64_t unit, bool failed) {
    for (const TmActivation *activation = world->active; activation != NULL; activation = activation->outer) {
        TmRun *run = activation->run;
        TmLink *link = run != NULL ? noted_failure(world, run, unit) : NULL;
        if (link != NULL)
            link->owner = failed ? run : NULL;
        else if (run != NULL && failed)
            tm_link(world, tm_key_at(TM_FAILED_FOR, run, (uint64_t)unit), run, &tm_wait_of(world, run)->links);
    }
}

static bool has_noted_failure(const TmWorld *world, TmList *units) {
    for (uint32_t i = 0; i < tm_list_count(units); i++) {
        const TmLink *link = noted_failure(world, world->active->run, tm_list_items(units)[i].i);
        if (link != NULL && link->owner != NULL)
            return true;
    }
    return false;
}

TmFlow tm_do_wait_orders(TmWorld *world, const TmNode *node) {
    TmList *units = tm_at(world, node->b)->list;
    bool failed = has_noted_failure(world, units);
    TmWait *wait = tm_spend(world, (size_t)tm_list_count(units) * TM_WORK_OF_UNIT) ? tm_begin_wait(world) : NULL;
    if (wait == NULL)
        return TM_FAILED;
    world->active->run->alarm.flags |= failed ? TM_WAIT_FAILED : 0;
    wait->busy = 0;
    /* An idle one is linked too: it may be given orders, or go, while the others are busy. */
    for (uint32_t i = 0; i < tm_list_count(units); i++) {
        int64_t unit = tm_list_items(units)[i].i;
        const TmOrders *orders = tm_unit_orders(tm_unit(world, unit));
        if (tm_is_alive(world, unit) &&
            tm_link(world, tm_key(TM_FOR_ORDERS, (uint64_t)unit, 0), world->active->run, &wait->links))
            wait->busy += orders != NULL && orders->known_busy;
    }
    return wait->busy > 0 ? tm_suspend_timed(world, node) : skip_wait(world);
}

void tm_tell_order_waiters(TmWorld *world, int64_t unit, int change, bool failed) {
    if (!tm_is_observed(tm_unit(world, unit), TM_WAITERS_BIT))
        return;
    const TmLink *next = NULL;
    for (const TmLink *link = tm_index_first(&world->index, tm_key(TM_FOR_ORDERS, (uint64_t)unit, 0)); link != NULL;
         link = next) {
        TmRun *run = link->owner;
        next = link->next;
        tm_spend(world, TM_WORK_OF_LINK);
        run->alarm.flags |= failed ? TM_WAIT_FAILED : 0;
        run->wait->busy += (uint32_t)change;
        if (run->wait->busy == 0)
            tm_wake(world, run);
    }
}

TmFlow tm_do_expect_blocks(TmWorld *world, G_GNUC_UNUSED const TmNode *node) {
    TmRun *run = world->active->run;
    tm_forget_wait(world, run);
    run->alarm.flags &= TM_HOLDS_LABELS;
    tm_wait_of(world, run)->busy = 0;
    return TM_NEXT;
}

void tm_await_block(TmWorld *world, TmRun *run, int64_t unit, uint64_t block) {
    TmWait *wait = tm_wait_of(world, run);
    wait->busy += tm_link(world, tm_key(TM_FOR_BLOCK, (uint64_t)unit, block), run, &wait->links);
}

void tm_tell_block_waiter(TmWorld *world, int64_t unit, uint64_t block, trigmap_outcome outcome) {
    TmLink *link = tm_is_observed(tm_unit(world, unit), TM_BLOCK_WAITERS_BIT)
                       ? tm_index_first(&world->index, tm_key(TM_FOR_BLOCK, (uint64_t)unit, block))
                       : NULL;
    TmRun *run = link != NULL ? g_steal_pointer(&link->owner) : NULL;
    if (run == NULL)
        return;
    run->alarm.flags |=
        outcome == TRIGMAP_FAILED ? TM_WAIT_FAILED : (outcome == TRIGMAP_CANCELLED ? TM_WAIT_CANCELLED : 0);
    if (--run->wait->busy == 0 && run->alarm.state == TM_WAITING)
        tm_wake(world, run);
}

/* The run has been linked to its blocks as it gave them, since one may end at once. */
TmFlow tm_do_wait_blocks(TmWorld *world, const TmNode *node) {
    TmRun *run = world->active->run;
    if (run->wait->busy == 0)
        return skip_wait(world);
    for (TmLink **link = &run->wait->links; *link != NULL;)
        if (tm_key_topic((*link)->key) != TM_FOR_BLOCK)
            tm_unlink(world, link);
        else
            link = &(*link)->sibling;
    uint8_t flags = run->alarm.flags;
    TmLink *blocks = g_steal_pointer(&run->wait->links);
    bool has_begun = tm_begin_wait(world) != NULL;
    run->wait->links = blocks;
    run->alarm.flags = flags;
    return has_begun ? tm_suspend_timed(world, node) : TM_FAILED;
}

TmFlow tm_do_was_not_cancelled(TmWorld *world, G_GNUC_UNUSED const TmNode *node) {
    return (world->active->run->alarm.flags & (TM_WAIT_FAILED | TM_WAIT_CANCELLED)) != TM_WAIT_CANCELLED ? TM_NEXT
                                                                                                         : TM_BRANCH;
}

TmFlow tm_do_had_success(TmWorld *world, G_GNUC_UNUSED const TmNode *node) {
    return (world->active->run->alarm.flags & TM_WAIT_FAILED) == 0 ? TM_NEXT : TM_BRANCH;
}

/* A run waits for one other at most: those before it in a line wait for that one too. */
TmRun *tm_blocker_of(TmWorld *world, const TmRun *run) {
    if (run->alarm.state == TM_WAITING_TURN)
        return tm_first_run(world, run->trigger, run->instance);
    if (run->wait == NULL)
        return NULL;
    const TmLink *link = run->wait->links;
    if (link == NULL || tm_key_topic(link->key) != TM_FOR_LABEL)
        return run->wait->callee;
    const TmLabel *label = tm_find_label(world, link->key.object);
    return label != NULL ? label->holder : NULL;
}

bool tm_waits_for(TmWorld *world, TmRun *run, const TmRun *other) {
    while (run != NULL && run != other) {
        tm_spend(world, TM_WORK_OF_LINK);
        run = tm_blocker_of(world, run);
    }
    return run != NULL;
}

TmFlow tm_do_enter(TmWorld *world, const TmNode *node) {
    TmLabelKey key = tm_label_at(node, world->active->frame->slots);
    TmLabel *label = tm_find_label(world, key);
    TmRun *run = world->active->run;
    if (node->n != 0 && tm_label_subject(key) == 0)
        return tm_flow(tm_fail(world, "field-of-none", "'per' is none, so there is nobody to take turns for"));
    if (label == NULL) {
        tm_take_label(world, key, run, 1);
        return TM_NEXT;
    }
    if (label->holder == run) {
        label->depth++;
        return TM_NEXT;
    }
    if (tm_waits_for(world, label->holder, run)) {
        return tm_flow(tm_fail(world, "deadlock",
                               "this would wait for ever: '%s' is held by a run of '%s', which waits for this one",
                               world->program->labels[node->b], label->holder->trigger->decl.name));
    }
    TmWait *wait = tm_begin_wait(world);
    if (wait == NULL)
        return TM_FAILED;
    tm_link(world, tm_key(TM_FOR_LABEL, key, 0), run, &wait->links);
    return tm_suspend(world, TM_WAITING);
}

void tm_offer_label(TmWorld *world, TmLabelKey key) {
    const TmLink *first = tm_index_first(&world->index, tm_key(TM_FOR_LABEL, key, 0));
    if (first != NULL && tm_find_label(world, key) == NULL) {
        tm_take_label(world, key, first->owner, 1);
        tm_wake(world, first->owner);
    }
}

static void hand_label_on(TmWorld *world, TmLabel *label) {
    TmLabelKey key = label->key;
    tm_free_label(world, label);
    tm_offer_label(world, key);
}

TmFlow tm_do_leave(TmWorld *world, const TmNode *node) {
    TmLabel *label = tm_find_label(world, tm_label_at(node, world->active->frame->slots));
    /* An edit may have put a waiting run inside a block that another run holds. */
    if (label != NULL && label->holder == world->active->run && --label->depth == 0)
        hand_label_on(world, label);
    return TM_NEXT;
}

void tm_release_labels(TmWorld *world, const TmRun *run) {
    for (TmLabel *label = NULL; (label = tm_next_label_of(world, run, NULL)) != NULL;)
        hand_label_on(world, label);
}
