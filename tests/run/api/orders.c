/* The protocol of start, stop and tickets, with hosts that report late, twice, or from inside a callback. */
#include "run/api/fixture.h"

#define THREE_JOBS                                                               \
    WITNESS, AT_START("<order unit='ann'><work job='1'/><work job='2'/></order>" \
                      "<order unit='ann' mode='append'><work job='3'/></order>")

static void start_three_jobs(trigmap_start_fn on_start, trigmap_stop_fn on_stop) {
    LOAD(THREE_JOBS);
    OK(trigmap_bind_order(host, "work", on_start, on_stop, NULL));
    start();
}

static void end(trigmap_ticket ticket, trigmap_outcome outcome) {
    OK(trigmap_order_ended(world, ticket, outcome));
    settle();
}

static void give(trigmap_order_mode mode, int job) {
    OK(give_work(ANN, mode, job));
    settle();
}

START_TEST(the_next_order_starts_before_triggers_hear) {
    start_three_jobs(hear_start, hear_stop);
    HEARD("start work(1); work starts");
    ck_assert(last_order.unit == ANN && last_order.progress == 0);
    end(last_order.ticket, TRIGMAP_DONE);
    HEARD("start work(2); work done; work starts");
}
END_TEST

START_TEST(failing_or_cancelling_drops_the_rest_of_the_block) {
    start_three_jobs(hear_start, hear_stop);
    HEARD("start work(1); work starts");
    end(last_order.ticket, TRIGMAP_CANCELLED);
    HEARD("start work(3); work cancelled; work starts");
    end(last_order.ticket, TRIGMAP_FAILED);
    HEARD("work failed; idle ann");
}
END_TEST

START_TEST(reporting_twice_or_late_is_ignored) {
    start_three_jobs(hear_start, hear_stop);
    trigmap_ticket first = last_order.ticket;
    OK(trigmap_order_ended(world, first, TRIGMAP_DONE));
    end(first, TRIGMAP_FAILED);
    HEARD("start work(1); work starts; start work(2); work done; work starts");
    OK(give_work(ANN, TRIGMAP_REPLACE, 4));
    end(last_order.ticket, TRIGMAP_DONE);
    HEARD("stop cancelled; start work(4); work cancelled; work starts");
    end(first, TRIGMAP_DONE);
    end(0, TRIGMAP_DONE);
    end(UINT64_MAX, TRIGMAP_DONE);
}
END_TEST

static void store_progress(void *context, trigmap_world *stopped, const trigmap_order *order,
                           trigmap_stop_reason reason) {
    hear_stop(context, stopped, order, reason);
    OK(trigmap_order_progress(stopped, order->ticket, order->progress + 1));
    OK(trigmap_order_ended(stopped, order->ticket, TRIGMAP_FAILED));
}

START_TEST(resuming_brings_a_new_ticket_and_the_progress) {
    start_three_jobs(hear_start, store_progress);
    trigmap_ticket first = last_order.ticket;
    OK(trigmap_order_progress(world, first, 6));
    give(TRIGMAP_INSERT, 4);
    HEARD("start work(1); work starts; stop interrupted; start work(4); work starts");
    OK(trigmap_order_progress(world, first, 99));
    end(last_order.ticket, TRIGMAP_DONE);
    HEARD("resume work(1) from 7; work done");
    ck_assert(last_order.ticket != first);
    end(first, TRIGMAP_DONE);
}
END_TEST

static void end_at_once(void *context, const trigmap_call *call, const trigmap_order *order) {
    hear_start(context, call, order);
    OK(trigmap_order_ended(call->world, order->ticket, TRIGMAP_DONE));
    OK(trigmap_order_ended(call->world, order->ticket, TRIGMAP_FAILED));
}

START_TEST(an_order_may_end_inside_its_start) {
    start_three_jobs(end_at_once, hear_stop);
    HEARD("start work(1); start work(2); start work(3); "
          "work starts; work done; work starts; work done; idle ann; work starts; work done; idle ann");
}
END_TEST

static void count_and_end(void *context, const trigmap_call *call, const trigmap_order *order) {
    ++*(int *)context;
    trigmap_order_ended(call->world, order->ticket, TRIGMAP_DONE);
}

START_TEST(a_long_queue_that_ends_at_once_needs_no_stack) {
    enum { COUNT = 100000 };
    int started = 0;
    LOAD("");
    OK(trigmap_bind_order(host, "work", count_and_end, NULL, &started));
    start();
    trigmap_value job = trigmap_int_value(1);
    trigmap_new_order order = {id_of(TRIGMAP_ORDERS, "work"), &job, 1};
    g_autofree trigmap_new_order *orders = g_new(trigmap_new_order, COUNT);
    for (int i = 0; i < COUNT; i++)
        orders[i] = order;
    OK(trigmap_give_orders(world, ANN, TRIGMAP_REPLACE, NULL, orders, COUNT));
    settle();
    ck_assert_int_eq(started, COUNT);
}
END_TEST

