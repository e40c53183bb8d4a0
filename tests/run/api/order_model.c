/* Plays seeded random inputs into one unit's order queue and into a plain list, and compares them after each. */
#include "run/api/fixture.h"

enum { SEEDS = 60, STEPS = 300, MAX_ORDERS = 3 * STEPS, NO_NAME = 0 };

/* The host ends a job at its start, or leaves it for a later step, by its number. */
static bool ends_at_once(int job, trigmap_outcome *outcome) {
    *outcome = job % 2 ? TRIGMAP_DONE : TRIGMAP_FAILED;
    return job % 7 == 0;
}

typedef struct Order {
    int job;           /* 0 for a hold */
    trigmap_time left; /* of a hold */
    int block, name, progress;
    bool started;
} Order;

typedef struct Model {
    Order orders[MAX_ORDERS];
    int count;
    bool running; /* the first order is under way */
    bool paused, dead;
    GString *calls, *events;
} Model;

typedef struct Trial {
    Model model;
    uint64_t random;
    int jobs, blocks;
    GArray *tickets; /* all that the host was given; the last is the current one */
    GString *calls, *events, *step;
} Trial;

static const char *const outcomes[] = {"done", "failed", "cancelled"};

/* == The model == */

static void take_out(Model *model, int index) {
    model->count--;
    memmove(&model->orders[index], &model->orders[index + 1], (size_t)(model->count - index) * sizeof(Order));
}

static void stop_first(Model *model, trigmap_stop_reason reason) {
    if (model->running && model->orders[0].job)
        g_string_append_printf(model->calls, "stop %d;", reason);
    model->running = false;
}

static void end_first(Model *model, trigmap_outcome outcome) {
    int block = model->orders[0].block;
    g_string_append_printf(model->events, "%s;", outcomes[outcome]);
    model->running = false;
    take_out(model, 0);
    while (outcome != TRIGMAP_DONE && model->count > 0 && model->orders[0].block == block)
        take_out(model, 0);
}

/* Starts or resumes the first order. A unit falls idle only as an order ends, not when it is told to stop. */
static void go_on(Model *model, bool one_ended) {
    while (model->count > 0 && !model->running && !model->paused) {
        Order *first = &model->orders[0];
        if (!first->started)
            g_string_append(model->events, "starts;");
        if (first->job)
            g_string_append_printf(model->calls, "start %d %d %d;", first->job, first->started, first->progress);
        first->started = model->running = one_ended = true;
        trigmap_outcome outcome;
        if (first->job && ends_at_once(first->job, &outcome))
            end_first(model, outcome);
    }
    if (one_ended && model->count == 0)
        g_string_append(model->events, "idle;");
}

/* Cancels the orders with this name, or with NO_NAME all. */
static void cancel(Model *model, int name, trigmap_stop_reason reason) {
    for (int i = 0; i < model->count;) {
        if (name != NO_NAME && model->orders[i].name != name) {
            i++;
            continue;
        }
        if (i == 0)
            stop_first(model, reason);
        if (model->orders[i].started)
            g_string_append(model->events, "cancelled;");
        take_out(model, i);
    }
}

static void model_give(Model *model, trigmap_order_mode mode, int name, const Order *block, int count) {
    if (model->dead)
        return;
    if (mode == TRIGMAP_REPLACE || name != NO_NAME)
        cancel(model, mode == TRIGMAP_REPLACE ? NO_NAME : name, TRIGMAP_STOP_CANCELLED);
    int at = mode == TRIGMAP_INSERT ? 0 : model->count;
    if (mode == TRIGMAP_INSERT && count > 0)
        stop_first(model, TRIGMAP_STOP_INTERRUPTED);
    memmove(&model->orders[at + count], &model->orders[at], (size_t)(model->count - at) * sizeof(Order));
    memcpy(&model->orders[at], block, (size_t)count * sizeof(Order));
    model->count += count;
    go_on(model, false);
}

static void model_pass_time(Model *model, trigmap_time time) {
    while (time > 0 && model->running && !model->orders[0].job) {
        trigmap_time spent = MIN(time, model->orders[0].left);
        time -= spent;
        model->orders[0].left -= spent;
        if (model->orders[0].left == 0) {
            end_first(model, TRIGMAP_DONE);
            go_on(model, true);
        }
    }
}

/* == The host == */

