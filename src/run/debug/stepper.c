/* Shows a tool each node and call, and gives it the turns of a trigger's run. */
#include "run/debug/debug.h"

#include "run/debug/stepper.h"
#include "run/engine/activations.h"
#include "run/engine/cascade.h"
#include "run/engine/runs.h"
#include "run/engine/triggers.h"
#include "run/store/stack.h"

/* == Observing == */

static void report_action(const TmStepper *stepper, const TmDecl *action, const TmSlot *args) {
    TmObservedCall call = {action, tm_debug_active_decl(stepper->world), 0, tm_counted_params(action), args};
    stepper->callbacks->call(stepper->context, &call);
}

static void report_orders(const TmStepper *stepper, const TmNode *node) {
    enum { MODE_AND_NAME = 2 };
    const TmWorld *world = stepper->world;
    TmObservedCall call = {.caller = tm_debug_active_decl(world),
                           .unit = tm_at(world, node->a)->i,
                           .args = tm_at(world, node->b) + MODE_AND_NAME};
    if (!tm_is_alive(world, call.unit))
        return;
    for (const TmStmt *order = tm_origin(world)->stmt->body; order; order = order->next) {
        call.subject = &order->entry->decl;
        call.params = order->entry->params;
        stepper->callbacks->call(stepper->context, &call);
        call.args += call.params.width;
    }
}

/* An action that is called without waiting has a run of its own, which takes no turns with the tool. */
static const TmTrigger *trigger_with_turn(const TmWorld *world) {
    const TmRun *run = world->active->run;
    return run && tm_is_beside(run) ? NULL : world->active->trigger;
}

static void on_node(void *context) {
    TmStepper *stepper = context;
    TmWorld *world = stepper->world;
    const TmFrame *frame = world->active->frame;
    const TmNode *node = frame->node;
    tm_part_log_note(&stepper->parts, world);
    TmNodeVisit visit = {frame->graph, (uint32_t)(node - frame->graph->nodes), trigger_with_turn(world)};
    stepper->callbacks->node(stepper->context, &visit);
    if (!frame->graph->owner)
        return;
    if (node->op == TM_ACTION || node->op == TM_RESERVE_UNIT)
        report_action(stepper, &tm_origin(world)->stmt->entry->decl, tm_at(world, node->b));
    else if (node->op == TM_WAIT_ANSWER)
        report_action(stepper, &tm_origin(world)->stmt->entry->decl,
                      tm_request_args(tm_origin(world)->stmt->entry, tm_at(world, node->b)));
    else if ((node->op == TM_CALL || node->op == TM_CALL_BESIDE) &&
             world->program->graphs[node->c]->owner->category == TRIGMAP_MAP_ACTIONS)
        report_action(stepper, world->program->graphs[node->c]->owner, tm_at(world, node->b));
    else if (node->op == TM_GIVE_ORDERS)
        report_orders(stepper, node);
}

static void on_event(void *context, const TmEntry *event, const TmVariables *params, const TmSlot *args,
                     G_GNUC_UNUSED const TmInstance *instance, G_GNUC_UNUSED const TmSubscription *sub) {
    const TmStepper *stepper = context;
    stepper->callbacks->call(stepper->context,
                             &(TmObservedCall){.subject = &event->decl, .params = *params, .args = args});
}

static int on_step(void *context, const TmNode *node) {
    TmStepper *stepper = context;
    TmWorld *world = stepper->world;
    const TmRun *run = world->active->run;
    TmStepRequest request = {.kind = (TmStepNode)node->n,
                             .trigger = trigger_with_turn(world),
                             .stmt = tm_origin(world)->stmt,
                             .timed_out = run && (run->alarm.flags & TM_TIMED_OUT) != 0};
    if (request.kind != TM_STEP_SETTLE)
        request.args = tm_at(world, request.kind == TM_STEP_TIME ? node->a : node->b);
    TmStepOutcome outcome = stepper->callbacks->step(stepper->context, &request);
    if (request.kind == TM_STEP_DO)
        tm_part_log_reset(&stepper->parts);
    switch (outcome) {
    case TM_OUTCOME_CONTINUE:
        return TM_NEXT;
    case TM_OUTCOME_DONE:
        return TM_BRANCH;
    case TM_OUTCOME_PAUSE:
        return (int)(tm_keep_frames(world) ? tm_suspend(world, TM_WAITING) : TM_FAILED);
    case TM_OUTCOME_ABORT:
        break;
    }
    return TM_HALTED;
}

GArray *tm_stepper_parts(const TmStepper *stepper, const TmExpr *condition) {
    return tm_part_log_list(&stepper->parts, stepper->world, condition);
}

/* == Turns == */

bool tm_stepper_has_run(const TmStepper *stepper, const TmTrigger *trigger) {
    return tm_first_run(stepper->world, trigger, NULL) != NULL;
}

bool tm_stepper_has_deadline(const TmStepper *stepper, const TmTrigger *trigger) {
    const TmRun *run = tm_first_run(stepper->world, trigger, NULL);
    return run && run->alarm.set;
}

/* Starts the trigger if there is no way given to go on. */
static void take_turn(TmWorld *world, const TmTrigger *trigger, void (*go_on)(TmWorld *world, TmRun *run)) {
    bool was_over = world->stage == TM_OVER;
    TmRun *run = tm_first_run(world, trigger, NULL);
    world->advancing = true;
    tm_cascade_begin(world);
    if (!go_on)
        tm_run_trigger(world, trigger, false);
    else if (run)
        go_on(world, run);
    if (!was_over)
        tm_cascade_finish(world);
    world->advancing = false;
}

void tm_stepper_start(TmStepper *stepper, const TmTrigger *trigger) {
    take_turn(stepper->world, trigger, NULL);
}

void tm_stepper_resume(TmStepper *stepper, const TmTrigger *trigger) {
    take_turn(stepper->world, trigger, tm_resume_run);
}

void tm_stepper_expire(TmStepper *stepper, const TmTrigger *trigger) {
    take_turn(stepper->world, trigger, tm_run_due);
}

/* == Attaching == */

TmStepper *tm_stepper_new(trigmap_world *world, const TmStepperCallbacks *callbacks, void *context) {
    TmStepper *stepper = g_new(TmStepper, 1);
    *stepper = (TmStepper){
        .world = world,
        .callbacks = callbacks,
        .context = context,
        .observer = {.context = stepper, .node = on_node, .event = on_event, .step = on_step},
        .parts = tm_part_log_new(),
        .stubs = tm_stubs_new(),
    };
    world->reports.observer = &stepper->observer;
    return stepper;
}

void tm_stepper_free(TmStepper *stepper) {
    TmWorld *world = stepper->world;
    tm_stubs_free(stepper->stubs);
    world->reports.observer = NULL;
    tm_part_log_free(&stepper->parts);
    g_free(stepper);
}
