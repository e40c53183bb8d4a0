/* Each unit's queue of orders.
 *
 * The host may do anything from inside start and stop, to this queue too. So every change opens the queue, changes it
 * whole, tells the host to stop, and closes it; and only the outermost close starts orders. */
#include "run/engine/orders.h"

#include "run/engine/host-calls.h"
#include "run/engine/lifetimes.h"
#include "run/engine/unit-requests.h"
#include "run/engine/waits.h"
#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/queue.h"
#include "run/store/stack.h"
#include "run/store/unit-table.h"

static size_t order_size(const TmEntry *entry) {
    return sizeof(TmOrder) + entry->params.width * sizeof(TmSlot);
}

static const TmBinding *binding_of(const TmWorld *world, const TmOrder *order) {
    return &world->host->orders[order->entry->decl.id];
}

TmOrder *tm_block_add(TmWorld *world, TmOrderBlock *block, const TmEntry *entry, const TmSlot *args) {
    TmOrder *order = tm_alloc(world, order_size(entry));
    order->entry = entry;
    tm_copy_slots(order->args, args, entry->params.width);
    *(block->last != NULL ? &block->last->next : &block->first) = order;
    block->last = order;
    block->count++;
    return order;
}

static TmOrders *open_queue(TmWorld *world, int64_t place) {
    TmUnit *unit = tm_unit(world, place);
    if (unit->orders == NULL) {
        unit->orders = tm_alloc(world, sizeof(TmOrders));
        unit->orders->alarm.kind = TM_HOLD_ALARM;
        unit->orders->unit = (uint32_t)place;
    }
    unit->orders->busy_calls++;
    return unit->orders;
}

/* Takes an order out; `before` is the one before it, or NULL. */
static void remove_order(TmWorld *world, TmOrders *orders, TmOrder *before, trigmap_outcome outcome) {
    TmOrder **link = before != NULL ? &before->next : &orders->first;
    TmOrder *order = *link;
    *link = order->next;
    orders->count--;
    orders->last = orders->last == order ? before : orders->last;
    orders->stopping = orders->stopping == order ? NULL : orders->stopping;
    if (order->started) {
        tm_raise(world, TM_ORDER_ENDS,
                 (TmSlot[]){{.i = orders->unit}, {.i = order->entry->decl.id - 1}, {.i = outcome}});
    }
    if (outcome != TRIGMAP_DONE || order->next == NULL || order->next->block != order->block)
        tm_tell_block_waiter(world, orders->unit, order->block, outcome);
    tm_unlink_all(world, &order->lasts);
    tm_dealloc(world, order, order_size(order->entry));
}

/* The first order no longer goes on, if it did. */
static TmPendingStop halt(TmWorld *world, TmOrders *orders) {
    TmPendingStop stop = {.orders = orders};
    TmOrder *order = orders->first;
    if (orders->serial == 0 || order == NULL)
        return stop;
    tm_unlink_all(world, &orders->target);
    if (orders->alarm.set) {
        order->progress = orders->alarm.due - world->now;
        tm_wheel_cancel(world->wheel, &orders->alarm);
    } else if (!binding_of(world, order)->is_hold) {
        stop.entry = order->entry;
        stop.order = (trigmap_order){.ticket = tm_ticket(world, orders, orders->serial),
                                     .unit = tm_unit_handle(world, orders->unit),
                                     .resumed = orders->resumed,
                                     .progress = order->progress};
        orders->stopping = order;
        orders->stopping_serial = orders->serial;
    }
    orders->serial = 0;
    return stop;
}

/* The first order has come to its own end. */
static TmPendingStop end_first(TmWorld *world, TmOrders *orders, trigmap_outcome outcome) {
    TmPendingStop stop = halt(world, orders);
    uint64_t block = orders->first->block;
    remove_order(world, orders, NULL, outcome);
    while (outcome != TRIGMAP_DONE && orders->first != NULL && orders->first->block == block)
        remove_order(world, orders, NULL, TRIGMAP_CANCELLED);
    if (outcome == TRIGMAP_FAILED) {
        tm_tell_order_waiters(world, orders->unit, 0, true);
        tm_note_failure(world, orders->unit, true);
    }
    if (orders->first == NULL)
        tm_raise(world, TM_UNIT_IDLE, &(TmSlot){.i = orders->unit});
    return stop;
}

