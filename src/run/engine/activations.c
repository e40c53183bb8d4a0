/* Entering and leaving the interpreter. */
#include "run/engine/activations.h"

#include "run/engine/runaways.h"
#include "run/store/errors.h"
#include "run/store/faults.h"
#include "run/store/ledger.h"
#include "run/store/own-reads.h"
#include "run/store/profile.h"
#include "run/store/shade.h"

/* Each activation inside another takes room on the C stack. */
enum { MAX_NESTING = 200 };

static void report_abort(TmWorld *world, TmFlow flow) {
    world->reports.shows = NULL;
    if (flow == TM_FAILED && world->budget.work < 0)
        tm_overrun(world);
    else if (flow == TM_FAILED && !world->budget.overrun)
        tm_report_fault(world, (TmSpan){0});
}

void tm_leave_activation(TmWorld *world, TmActivation *activation, TmFlow flow) {
    if (flow == TM_FAILED || flow == TM_HALTED)
        report_abort(world, flow);
    if (tm_profiling(world))
        tm_profile_charge(world);
    world->stack.nesting--;
    world->active = activation->outer;
    do {
        TmFrame *frame = activation->frame;
        activation->frame = frame->caller;
        tm_frame_pop(world, frame);
    } while (activation->frame != NULL);
    if (world->active == NULL)
        world->budget.overrun = false;
    if (tm_is_accounted(world)) {
        /* Its last node may have spent the work, with no later one to notice. */
        if (flow != TM_FAILED && flow != TM_HALTED)
            tm_check_turn_work(world);
        tm_ledger_leave(world);
    }
}

static void enter_slowly(TmWorld *world, const TmActivation *activation) {
    if (tm_is_marking(world) && activation->instance != NULL)
        tm_shade_instance(world, activation->instance);
    if (tm_is_accounted(world)) {
        tm_check_turn_work(world);
        tm_ledger_enter(world, activation->trigger);
        tm_set_fuel(world, tm_tracing(world) ? -1 : (int64_t)world->limits.cascade_steps);
    }
}

TmFlow tm_execute(TmWorld *world, TmActivation *activation) {
    if (tm_profiling(world))
        tm_profile_charge(world);
    if (G_UNLIKELY(world->slow_reasons != 0))
        enter_slowly(world, activation);
    if (world->active == NULL)
        world->budget.run_from = tm_steps_taken(world);
    activation->outer = world->active;
    world->active = activation;
    TmFlow flow = TM_FAILED;
    if (++world->stack.nesting > MAX_NESTING || world->stack.depth > world->limits.call_depth) {
        activation->too_deep = true;
        tm_fail(world, "limit-passed", "triggers run each other more than %u deep", world->stack.nesting - 1);
    } else {
        flow = tm_interpret(world, activation);
    }
    tm_leave_activation(world, activation, flow);
    return flow;
}

bool tm_evaluate(TmWorld *world, const TmEvalContext *eval, uint32_t start, TmSlot *result) {
    if (G_UNLIKELY(world->slow_reasons != 0)) {
        if (tm_is_accounted(world) && eval->trigger != NULL && !tm_admits_test(world, eval->trigger))
            return false;
        if (tm_is_marking(world) && eval->kept != NULL)
            tm_shade_frame(world, eval->graph, eval->kept);
    }
    TmActivation activation = {
        .trigger = eval->trigger,
        .instance = eval->instance,
        .instance_slots = eval->instance != NULL ? eval->instance->slots : eval->instance_slots,
        .frame = tm_frame_push(world, NULL, eval->graph, start),
        .tracking = eval->tracking,
        .own_reads = eval->tracking != NULL ? tm_begin_own_reads(world, eval->tracking) : NULL,
        .result = result,
    };
    if (eval->kept != NULL)
        tm_copy_slots(activation.frame->slots, eval->kept, eval->graph->kept_width);
    if (eval->params != NULL)
        tm_copy_slots(activation.frame->slots, eval->params, eval->graph->param_width);
    tm_copy_args(activation.frame->slots, eval->copies, eval->args);
    return tm_execute(world, &activation) == TM_RETURNED;
}