static void on_start(void *context, const trigmap_call *call, const trigmap_order *order) {
    Trial *trial = context;
    int job = (int)call->args[0].as.integer;
    g_string_append_printf(trial->calls, "start %d %d %d;", job, order->resumed, (int)order->progress);
    g_array_append_vals(trial->tickets, &order->ticket, 1);
    trigmap_outcome outcome;
    if (ends_at_once(job, &outcome))
        trigmap_order_ended(call->world, order->ticket, outcome);
}

static trigmap_ticket ticket_at(const Trial *trial, guint index) {
    return g_array_index(trial->tickets, trigmap_ticket, index);
}

static trigmap_ticket last_ticket(const Trial *trial) {
    return ticket_at(trial, trial->tickets->len - 1);
}

static void on_stop(void *context, trigmap_world *stopped, const trigmap_order *order, trigmap_stop_reason reason) {
    Trial *trial = context;
    (void)stopped;
    g_string_append_printf(trial->calls, order->ticket == last_ticket(trial) ? "stop %d;" : "wrong ticket %d;", reason);
}

static void on_log(void *context, const trigmap_call *call) {
    g_string_append_printf(((Trial *)context)->events, "%s;", call->args[0].as.text);
}

/* == The steps, each done to both == */

/* GRand's numbers depend on the environment, so a failing seed wouldn't travel. */
static int below(Trial *trial, int limit) {
    trial->random = trial->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((trial->random >> 33) % (uint64_t)limit);
}

static bool is_working(const Model *model) {
    return model->running && model->orders[0].job;
}

static void give_orders(Trial *trial) {
    static const trigmap_order_mode modes[] = {TRIGMAP_REPLACE, TRIGMAP_APPEND, TRIGMAP_APPEND, TRIGMAP_INSERT,
                                               TRIGMAP_INSERT};
    static const char *const names[] = {NULL, "flee", "heal"};
    trigmap_order_mode mode = modes[below(trial, G_N_ELEMENTS(modes))];
    int name = below(trial, G_N_ELEMENTS(names)), count = below(trial, 4);
    Order block[3];
    trigmap_value args[3];
    trigmap_new_order orders[3];
    trial->blocks++;
    g_string_printf(trial->step, "give mode %d, name %d, %d orders", mode, name, count);
    for (int i = 0; i < count; i++) {
        bool hold = below(trial, 3) == 0;
        block[i] = (Order){
            .job = hold ? 0 : ++trial->jobs, .left = 1 + below(trial, 20), .block = trial->blocks, .name = name};
        args[i] = hold ? trigmap_duration_value(block[i].left) : trigmap_int_value(block[i].job);
        orders[i] = (trigmap_new_order){id_of(TRIGMAP_ORDERS, hold ? "hold" : "work"), &args[i], 1};
    }
    OK(trigmap_give_orders(world, ANN, mode, names[name], orders, (size_t)count));
    model_give(&trial->model, mode, name, block, count);
}

static void end_order(Trial *trial) {
    trigmap_outcome outcome = below(trial, 2) ? TRIGMAP_DONE : (trigmap_outcome)below(trial, 3);
    g_string_printf(trial->step, "end %s", outcomes[outcome]);
    OK(trigmap_order_ended(world, last_ticket(trial), outcome));
    if (is_working(&trial->model)) {
        end_first(&trial->model, outcome);
        go_on(&trial->model, true);
    }
}

static void use_a_stale_ticket(Trial *trial) {
    g_string_assign(trial->step, "a stale ticket");
    if (trial->tickets->len < 2)
        return;
    trigmap_ticket ticket = ticket_at(trial, (guint)below(trial, (int)trial->tickets->len - 1));
    OK(trigmap_order_progress(world, ticket, -1));
    OK(trigmap_order_ended(world, ticket, TRIGMAP_FAILED));
}

static void make_progress(Trial *trial) {
    int progress = below(trial, 100);
    g_string_assign(trial->step, "progress");
    OK(trigmap_order_progress(world, last_ticket(trial), progress));
    if (is_working(&trial->model))
        trial->model.orders[0].progress = progress;
}

static void pass_time(Trial *trial) {
    trigmap_time time = below(trial, 25);
    g_string_printf(trial->step, "%d ms pass", (int)time);
    advance(trigmap_now(world) + time);
    model_pass_time(&trial->model, time);
}