static void start_first(TmWorld *world, TmOrders *orders) {
    TmOrder *order = orders->first;
    const TmBinding *binding = binding_of(world, order);
    orders->resumed = order->started;
    if (!order->started) {
        order->started = true;
        order->progress = binding->is_hold ? order->args[0].i : 0;
        tm_raise(world, TM_ORDER_STARTS, (TmSlot[]){{.i = orders->unit}, {.i = order->entry->decl.id - 1}});
    }
    int64_t target = binding->target != NULL ? order->args[binding->target->offset].i : 0;
    if (binding->target != NULL && !tm_is_alive(world, target) && (target != 0 || binding->target->value == NULL)) {
        end_first(world, orders, orders->resumed ? TRIGMAP_DONE : TRIGMAP_FAILED);
        return;
    }
    uint64_t serial = orders->serial = ++world->serial;
    if (target != 0)
        tm_link(world, tm_key(TM_AS_TARGET, (uint64_t)target, 0), orders, &orders->target);
    if (!binding->is_hold) {
        if (!tm_start_order(world, orders) && orders->serial == serial)
            end_first(world, orders, TRIGMAP_FAILED);
    } else if (order->progress != TRIGMAP_NEVER) {
        tm_wheel_set(world->wheel, &orders->alarm, tm_due_after(world, order->progress));
    }
}

static void notify_dependents(TmWorld *world, TmOrders *orders, bool is_gone) {
    bool busy = orders->first != NULL;
    if (busy != orders->known_busy || is_gone) {
        int change = (int)busy - (int)orders->known_busy;
        orders->known_busy = busy;
        tm_tell_order_waiters(world, orders->unit, change, is_gone);
    }
    if (tm_is_observed(tm_unit(world, orders->unit), TM_ORDERS_BIT))
        tm_invalidate(world, tm_key(TM_ON_ORDERS, orders->unit, 0));
}

static void close_queue(TmWorld *world, TmOrders *orders) {
    TmUnit *unit = tm_unit(world, orders->unit);
    if (orders->busy_calls > 1) {
        orders->busy_calls--;
        return;
    }
    /* Only a host that answers each start with more orders that end at once could keep this going. */
    for (uint32_t starts = 0; orders->first != NULL && orders->serial == 0 && unit->fields[TM_UNIT_PAUSED].i == 0;
         starts++) {
        if (!tm_spend(world, TM_WORK_OF_EVENT) && starts > orders->count + TM_WORK_OF_EVENT)
            break;
        start_first(world, orders);
    }
    orders->busy_calls = 0;
    /* The queue of a unit that has gone meanwhile is no longer the unit's. */
    if (tm_unit_orders(unit) == orders) {
        notify_dependents(world, orders, false);
        unit->orders = orders->first != NULL ? orders : NULL;
    }
    if (orders->first == NULL)
        tm_dealloc(world, orders, sizeof *orders);
}

void tm_finish_stop(TmWorld *world, TmPendingStop stop, trigmap_stop_reason reason) {
    if (stop.entry != NULL) {
        tm_stop_order(world, stop.entry, &stop.order, reason);
        stop.orders->stopping = NULL;
    }
    if (stop.orders != NULL)
        close_queue(world, stop.orders);
}

/* Which blocks to cancel: those with a name, or those that end with a giver's lifetime, or else all. */
typedef struct Choice {
    const TmText *name;
    bool by_giver;
    const TmInstance *giver;
    TmLifetime lifetime;
} Choice;

static bool is_chosen(const TmOrder *order, const Choice *choice) {
    return choice->by_giver ? tm_ends_with(order->lasts, choice->giver, choice->lifetime)
                            : choice->name == NULL || tm_text_equal(order->name.text, choice->name);
}

static TmPendingStop cancel(TmWorld *world, TmOrders *orders, const Choice *choice) {
    TmPendingStop stop = {.orders = orders};
    TmOrder *before = NULL;
    for (TmOrder *order = orders->first; order != NULL; order = before != NULL ? before->next : orders->first) {
        if (!is_chosen(order, choice)) {
            before = order;
            continue;
        }
        if (before == NULL && orders->serial != 0)
            stop = halt(world, orders);
        remove_order(world, orders, before, TRIGMAP_CANCELLED);
    }
    return stop;
}

