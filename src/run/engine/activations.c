/* Entering and leaving the interpreter. */
#include "run/engine/activations.h"

#include "run/engine/cascade.h"
#include "run/store/errors.h"
#include "run/store/faults.h"
#include "run/store/profile.h"

/* Each activation inside another takes room on the C stack. */
enum { MAX_NESTING = 200 };

static void report_abort(TmWorld *world, TmFlow flow) {
    world->audience = 0;
    world->reports.shows = NULL;
    if (flow == TM_FAILED && world->cascade.work < 0)
        tm_overrun(world);
    else if (flow == TM_FAILED && !world->cascade.overrun)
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
}

TmFlow tm_execute(TmWorld *world, TmActivation *activation) {
    if (tm_profiling(world))
        tm_profile_charge(world);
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
    TmActivation activation = {
        .trigger = eval->trigger,
        .instance = eval->instance,
        .instance_slots = eval->instance != NULL ? eval->instance->slots : eval->instance_slots,
        .frame = tm_frame_push(world, NULL, eval->graph, start),
        .tracking = eval->tracking,
        .result = result,
    };
    if (eval->kept != NULL)
        tm_copy_slots(activation.frame->slots, eval->kept, eval->graph->kept_width);
    if (eval->params != NULL)
        tm_copy_slots(activation.frame->slots, eval->params, eval->graph->param_width);
    tm_copy_args(activation.frame->slots, eval->copies, eval->args);
    return tm_execute(world, &activation) == TM_RETURNED;
}