static void set_paused(Trial *trial, bool paused) {
    Model *model = &trial->model;
    OK(trigmap_unit_changed(world, ANN, field_id("paused"), trigmap_bool_value(paused)));
    if (model->dead)
        return;
    model->paused = paused;
    if (paused)
        stop_first(model, TRIGMAP_STOP_INTERRUPTED);
    go_on(model, false);
}

static void pause_or_resume(Trial *trial) {
    bool paused = below(trial, 3) == 0;
    g_string_assign(trial->step, paused ? "pause" : "resume");
    set_paused(trial, paused);
}

static void die_or_revive(Trial *trial) {
    Model *model = &trial->model;
    bool dies = !model->dead && below(trial, 4) == 0;
    g_string_assign(trial->step, dies ? "die" : "revive");
    if (dies) {
        OK(trigmap_unit_died(world, ANN, 0));
        cancel(model, NO_NAME, TRIGMAP_STOP_UNIT_GONE);
    } else {
        OK(trigmap_unit_revived(world, ANN, xy(0, 0)));
    }
    bool revived = model->dead && !dies;
    model->dead = dies;
    if (revived)
        set_paused(trial, false);
}

/* == Comparing == */

static void describe_queues(const Model *model, GString *expected, GString *found) {
    for (int i = 0; i < model->count; i++)
        g_string_append_printf(expected, " %d", model->orders[i].job);
    trigmap_value queue;
    OK(trigmap_unit_orders(world, ANN, &queue));
    for (size_t i = 0; i < queue.as.list.count; i++) {
        trigmap_value arg = queue.as.list.items[i].as.list.items[1];
        g_string_append_printf(found, " %d", arg.kind == TRIGMAP_INT ? (int)arg.as.integer : 0);
    }
}

static void compare(Trial *trial, int seed, int step) {
    Model *model = &trial->model;
    g_string_append_printf(model->calls, " events %s queue", model->events->str);
    g_string_append_printf(trial->calls, " events %s queue", trial->events->str);
    describe_queues(model, model->calls, trial->calls);
    ck_assert_msg(g_string_equal(model->calls, trial->calls),
                  "seed %d, step %d (%s): the model has '%s', the engine '%s'", seed, step, trial->step->str,
                  model->calls->str, trial->calls->str);
    bool holding = model->running && !model->orders[0].job;
    ck_assert_int_eq(trigmap_next_due(world), holding ? trigmap_now(world) + model->orders[0].left : TRIGMAP_NEVER);
    g_string_truncate(model->calls, 0);
    g_string_truncate(model->events, 0);
    g_string_truncate(trial->calls, 0);
    g_string_truncate(trial->events, 0);
}

static void run_trial(Trial *trial, int seed) {
    static void (*const steps[])(Trial *) = {give_orders,   give_orders,        give_orders,     end_order,
                                             end_order,     end_order,          pass_time,       pass_time,
                                             make_progress, use_a_stale_ticket, pause_or_resume, die_or_revive};
    g_autoptr(GString) model_calls = g_string_new(""), model_events = g_string_new("");
    g_autoptr(GString) calls = g_string_new(""), events = g_string_new(""), step_text = g_string_new("");
    g_autoptr(GArray) tickets = g_array_new(FALSE, TRUE, sizeof(trigmap_ticket));
    g_array_set_size(tickets, 1); /* 0, which is never a ticket */
    *trial = (Trial){.model = {.calls = model_calls, .events = model_events},
                     .random = (uint64_t)seed,
                     .tickets = tickets,
                     .calls = calls,
                     .events = events,
                     .step = step_text};
    start();
    for (int step = 0; step < STEPS; step++) {
        steps[below(trial, G_N_ELEMENTS(steps))](trial);
        settle();
        compare(trial, seed, step);
    }
}

START_TEST(the_queue_acts_like_a_plain_list) {
    g_autofree Trial *trial = g_new0(Trial, 1);
    LOAD(ON("<order_starts/>", LOG("starts")), ON("<order_ends/>", LOG("{event.outcome}")),
         ON("<unit_idle/>", LOG("idle")));
    OK(trigmap_bind(host, "log", on_log, trial));
    OK(trigmap_bind_order(host, "work", on_start, on_stop, trial));
    for (int seed = 1; seed <= SEEDS; seed++)
        run_trial(trial, seed);
}
END_TEST

TCase *order_model_case(void) {
    return CASE("order_model", the_queue_acts_like_a_plain_list);
}