void tm_cancel_given(TmWorld *world, int64_t unit, const TmInstance *giver, TmLifetime lifetime) {
    TmOrders *orders = open_queue(world, unit);
    tm_spend(world, orders->count);
    tm_finish_stop(world, cancel(world, orders, &(Choice){.by_giver = true, .giver = giver, .lifetime = lifetime}),
                   TRIGMAP_STOP_CANCELLED);
}

/* The last order whose priority is at least this, or NULL. */
static TmOrder *last_at_least(TmWorld *world, const TmOrders *orders, int64_t priority) {
    TmOrder *last = orders->last != NULL && orders->last->priority >= priority ? orders->last : NULL;
    for (TmOrder *order = last != NULL ? NULL : orders->first; order != NULL && order->priority >= priority;
         order = order->next) {
        tm_spend(world, 1);
        last = order;
    }
    return last;
}

void tm_give_orders(TmWorld *world, int64_t unit, trigmap_order_mode mode, TmSlot name, TmOrderBlock block) {
    TmOrders *orders = open_queue(world, unit);
    TmPendingStop stop = {.orders = orders};
    trigmap_stop_reason reason = TRIGMAP_STOP_CANCELLED;
    if (mode == TRIGMAP_REPLACE)
        tm_note_failure(world, unit, false);
    if (mode == TRIGMAP_REPLACE || name.text != NULL) {
        tm_spend(world, orders->count);
        stop = cancel(world, orders, &(Choice){.name = mode == TRIGMAP_REPLACE ? NULL : name.text});
    }
    uint64_t serial = ++world->serial;
    int32_t priority = mode != TRIGMAP_INSERT ? 0 : (block.is_ranked ? block.priority : TM_TOP_PRIORITY);
    for (TmOrder *order = block.first; order != NULL; order = order->next) {
        order->block = serial;
        order->name = name;
        order->priority = priority;
        order->unit = orders->unit;
        if (block.lasts != NULL)
            tm_link(world, *block.lasts, order, &order->lasts);
    }
    if (block.first != NULL) {
        TmOrder *before = last_at_least(world, orders, mode == TRIGMAP_INSERT ? (int64_t)priority + 1 : 0);
        if (before == NULL && orders->serial != 0) {
            stop = halt(world, orders);
            reason = TRIGMAP_STOP_INTERRUPTED;
        }
        TmOrder **link = before != NULL ? &before->next : &orders->first;
        block.last->next = *link;
        orders->last = *link == NULL ? block.last : orders->last;
        *link = block.first;
        if (block.waiter != NULL)
            tm_await_block(world, block.waiter, unit, serial);
    }
    orders->count += block.count;
    tm_finish_stop(world, stop, reason);
}

TmFlow tm_do_give_orders(TmWorld *world, const TmNode *node) {
    int64_t unit = tm_at(world, node->a)->i;
    const TmSlot *given = tm_at(world, node->b);
    int64_t priority = tm_at(world, node->c)[0].i;
    int64_t lasts = tm_at(world, node->c)[1].i;
    TmRun *waiter = node->n != 0 ? world->active->run : NULL;
    if (!tm_can_change(world, unit) || !tm_can_last(world, lasts)) {
        if (waiter != NULL)
            waiter->alarm.flags |= TM_WAIT_CANCELLED;
        return TM_NEXT;
    }
    if (!tm_has_room(world, sizeof(TmOrder)))
        return TM_FAILED;
    TmKey giver = tm_key_at(TM_GIVER_OF_ORDER, world->active->instance, (uint64_t)lasts);
    TmOrderBlock block = {.is_ranked = priority != TRIGMAP_NEVER,
                          .priority = (int32_t)CLAMP(priority, INT32_MIN, TM_TOP_PRIORITY - 1),
                          .lasts = lasts != TRIGMAP_NEVER ? &giver : NULL,
                          .waiter = waiter};
    const TmSlot *args = given + 2;
    for (const TmStmt *order = tm_origin(world)->stmt->body; order != NULL; order = order->next) {
        tm_block_add(world, &block, order->entry, args);
        args += order->entry->params.width;
    }
    tm_give_orders(world, unit, (trigmap_order_mode)given[0].i, given[1], block);
    return TM_NEXT;
}

