/* Entering and leaving the interpreter. */
#include "run/interpret.h"

#include "run/cascade.h"

/* Each activation inside another takes room on the C stack. */
enum { MAX_NESTING = 200 };

static void break_off(TmWorld *world, TmFlow flow) {
    world->audience = 0;
    world->reports.shows = NULL;
    if (flow == TM_FAILED && world->cascade.effort < 0)
        tm_overrun(world);
    else if (flow == TM_FAILED && !world->cascade.overrun)
        tm_report_fault(world, (TmSpan){0});
}

void tm_leave(TmWorld *world, TmActivation *activation, TmFlow flow) {
    if (flow == TM_FAILED || flow == TM_HALTED)
        break_off(world, flow);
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
    tm_leave(world, activation, flow);
    return flow;
}

bool tm_evaluate(TmWorld *world, const TmScene *scene, uint32_t start, TmSlot *result) {
    TmActivation activation = {
        .trigger = scene->trigger,
        .instance = scene->instance,
        .instance_slots = scene->instance != NULL ? scene->instance->slots : scene->instance_slots,
        .frame = tm_frame_push(world, NULL, scene->graph, start),
        .sensing = scene->sensing,
        .result = result,
    };
    if (scene->kept != NULL)
        tm_copy_slots(activation.frame->slots, scene->kept, scene->graph->kept_width);
    if (scene->params != NULL)
        tm_copy_slots(activation.frame->slots, scene->params, scene->graph->param_width);
    tm_copy_args(activation.frame->slots, scene->copies, scene->args);
    return tm_execute(world, &activation) == TM_RETURNED;
}