START_TEST(endless_instant_orders_meet_the_budget) {
    int started = 0;
    trigmap_limits limits = {.size = sizeof limits, .cascade_steps = 1000};
    options.limits = &limits;
    LOAD(ON("<map_starts/><unit_idle/>", "<order unit='ann'><work job='1'/></order>"));
    OK(trigmap_bind_order(host, "work", count_and_end, NULL, &started));
    start();
    HEARD("error");
    /* The loop is noticed within the first sixteenth of the budget, and has the whole of it from then on. */
    ck_assert(started >= 1000 && started <= 1100);
}
END_TEST

static void fail_the_first(void *context, const trigmap_call *call, const trigmap_order *order) {
    hear_start(context, call, order);
    if (call->args[0].as.integer == 1)
        OK(trigmap_call_fail(call, "no tools"));
}

START_TEST(a_failed_start_fails_the_order) {
    options.on_error = NULL;
    LOAD(WITNESS);
    OK(trigmap_bind_order(host, "work", fail_the_first, hear_stop, NULL));
    start();
    give(TRIGMAP_REPLACE, 1);
    HEARD("start work(1); work starts; work failed; idle ann");
    CONTAINS(only_run_error()->message, "no tools");
}
END_TEST

static void complain(void *context, trigmap_world *stopped, const trigmap_order *order, trigmap_stop_reason reason) {
    (void)context, (void)order, (void)reason;
    OK(trigmap_report_error(stopped, "stuck"));
}

START_TEST(a_stop_can_report_an_error) {
    options.on_error = NULL;
    start_three_jobs(hear_start, complain);
    give(TRIGMAP_REPLACE, 4);
    HEARD("start work(1); work starts; start work(4); work cancelled; work starts");
    CONTAINS(only_run_error()->message, "stuck");
    REFUSED(TRIGMAP_ERROR_STATE, trigmap_report_error(world, "outside"));
}
END_TEST

static void die_at_the_start(void *context, const trigmap_call *call, const trigmap_order *order) {
    hear_start(context, call, order);
    OK(trigmap_unit_died(call->world, order->unit, 0));
    ck_assert_int_eq(call->args[0].as.integer, 1);
}

START_TEST(a_unit_may_die_inside_its_orders_start) {
    start_three_jobs(die_at_the_start, hear_stop);
    HEARD("start work(1); stop unit_gone; work starts; dies ann by none; work cancelled");
}
END_TEST

static void replace_the_first(void *context, const trigmap_call *call, const trigmap_order *order) {
    hear_start(context, call, order);
    if (call->args[0].as.integer == 1)
        OK(give_work(order->unit, TRIGMAP_REPLACE, 9));
}

START_TEST(a_start_may_give_other_orders) {
    start_three_jobs(replace_the_first, hear_stop);
    HEARD("start work(1); stop cancelled; start work(9); work starts; work cancelled; work starts");
    end(last_order.ticket, TRIGMAP_DONE);
    HEARD("start work(3); work done; work starts");
}
END_TEST

START_TEST(a_target_that_goes_ends_the_order) {
    LOAD(WITNESS, AT_START("<order unit='ann'><attack target='hiss'/><follow target='hiss'/><work job='1'/></order>"));
    bind_heard_order("attack");
    bind_heard_order("follow");
    bind_heard_order("work");
    start();
    HEARD("start attack(hiss); attack starts");
    OK(trigmap_unit_removed(world, HISS));
    settle();
    HEARD("stop target_gone; attack done; follow starts; follow failed; idle ann");
}
END_TEST

START_TEST(the_host_reads_and_gives_orders) {
    LOAD(WITNESS);
    bind_heard_order("cast");
    start();
    trigmap_value second = trigmap_duration_value(1000), spell = trigmap_int_value(845), queue;
    trigmap_new_order block[] = {{id_of(TRIGMAP_ORDERS, "hold"), &second, 1},
                                 {id_of(TRIGMAP_ORDERS, "cast"), &spell, 1},
                                 {id_of(TRIGMAP_ORDERS, "hold"), NULL, 0}};
    OK(trigmap_give_orders(world, BOB, TRIGMAP_APPEND, "ritual", block, 3));
    settle();
    OK(trigmap_unit_orders(world, BOB, &queue));
    ck_assert_uint_eq(queue.as.list.count, 3);
    const trigmap_value *cast = queue.as.list.items[1].as.list.items;
    ck_assert(cast[0].as.integer == block[1].order && cast[1].as.integer == 845 && cast[2].as.unit == 0);
    ck_assert_int_eq(queue.as.list.items[2].as.list.items[1].kind, TRIGMAP_NONE);
    advance(1000);
    HEARD("hold starts; start cast(845, none); hold done; cast starts");
    REFUSED(TRIGMAP_ERROR_ARGUMENT, give_work(BOB, TRIGMAP_REPLACE, 1)); /* it isn't bound */
}
END_TEST

TCase *orders_case(void) {
    return CASE("orders", the_next_order_starts_before_triggers_hear, failing_or_cancelling_drops_the_rest_of_the_block,
                reporting_twice_or_late_is_ignored, resuming_brings_a_new_ticket_and_the_progress,
                an_order_may_end_inside_its_start, a_long_queue_that_ends_at_once_needs_no_stack,
                endless_instant_orders_meet_the_budget, a_failed_start_fails_the_order, a_stop_can_report_an_error,
                a_unit_may_die_inside_its_orders_start, a_start_may_give_other_orders,
                a_target_that_goes_ends_the_order, the_host_reads_and_gives_orders);
}