static TmOrders *queue_of(const TmWorld *world, trigmap_ticket ticket) {
    uint32_t place = (uint32_t)ticket;
    return place < world->units.count ? tm_unit_orders(tm_unit(world, place)) : NULL;
}

static bool is_current(const TmWorld *world, const TmOrders *orders, trigmap_ticket ticket) {
    return orders != NULL && orders->serial != 0 && tm_ticket(world, orders, orders->serial) == ticket &&
           !binding_of(world, orders->first)->is_hold;
}

bool tm_ticket_is_good(const TmWorld *world, trigmap_ticket ticket) {
    return is_current(world, queue_of(world, ticket), ticket);
}

void tm_resume_orders(TmWorld *world, TmOrders *orders) {
    uint64_t serial = orders->serial;
    uint64_t last_serial = world->serial;
    uint32_t count = orders->count;
    orders->busy_calls++;
    orders->resumed = true;
    if (serial != 0 && !tm_start_order(world, orders) && orders->serial == serial)
        end_first(world, orders, TRIGMAP_FAILED);
    /* Closing marks the watches that read the queue, and one more test may draw a random number. */
    bool is_as_saved = count > 0 && orders->count == count && orders->serial == serial && world->serial == last_serial;
    if (is_as_saved && (serial != 0 || tm_unit(world, orders->unit)->fields[TM_UNIT_PAUSED].i != 0))
        orders->busy_calls--;
    else
        close_queue(world, orders);
}

static void end_and_close(TmWorld *world, TmOrders *orders, trigmap_outcome outcome) {
    orders->busy_calls++;
    end_first(world, orders, outcome);
    close_queue(world, orders);
}

void tm_order_ended(TmWorld *world, trigmap_ticket ticket, trigmap_outcome outcome) {
    TmOrders *orders = queue_of(world, ticket);
    if (is_current(world, orders, ticket))
        end_and_close(world, orders, outcome);
}

void tm_hold_due(TmWorld *world, TmOrders *orders) {
    end_and_close(world, orders, TRIGMAP_DONE);
}

void tm_order_progress(TmWorld *world, trigmap_ticket ticket, int64_t progress) {
    TmOrders *orders = queue_of(world, ticket);
    if (is_current(world, orders, ticket))
        orders->first->progress = progress;
    else if (orders != NULL && orders->stopping != NULL && tm_ticket(world, orders, orders->stopping_serial) == ticket)
        orders->stopping->progress = progress;
}

void tm_apply_pause(TmWorld *world, int64_t unit) {
    TmOrders *orders = open_queue(world, unit);
    bool paused = tm_unit(world, unit)->fields[TM_UNIT_PAUSED].i != 0;
    tm_finish_stop(world, paused ? halt(world, orders) : (TmPendingStop){.orders = orders}, TRIGMAP_STOP_INTERRUPTED);
}

TmPendingStop tm_drop_orders(TmWorld *world, int64_t unit) {
    if (tm_unit(world, unit)->orders == NULL) {
        tm_tell_order_waiters(world, unit, 0, true);
        return (TmPendingStop){0};
    }
    TmPendingStop stop = cancel(world, open_queue(world, unit), &(Choice){0});
    notify_dependents(world, stop.orders, true);
    tm_unit(world, unit)->orders = NULL;
    return stop;
}

void tm_lose_target(TmWorld *world, int64_t unit) {
    if (!tm_is_observed(tm_unit(world, unit), TM_TARGET_BIT))
        return;
    const TmLink *link = NULL;
    while (!tm_is_alive(world, unit) &&
           (link = tm_index_first(&world->index, tm_key(TM_AS_TARGET, (uint64_t)unit, 0))) != NULL) {
        TmOrders *orders = link->owner;
        orders->busy_calls++;
        tm_finish_stop(world, end_first(world, orders, TRIGMAP_DONE), TRIGMAP_STOP_TARGET_GONE);
    }
}
